The middle pays only when whole:
  who: Red
  play: turn
  expect: {gained: 7, money: 17, paid: {The middle: 0}, not_applied: The middle}
  then:
    - start: {round: 2, before: collect income}
      owners: {Red: The Pit}
      play: turn
      expect: {gained: 14, paid: {The middle: 4}, controls: Middle, round: 2}

Volunteers:
  for_each: [{owner: Red, units: +1 infantry}, {owner: Blue, units: 2 infantry and 1 factory}]
  owners: {$owner: Mine}
  play: {after: place, of: Blue}
  expect: {units: {Blue: {Bluehaven: $units}}}

Volunteers are announced once they come:
  - owners: {Red: Mine}
    play: {into: place, of: Blue}
    expect: {no_message: volunteers}
  - play: place
    expect: {message: volunteers come, applied: Volunteers}

A strike is paid for, once:
  who: Red
  expect: {offered: Stir up a strike}
  act: Stir up a strike
  then:
    - expect: {flag: Strike, gained: -4}
    - play: round
      expect: {not_offered: Stir up a strike}

The poor stir up nothing:
  who: Red
  money: 3
  refused: {act: Stir up a strike}

Riots need a 1:
  for_each: [{die: 1, unrest: 6}, {die: 2, unrest: 5}]
  flags: {Strike: true}
  tracks: {Unrest: 5}
  dice: {Riots: [$die], others: 1}
  play: {after: purchase, of: Blue}
  expect: {track: {Unrest: $unrest}}

Riots come one turn in four:
  who: Blue
  flags: {Strike: true}
  start: purchase
  odds: {of: {play: purchase}, that: {track: {Unrest: 2}}, are: 1 in 4}
  expect: {track: {Unrest: 1}}

No war on Green in round 1:
  - who: Red
    refused: {act: War on Green}
    expect: {not: {at_war_with: Green}}
  - play: round
    act: War on Green
    expect: {at_war_with: Green}

Economy is won at 10 and kept:
  - who: Red
    start: combat move
    owners: {Red: Isle}
    play: turn
    expect: {tokens: {North: []}, territory_value: {exactly: 9}}
  - owners: {Red: Mine, Green: Isle}
    play: turn
    expect: {tokens: {North: [Economy]}}
  - owners: {Blue: Middle}
    play: {round: 2}
    expect: [{has_token: Economy, winner: none, has_ever: {controls: Isle}}, {who: Blue, score: 1, applied: Bridgehead}]

The higher score wins after round 3:
  for_each: [{tokens: Economy, winner: North}, {tokens: [], winner: South}]
  start: {round: 3, after: turn, of: Blue}
  tokens: {North: $tokens}
  expect: {winner: none}
  then: {play: round, expect: {winner: $winner}}

A point wins against no tokens:
  start: {round: 3, after: turn, of: Blue}
  owners: {Blue: Ford}
  play: round
  expect: {winner: South, applied: "South: Score", not_applied: Tie}
