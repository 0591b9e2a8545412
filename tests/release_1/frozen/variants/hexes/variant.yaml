format: 1
name: Hex Duel
version: 1.0.0
board:
  hexes:
    grid: |
      . p p #
      . p p -
    legend:
      .: {name: Bay, sea: true}
      p: {value: 1}
      "#": {scenery: ice}
    details:
      "1-1": {name: "Keep {number}", value: 3, owner: North}
      "2-0": {name: Camp, value: 2, owner: South}
    top: flat
    shifted: odd
    number: "{column}-{row}"
    digits: 1
    first_column: 0
    first_row: 0
    rows_run: north
    width: 160
  walls: {Bay: "1-0"}
players:
  North: {capital: Keep 1-1, money: 6}
  South: {capital: Camp, money: 6}
units:
  infantry: {attack: 1, defense: 2, move: 1, cost: 3}
  factory: {options: {isFactory: true}}
setup:
  North: {Keep 1-1: "2 infantry, 1 factory"}
  South: {Camp: "2 infantry, 1 factory"}
objectives:
  North:
    Pass: {pays: 2, when: {controls: "2-1"}}
victory:
  wins:
    North:
      Conquest: {controls: Camp}
