format: 1
name: Skirmish
version: 1.0.0

territories:
  Redholm: {value: 6, owner: Red}
  Ford: {value: 1, owner: Red}
  Mine: {value: 3, owner: Blue}
  Bluehaven: {value: 6, owner: Blue}
  Isle: {value: 2, owner: Green}
  Sea Zone 1: {sea: true}
borders:
  Ford: [Redholm, Mine]
  Mine: Bluehaven
  Sea Zone 1: [Redholm, Bluehaven, Isle]
regions:
  Middle: [Ford, Mine]
names:
  The Pit: Mine

players:
  Red: {side: North, capital: Redholm, money: 10}
  Blue: {side: South, capital: Bluehaven, money: 8}
  Green: {side: South, capital: Isle, money: 2}
relationships:
  types: {War: war, Allied: allied, Peace: neutral}
  start:
    Red: {Blue: War, Green: Peace}
    Blue: {Green: Allied}

units:
  infantry: {attack: 1, defense: 2, move: 1, cost: 3, options: {transportCost: 1, isAirTransportable: true}}
  armour: {attack: 3, defense: 3, move: 2, cost: 5}
  bomber: {kind: air, attack: 4, defense: 1, move: 4, options: {isAirTransport: true, transportCapacity: 1}}
  transport: {kind: sea, move: 2, cost: 7, options: {transportCapacity: 2}}
  factory: {options: {isFactory: true}}
technologies: {paratroopers: {}, jetPower: {}}
setup:
  Red: {Redholm: "3 infantry, 1 factory, 1 bomber", Ford: "2 infantry, 1 tank", Sea Zone 1: 1 transport}
  Blue: {Bluehaven: "2 infantry, 1 factory", Mine: 1 infantry}
  Green: {Isle: 1 infantry}

flags: {Strike: false}
tracks: {Unrest: {owner: Blue, start: 1}}

objectives:
  Red:
    The middle: {pays: 4, when: {controls: Middle}}

rules:
  Volunteers:
    at: {after: place, of: Blue}
    when: {who: Red, controls: Mine}
    do:
      - place: {for: Blue, units: {Bluehaven: 1 infantry}}
      - message: Volunteers come to Bluehaven.
  Riots:
    at: {before: purchase, of: Blue}
    when: {flag: Strike}
    do: {chance: 1 in 4, move_track: {Unrest: 1}}
  Tanks are quick: {text: Tanks move two spaces., status: enforced}
  Be polite: No gloating.

actions:
  Stir up a strike: {by: Red, cost: 4, when: {not: {flag: Strike}}, do: {set: Strike}}
politics:
  War on Green:
    by: Red
    when: {round: {at_least: 2}}
    do: {relationship: {and: Green, become: War}}

victory:
  after_round: 3
  tie: South
  tokens:
    North:
      Economy: {territory_value: {at_least: 10}}
  points:
    South:
      Bridgehead: {controls: Ford}
