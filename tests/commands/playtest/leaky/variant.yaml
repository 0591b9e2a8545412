# A small game with holes for random players to find.
format: 1
name: Leaky

territories:
  Redholm: {value: 6, owner: Red}
  Ford: {value: 1, owner: Red}
  Meadow: {value: 1, owner: Blue}
  Marsh: {value: 1, owner: Blue}
  Bluehaven: {value: 6, owner: Blue}
  Bay: {sea: true}
borders:
  Ford: [Redholm, Meadow]
  Bluehaven: [Meadow, Marsh]
  Bay: [Redholm, Marsh]

players:
  Red: {side: North, capital: Redholm, money: 10}
  Blue: {side: South, capital: Bluehaven, money: 10}

units:
  infantry: {attack: 1, defense: 2, move: 1, cost: 3, options: {transportCost: 1}}
  guard: {attack: 2, defense: 4, move: 0}
  transport: {kind: sea, move: 2, cost: 7, options: {transportCapacity: 2}}
  factory: {options: {isFactory: true}}
  cart: {helper: true, move: 2, options: {isInfrastructure: true, attackingLimit: "9:total"}} # So it can take Meadow.

setup:
  Red: {Redholm: "3 infantry, 9 guard, 1 factory, 1 cart", Bay: 1 transport}
  Blue: {Bluehaven: "2 infantry, 9 guard, 1 factory"}

actions:
  Raise a guard: # The text's limit is not enforced.
    text: Red may raise guards, up to 10 in all.
    by: Red
    do: {place: {units: {Redholm: 1 guard}}}

turns:
  order: [Red, Blue]
