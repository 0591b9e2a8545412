units:
  infantry: {cost: 3, attack: 1, defense: 2, move: 1, options: {transportCost: 1, artillerySupportable: true}}
  armour: {cost: 5, attack: 3, defense: 2, move: 2, options: {transportCost: 2, canBlitz: true}}

  fighter: {kind: air, cost: 12, attack: 3, defense: 4, move: 4, options: {carrierCost: 1}}
  bomber: {kind: air, cost: 15, attack: 4, defense: 1, move: 6, options: {isStrategicBomber: true}}

  transport: {kind: sea, cost: 8, attack: 0, defense: 1, move: 2, options: {transportCapacity: 2}}
  submarine: {kind: sea, cost: 8, attack: 2, defense: 2, move: 2, options: {isSub: true}}
  carrier: {kind: sea, cost: 18, attack: 1, defense: 3, move: 2, options: {carrierCapacity: 2}}
  battleship: {kind: sea, cost: 24, attack: 4, defense: 4, move: 2, options: {canBombard: true}}

  # These two are captured, unless players tick Units Can Be Destroyed Instead Of Captured.
  aaGun:
    {cost: 5, move: 1, options: {isAA: true, transportCost: 2, destroyedWhenCapturedFrom: {players: all powers}}}
  factory: {cost: 15, options: {isFactory: true, destroyedWhenCapturedFrom: {players: all powers}}}

  # These two go on sale when players tick Use Destroyers and Artillery.
  artillery: {cost: 4, bought_by: [], attack: 2, defense: 2, move: 1, options: {transportCost: 1, artillery: true}}
  destroyer: {kind: sea, cost: 12, bought_by: [], attack: 3, defense: 3, move: 2, options: {isDestroyer: true}}

price_lists:
  production: [infantry, armour, fighter, bomber, transport, submarine, carrier, battleship, aaGun, factory]
  productionIndustrialTechnology: # With that technology.
    [Cheaper infantry, Cheaper armour, Cheaper fighter, Cheaper bomber, Cheaper transport, Cheaper submarine,
     Cheaper carrier, Cheaper battleship, Cheaper aaGun, Cheaper factory]

offers:
  Cheaper_infantry: {gives: {infantry: 1}, cost: 2}
  Cheaper_armour: {gives: {armour: 1}, cost: 4}
  Cheaper_fighter: {gives: {fighter: 1}, cost: 11}
  Cheaper_bomber: {gives: {bomber: 1}, cost: 14}
  Cheaper_transport: {gives: {transport: 1}, cost: 7}
  Cheaper_submarine: {gives: {submarine: 1}, cost: 7}
  Cheaper_carrier: {gives: {carrier: 1}, cost: 17}
  Cheaper_battleship: {gives: {battleship: 1}, cost: 23}
  Cheaper_aaGun: {gives: {aaGun: 1}, cost: 4}
  Cheaper_factory: {gives: {factory: 1}, cost: 14}
  # The engine looks for these two by name.
  buyArtilleryIndustrialTechnology: {gives: {artillery: 1}, cost: 3}
  buyDestroyerIndustrialTechnology: {gives: {destroyer: 1}, cost: 10}
