Free fighters do not start on land, but later ones do:
  who: Japanese
  start: free set-up
  refused: {place: {Japan: 1 fighter}}
  then: {play: {before: place}, hand: 1 fighter, place: {Japan: 1 fighter}}

Ordinary turns need no free set-up and no count:
  who: Japanese
  start: purchase
  play: purchase
  expect: {not_applied: [Free fighters, Factories with no garrison, Counting an attack]}

American infantry is built in a conquered factory after the free set-up:
  who: Americans
  start: free set-up
  play: free set-up
  then:
    start: {round: 2, before: place}
    owners: {Americans: India}
    hand: 1 infantry
    place: {India: 1 infantry}

A partner's fleet closes its sea zone only while the truce lasts:
  who: British
  start: combat move
  refused: {move: {units: 1 transport, from: East Canada Sea Zone, to: East US Sea Zone}}
  play: {round: 2, before: combat move}
  then: {move: {units: 1 transport, from: East Canada Sea Zone, to: East US Sea Zone}}

A large garrison does not harm its own factory:
  who: Germans
  start: combat move
  units: {Germany: +20 tanks}
  play: battle
  expect: {has_units: {exactly: 1, of: factory, in: Germany}}
