format: 1
name: Ford War, United
extends: ../game
remove:
  objectives: all
  rules: all
  actions: all
  politics: all
  supply: all
  setup: {Red: [North Sea]}
  borders: {Redfield: [Marsh]}
  victory: {tie: all}
players:
  Blue: {absorbs: Wild}
  Reds: {new: true, optional: true}
terrain:
  swamps: {new: true}
territories:
  Fords: {new: true, sea: false, value: 1}
borders: {Fords: [Ford]}
units:
  tank: {cost: 4}
  tanks: {new: true, attack: 4, defense: 3, move: 2, cost: 8}
technologies:
  Riflings: {new: true, options: {defenseBonus: "1:gun"}}
relationships:
  types:
    Wars: {new: true, is: war}
setup:
  Red: {Redhold: +1 infantry, Redfield: 1 gun}
victory:
  after_round: 3
  needs: {West: 2}
  otherwise: East
