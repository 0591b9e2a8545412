format: 1
name: Dots
include: [./forces.yaml]
board:
  dots:
    Nordby: {at: [200, 190], value: 8, owner: Northmark, label: Seat of kings}
    Москва: {at: [520, 170], value: 2, owner: Northmark, terrain: forest}
    Pass: {at: [330, 450], terrain: mountains}
    東京: {at: [590, 470], value: 120}
    Sur: {at: [880, 430], value: 8, owner: Southreach}
    Gulf: {at: [800, 130], sea: true}
  links:
    Nordby: [Москва, Pass]
    Москва: [Pass, Gulf]
    東京: [Pass, Sur]
    Sur: Gulf
  scenery:
    land: 0,0 600,0 660,260 1040,320 1040,640 0,640
