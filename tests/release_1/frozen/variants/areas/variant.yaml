format: 1
name: Two Shores, Drawn
extends: ./base.xml
board:
  positions_only: true
  size: [400, 250]
  scale: 2
  wrap: east-west
  areas:
    Westmark: {outline: "50,50 200,50 200,200 50,200", name_at: [120, 70], sea: false}
    Eastmark: 200,50 350,50 350,200 200,200
  seas:
    Sound: 0,0 400,0 400,250 0,250
  scenery:
    ice: 0,0 400,0 400,15 0,15
    land: 0,230 400,230 400,250 0,250
    water: 20,235 60,235 60,245 20,245
setup:
  East: {Eastmark: +2 infantry}
objectives:
  West:
    Home: {pays: 2, when: {controls: Westmark}}
