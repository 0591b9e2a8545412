units:
  armour: {options: {unitPlacementRestrictions: Himalayas}} # China may buy tanks here.
  cavalry:
    cost: 4
    attack: 2
    defense: 1
    move: 2
    bought_by: Chinese
    options: # China owns the Himalayas only to have a capital.
      {canBlitz: true, transportCost: 3, isInfantry: true, canBeCapturedOnEnteringBy: {players: all powers},
       unitPlacementRestrictions: Himalayas}

resources:
  tank_permits: {}

offers:
  Chinese_tank: {gives: {tank: 1}, cost: {money: 6, tank_permits: 1}}

players:
  Chinese: {in_hand: 3 cavalry, resources: {tank_permits: 2}}

turns:
  opening: [{phase: place, of: Chinese, label: cavalry bid}]

setup:
  Mongolians:
    Buyant-Uhaa: 2 cavalry
    Dzavhan: 1 cavalry
    Olgiy: 2 cavalry
    Ulaanbaatar: 1 cavalry

rules:
  Chinese cavalry:
    text: >
      Cavalry attacks at 2, defends at 1, moves 2, blitzes and costs 4. China places 3 in its own land before the game
      begins, and may buy more whether the Burma Road is open or not.
    status: enforced

  Mongolian cavalry:
    text: Mongolia's army is cavalry instead of infantry.
    status: enforced

  Chinese tanks:
    text: While the Burma Road is open, China may buy tanks at 6 IPCs, but only 2 in the whole game.
    who: Chinese
    at: {before: purchase}
    when: {is: Burma Road is open}
    do: {sell: Chinese_tank, until: {before: purchase}}
