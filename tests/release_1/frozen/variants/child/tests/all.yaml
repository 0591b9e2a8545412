It differs from its base as written:
  who: Red
  start: noncombat move
  refused: {move: {units: 1 gun, from: Redfield, to: Marsh}}
  expect:
    units:
      Red: {Redhold: "4 infantry, 1 tank, 1 bomber, 1 factory", Redfield: 1 gun, North Sea: none}
      Blue: {Marsh: 1 infantry}
    owners: {Blue: Marsh, Neutral: Fords}
    prices: {tanks: 8}

The west needs a score of two:
  for_each: [{land: Mine, winner: West}, {land: Marsh, winner: East}]
  start: {round: 3, before: combat move, of: Red}
  capture: {Red: $land}
  play: round
  expect: {winner: $winner}
