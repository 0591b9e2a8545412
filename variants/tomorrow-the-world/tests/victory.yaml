Taking the enemy capital wins:
  for_each: [{power: Germans, capital: Japan, winner: Germany}, {power: Japanese, capital: Germany, winner: Japan}]
  owners: {$power: $capital}
  start: {round: 3, before: collect income, of: Japanese}
  play: round
  expect: {winner: $winner}

Points decide after eight turns, and Japan takes a tie:
  for_each:
    - {round: 7, siberia: Germans, winner: none}
    - {round: 8, siberia: Germans, winner: Germany}
    - {round: 8, siberia: Japanese, winner: Japan}
  owners: {$siberia: Siberia}
  start: {round: $round, before: collect income, of: Japanese}
  play: round
  expect: {winner: $winner}
