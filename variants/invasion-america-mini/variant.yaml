format: 1
name: Invasion America Mini
id: invasion_america_mini
version: 1.1.0
engine: "1.9"
summary: >
  Three coalitions land in North America, and have three turns to take it apart. One person plays the invaders: the
  European Socialist Coalition (ESC), the South American Union (SAU) and the Pan Asiatic League (PAL). The other plays
  USA, which is the United States and Canada together.
credits:
  - "The scenario WWIII: Invasion America Mini is by Steve and Andrew Gilham."
currency: points
include: [./board.yaml, ./forces.yaml, ./landings.yaml, ./supply.yaml, ./strategic-movement.yaml]

players:
  ESC:
    side: Invaders
    capital: Havana 1712
    options: &everyone
      placementCapturedTerritory: true
      retainCapitalNumber: 0
      retainCapitalProduceNumber: 2 # More than anyone has, so that the hexes' points are never paid out as money.
      movementLimit: "20:owned:army:train"
      attackingLimit: "20:owned:army"
  SAU: {side: Invaders, capital: Caracas 1414, options: *everyone}
  PAL: {side: Invaders, capital: Japan, options: *everyone}
  USA: {side: America, capital: Washington 2112, options: *everyone}

relationships:
  types: {War: war, Rivals: neutral}
  start:
    Invaders: {Invaders: Rivals, USA: War}

seasons: [spring, summer, autumn]

turns:
  first_round: 4
  opening:
    - {phase: deploy, of: Invaders, display: Deploy}
    - {phase: deploy, of: USA, label: US deployment, display: Deploy the United States}
    - {phase: deploy, of: USA, label: Canadian deployment, display: Deploy Canada}
  order: [ESC, SAU, PAL, USA]
  # Under its usual name, TripleA would forecast the hexes' points as income.
  delegates: {endOfTurn: {class: EndTurnDelegate, display: End of Turn}}
  phases:
    - {phase: combat move, display: Land Movement and Assaults}
    - {phase: battle, display: Land Combat}
    - {phase: noncombat move, label: sea move, display: Sea Movement}
    - {phase: place, display: Reinforcements}
    # Only here does the engine forget what was just conquered.
    - &end {phase: collect income, delegate: endOfTurn, display: End of Turn}
  steps:
    USA:
      - {phase: place, label: US reinforcements, display: US Reinforcements}
      - {phase: place, label: Canadian reinforcements, display: Canadian Reinforcements}
      - {phase: combat move, display: Land Movement}
      - {phase: battle, display: Land Combat}
      - {phase: deploy, label: entrain, display: Board Trains}
      - {phase: noncombat move, label: strategic move, display: Strategic Movement}
      - *end

options:
  Unplaced units live when not placed: false
  Damage From Bombing Done To Units Instead Of Territories: true # Or else a hex's points limit its reinforcements.
  Low Luck: {value: false, editable: true}

rules:
  Sequence of play:
    text: >
      The invaders move and assault, fight, move by sea, and are reinforced. Then the defender is reinforced, moves,
      fights, and makes its strategic moves. The game is turns 4, 5 and 6. Nothing is bought.
    status: approximated
    differs: Each coalition goes through all four phases before the next begins.

  Land combat:
    text: A player may attack any adjacent enemy, and need not.
    status: approximated
    differs: >
      Armies attack by entering the hex. Each hits on a 2 or less, round after round, until one side is gone or the
      attacker retreats.

  Seasons:
    text: Armies move 2 hexes in spring (turn 4), 3 in summer and 2 in autumn. They take empty enemy hexes on their way.
    at: {before: combat move}
    do:
      - if: {season: summer}
        change: {units: army, move: 3}
        else: {change: {units: army, move: 2}}

  No cooperation:
    text: Coalitions may not stack or attack together, and block each other's supply.
    status: approximated
    differs: A coalition may not enter even the empty hexes of another.

victory:
  wins:
    America:
      America holds:
        text: The defender wins if it controls at least 340 points of hexes when turn 6 ends.
        when: {round: 6, territory_value: {at_least: 340}}
    Invaders:
      America falls:
        text: The invaders win together if the defender controls 339 points or fewer when turn 6 ends.
        when: {round: 6, all: {who: USA, territory_value: {at_most: 339}}}

art:
  colours: {ESC: B5483A, SAU: D9A33C, PAL: 8E6BB8, USA: 6F9A4E}
  symbols:
    army: tank
    ESC_amph: landing craft
    SAU_amph: landing craft
    PAL_amph: landing craft
    ms: transport
    train: train
    port_counter: supply
    port: harbour
    home_port: harbour
    industry: factory
    depot: truck
    cut_off: saltire

notes:
  Reading the board: |
    The number in a hex's white disc is its victory points, and the Production column of the statistics adds them up.
    An anchor is a port, a factory an industrial hex, and a crate a port counter. Snow marks undeveloped hexes, and a
    red line a coast where nobody can land. Trees only mark the rest of Canada. Only ms ships and their
    cargo change oceans, where the board says "Shipping only".
  What comes from the scenario: |
    The sequence of play, the forces and where they deploy, the reinforcements, the rules for assaults, shipping,
    ports, supply sources, strategic movement and non-cooperation, the numbers and points of 43 hexes, and the target of
    340 points.

    The scenario says that the hexes are worth 475 points. The 43 values that it lists add up to 472. We keep those
    values and the target, so the invaders win by taking 133 points.
  What is ours: |
    The scenario amends the board game World War 3, whose rules and map we do not have. So these are ours: the map
    round the numbered hexes, and the names of places; which hexes are industrial, ports or undeveloped; one army for
    each strength point, and how armies fight; at most 20 armies in a hex; the seasons and their movement; the length
    of supply lines, and what being cut off does; zones of control, which are the six hexes round an army and matter
    only for reinforcements; and that the invaders deploy first.

    Where the scenario is unclear, we read it so. Each coalition's 2 ports are counters that wait at home to be landed,
    and the defender destroys one by taking its hex. Sea movement runs from port to port. Every hex that the defender
    holds is a communications area. An industrial hex that is retaken counts again. South American hexes that the
    defender has taken may be assaulted too.
