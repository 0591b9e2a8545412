format: 1
name: Classic
id: classic
version: 1.0.0
engine: "1.9"
summary: >
  The war from the spring of 1942, for five powers, by the rules of the classic board game's 2nd edition. Germany and
  Japan fight the Soviet Union, the United Kingdom and the United States.
credits:
  - Axis & Allies was designed by Larry Harris.
  - The names of territories, players and units follow the TripleA community's map, so that its art fits.
currency: IPCs

include:
  - ./board.yaml
  - ./territories.yaml
  - ./borders.yaml
  - ./regions.yaml
  - ./units.yaml
  - ./setup.yaml
  - ./options.yaml

art:
  source: world_war_ii_classic
  download: https://github.com/triplea-maps/world_war_ii_classic/archive/ea60168b53509e86b3d9a4cd45e91832a4e7c187.zip
  sha256: 9ebfa00885dbb8e5199489ddd0f14e56642aa0c8358ce88465bb16a361751f67

players:
  Russians:
    side: Allies
    capital: Moscow
    money: 24
    options: {movementRestrictionType: allowed, movementRestrictionTerritories: {territories: Soviet Union}}
  Germans: {side: Axis, capital: Berlin, money: 32}
  British: {side: Allies, capital: London, money: 30}
  Japanese: {side: Axis, capital: Tokyo, money: 25}
  Americans: {side: Allies, capital: Washington, money: 36}

canals:
  Suez Canal: {joins: [East Mediteranean Sea Zone, Red Sea Zone], held_from: [Egypt, Syria Jordan]}
  Panama Canal: {joins: [Carribean Sea Zone, West Panama Sea Zone], held_from: Panama}

turns:
  order: [Russians, Germans, British, Japanese, Americans]
  bids: [Russians, Germans, British, Japanese, Americans]
  phases: [research, activate research, purchase, combat move, battle, noncombat move, place, collect income]

victory:
  options:
    Economic Victory: {value: true, editable: true}
    Axis Economic Victory: {value: 84, editable: true, min: 70, max: 147}
    Allies Economic Victory: {value: 140, editable: true, min: 90, max: 147}

rules:
  Military victory:
    text: >
      The capitals decide the game, as told under How to win. No game option switches that off.
    status: enforced # The engine does this for any game of just these five players.

  Economic victory:
    text: >
      The land that a side needs for an economic victory, and whether there is one at all, are game options.
    status: enforced

  Factories:
    text: >
      The factories that are listed under the build limits build any number of units for the power that starts with
      them. Any other factory, and any captured one, builds as many as its territory is worth.
    status: enforced

  Neutrals:
    text: Neutral land has no army. The first power to enter it pays 3 IPCs, and takes it.
    status: enforced

  Russia restricted:
    text: >
      With the game option Movement By Territory Restricted, Soviet units cannot leave the Soviet Union in their first
      combat move.
    who: Russians
    at: {after: battle}
    once: true
    do:
      - change: {players: Russians, options: {movementRestrictionTerritories: "", movementRestrictionType: disallowed}}
