supply:
  Roads: {sources: [Germany, Japan], over: dots, range: 6}

# Half of each figure in forces.yaml, rounded up.
units:
  cut_off_infantry: {attack: 2, defense: 2, move: 1}
  cut_off_armour: {attack: 3, defense: 3, move: 2}
  cut_off_minor_ally: {attack: 1, defense: 2, move: 1}
  cut_off_paratroops: {attack: 2, defense: 2, move: 1}
  cut_off_Goering_corps: {attack: 4, defense: 3, move: 2}
  cut_off_Flieger_corps: {attack: 3, defense: 2, move: 1}
  cut_off_air_wing: {kind: air, attack: 3, defense: 2, move: 3}

unit_groups:
  forces of Japanese: [infantry, armour, minor_ally, paratroops, air_wing]
  forces of Germans: [forces of Japanese, Goering_corps, Flieger_corps]
  units that are cut off: {in: regulars, except: forces of Germans}

rules:
  Supply is judged afresh:
    text: "Ours: supply is judged before each side moves, so a unit recovers as soon as its line is open again."
    for_each: {power: powers, dot: dots}
    who: $power
    # Before purchases too, so that a named corps that is cut off still counts as alive.
    at: [{before: combat move, of: everyone}, {before: purchase}]
    when: {has_units: {of: units that are cut off, in: $dot}}
    do:
      - for_each: {type: forces of $power}
        replace: {in: $dot, units: cut_off_$type, with: $type, up_to: 7}

  Out of supply:
    text: >
      From the notes: a unit out of supply has its attack, defence and movement halved, rounding up. Ours: supply runs
      from a capital that the power holds, through its own dots, over at most 6 links. Ships and rebels need none. A
      unit that is cut off cannot be carried, and cannot intercept.
    for_each: {power: powers, dot: {territories: {in: dots, except: {capital_of: $power}}}}
    who: $power
    at: {before: combat move, of: everyone}
    when: {has_units: {of: regulars, in: $dot}, not: {supplied: $dot}}
    do:
      - for_each: {type: forces of $power}
        replace: {in: $dot, units: $type, with: cut_off_$type, up_to: 7}
