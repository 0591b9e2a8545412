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
  $power paid for research: false
  $power discovered something: false

actions:
  Research:
    text: >
      A power may make one payment for research in a turn, before it buys. Each of phases 1, 2 and 3 costs 4 IPCs.
      Germany, the Soviet Union, Japan, Britain and the United States start at phase 1.
    for_each: {power: Researchers}
    button: Research the next phase
    by: $power
    when:
      controls: $power.capital
      track:
        $power research: {at_most: 2}
      not: {flag: $power paid for research}
    cost: 4
    do:
      - set: $power paid for research
        move_track:
          $power research: 1

  Roll for phase 4:
    text: >
      From phase 3, roll a die and pay what it shows. That reaches phase 4, and a 6 discovers the technology at once.
    differs: You need 6 IPCs in hand. TripleA takes them, and gives 1 back for each roll that it calls a success.
    for_each: {power: Researchers}
    button: Roll for phase 4
    by: $power
    when:
      controls: $power.capital
      track:
        $power research: 3
      not: [{flag: $power paid for research}, {flag: $power discovered something}]
    cost: 6
    do:
      - chance: 5 in 6
        then:
          - set: $power paid for research
            move_track:
              $power research: 1
          - pay: 1
          - chance: 4 in 5
            pay: 1
            then: {chance: 3 in 4, pay: 1, then: {chance: 2 in 3, pay: 1, then: {chance: 1 in 2, pay: 1}}}
        else: &discovery
          - set: $power discovered something
            set_track:
              $power research: 0
            message: A technology is discovered. Reveal it when you first want to use it.

  Buy research dice:
    text: >
      At phase 4, buy dice at 1 IPC each and roll them together. Any 5 or 6 discovers the technology, and work on the
      next may start at once. Otherwise try again in a later turn.
    differs: At most 12 dice can be bought in a turn.
    for_each: {power: Researchers, dice: 1 to 12}
    button: Roll research dice for $dice
    by: $power
    when:
      controls: $power.capital
      track:
        $power research: 4
      not: [{flag: $power paid for research}, {flag: $power discovered something}]
    cost: $dice
    do:
      - {times: $dice, chance: 2 in 6, set: $power discovered something}
      - if: {flag: $power discovered something}
        set_track:
          $power research: 0
        else: {set: $power paid for research}

  Reveal a discovery:
    text: A power chooses its technology in secret at phase 1, and need not show it until it first uses it.
    differs: >
      Write your choice down. Reveal it at the start of the turn in which you want it, and before you try for another
      discovery.
    for_each:
      power: Researchers
      technology:
        [Super sub, Jet power, Shipyards, AA radar, Long range air, Heavy bomber, Improved artillery support, Rocket,
         Airborne forces, Increased factory production, War bonds, Improved mech inf]
    button: "Reveal: $technology"
    by: $power
    when: {flag: $power discovered something, not: {has_tech: $technology}}
    do: {clear: $power discovered something, grant: $technology}

rules:
  One payment a turn:
    text: A power that has paid for research may pay again in its next turn.
    for_each: {power: Researchers}
    who: $power
    at: {after: purchase}
    when: {flag: $power paid for research}
    do: {clear: $power paid for research}

  Britain shares its discoveries:
    text: India and Canada have Britain's technologies, but war bonds pay only once.
    for_each:
      technology:
        [Super sub, Jet power, Shipyards, AA radar, Long range air, Heavy bomber, Improved artillery support, Rocket,
         Airborne forces, Increased factory production, Improved mech inf]
    who: British
    at: {before: purchase}
    once: true
    when: {has_tech: $technology}
    do: {grant: {for: [UK_Pacific, Canada], technology: $technology}}
