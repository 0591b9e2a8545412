Taking the enemy capital wins:
  for_each: [{power: Germans, capital: Japan, winner: Germany}, {power: Japanese, capital: Germany, winner: Japan}]
  owners: {$power: $capital}
  start: {round: 3, before: collect income, of: Japanese}
  play: round
  expect: {winner: $winner}

Points decide after eight turns, and Japan takes a tie:
  for_each:
    - {holder: Germans, dot: Siberia, winner: Germany}
    - {holder: UN_for_Japan, dot: Urals, winner: Japan}
    - {holder: Germans, dot: Tibet, winner: Japan}
  owners: {$holder: $dot}
  start: {round: 7, before: collect income, of: Japanese}
  play: round
  expect: {winner: none}
  then:
    - start: {round: 8, before: collect income, of: Japanese}
      play: round
      expect: {winner: $winner}
