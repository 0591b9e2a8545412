format: 1
name: Areas
include: [./forces.yaml]
board:
  areas:
    Nordby: {outline: "100,100 340,80 360,330 120,360", value: 8, owner: Northmark, label: Seat of kings}
    Pass: {outline: "340,80 560,120 540,340 360,330", terrain: mountains}
    Ελλάς: {outline: "120,360 360,330 540,340 420,520 180,500", terrain: forest, value: 1}
    Sur: {outline: "680,150 900,140 890,380 690,350", value: 8, owner: Southreach}
  seas:
    Gulf: 0,0 330,0 330,600 0,600
    Eastern Sea: 330,0 1000,0 1000,600 330,600
  links: {Pass: Sur}
