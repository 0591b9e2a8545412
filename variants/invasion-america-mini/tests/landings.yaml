Each coalition lands 10 armies a turn:
  shows: Safe passage
  for_each:
    - {coalition: ESC, port: "1713", ocean: Atlantic, near: "1912", far: "2414"}
    - {coalition: SAU, port: "1415", ocean: Atlantic, near: "1912", far: "2213"}
    - {coalition: PAL, port: China, ocean: Pacific, near: "2106", far: "1808"}
  who: $coalition
  start: combat move
  units: {$port: +20 army}
  # In the Atlantic, the other coalition's ships are no help.
  refused: {move: {units: 11 army, from: $port, to: $ocean}}
  move:
    - {units: 10 army, from: $port, to: $ocean}
    - {units: 6 army, from: $ocean, to: $near}
    - {units: 4 army, from: $ocean, to: $far}
  expect: {owners: [$near, $far], units: {$near: 6 army, $far: 4 army}}
  then:
    - refused: {move: {units: 1 army, from: $port, to: $ocean}}
    - play: {round: 5, into: combat move}
      move: {units: 10 army, from: $port, to: $ocean}

An assault on a defended hex wins or dies:
  for_each:
    - {esc: 1, usa: 6, holder: ESC, left: 4}
    - {esc: 6, usa: 1, holder: USA, left: 1}
  who: ESC
  start: combat move
  units: {ESC: {"1713": +4 army}, USA: {"2012": 1 army}}
  move: [{units: 4 army, from: "1713", to: Atlantic}, {units: 4 army, from: Atlantic, to: "2012"}]
  choose: {retreat_after: 1}
  dice: {ESC: $esc, USA: $usa}
  play: battle
  expect:
    owners: {$holder: "2012"}
    units: {$holder: {"2012": $left army}}
    has_units: {exactly: 0, of: army, in: [Cuba, Atlantic]}

Nobody lands on an undeveloped hex:
  who: PAL
  start: combat move
  units: {China: +2 army}
  move: {units: 2 army, from: China, to: Pacific}
  refused:
    - move: {units: 2 army, from: Pacific, to: "2505"}
    - move: {units: 2 army, from: Pacific, to: "2702"}
  then:
    - move: {units: 2 army, from: Pacific, to: "2602"}

Each coalition assaults its own coast:
  shows: Each on its own coast
  for_each:
    - {coalition: ESC, port: "1713", ocean: Atlantic, other: Pacific, beach: "2106"}
    - {coalition: SAU, port: "1415", ocean: Atlantic, other: Pacific, beach: "2106"}
    - {coalition: PAL, port: China, ocean: Pacific, other: Atlantic, beach: "2012"}
  who: $coalition
  start: combat move
  units: {$port: +2 army}
  refused: {move: {units: "1 ${coalition}_amph", from: $ocean, to: $other}}
  then:
    - move: {units: 2 army, from: $port, to: $ocean}
      refused: {move: {units: 2 army, from: $ocean, to: $beach}}
    - play: battle
      expect: {units: {$other: none}}
    - refused: {move: {units: "5 ${coalition}_amph", from: $ocean, to: $other}}

The defender cannot put to sea:
  shows_not: Safe passage
  who: USA
  start: combat move
  units: {"1910": +1 army}
  refused: {move: {units: 1 army, from: "1910", to: Atlantic}}
  expect: {not_applied: [Amphibious assault, Sea movement]}

A port counter takes 2 of the 10 points, and stays where it lands:
  shows: [Port counters, Ports land unopposed]
  who: ESC
  start: combat move
  hand: none
  units: {"1712": +10 army}
  move: [{units: 1 port_counter, from: "1712", to: Atlantic}, {units: 8 army, from: "1712", to: Atlantic}]
  refused: {move: {units: 1 army, from: "1712", to: Atlantic}}
  then:
    - move: [{units: 8 army, from: Atlantic, to: "2012"}, {units: 1 port_counter, from: Atlantic, to: "2012"}]
      place: {"2012": 9 army}
      expect: {units: {"2012": "17 army, 1 port_counter"}}
    - play: {round: 5, into: combat move}
      refused:
        - move: {units: 1 port_counter, from: "2012", to: Atlantic}
        - move: {units: "1 army, 1 port_counter", from: "2012", to: "2011"}

The defender destroys a port counter by taking its hex:
  shows_not: Port counters
  who: USA
  start: combat move
  owners: {ESC: "2012"}
  units: {ESC: {"2012": 1 port_counter}, USA: {"2011": 1 army}}
  move: {units: 1 army, from: "2011", to: "2012"}
  play: battle
  expect: {units: {USA: {"2012": 1 army}, ESC: {"2012": none}}}

Shipping carries 20, 15 and 20 to a port just taken:
  for_each:
    - {coalition: ESC, first: "1712", second: "1713", ocean: Atlantic, port: "1911", lift: 20, half: 10}
    - {coalition: SAU, first: "1414", second: "1415", ocean: Atlantic, port: "1911", lift: 15, half: 5}
    - {coalition: PAL, first: Japan, second: China, ocean: Pacific, port: "2306", lift: 20, half: 10}
  who: $coalition
  start: combat move
  units: {$first: +20 army, $second: +20 army}
  move: [{units: 2 army, from: $first, to: $ocean}, {units: 2 army, from: $ocean, to: $port}]
  then:
    - play: {into: sea move}
      move: [{units: 10 army, from: $first, to: $ocean}, {units: $half army, from: $second, to: $ocean}]
      expect: {has_units: {exactly: $lift, of: army, in: $ocean}}
      refused: {move: {units: 1 army, from: $second, to: $ocean}}
    - move: {units: 15 army, from: $ocean, to: $port}
      expect: {has_units: {exactly: 17, of: army, in: $port}}

Shipping runs from port to port, in either ocean:
  shows_not: Each on its own coast
  who: ESC
  start: sea move
  owners: {ESC: ["2006", "2106", "2012", "2011"]}
  units: {"1712": +1 army, "2006": +1 army, "2012": 1 army}
  refused:
    - move: {units: 1 army, from: "2012", to: Atlantic}
    - move: {units: 1 army, from: "2012", to: "2011"}
    - move: {units: 1 port_counter, from: "1712", to: Atlantic}
  move:
    - {units: 1 army, from: "1712", to: Atlantic}
    - {units: 20 ms, from: Atlantic, to: Pacific}
  then:
    - refused:
        - move: {units: 1 army, from: Pacific, to: "2106"}
        - move: {units: 1 army, from: Pacific, to: "2206"}
      move: {units: 1 army, from: Pacific, to: "2006"}

Armies left aboard land with the reinforcements:
  who: PAL
  start: sea move
  hand: none
  units: {China: +20 army}
  move: {units: 20 army, from: China, to: Pacific}
  play: {into: place}
  expect: {hand: 30 army, units: {Pacific: "5 PAL_amph, 20 ms"}}
  then:
    - place: {China: 20 army}
      play: {round: 5, into: sea move}
      move: {units: 20 army, from: China, to: Pacific}

A port counter joins no assault on a defended hex:
  shows_not: Ports land unopposed
  who: ESC
  start: combat move
  units: {ESC: {"1712": +2 army}, USA: {"2012": 1 army}}
  move:
    - {units: 1 port_counter, from: "1712", to: Atlantic}
    - {units: 2 army, from: "1712", to: Atlantic}
    - {units: 2 army, from: Atlantic, to: "2012"}
  refused: {move: {units: 1 port_counter, from: Atlantic, to: "2012"}}

Armies left aboard an amph go home:
  for_each: [{home: 10, after: 15}, {home: 18, after: 20}]
  who: SAU
  start: combat move
  units: {"1414": +$home army, "1415": +5 army}
  move: {units: 5 army, from: "1415", to: Atlantic}
  play: {into: sea move}
  expect: [{has_units: {exactly: 0, of: army, in: Oceans}}, {has_units: {exactly: $after, of: army, in: "1414"}}]
