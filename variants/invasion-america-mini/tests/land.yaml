The season sets the movement allowance:
  for_each:
    - {round: 4, reach: "2108", beyond: "2107"}
    - {round: 5, reach: "2107", beyond: "2106"}
    - {round: 6, reach: "2108", beyond: "2107"}
  who: USA
  start: {round: $round, before: combat move}
  units: {"2110": 1 army}
  refused: {move: {units: 1 army, from: "2110", to: $beyond}}
  move: {units: 1 army, from: "2110", to: $reach}
  then:
    - play: battle
      expect: {units: {$reach: 1 army}}
    - play: turn
      expect: {not_applied: Seasons}

An army hits on a 2 and misses on a 3:
  shows: Land combat
  for_each: [{usa: 2, esc: 3, holder: USA}, {usa: 3, esc: 2, holder: ESC}]
  who: USA
  start: combat move
  owners: {ESC: "2109"}
  units: {USA: {"2110": 1 army}, ESC: {"2109": 1 army}}
  move: {units: 1 army, from: "2110", to: "2109"}
  dice: {USA: $usa, ESC: $esc}
  play: battle
  expect: {owners: {$holder: "2109"}, units: {$holder: {"2109": 1 army}}}

Neighbours need not fight:
  shows_not: [Land combat, Sequence of play]
  who: USA
  start: combat move
  owners: {ESC: "2109"}
  units: {USA: {"2110": 5 army}, ESC: {"2109": 1 army}}
  play: turn
  expect: {units: {USA: {"2110": 5 army}, ESC: {"2109": 1 army}}, money: 0}

Coalitions do not share a hex:
  shows: No cooperation
  who: SAU
  start: combat move
  owners: {ESC: ["1512", "1912"]}
  units: {SAU: {"1413": 1 army, Atlantic: +1 army}, ESC: {"1512": +1 army, "1912": 1 army}}
  refused:
    - move: {units: 1 army, from: "1413", to: "1512"}
    - move: {units: 1 army, from: Atlantic, to: "1912"}

South America marches north through 1512:
  shows_not: No cooperation
  who: SAU
  start: combat move
  units: {"1413": 1 army}
  move: {units: 1 army, from: "1413", to: "1511"}
  expect: {owners: ["1512", "1511"]}

Two armies go any distance by rail, and a third does not:
  who: USA
  start: entrain
  hand: none
  units: {"2903": 3 army}
  refused: [{place: {"2903": 3 train}}, {place: {"2108": 1 train}}]
  place: {"2903": 2 train}
  then:
    - refused: {move: {units: 1 army, from: "2903", to: "2803"}}
      move: [{units: 1 train, from: "2903", to: "1511"}, {units: 1 train, from: "2903", to: "2414"}]
      play: turn
      expect: {units: {"2903": 1 army, "1511": 1 army, "2414": 1 army}}

A train keeps to friendly hexes:
  who: USA
  start: entrain
  hand: none
  owners: {SAU: "1611"}
  units: {"1609": 2 army}
  place: {"1609": 2 train}
  refused:
    - move: {units: 1 train, from: "1609", to: "1611"}
    - move: {units: 1 train, from: "1609", via: ["1610", "1611"], to: "1511"}
  move: {units: 2 train, from: "1609", to: "1610"}
  play: turn
  expect: {units: {"1609": none, "1610": 2 army}}

A train that stops on conquered land is an army again:
  who: USA
  start: entrain
  hand: none
  owners: "1413"
  units: {"2110": 1 army}
  place: {"2110": 1 train}
  move: {units: 1 train, from: "2110", to: "1413"}
  play: turn
  expect: {units: {"1413": 1 army}}

Strategic moves cannot be saved up:
  who: USA
  start: entrain
  hand: none
  play: turn
  expect: {hand: none}
  then:
    - start: {round: 5, before: combat move}
      units: {"2110": 1 army}
      move: {units: 1 army, from: "2110", to: "2109"}
      expect: {not_applied: Strategic movement}
    - play: {into: entrain}
      expect: {hand: 2 train}
