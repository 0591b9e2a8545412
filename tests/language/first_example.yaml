format: 1
name: Grasshopper's 3G40 Tournament Edition
id: grasshopper_3g40
version: 1.0.0
extends: global-1940
engine: "1.9"                   # the oldest engine it must run on
include: [./capital-purge.yaml] # further files of this variant, or a shared house rule

remove:                         # inherited things that go; a list names entries, "all" takes every one
  objectives: [British, UK_Pacific, ANZAC]
  setup:
    British: [India, Sea Zone 37]
  victory: all

names:
  Hong Kong: Kwangtung
regions:
  British Africa: {in: Africa, originally: British}

players:
  UK_Pacific: {absorbs: ANZAC, capital: Calcutta, money: 27}

setup:                          # a line replaces that player's units there; "+2 inf, 1 tank" adds both
  UK_Pacific:
    India: 6 Infantry, 1 Artillery, 3 AA Guns, 1 Fighter, 1 Tac Bomber, Airbase, Naval Base, Minor IC
    Sea Zone 37: 1 Battleship

turns:
  order: [Germans, UK_Pacific, Japanese, British, Italians, Chinese, Russians, Americans, French]

objectives:
  UK_Pacific:
    Hong Kong: {pays: 5, when: {controls: Hong Kong, at_war_with: Japanese}}
  British:
    British Colonies: {pays: 5, when: {controls: British Africa}}

victory:
  after_round: 8
  tie: Allies
  tokens:
    Axis:
      London: {controls: London}
      Europe: {controls: {at_least: 7, of: Europe victory cities}}
      Economy: {territory_value: {at_least: 144}}

rules:
  Lend-lease:
    text: While the United States is neutral, Canada receives a fighter and a destroyer each turn.
    at: {after: place, of: British}
    when:
      all:
        - {who: British, controls: Quebec}
        - not: {who: Americans, at_war_with: Axis}
    do:
      - place:
          for: British
          units:
            Quebec: 1 fighter
            Sea Zone 106: 1 destroyer
