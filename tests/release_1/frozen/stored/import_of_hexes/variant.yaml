# An imported game. With `exact`, a build adds nothing to what these files say.

format: 1
name: Hex Duel
id: hex_duel
map: hex_duel
version: 1.0.0
engine: 1.9
exact: true
minimum_engine: 1.9

art:
  source: hex_duel

include: [./board.yaml, ./players.yaml, ./units.yaml, ./prices.yaml, ./setup.yaml, ./turns.yaml, ./options.yaml,
  ./objectives.yaml, ./rules.yaml, ./texts.yaml, ./notes.yaml]
