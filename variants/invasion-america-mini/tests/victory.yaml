The 43 values add up to 472:
  who: USA
  expect: {territory_value: {exactly: 472}}

Each hex is worth what the schedule says:
  who: USA
  expect:
    all:
      - {for_each: {hex: [2602, 2312, 1710]}, territory_value: {exactly: 3, in: $hex}}
      - territory_value: {exactly: 5, in: "2313"}
      - territory_value: {exactly: 6, in: "1912"}
      - for_each: {hex: [2903, 2805, 2706, 2709, 2607, 2506, 2306, 2414, 2308, 2208, 2209, 2010, 1808, 1709, 1609]}
        territory_value: {exactly: 7, in: $hex}
      - territory_value: {exactly: 8, in: "2111"}
      - {for_each: {hex: [2307, 2108, 2110, 2011]}, territory_value: {exactly: 10, in: $hex}}
      - territory_value: {exactly: 11, in: "2213"}
      - {for_each: {hex: [2309, 2212]}, territory_value: {exactly: 12, in: $hex}}
      - territory_value: {exactly: 13, in: "2012"}
      - {for_each: {hex: [2207, 2009, 2109]}, territory_value: {exactly: 14, in: $hex}}
      - {for_each: {hex: [2106, 2112, 2006]}, territory_value: {exactly: 15, in: $hex}}
      - territory_value: {exactly: 16, in: "2113"}
      - territory_value: {exactly: 17, in: "2007"}
      - {for_each: {hex: [1911, 2210, 2211]}, territory_value: {exactly: 18, in: $hex}}
      - territory_value: {exactly: 21, in: "2107"}
      - territory_value: {exactly: 22, in: "2206"}
      - territory_value: {exactly: 34, in: "1910"}

340 points win and 339 lose:
  # The first six hexes are worth 34 + 22 + 21 + 18 + 18 + 12 = 125.
  for_each:
    - {last: "2010", left: 340, winner: America}
    - {last: "2111", left: 339, winner: Invaders}
  who: USA
  start: {round: 6, before: strategic move}
  owners: {ESC: ["1910", "1911", "2212"], PAL: ["2206", "2107"], SAU: ["2210", $last]}
  play: round
  expect: {territory_value: {exactly: $left}, winner: $winner}

Nobody wins before turn 6 ends:
  for_each: [{round: 4, lost: Coast}, {round: 5, lost: Coast}, {round: 5, lost: "2010"}]
  who: USA
  start: {round: $round, before: strategic move}
  owners: {ESC: $lost}
  play: round
  expect: {winner: none}

The last counter-attack counts:
  who: USA
  start: {round: 6, before: combat move}
  owners: {ESC: ["1910", "1911", "2212", "2111"], PAL: ["2206", "2107"], SAU: "2210"}
  units: {USA: {"2112": 2 army}, ESC: {"2111": 1 army}}
  move: {units: 2 army, from: "2112", to: "2111"}
  dice: {USA: 1, others: 6}
  play: round
  expect: {territory_value: {exactly: 347}, winner: America}
