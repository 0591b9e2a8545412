# Research is off until players tick Tech Development.
technologies:
  superSub: {options: {attackBonus: "1:submarine"}}
  jetPower: {options: {attackBonus: "1:fighter", airAttackBonus: "1:fighter", airDefenseBonus: "1:fighter"}}
  shipyards: {}
  aARadar:
    options:
      radarBonus: ["1:aaGun", "1:airfield", "1:harbour", "1:factory_minor", "1:factory_upgrade", "1:factory_major"]
  longRangeAir: {options: {movementBonus: ["1:fighter", "1:tactical_bomber", "1:bomber"]}}
  heavyBomber: {options: {attackRollsBonus: "1:bomber"}}
  improvedArtillerySupport: {}
  rocket: {options: {rocketDiceNumber: "1:airfield", rocketDistance: 4, rocketNumberPerTerritory: 200}}
  Airborne_Forces:
    options:
      {airborneForces: true, airborneBases: airfield, airborneCapacity: "2:airfield", airborneTypes: infantry,
       airborneDistance: 3, airborneTargettedByAA: "AA:infantry"}
  increasedFactoryProduction:
    options:
      productionBonus: ["1:factory_minor", "2:factory_major", "2:factory_upgrade"]
      minimumTerritoryValueForProductionBonus: 0
      repairDiscount: 50
  warBonds: {options: {warBondDiceNumber: 1, warBondDiceSides: 6}}
  Improved_Mech_Inf: {options: {unitAbilitiesGained: "mech_infantry:canBlitz"}}

research:
  all powers:
    Air and Naval Advances: [superSub, jetPower, shipyards, aARadar, longRangeAir, heavyBomber]
    Land and Production Advances:
      [improvedArtillerySupport, rocket, Airborne_Forces, increasedFactoryProduction, warBonds, Improved_Mech_Inf]
  UK_Pacific: # It shares Britain's discoveries, and war bonds pay only once.
    Land and Production Advances:
      [improvedArtillerySupport, rocket, Airborne_Forces, increasedFactoryProduction, Improved_Mech_Inf]

rules:
  Improved mechanized infantry:
    text: With this technology, mechanized infantry paired with a tank attacks at 2, and it blitzes alone.
    for_each: {power: all powers}
    who: $power
    when: {has_tech: Improved_Mech_Inf}
    do: {enable: Improved mechanized infantry}
