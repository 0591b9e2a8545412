A variant adds to a game XML:
  who: West
  play: turn
  expect: {money: 8, units: {West: {Westmark: 2 infantry}, East: {Eastmark: 3 infantry}}}
