resources:
  techTokens: {}
  PUs: {}
  SuicideAttackTokens: {}

players:
  Germans: {side: Axis, capital: Berlin, money: 30}
  Russians: {side: Allies, capital: Moscow, money: 37}
  Japanese:
    side: Axis
    capital: Tokyo
    money: 26
    resources: {SuicideAttackTokens: 6}
    options:
      suicideAttackResources: "2:SuicideAttackTokens"
      movementRestrictionType: disallowed
      movementRestrictionTerritories: {territories: American home waters}
  Americans:
    side: Allies
    capital: Washington
    money: 52
    options:
      movementRestrictionType: disallowed
      movementRestrictionTerritories: {territories: Closed to a neutral America}
  Chinese:
    side: Allies
    capital: Himalayas # China has no capital. The engine wants one, so it gets one that nobody can take.
    money: 12
    price_list: chineseProduction
    repair_list: []
    options:
      immuneToBlockade: true
      movementRestrictionType: allowed
      movementRestrictionTerritories: {territories: Open to China}
      placementAnyTerritory: true
      placementCapturedTerritory: true
      placementPerTerritory: 9999999
      unlimitedProduction: true
  British: {side: Allies, capital: London, money: 28}
  UK_Pacific: {side: Allies, capital: Calcutta, money: 17, part_of: British, covers: Pacific side}
  Italians: {side: Axis, capital: Rome, money: 10}
  ANZAC: {side: Allies, capital: Sydney, money: 10}
  French: {side: Allies, capital: Paris, money: 19}
  Dutch: {optional: true}
  Mongolians: {optional: true}
  Neutral_Axis: {optional: true}
  Neutral_Allies: {optional: true}
  Neutral_True: {optional: true}
