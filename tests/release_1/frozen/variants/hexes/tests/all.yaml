The pass pays whoever walks in:
  who: North
  move: {units: 1 infantry, from: Keep 1-1, to: "2-1"}
  play: round
  expect: {paid: {Pass: 2}, winner: none}

Taking the camp wins:
  who: North
  capture: Camp
  play: round
  expect: {paid: {Pass: 0}, winner: North}
