format: 1
name: Tomorrow the World
id: tomorrow_the_world
version: 1.1.0
engine: "1.9"
summary: >
  Germany and Japan have won the war, and now fight each other for Eurasia. Each also runs the United Nations rebels in
  the other's empire, and the more brutally a power fights, the more of them rise. A small original game for two that
  plays a playtester's notes on the 1989 board game.
credits:
  - The board game Tomorrow the World was designed by Ty Bomba and published by 3W in 1989.
  - The rules follow the Play Tester's Notes, written by one of its playtesters, apart from those marked "House rule".
notes:
  What comes from the notes: >
    A playtester's notes amend a board game whose rules and map we do not have, so this is not that game. They give us
    Germany against Japan on dots and links, a ten-sided die, seasons, the names of the terrains and of most units, the
    delays that they list, and the UN's strength and movement of 2. The special rules and actions are theirs too, in our
    words, up to where one says "House rule".
  What is ours: >
    Everything else: the board, the set-up, incomes and prices, all other strengths, the order of a turn, the two
    rounds of combat, stacking, how supply is traced, what terrain does, the delay for fleets, how the rebellion level
    starts and falls back, and victory by points or by taking a capital.
    Our own rules, and our additions to theirs, are marked "House rule".
  How to play: >
    Whoever plays Germany also takes the seat UN for Germany, and likewise for Japan. A game turn opens with the UN
    phase. Then Germany, which started the war, and Japan each move, fight, rebuild and collect income.

    Dice show 1 to 10 and low is good. Rolls for cloning and for new rebellions are counted from 0 to 9, so take 1 off
    what TripleA's die shows. The computer can play any
    seat, but it takes no player actions, such as gas, and the easy one buys nothing that arrives late.

include: [board.yaml, forces.yaml, terrain.yaml, supply.yaml, rebuilding.yaml, united-nations.yaml, chemicals.yaml]

dice: 10
currency: build points

players:
  Germans: {side: Germany, capital: Germany, money: 8}
  Japanese: {side: Japan, capital: Japan, money: 8}
  UN_for_Germany: {side: United Nations, capital: Japanese underground, optional: true}
  UN_for_Japan: {side: United Nations, capital: German underground, optional: true}
  Dice: {optional: true, hidden: true, played_by: DoesNothing} # The UN's rolls go to it, and so open no dialogs.

teams:
  powers: [Germans, Japanese]
  UN: [UN_for_Japan, UN_for_Germany]

regions:
  dots: {in: all land, except: [German underground, Japanese underground]}
  provinces: {in: dots, except: [Germany, Japan]}

turns:
  order:
    - {phase: combat move, label: UN movement, of: UN_for_Japan, properties: {resetUnitStateAtStart: true}}
    - {phase: actions, label: air support, of: Japanese}
    - {phase: actions, label: chemical defence, of: powers}
    - {phase: battle, label: UN battles, of: UN_for_Japan}
    - {phase: combat move, label: UN movement, of: UN_for_Germany, properties: {resetUnitStateAtStart: true}}
    - {phase: actions, label: air support, of: Germans}
    - {phase: actions, label: chemical defence, of: powers}
    - {phase: battle, label: UN battles, of: UN_for_Germany}
    - {phase: deploy, label: new rebellions, of: UN}
    - Germans
    - Japanese
  steps:
    Germans:
      - {phase: combat move, properties: {resetUnitStateAtStart: true}}
      - {phase: combat move, label: mountain march}
      - {phase: actions, label: chemical attack}
      - {phase: actions, label: chemical defence, of: Japanese}
      - {phase: battle, label: first round}
      - {phase: actions, label: chemical attack}
      - {phase: actions, label: chemical defence, of: Japanese}
      - {phase: battle, label: second round}
      - noncombat move
      - {phase: actions, label: minor allies}
      - purchase
      - place
      - {phase: actions, label: shipyards}
      - collect income
    Japanese:
      - {phase: combat move, properties: {resetUnitStateAtStart: true}}
      - {phase: combat move, label: mountain march}
      - {phase: actions, label: chemical attack}
      - {phase: actions, label: chemical defence, of: Germans}
      - {phase: battle, label: first round}
      - {phase: actions, label: chemical attack}
      - {phase: actions, label: chemical defence, of: Germans}
      - {phase: battle, label: second round}
      - noncombat move
      - {phase: actions, label: minor allies}
      - purchase
      - place
      - {phase: actions, label: shipyards}
      - collect income

victory:
  after_round: 8
  tie: Japanese
  wins:
    Germans:
      Tokyo falls: {text: Germany wins if it holds Japan when a game turn ends., when: {controls: Japan}}
    Japanese:
      Berlin falls: {text: Japan wins if it holds Germany when a game turn ends., when: {controls: Germany}}

art:
  colours: {Germans: 8C9096, Japanese: E8A33D, UN_for_Germany: 3F6FB5, UN_for_Japan: 8FD0F0}
