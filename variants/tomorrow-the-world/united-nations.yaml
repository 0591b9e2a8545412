# The UN is two seats, since the engine gives each unit one owner. UN for Japan holds the rebels that Japan runs.

teams:
  rebels of Germans: UN_for_Germany
  rebels of Japanese: UN_for_Japan

tracks:
  Rebellion against Germans: {owner: Germans, start: 2}
  Rebellion against Japanese: {owner: Japanese, start: 2}

players:
  # A rebellion may be placed in the other power's dots, and `placementLimit` keeps it to empty ones.
  Germans: {options: {giveUnitControl: UN_for_Japan}}
  Japanese: {options: {giveUnitControl: UN_for_Germany}}
  UN_for_Germany:
    options:
      movementLimit: 2:allied:rebels
      attackingLimit: 2:allied:rebels
      placementLimit: {count: "1:total", units: [rebels, regulars, industry]}
  UN_for_Japan:
    options:
      movementLimit: 2:allied:rebels
      attackingLimit: 2:allied:rebels
      placementLimit: {count: "1:total", units: [rebels, regulars, industry]}

options:
  Scramble Rules In Effect: true
  Scrambled Units Return To Base: true

rules:
  The UN phase:
    text: >
      The UN phase runs cloning, control, movement and battles, and then new rebellions. Japan, which
      did not start the war, moves its rebels first.
    status: enforced

  Rebels:
    text: >
      Rebels attack and defend at 2. They move two dots, even through mountains, and never by sea.
    status: enforced

  Cloning:
    text: >
      A rebel unit clones itself on a roll of 0 to 9 that is no higher than the rebellion level of the
      power that does not run it. The clone appears in its dot or the next, within the stacking limit and not among
      enemies.
    differs: The roll is always made, and a clone always joins its parent, so a full or embattled stack does not roll.
    for_each: [{un: UN_for_Japan, foe: Germans}, {un: UN_for_Germany, foe: Japanese}]
    who: $un
    at: {before: round}
    when: {has_units: {of: rebels}}
    do:
      - for_each: {dot: dots}
        if:
          has_units: {of: rebels, in: $dot}
          all: {who: UN, has_units: {at_most: 1, of: rebels, in: $dot}}
          not: {who: powers, has_units: {of: regulars, in: $dot}}
        then:
          - for_each:
              - {level: 2, odds: 3 in 10}
              - {level: 3, odds: 4 in 10}
              - {level: 4, odds: 5 in 10}
              - {level: 5, odds: 6 in 10}
              - {level: 6, odds: 7 in 10}
              - {level: 7, odds: 8 in 10}
              - {level: 8, odds: 9 in 10}
              - {level: 9, odds: 10 in 10}
            if: {track: {Rebellion against $foe: $level}}
            chance: $odds
            place: {units: {$dot: 1 rebels}}

  Behind the lines:
    text: >
      Rebels behind one power's lines are run by the other. We take that to be a dot whose links reach
      dots of only one power. Rebels whose links reach neither stay with whoever runs them.
    for_each:
      - {power: Germans, foe: Japanese, old: UN_for_Germany, new: UN_for_Japan}
      - {power: Japanese, foe: Germans, old: UN_for_Japan, new: UN_for_Germany}
    who: $old
    at: {before: round}
    do:
      - for_each: {dot: dots}
        if:
          has_units: {of: rebels, in: $dot}
          all:
            - {who: $power, controls: {at_least: 1, of: {neighbours_of: $dot}}}
            - {who: $foe, controls: {exactly: 0, of: {neighbours_of: $dot}}}
        replace: {in: $dot, units: rebels, to: $new, up_to: 3}

  Between the lines:
    text: >
      Where a dot links to dots of both powers, each rebel unit there rolls for who runs it, and turns
      on each power in proportion to its dots. Beside three German dots and one Japanese, Japan runs it 3 times in 4.
      The game rolls a die of just that size, so nothing is rolled again.
    who: UN_for_Germany
    at: {before: round}
    do:
      - for_each: {dot: dots}
        if:
          all:
            - {who: UN, has_units: {of: rebels, in: $dot}}
            - {for_each: {power: powers}, who: $power, controls: {at_least: 1, of: {neighbours_of: $dot}}}
        then:
          # Each unit rolls for Japan, and Germany keeps the rest. No dot has more than four links on land.
          - replace: {for: UN_for_Japan, in: $dot, units: rebels, to: UN_for_Germany, up_to: 3}
          - for_each:
              - {german: 1, japanese: 1, odds: 1 in 2}
              - {german: 1, japanese: 2, odds: 1 in 3}
              - {german: 1, japanese: 3, odds: 1 in 4}
              - {german: 2, japanese: 1, odds: 2 in 3}
              - {german: 2, japanese: 2, odds: 2 in 4}
              - {german: 3, japanese: 1, odds: 3 in 4}
            if:
              all:
                - {who: Germans, controls: {exactly: $german, of: {neighbours_of: $dot}}}
                - {who: Japanese, controls: {exactly: $japanese, of: {neighbours_of: $dot}}}
            then:
              - for_each: {unit: [1, 2]}
                if: {has_units: {at_least: $unit, of: rebels, in: $dot}}
                chance: $odds
                place: {for: UN_for_Japan, units: {$dot: 1 rebels}}
          - for_each: {unit: [1, 2]}
            if: {who: UN_for_Japan, has_units: {at_least: $unit, of: rebels, in: $dot}}
            remove: {units: {$dot: 1 rebels}}

  Interception:
    text: "The other power's units may intercept rebels as they move."
    differs: >
      A land unit in supply may join the defence of a neighbouring dot that rebels attack, and goes back afterwards.
      It cannot stop rebels that pass by or take an empty dot. While rebels fight in a mountain, only infantry
      intercepts, anywhere; while they fight in winter tundra, nobody does.
    at: {before: UN battles}
    do: # The engine's interception takes no notice of terrain.
      - change: {units: interceptors, options: {canScramble: true, maxScrambleDistance: 1, isAirBase: true}}
        until: {after: UN battles}
      - if:
          any:
            for_each: {dot: {territories: {terrain: mountain}}}
            all: &rebels-fight
              - {who: UN, has_units: {of: rebels, in: $dot}}
              - {who: powers, has_units: {of: regulars, in: $dot}}
        change: {units: {in: interceptors, except: infantry}, options: {canScramble: false}}
      - if:
          season: winter
          any: {for_each: {dot: {territories: {terrain: tundra}}}, all: *rebels-fight}
        change: {units: interceptors, options: {canScramble: false}}

  Support goes home:
    text: "Air and airborne units that helped the UN fly nothing else in that game turn."
    differs: Survivors wait in hand, and are placed in the capital with the power's rebuilt units, after its moves.
    for_each: [{power: Germans, un: UN_for_Germany}, {power: Japanese, un: UN_for_Japan}]
    who: $un
    at: {after: UN battles}
    when: {has_units: {of: airborne}}
    do: {replace: {in: dots, units: airborne, to: $power, into_hand: true, up_to: 1}}

  New rebellions:
    text: >
      Each power rolls as many dice as its rebellion level. Each 0, 1 or 2 lets its opponent place a
      new rebel unit.
    for_each: [{power: Germans, un: UN_for_Japan}, {power: Japanese, un: UN_for_Germany}]
    who: $un
    at: {before: new rebellions}
    do: {times: {track: Rebellion against $power, up_to: 9}, chance: 3 in 10, give: 1 rebels}

  Where rebellions rise:
    text: >
      House rule: place each new rebel unit in an empty dot of the power that rolled, which it takes, or of your own
      rebels.
    differs: >
      One may go in the underground box instead, and then rises by itself in an empty dot. That is all the computer
      does.
    for_each: [{power: Germans, un: UN_for_Japan}, {power: Japanese, un: UN_for_Germany}]
    who: $un
    at: {after: new rebellions}
    when: {has_units: {of: rebels}}
    do:
      - for_each: {dot: provinces}
        if: {who: $power, controls: $dot, not: {has_units: {of: regulars, in: $dot}}}
        then:
          - if:
              has_units: {of: rebels, in: $un.capital}
              not: {who: UN, has_units: {of: rebels, in: $dot}}
            remove: {units: {$un.capital: 1 rebels}}
            place: {units: {$dot: 1 rebels}}
          - if: {has_units: {of: rebels, in: $dot}}
            transfer: {territories: $dot, to: $un}
      - remove: {units: {$un.capital: all rebels}}

  The level falls back:
    text: >
      House rule: after each UN phase a power's rebellion level returns to 2, plus 1 for each dot that it has conquered
      from the other, apart from mountains and the capital.
    for_each: [{power: Germans, foe: Japanese}, {power: Japanese, foe: Germans}]
    who: $power
    at: {after: new rebellions, of: UN_for_Germany}
    do:
      - set_track: {Rebellion against $power: 2}
      - per: {controls: {at_least: 1, of: {in: provinces, starts_with: $foe}}}
        move_track: {Rebellion against $power: 1}

  Overthrow:
    text: "A power whose rebellion level ever goes above 9 loses at once."
    for_each: [{power: Germans, foe: Japanese}, {power: Japanese, foe: Germans}]
    when: {track: {Rebellion against $power: {at_least: 10}}}
    do: {win: $foe}

unit_groups:
  interceptors: [infantry, armour, minor_ally, paratroops, Goering_corps, Flieger_corps]
  airborne: [air_wing, paratroops]

actions:
  Support the rebels:
    text: "Air and airborne units may reinforce a UN battle, and cannot be intercepted."
    differs: One air wing and one paratroop unit may go straight from the capital to each battle, at any distance.
    for_each: {power: powers, dot: dots, type: airborne}
    by: $power
    button: Send $type to the rebels in $dot
    at: {before: air support}
    when:
      has_units: {of: $type, in: $power.capital}
      all:
        - {who: rebels of $power, has_units: {of: rebels, in: $dot}}
        - {who: {in: powers, except: $power}, has_units: {of: regulars, in: $dot}}
    do:
      - remove: {units: {$power.capital: 1 $type}}
      - place: {for: rebels of $power, units: {$dot: 1 $type}}
