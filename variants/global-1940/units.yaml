unit_groups:
  major factories: [factory_major, factory_upgrade]
  factories: [factory_minor, major factories]

units:
  infantry:
    cost: 3
    attack: 1
    defense: 2
    move: 1
    # China owns the Himalayas only to have a capital, and being impassable does not stop it from placing there.
    options: {transportCost: 2, isInfantry: true, isAirTransportable: true, unitPlacementRestrictions: Himalayas}
  mech_infantry:
    {cost: 4, attack: 1, defense: 2, move: 2, options: {transportCost: 3, receivesAbilityWhenWith: "canBlitz:armour"}}
  artillery: {cost: 4, attack: 2, defense: 2, move: 1, options: {transportCost: 3, unitPlacementRestrictions: Himalayas}}
  armour:
    {cost: 6, attack: 3, defense: 3, move: 2, options: {transportCost: 3, canBlitz: true, isLandTransport: true}}
  aaGun:
    cost: 5
    move: 1
    options: {transportCost: 3, isAAforCombatOnly: true, maxAAattacks: 3, canNotMoveDuringCombatMove: true}

  fighter:
    kind: air
    cost: 10
    attack: 3
    defense: 4
    move: 4
    options:
      {carrierCost: 1, blockade: 2, canScramble: true, maxScrambleDistance: 1, canIntercept: true, canEscort: true,
       airAttack: 1, airDefense: 1}
  tactical_bomber:
    kind: air
    cost: 11
    attack: 3
    defense: 3
    move: 4
    options:
      {carrierCost: 1, blockade: 2, canScramble: true, maxScrambleDistance: 1, airAttack: 1, isStrategicBomber: true,
       bombingMaxDieSides: 6, bombingBonus: 0, bombingTargets: {units: [airfield, harbour]}}
  bomber:
    kind: air
    cost: 12
    attack: 4
    defense: 1
    move: 6
    options:
      {airAttack: 1, isStrategicBomber: true, bombingMaxDieSides: 6, bombingBonus: 2, isAirTransport: true,
       transportCapacity: 2}

  transport: {kind: sea, cost: 7, attack: 0, defense: 0, move: 2, options: {transportCapacity: 5}}
  submarine: {kind: sea, cost: 6, attack: 2, defense: 1, move: 2, options: {isSub: true, blockade: 2}}
  destroyer: {kind: sea, cost: 8, attack: 2, defense: 2, move: 2, options: {isDestroyer: true, blockade: 1}}
  cruiser: {kind: sea, cost: 12, attack: 3, defense: 3, move: 2, options: {canBombard: true, blockade: 1}}
  carrier:
    kind: sea
    cost: 16
    attack: 0
    defense: 2
    move: 2
    hit_points: 2
    options:
      carrierCapacity: 2
      whenCombatDamaged: ["1:2:unitsMayNotLandOnCarrier", "1:2:unitsMayNotLeaveAlliedCarrier"]
  battleship:
    {kind: sea, cost: 20, attack: 4, defense: 4, move: 2, hit_points: 2, options: {canBombard: true, blockade: 1}}

  factory_minor:
    cost: 12
    repair_cost: 1
    options:
      isFactory: true
      constructionType: factory_structure # The type `factory` has one limit for all, and an upgrade needs its own.
      maxConstructionsPerTypePerTerr: 1
      isAAforBombingThisUnitOnly: true
      unitPlacementRestrictions: {territories: Small islands}
      canOnlyBePlacedInTerritoryValuedAtX: 2
      canProduceXUnits: 3
      maxDamage: 6
  factory_major:
    like: factory_minor
    cost: 30
    options:
      canOnlyBePlacedInTerritoryValuedAtX: 3
      canProduceXUnits: 10
      maxDamage: 20
      special: canOnlyPlaceInOriginalTerritories
      whenCapturedChangesInto: "any:any:true:factory_minor:1"
  factory_upgrade:
    {like: factory_major, cost: 20, options: {consumesUnits: "1:factory_minor", maxConstructionsPerTypePerTerr: 2}}

  airfield:
    cost: 15
    repair_cost: 1
    move: 0
    options:
      {isInfrastructure: true, isAAforBombingThisUnitOnly: true, canBeDamaged: true, maxDamage: 6,
       maxOperationalDamage: 2, isConstruction: true, constructionType: airfield_structure,
       constructionsPerTerrPerTypePerTurn: 1, maxConstructionsPerTypePerTerr: 1, isAirBase: true, maxScrambleCount: 3,
       isRocket: true, bombingMaxDieSides: 6, bombingBonus: 0,
       givesMovement: {count: 1, each: true, units: air units}}
  harbour:
    cost: 15
    repair_cost: 1
    move: 0
    options:
      {isInfrastructure: true, isAAforBombingThisUnitOnly: true, canBeDamaged: true, maxDamage: 6,
       maxOperationalDamage: 2, isConstruction: true, constructionType: harbour_structure,
       constructionsPerTerrPerTypePerTurn: 1, maxConstructionsPerTypePerTerr: 1,
       repairsUnits: {units: [battleship, carrier]},
       givesMovement: {count: 1, each: true, units: sea units}}

supports:
  Artillery: {from: artillery, to: [infantry, mech_infantry], type: infantry_bonus, options: {impArtTech: true}}
  Combined arms: {from: [fighter, armour], to: tactical_bomber, type: combined_arms}
  Improved mechanized infantry: {from: armour, to: mech_infantry, type: infantry_bonus, for: []}

price_lists:
  production:
    [infantry, mech_infantry, artillery, armour, fighter, tactical_bomber, bomber, transport, submarine, carrier,
     destroyer, cruiser, battleship, aaGun, factory_minor, factory_upgrade, factory_major, airfield, harbour]
  chineseProduction: [infantry, artillery]
  productionShipyards: # With that technology. The engine adds all that is not a ship.
    [Cheaper transport, Cheaper submarine, Cheaper carrier, Cheaper destroyer, Cheaper cruiser, Cheaper battleship]

offers:
  Cheaper_transport: {gives: {transport: 1}, cost: 6}
  Cheaper_submarine: {gives: {submarine: 1}, cost: 5}
  Cheaper_carrier: {gives: {carrier: 1}, cost: 13}
  Cheaper_destroyer: {gives: {destroyer: 1}, cost: 7}
  Cheaper_cruiser: {gives: {cruiser: 1}, cost: 9}
  Cheaper_battleship: {gives: {battleship: 1}, cost: 17}
