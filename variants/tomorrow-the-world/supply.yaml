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
  troops: [infantry, armour, minor_ally, paratroops, air_wing]
  named corps: [Goering_corps, Flieger_corps]
  units that are cut off: {in: regulars, except: [troops, named corps]}

rules:
  Supply is judged afresh:
    text: "House rule: supply is judged before each power moves and as a game turn ends. A unit with a line recovers."
    for_each: [{power: Germans, corps: named corps}, {power: Japanese, corps: []}]
    who: $power
    # Before purchases too, so that a named corps that is cut off still counts as alive.
    at: [{before: combat move, of: powers}, {after: round}, {before: purchase}]
    do:
      - for_each: {dot: dots}
        then:
          - {for_each: {type: troops}, replace: {in: $dot, units: cut_off_$type, with: $type, up_to: 7}}
          - {for_each: {type: $corps}, replace: {in: $dot, units: cut_off_$type, with: $type, up_to: 1}}

  Out of supply:
    text: >
      A unit out of supply has its attack, defence and movement halved, rounding up. House rule: supply runs
      from a capital that the power holds, through its own dots, over at most 6 links. Ships, rebels and units in
      a capital need none. A unit that is cut off cannot be carried, and cannot intercept.
    for_each: [{power: Germans, corps: named corps}, {power: Japanese, corps: []}]
    who: $power
    at: [{before: combat move, of: powers}, {after: round}]
    do:
      - for_each: {dot: provinces}
        if: {has_units: {of: regulars, in: $dot}, not: {supplied: $dot}}
        then:
          - {for_each: {type: troops}, replace: {in: $dot, units: $type, with: cut_off_$type, up_to: 7}}
          - {for_each: {type: $corps}, replace: {in: $dot, units: $type, with: cut_off_$type, up_to: 1}}
