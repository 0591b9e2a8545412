# An imported game. With `exact`, a build adds nothing to what these files say.

format: 1
name: Two Shores
id: two_shores
map: two_shores
version: 1.0
engine: 1.9
exact: true

art:
  source: two_shores

include: [./board.yaml, ./players.yaml, ./units.yaml, ./prices.yaml, ./setup.yaml, ./turns.yaml, ./options.yaml]
