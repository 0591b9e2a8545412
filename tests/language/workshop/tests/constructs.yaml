Effects and rules run in written order:
  who: Red
  start: {round: 2, before: purchase}
  play: {into: purchase}
  expect: {gained: 7, units: {Red: {Rust: +1 militia}}, flag: Echo, not: {flag: Alarm}}

A stack is replaced whole, whatever its size:
  for_each: {size: [1, 6, 13]}
  units: {Blue: {Navy: $size infantry}}
  start: {round: 3, before: place, of: Blue}
  play: place
  expect: {units: {Blue: {Navy: none}, Red: {Navy: $size armour}}}

A roll takes one arm or the other:
  for_each: [{die: 1, unrest: 5, winner: East}, {die: 2, unrest: 0, winner: none}]
  dice: $die
  start: {round: 4, before: collect income, of: Blue}
  play: round
  expect: {track: {Unrest: $unrest}, winner: $winner}

An effect repeats for each territory:
  for_each: [{holder: Blue, pays: 2}, {holder: Red, pays: 4}]
  who: Red
  owners: {$holder: Azure}
  start: {round: 5, before: battle}
  play: battle
  expect: {gained: $pays}

Supply reaches as far as its range, and a sale is one player's:
  who: Blue
  expect: {prices: {militia: none}}
  then:
    - start: {round: 6, before: purchase}
      play: {into: purchase}
      expect: [{hand: 1 infantry, prices: {militia: 2}}, {who: Red, prices: {militia: none}}]

A budget limits spending:
  who: Pink
  money: 30
  start: purchase
  refused: {buy: 1 armour}
  buy: 1 infantry
  expect: {money: 27}

Strengths add up over players and territories:
  # The West starts with 4 infantry and a tank: 7.
  units: {Pink: {Ruby: 2 infantry}}
  play: {after: battle, of: Red}
  expect: {abilities: {armour: {move: 2}}}
  then:
    - units: {Red: {Rose: 1 infantry}}
      play: {after: battle, of: Pink}
      expect: {abilities: {armour: {move: 3}}}

An action is offered only at its own moment:
  who: Red
  expect: {offered: Recruit}
  then:
    - act: Recruit
      expect: {hand: 1 infantry}
    - act: Bribe
      expect: {controls: Azure, money: 6, not_offered: [Bribe, Recruit]}

A political action gets a step of its own:
  who: Blue
  act: Truce
  expect: {not: {at_war_with: West}, not_offered: Truce}

Points count by their worth when the last round ends:
  for_each: [{fleet: none, winner: East}, {fleet: 1 cruiser, winner: West}]
  owners: {Pink: Azure}
  units: {Red: {7 Sea Zone: $fleet}}
  start: {round: 9, before: collect income, of: Blue}
  play: round
  expect: {winner: $winner}
