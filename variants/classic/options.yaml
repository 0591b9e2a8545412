options:
  # Players may change these before a game.
  Always on AA: {value: false, editable: true}
  Attacker Retreat Planes: {value: false, editable: true}
  Choose AA Casualties: {value: true, editable: true}
  Heavy Bomber Dice Rolls: {value: 3, editable: true, min: 2, max: 3}
  Kamikaze Airplanes: {value: false, editable: true}
  LHTR Carrier production rules: {value: false, editable: true}
  LHTR Heavy Bombers: {value: false, editable: true}
  Low Luck for AntiAircraft: {value: false, editable: true}
  Low Luck for Bombing and Territory Damage: {value: false, editable: true}
  Low Luck for Technology: {value: false, editable: true}
  Low Luck: {value: false, editable: true}
  Move existing fighters to new carriers: {value: false, editable: true}
  Movement By Territory Restricted: {value: false, editable: true}
  Multiple AA Per Territory: {value: false, editable: true}
  Naval Bombard Casualties Return Fire: {value: true, editable: true}
  neutralCharge: {value: 3, editable: true, min: 0, max: 9999999}
  Neutrals Are Impassable: {value: false, editable: true}
  Partial Amphibious Retreat: {value: false, editable: true}
  Produce fighters on carriers: {value: false, editable: true}
  Shore Bombard Per Ground Unit Restricted: {value: false, editable: true}
  Submarines Defending May Submerge Or Retreat: {value: false, editable: true}
  Submersible Subs: {value: false, editable: true}
  Super Sub Defence Bonus: {value: 0, editable: true, min: 0, max: 1}
  Tech Development: {value: true, editable: true}
  Territory Turn Limit: {value: false, editable: true}
  Two hit battleship: {value: false, editable: true}
  Unit Placement In Enemy Seas: {value: false, editable: true}
  Units Can Be Destroyed Instead Of Captured: {value: false, editable: true}
  Units Repair Hits End Turn: {value: false, editable: true}
  Units Repair Hits Start Turn: {value: false, editable: true}
  Use Destroyers and Artillery: {value: false, editable: true}

  # These are fixed.
  AA Territory Restricted: false
  Air Attack Sub Restricted: false
  Allied Air Dependents: true
  maxFactoriesPerTerritory: 1
  Sub Control Sea Zone Restricted: false
  Surviving Air Move To Land: false
  Unplaced units live when not placed: false
