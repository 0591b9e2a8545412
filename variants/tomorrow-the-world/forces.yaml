# The rebels' figures and the delays of all but the fleets come from the notes. The rest is ours.

units:
  infantry: {attack: 3, defense: 4, move: 2, cost: 3, options: {transportCost: 1}}
  armour: {attack: 6, defense: 5, move: 3, cost: 5, options: {transportCost: 2, canBlitz: true}}
  minor_ally: {attack: 2, defense: 3, move: 2, options: {transportCost: 1}}
  paratroops:
    {attack: 4, defense: 3, move: 2, cost: 4, arrives_after: 1, options: {transportCost: 1, isAirTransportable: true}}
  Goering_corps:
    {like: armour, attack: 7, cost: 6, bought_by: Germans, arrives_after: 2, options: {maxBuiltPerPlayer: 1}}
  Flieger_corps:
    {like: paratroops, attack: 5, cost: 5, bought_by: Germans, arrives_after: 2, options: {maxBuiltPerPlayer: 1}}
  air_wing:
    kind: air
    attack: 5
    defense: 3
    move: 5
    cost: 6
    arrives_after: 1
    options: {isAirTransport: true, transportCapacity: 1}
  transport: {kind: sea, attack: 0, defense: 1, move: 2, cost: 4, arrives_after: 1, options: {transportCapacity: 3}}
  submarine: {kind: sea, attack: 4, defense: 2, move: 2, cost: 4, arrives_after: 2, options: {isSub: true}}
  reduced_fleet: {kind: sea, attack: 3, defense: 3, move: 2, cost: 4, arrives_after: 2, options: {canBombard: true}}
  fleet: {like: reduced_fleet, attack: 6, defense: 6, hit_points: 2, cost: 8, arrives_after: 2}
  rebels: {attack: 2, defense: 2, move: 2, options: {canBlitz: true}}
  industry: {options: {isFactory: true, canProduceXUnits: 6}}

unit_groups:
  armies: {in: land units, except: rebels}
  regulars: [armies, air units]

players:
  Germans:
    options:
      paratroopers: true
      movementLimit: {count: "6:owned", units: regulars}
      attackingLimit: {count: "6:owned", units: regulars}
  Japanese:
    options:
      paratroopers: true
      movementLimit: {count: "6:owned", units: regulars}
      attackingLimit: {count: "6:owned", units: regulars}

setup:
  Germans:
    Germany: 1 industry, 1 infantry, 1 air wing, 1 Flieger corps
    Italy: 2 minor ally
    Ukraine: 1 infantry, 1 Goering corps
    Muscovy: 1 infantry, 1 paratroops
    Levant: 1 infantry
    Urals: 2 infantry
    Kazakhstan: 2 infantry, 1 armour
    Persia: 2 infantry
    Atlantic: 1 fleet, 1 submarine
    Mediterranean: 1 transport
  Japanese:
    Japan: 1 industry, 1 infantry, 1 air wing, 1 paratroops
    Siam: 2 minor ally
    China: 1 infantry, 1 armour
    Manchuria: 1 infantry, 1 paratroops
    Philippines: 1 infantry
    Siberia: 2 infantry
    Sinkiang: 3 infantry, 1 armour
    India: 2 infantry
    Pacific: 1 fleet, 1 submarine
    China Sea: 1 transport
  UN_for_Japan:
    Caucasus: 1 rebels
  UN_for_Germany:
    Tibet: 1 rebels

options:
  Damage From Bombing Done To Units Instead Of Territories: true # Or else a dot's value limits its industry.
  Land Battle Rounds: 1
  Sea Battle Rounds: 1
  Paratroopers Can Attack Deep Into Enemy Territory: true
  Unit Placement In Enemy Seas: true

rules:
  Stacking:
    text: >
      House rule: a power may move at most 6 land and air units into one dot, and the UN at most 2 rebels. Units that
      are rebuilt, or that intercept, may exceed that.
    status: enforced
  Industry:
    text: "House rule: a power places at most 6 units a turn, at the industry in its capital."
    status: enforced
  Rounds of combat:
    text: >
      House rule: a power's battles last two rounds, and the UN's one. Survivors stay in the dot, and fight on in the
      next turn unless they leave.
    status: enforced

art:
  symbols:
    minor_ally: infantry
    Goering_corps: heavy tank
    Flieger_corps: paratrooper
    air_wing: fighter
    reduced_fleet: cruiser
    fleet: battleship
    rebels: rebel
    industry: factory
