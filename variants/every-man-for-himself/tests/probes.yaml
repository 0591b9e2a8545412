# What a player out to win would try: edge cases, rules in combination, and things done in an odd order.

Free ships do not join those that another power has just placed:
  who: Germans
  play: {into: deploy}
  place: {North Atlantic Sea Zone: 1 submarine}
  then:
    - who: British
      play: {into: deploy}
      refused: {place: {North Atlantic Sea Zone: 1 battleship}}

Two super transports are not bought in two goes:
  who: Germans
  start: purchase
  buy: 1 super transport
  try: {buy: 1 super transport}
  place: {Baltic Sea Zone: 1 super transport}
  refused: {place: {Central Mediteranean Sea Zone: 1 super transport}}

Attacks from two sides add up:
  who: Germans
  start: combat move
  units: {East Europe: 4 tanks, Finland Norway: "4 tanks, 1 infantry"}
  dice: {Germans: 6, others: 1}
  move:
    - {units: 4 tanks, from: East Europe, to: Karelia S.S.R.}
    - {units: "4 tanks, 1 infantry", from: Finland Norway, to: Karelia S.S.R.}
  play: battle
  then:
    - who: Russians
      expect: {has_units: {exactly: 1, of: damaged factory, in: Karelia S.S.R.}}

A retreat does not spare the factory:
  who: Germans
  start: combat move
  units: {Germans: {East Europe: 17 tanks}, Russians: {Karelia S.S.R.: "1 infantry, 1 factory"}}
  dice: 6
  choose: {retreat_after: 1}
  move: {units: 17 tanks, from: East Europe, to: Karelia S.S.R.}
  play: battle
  expect: {units: {Russians: {Karelia S.S.R.: 1 infantry}}}

A damaged factory launches no ships:
  who: Japanese
  start: place
  units: {Japan: 1 damaged factory, Manchuria: none}
  hand: 1 transport
  refused: {place: {Japan Sea Zone: 1 transport}}

A truce bars raids, landings and empty land:
  who: Russians
  start: combat move
  units: {Japanese: {Manchuria: 1 factory}, Russians: {Soviet Far East: "1 bomber, 1 tank"}}
  refused:
    - move: {units: 1 bomber, from: Soviet Far East, to: Manchuria}
    - move: {units: 1 tank, from: Soviet Far East, to: Manchuria}
