options:
  Tech Development: {value: false, editable: false}

teams:
  Researchers: {in: all powers, except: [UK_Pacific, Canada]}

tracks: # The phase that each power has reached.
  Germans research: {owner: Germans, start: 1}
  Russians research: {owner: Russians, start: 1}
  Japanese research: {owner: Japanese, start: 1}
  Americans research: {owner: Americans, start: 1}
  British research: {owner: British, start: 1}
  Chinese research: {owner: Chinese}
  Italians research: {owner: Italians}
  ANZAC research: {owner: ANZAC}
  French research: {owner: French}

flags:
  Research is paid for: false
  $power discovered something: false

actions:
  Research:
    text: Each of phases 1, 2 and 3 costs 4 IPCs. The markers in a power's box, below the board, show its phase.
    for_each: {power: Researchers}
    button: Research the next phase
    by: $power
    when: {controls: $power.capital, track: {$power research: {at_most: 2}}, not: {flag: Research is paid for}}
    cost: 4
    do: {move_track: {$power research: 1}, set: Research is paid for}

  Roll for phase 4:
    text: >
      From phase 3, roll a die and pay what it shows. That reaches phase 4, and a 6 discovers the technology at once.
    differs: You need 6 IPCs in hand. TripleA takes them, and gives 1 back for each roll that it calls a success.
    for_each: {power: Researchers}
    button: Roll for phase 4
    by: $power
    when:
      track: {$power research: 3}
      not: &must-wait [{flag: Research is paid for}, {flag: $power discovered something}]
    cost: 6
    do:
      - set_track: {$power research: 0} # Unless the die shows less than 6:
      - chance: 5 in 6
        move_track: {$power research: 4}
        pay: 1
        then:
          chance: 4 in 5
          pay: 1
          then: {chance: 3 in 4, pay: 1, then: {chance: 2 in 3, pay: 1, then: {chance: 1 in 2, pay: 1}}}
      - &outcome
        set: Research is paid for
        then:
          if: {track: {$power research: 0}}
          message: A technology is discovered. Its owner reveals it when it wants to use it.
          set: $power discovered something
          clear: Research is paid for

  Buy a research die:
    text: At phase 4, a power may buy dice at 1 IPC each. Each is one more marker in its box.
    differs: At most 15 can be rolled together.
    for_each: {power: Researchers}
    button: Buy a research die
    by: $power
    when: {track: {$power research: {at_least: 4, at_most: 18}}, not: *must-wait}
    cost: 1
    tries: 15
    do: {move_track: {$power research: 1}}

  Roll the research dice:
    text: >
      The dice are rolled together. Any 5 or 6 discovers the technology, and work on the next may start at once.
      Otherwise they are wasted. TripleA makes one roll for up to four dice, at the same odds.
    for_each: {power: Researchers}
    button: Roll the research dice
    by: $power
    when: {track: {$power research: {at_least: 5}}}
    do:
      - for_each:
          - {dice: 4, markers: 8, odds: 65 in 81, roll: first}
          - {dice: 4, markers: 8, odds: 65 in 81, roll: second}
          - {dice: 4, markers: 8, odds: 65 in 81, roll: third}
          - {dice: 2, markers: 6, odds: 5 in 9}
          - {dice: 1, markers: 5, odds: 1 in 3}
        if: {track: {$power research: {at_least: $markers}}}
        move_track: {$power research: -$dice}
        then: {chance: $odds, set_track: {$power research: 0}}
      - *outcome

  Reveal a discovery:
    text: A power chooses its technology in secret at phase 1, and need not show it until it first uses it.
    differs: >
      Write your choice down. Reveal it at the start of the turn in which you want it, and before you try for another
      discovery. There are buttons for technologies that you already have, too; those would waste it.
    for_each:
      power: Researchers
      technology:
        [Super sub, Jet power, Shipyards, AA radar, Long range air, Heavy bomber, Improved artillery support, Rocket,
         Airborne forces, Increased factory production, War bonds, Improved mech inf]
    button: "Reveal: $technology"
    by: $power
    when: {flag: $power discovered something}
    do: {grant: $technology, clear: $power discovered something}

rules:
  One payment a turn:
    text: >
      A power may make one payment for research in a turn, before it buys. Germany, the Soviet Union, Japan, Britain
      and the United States start at phase 1.
    at: {after: actions}
    when: {flag: Research is paid for}
    do: {clear: Research is paid for}

  Improved mechanized infantry: # Only a button brings it now.
    text: Once this technology is revealed, mechanized infantry paired with a tank attacks at 2, and it blitzes alone.
    at: {after: purchase}
    once: true

  Britain shares its discoveries:
    text: India and Canada have Britain's technologies, but war bonds pay only once.
    who: British
    at: {after: actions}
    do:
      - for_each:
          technology:
            [Super sub, Jet power, Shipyards, AA radar, Long range air, Heavy bomber, Improved artillery support,
             Rocket, Airborne forces, Increased factory production, Improved mech inf]
        if: {has_tech: $technology}
        grant: {for: [UK_Pacific, Canada], technology: $technology}
