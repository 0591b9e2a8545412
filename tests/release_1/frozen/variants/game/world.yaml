board:
  dots:
    Redhold: {at: [150, 350], width: 160, name_at: [150, 240]}
    Redfield: [400, 350]
    Ford: [620, 500]
    Bluefield: [850, 350]
    Bluehold: [1100, 350]
    Greenhold: [150, 620]
    Outpost: [100, 100]
    Marsh: [400, 620]
    Peak: [850, 620]
    Mine: [1080, 620]
    North Sea: {at: [350, 100], sea: true}
    Strait: {at: [650, 100], sea: true}
    South Sea: {at: [950, 100], sea: true}
  links:
    Redhold: [Redfield, Greenhold, Outpost, North Sea]
    Redfield: [Ford, Marsh, Bluefield]
    Ford: [Bluefield, Peak]
    Bluefield: [Bluehold, Mine, South Sea]
    Bluehold: [Mine, South Sea]
    Strait: [North Sea, South Sea]
  dot_width: 130
  background: paper

terrain:
  swamp: {options: {combatDefenseEffect: "1:infantry"}}
  frontier: {helper: true}

territories:
  Redhold: {value: 10, owner: Red, city: true, label: Old Town}
  Redfield: {value: 2, owner: Red}
  Ford: {value: 3, owner: Red, terrain: frontier}
  Bluefield: {value: 2, owner: Blue}
  Bluehold: {value: 8, owner: Blue, city: true}
  Greenhold: {value: 5, owner: Green}
  Outpost: {value: 3, owner: Colony}
  Marsh: {value: 1, owner: Wild, terrain: [swamp]}
  Peak: {impassable: true}
  Mine: {value: 4, owner: Blue, originally: Red, points: 1}
  North Sea: {convoy: true}
  South Sea: {owner: Blue, options: {kamikazeZone: true}}

borders: {Greenhold: Marsh}

canals:
  Narrows:
    joins: [North Sea, Strait]
    held_from: Ford
    open_to: [air units, submarine]
    name: canalAttachmentNarrows
  Locks: {joins: [Strait, South Sea], held_from: Redhold, options: {excludedUnits: {units: air units}}}

names: {Red capital: Redhold, grunt: infantry}

regions:
  Heartland: {in: all land, starts_with: Red, except: Ford}
  Lost lands: {originally: Red, starts_with: Blue}
  Seats: {capital_of: [Red, Blue]}
  Coast: {neighbours_of: South Sea, kind: land}
  Towns: {city: true}
  Wetland: {terrain: swamp}
  Middling: {worth: {at_least: 4, at_most: 5}}
  Richest: {worth: {exactly: 10}}

teams:
  Partners: {in: all powers, side: West, except: Colony}
  Foes: {opponents_of: Red}

resources:
  fuel: {shown_to: "Red:Green"}
  allowance: {}
  zeal: {}
  techTokens: {}

players:
  Red: {side: West, capital: Redhold, money: 20, resources: {fuel: 2}, price_list: usual, repair_list: yards}
  Colony: {side: West, capital: Outpost, money: 4, part_of: Red, covers: Bluefield, price_list: usual}
  Green:
    {side: West, capital: Greenhold, money: 9, price_list: usual,
     resources: {allowance: 4}, can_be_disabled: true, played_by: AI}
  Blue:
    side: [East]
    capital: [Bluehold]
    money: 15
    price_list: usual
    resources: {zeal: 2}
    in_hand: 2 infantry
    options: {suicideAttackResources: "2:zeal"}
  Wild: {optional: true, hidden: true, played_by: DoesNothing, price_list: []}

relationships:
  types:
    War: war
    Allied: {is: allied}
    Peace: {is: neutral, options: {rocketsCanFlyOver: false}}
  default: Peace
  start:
    West: {West: Allied, East: {type: War, since: 1}}
