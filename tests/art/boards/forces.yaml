players:
  Northmark: {money: 12, capital: Nordby}
  Southreach: {money: 12, capital: Sur}
units:
  infantry: {attack: 1, defense: 2, move: 1, cost: 3}
  cavalry: {attack: 2, defense: 1, move: 2, cost: 4}
  hovercraft: {attack: 3, defense: 3, move: 2, cost: 6}
  helicopter: {attack: 3, defense: 2, move: 4, cost: 9, options: {isAir: true}}
  battleship: {attack: 4, defense: 4, move: 2, cost: 20, options: {isSea: true, hitPoints: 2}}
  factory: {options: {isFactory: true}}
  ledger: {helper: true}
terrain:
  forest: {}
  mountains: {}
tracks:
  Unrest: {start: 2, owner: Southreach}
setup:
  Northmark:
    Nordby: 12 infantry, 2 cavalry, helicopter, factory, ledger
    Gulf: battleship
  Southreach:
    Sur: 4 infantry, hovercraft, factory
objectives:
  Northmark:
    Pass: {pays: 2, when: {controls: Pass}}
victory:
  after_round: 6
  tie: Southreach
  tokens:
    Northmark:
      Conquest: {controls: [Sur, Pass]}
