format: 1
name: Hexes
include: [./forces.yaml]
board:
  hexes:
    grid: |
      . . f f m x
       . p f p m p
      . . p p p f
       . . . p p .
    legend:
      .: {name: Gulf, sea: true}
      f: {value: 1, terrain: forest, owner: Northmark}
      m: {terrain: mountains}
      p: {value: 1, owner: Southreach}
      x: {options: {isImpassable: true}}
    details:
      "0202": {name: Nordby, value: 8, owner: Northmark, label: Seat of kings}
      "0504": {name: Sur, value: 8}
      "0502": {name: Pass}
