format: 1
name: Ford War
id: ford_war
map: ford_war_map
version: 1.10
engine: 1.9
summary: A small game that uses nearly every key of format 1.
credits: [The triplea-gen project]
notes: {Reading the rules: "Most rules wait for a round of their own, so that a test sees one at a time."}
currency: crowns
dice: 6
include: [world.yaml, forces.yaml, setup.csv, setup.txt, conditions.yaml, rules.yaml]

turns:
  order: [Red, Green, Blue, {phase: actions, of: Blue, label: council}]
  phases: [research, politics, purchase, combat move, battle, noncombat move, place, activate research, collect income]
  steps:
    Green:
      - purchase
      - {phase: combat move, display: March, properties: {combatMove: true}}
      - battle
      - {phase: noncombat move, name: greenRedeployNonCombatMove}
      - place
      - collect income
  bids: Red
  opening: [{phase: deploy, of: Blue, times: 1}]
  closing: [{phase: noncombat move, of: Blue, label: night march}]
seasons: [summer, winter]

options:
  Tech Development: {value: true, editable: true}
  Hard winters: {value: false, editable: true, type: boolean}
  neutralCharge: {value: 0, editable: true, min: 0, max: 9}
  Damage From Bombing Done To Units Instead Of Territories: true
  Raids May Be Preceeded By Air Battles: true
  Scramble Rules In Effect: true
  Submersible Subs: true
  Use Kamikaze Suicide Attacks: true
  Paratroopers Can Move During Non Combat: true
  WW2V3: true
  WW2V3 Tech Model: true

victory:
  wins:
    West:
      Conquest: {for_each: {seat: [Bluehold]}, when: {controls: $seat}}
    East:
      Coup:
        text: Blue wins as soon as it ends a turn in Redhold.
        differs: The engine looks only when the turn ends.
        when: {controls: Redhold}
        at: {after: turn, of: Blue}
        winners: Blue
  tokens:
    West:
      Miners: {text: Take the mine., differs: Holding it for a moment is enough., when: {controls: Mine}}
      Climbers: {for_each: {height: [Peak]}, when: {controls: $height}}
  points:
    East:
      Crossing: {text: Hold the ford., differs: It needs no garrison., when: {controls: Ford}, worth: 2}
      Plunder: {for_each: {land: [Greenhold, Outpost]}, when: {controls: $land}}
  after_round: 50
  tie: East

art:
  source: ford_war_art
  download: https://example.invalid/ford_war_art.zip
  sha256: "0000000000000000000000000000000000000000000000000000000000000000"
  folder: art
  players: {Colony: Red}
  units: {guard: infantry}
  colours: {Wild: 8D6E63}
  symbols: {guard: elite}
