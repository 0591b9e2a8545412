unit_groups:
  foot: {in: land units, except: [tank, gun]}

units:
  infantry: {attack: 1, defense: 2, move: 1, cost: 3, options: {transportCost: 1, isAirTransportable: true}}
  gun: {kind: land, attack: 2, defense: 2, move: 1, cost: 4, offer_name: buyCannon}
  tank: {attack: 3, defense: 3, move: 2, cost: {money: 5, fuel: 1}}
  guard: {attack: 1, defense: 3, move: 1, cost: 4, bought_by: Blue}
  militia: {attack: 0, defense: 1, move: 1, cost: 2, bought_by: []}
  fighter:
    kind: air
    attack: 3
    defense: 4
    move: 4
    cost: 10
    options: {canScramble: true, maxScrambleDistance: 1, canIntercept: true, airDefense: 1}
  bomber:
    {kind: air, attack: 4, defense: 1, move: 6, cost: 12,
     options: {isStrategicBomber: true, isAirTransport: true, transportCapacity: 1}}
  transport: {kind: sea, attack: 0, defense: 0, move: 2, cost: 7, options: {transportCapacity: 2}}
  submarine: {kind: sea, attack: 2, defense: 1, move: 2, cost: 6, options: {isSub: true}}
  cruiser: {kind: sea, attack: 3, defense: 3, move: 2, cost: 11}
  battleship: {like: cruiser, attack: 4, hit_points: 2, cost: 18, arrives_after: 1}
  factory: {cost: 15, repair_cost: 1, options: {isFactory: true, maxDamage: 10}}
  airfield:
    options:
      isInfrastructure: true
      isAirBase: true
      maxScrambleCount: 2
      canBeDamaged: true
      maxDamage: 4
      givesMovement: {count: 1, each: true, units: air units}
      unitPlacementRestrictions: {territories: Wetland}
      canBeGivenByTerritoryTo: {players: Partners}
  banner: {helper: true, options: {isInfrastructure: true}}

supports:
  Barrage: {from: gun, to: infantry, when: attacking, bonus: 2, number: 1, type: barrage, for: Red}
  Drill: {from: tank, to: militia, when: always, bonus: 3, for: [], options: {impArtTech: false}}

offers:
  Levy: {gives: {infantry: 2}, cost: 5}
price_lists:
  usual: [infantry, gun, tank, fighter, bomber, transport, submarine, cruiser, factory, Levy]
  siege: [infantry]
budgets: {Green: allowance}
repairs:
  Runway: {gives: {airfield: 1}, cost: 2}
repair_lists:
  yards: [Runway]

technologies:
  Rifling: {options: {attackBonus: "1:gun"}}
  paratroopers: {}
  Jets: {is: jetPower}
research:
  Red: {Arms: [Rifling], Air: [paratroopers, Jets]}

setup:
  Red:
    Redhold: 3 infantry, 1 tank, 1 bomber, 1 factory
    Redfield: 2 grunts, 1 gun
    North Sea: 1 transport, 1 cruiser
  Colony: {Outpost: 1 infantry}
  Wild: |
    Marsh: 1 infantry
