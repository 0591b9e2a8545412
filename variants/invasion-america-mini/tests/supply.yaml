# Each invader's line runs along row 21, from the Atlantic inland. In summer a supplied army moves 3, and one cut off 1.
An invader traces 3 hexes to a port counter or an occupied port:
  for_each:
    - {at_port: +1 army, stack: "2109", marks: 0}
    - {at_port: +1 port_counter, stack: "2109", marks: 0}
    - {at_port: +1 army, stack: "2108", marks: 1}
    - {at_port: +1 port, stack: "2111", marks: 1}
  who: ESC
  start: {round: 5, before: combat move}
  owners: ["2112", "2111", "2110", "2109", "2108"]
  units: {"2112": $at_port, $stack: 1 army}
  play: {into: combat move}
  expect: {has_units: {exactly: $marks, of: cut_off}}

A home port supplies with no garrison:
  for_each: [{stack: "1511", marks: 0}, {stack: "1611", marks: 1}]
  who: SAU
  start: {round: 5, before: combat move}
  owners: ["1512", "1511", "1611"]
  units: {$stack: 1 army}
  play: {into: combat move}
  expect: {has_units: {exactly: $marks, of: cut_off}}

Another coalition blocks supply as the enemy does:
  for_each: [{between: PAL, marks: 0}, {between: ESC, marks: 1}, {between: USA, marks: 1}]
  who: PAL
  start: {round: 5, before: combat move}
  owners: ["2106", "2108"]
  then:
    - owners: {$between: "2107"}
      units: {"2106": 1 port_counter, "2108": 1 army}
      play: {into: combat move}
      expect: {has_units: {exactly: $marks, of: cut_off}}

The defender traces to an industrial hex that it holds:
  for_each: [{houston: USA, marks: 0}, {houston: ESC, marks: 1}]
  who: USA
  start: combat move
  owners: {$houston: "1910"}
  units: {"1709": 1 army}
  play: {into: combat move}
  expect: {has_units: {exactly: $marks, of: cut_off}}

A stack that is cut off moves 2 hexes less, until it is supplied again:
  who: ESC
  start: {round: 5, before: combat move}
  owners: "2012"
  units: {"2012": 1 army}
  refused: {move: {units: 1 army, from: "2012", to: "2010"}}
  move: {units: 1 army, from: "2012", to: "2011"}
  then:
    - play: battle
      expect: {has_units: {exactly: 0, of: cut_off}}
    - units: {"2012": 1 port_counter}
      play: {round: 6, into: combat move}
      move: {units: 1 army, from: "2011", to: "2009"}

Armies that land are in supply for that turn only:
  who: ESC
  start: combat move
  units: {"1713": +2 army}
  move: [{units: 2 army, from: "1713", to: Atlantic}, {units: 2 army, from: Atlantic, to: "2012"}]
  play: round
  expect: {not_applied: Supply}
  then:
    - play: {into: combat move}
      expect: {units: {"2012": "2 army, 1 cut_off"}}
