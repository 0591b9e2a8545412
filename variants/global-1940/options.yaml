options:
  # Players may change these before a game.
  Allies Honorable Victory VCs: {value: 14, editable: true, min: 11, max: 19}
  Axis Honorable Victory VCs: {value: 14, editable: true, min: 11, max: 19}
  Choose AA Casualties: {value: true, editable: true}
  Convoy Blockades Roll Dice For Cost: {value: true, editable: true}
  Honorable Surrender: {value: false, editable: true}
  Kamikaze Airplanes: {value: false, editable: true}
  LHTR Heavy Bombers: {value: true, editable: true}
  Low Luck for AntiAircraft: {value: false, editable: true}
  Low Luck for Bombing and Territory Damage: {value: false, editable: true}
  Low Luck for Technology: {value: false, editable: true}
  Low Luck: {value: false, editable: true}
  Raids May Be Preceeded By Air Battles: {value: true, editable: true}
  Remove All Tech Tokens At End Of Turn: {value: true, editable: true}
  Scramble From Island Only: {value: false, editable: true}
  Scramble Rules In Effect: {value: true, editable: true}
  Scramble To Any Amphibious Assault: {value: true, editable: true}
  Scramble To Sea Only: {value: true, editable: true}
  Scrambled Units Return To Base: {value: true, editable: true}
  Super Sub Defence Bonus: {value: 0, editable: true, min: 0, max: 1}
  Tech Development: {value: false, editable: true}
  Triggered Victory: {value: true, editable: true}
  Two HitPoint Units Require Repair Facilities: {value: true, editable: true}
  Unit Placement Restrictions: {value: true, editable: true}
  Units Can Be Changed On Capture: {value: true, editable: true}
  Units May Give Bonus Movement: {value: true, editable: true}
  Use Kamikaze Suicide Attacks: {value: true, editable: true}

  # These make the engine play the 2nd edition.
  AA Territory Restricted: false
  Air Attack Sub Restricted: true
  Airborne Attacks Only In Enemy Territories: false
  Airborne Attacks Only In Existing Battles: true
  All Rockets Attack: true
  Allied Air Dependents: true
  Always on AA: true
  Attacker Retreat Planes: true
  Blitz Through Factories And AA Restricted: true
  Capture Units On Entering Territory: true
  Damage From Bombing Done To Units Instead Of Territories: true
  Defending Subs Sneak Attack: true
  Defending Suicide and Munition Units Do Not Fire: false
  Display Sea Names: false
  Display Units as Counters: 0
  Force AA Attacks For Last Step Of Fly Over: true
  Give Units By Territory: true
  Hari-Kari Units: true
  Heavy Bomber Dice Rolls: 2
  Ignore Sub In Movement: true
  Ignore Transport In Movement: true
  Kamikaze Suicide Attacks Done By Current Territory Owner: false
  Kamikaze Suicide Attacks Only Where Battles Are: true
  Land existing fighters on new carriers: true
  LHTR Carrier production rules: true
  Limit Rocket Damage Per Turn: false
  Limit SBR Damage Per Turn: false
  Limit SBR Damage To Factory Production: false
  maxFactoriesPerTerritory: 2
  More Constructions with Factory: false
  More Constructions without Factory: false
  Move existing fighters to new carriers: false
  Movement By Territory Restricted: true
  Multiple AA Per Territory: true
  Multiply PUs: 1
  National Objectives: true
  Naval Bombard Casualties Return Fire: true
  Naval Units May Not NonCombat Move Into Controlled Sea Zones: false
  Neutral Flyover Allowed: false
  neutralCharge: 0
  Neutrals Are Blitzable: true
  Neutrals Are Impassable: false
  Occupied Territories: true
  On Entering Units Destroyed Instead Of Captured: false
  Paratroopers Can Attack Deep Into Enemy Territory: false
  Paratroopers Can Move During Non Combat: false
  Partial Amphibious Retreat: true
  Place in Any Territory: true
  Placement Restricted By Factory: true
  Previous Units Fight: true
  Produce fighters on carriers: true
  Produce new fighters on old carriers: true
  Production Per Valued Territory Restricted: false
  Production Per X Territories Restricted: true
  Rocket Attacks Per Factory Infinite: true
  Rockets Can Fly Over Impassables: false
  Roll AA Individually: true
  Selectable Tech Roll: false
  Selectable Zero Movement Units: false
  Shore Bombard Per Ground Unit Restricted: true
  Sub Control Sea Zone Restricted: false
  Sub Retreat Before Battle: true
  Submarines Prevent Unescorted Amphibious Assaults: true
  Submersible Subs: true
  Subs Can End NonCombat Move With Enemies: true
  Suicide and Munition Casualties Restricted: false
  Surviving Air Move To Land: true
  Territory Turn Limit: false
  Transport Casualties Restricted: true
  Transport Control Sea Zone: false
  Transport Restricted Unload: true
  Two hit battleship: true
  Unescorted Transport Dies: true
  Unit Placement In Enemy Seas: true
  Unit Placement Per Territory Restricted: true
  Units Can Be Destroyed Instead Of Captured: true
  Units Repair Hits End Turn: false
  Units Repair Hits Start Turn: true
  Unlimited Constructions: false
  Unplaced units live when not placed: true
  Use Bombing Max Dice Sides And Bonus: true
  Use Politics: true
  Use Shipyards: true
  Use Triggers: true
  WW2V3 Tech Model: true
  WW2V3: true
