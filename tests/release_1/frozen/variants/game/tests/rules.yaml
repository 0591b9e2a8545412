Units come and go:
  who: Red
  start: {round: 11, before: purchase}
  play: {into: purchase}
  expect:
    units: {Green: {Greenhold: +1 tank}, Blue: {Bluehold: "1 factory, 1 airfield"}}
    hand: 2 infantry, 2 guns
    applied: Muster
    not_applied: Refit

Units are replaced:
  who: Red
  start: {round: 12, before: purchase}
  play: {into: purchase}
  expect: {units: {Red: {Redfield: 1 gun}, Green: {Redfield: 2 militia}}, hand: 1 tank}

The guns are handed over where Green has infantry:
  who: Red
  start: {round: 13, before: purchase}
  units: {Green: {Redfield: 1 infantry}}
  play: turn
  expect: {units: {Green: {Redfield: "1 infantry, 1 gun"}, Red: {Redfield: 2 infantry}}, owners: {Green: Redfield}}

Money moves:
  who: Red
  start: {round: 14, before: purchase}
  play: {into: purchase}
  expect: {money: {Red: 27, Blue: 0}, resources: {Green: {allowance: 7}}}

A treaty touches only whom it names:
  who: Red
  start: {round: 15, before: purchase}
  play: {into: purchase}
  expect: {allied_with: Wild, at_war_with: Blue, owners: {Red: Mine, Wild: Marsh}}

Reform:
  who: Red
  start: {round: 16, before: purchase}
  expect: {prices: {militia: none, bomber: 12, guard: none}}
  play: {into: purchase}
  then:
    - expect: {has_tech: Rifling, prices: {militia: 2, bomber: none}}
    - units: {Red: {Redfield: "1 militia, 1 tank"}, Blue: {Bluefield: 2 infantry}}
      dice: {Red: 3, others: 6}
      choose: {retreat_after: 1}
      move: {units: "1 militia, 1 tank", from: Redfield, to: Bluefield}
      play: battle
      expect: {units: {Blue: {Bluefield: none}}} # Two hits in one round: the militia had its support.

A siege shortens the price list:
  who: Blue
  start: {round: 17, before: purchase}
  expect: {prices: {guard: 4, gun: 4}}
  then:
    - play: {into: purchase}
      expect: {prices: {infantry: 3, gun: none}}

Options change:
  who: Red
  start: {round: 18, before: purchase}
  play: {into: purchase}
  expect: {abilities: {tank: {move: 1, attack: 3, defense: 3}}}
  then:
    - play: {after: collect income, of: Green}
      expect: {gained: {Green: 6}}

Flags, tracks and messages:
  who: Red
  start: {round: 19, before: purchase}
  play: {into: purchase}
  expect:
    - {flag: Alarm, not: {flag: Calm}, track: {Unrest: 5}}
    - {message: [Beacons are lit, herald has come], no_message: Nobody said this}
  then:
    - play: {after: place, of: Green}
      expect: {track: {Unrest: 1}}

Just one arm of an if happens:
  for_each: [{alarm: true, gain: 1}, {alarm: false, gain: 10}]
  who: Red
  start: {round: 20, before: purchase}
  flags: {Alarm: $alarm}
  play: {into: purchase}
  expect: {gained: $gain, not: {flag: Alarm}}

Low rolls succeed:
  for_each: [{die: 2, set: 2}, {die: 3, set: 0}]
  who: Red
  start: {round: 21, before: place}
  dice: {Luck: [$die]}
  play: {after: turn, of: Green}
  expect: {count: {exactly: $set, of: [{flag: Alarm}, {flag: Calm}]}}

A raw trigger is fired whatever its conditions:
  who: Red
  start: {round: 22, before: purchase}
  play: {into: purchase}
  expect: {gained: 7}

Each power has its own repetition:
  for_each: [{power: Red, tithe: 10}, {power: Blue, tithe: 8}]
  who: $power
  start: {round: 24, before: purchase}
  play: {into: purchase}
  expect: {gained: $tithe}

A named rule fires:
  who: Green
  start: {round: 25, before: place}
  play: place
  expect: {gained: 4}

A rule with no moment happens once:
  - tracks: {Unrest: 9}
  - play: {rounds: 2}
  - expect: {units: {Blue: {Mine: 1 militia}}}

An action is offered, paid for and rolled:
  who: Red
  expect: {not_offered: Hire}
  then:
    - start: {round: 30, before: turn}
      expect: {offered: Hire}
    - dice: [3, 4]
      act: [Hire, Hire]
      expect: {money: 12, hand: 1 tank}
      refused: {act: Hire}

An action needs consent:
  who: Red
  start: {round: 30, before: turn}
  dice: 1
  choose: {accept: false}
  act: Hire
  expect: {hand: none}

Politics comes off five times in six:
  who: Red
  start: {round: 30, before: politics}
  dice: random
  odds: {for_each: {foe: [Wild]}, of: {act: Provoke}, that: {at_war_with: $foe}, are: 5 in 6, tries: 30}

Repeated actions:
  who: Red
  start: {round: 31, before: politics}
  act: Make peace (Blue)
  expect: {relationship: {with: Blue, is: Peace}}
  then:
    - who: Blue
      start: {round: 31, after: collect income}
      act: Donate (2)
      expect: {money: {Blue: 13, Green: 11}}

Ways to win:
  for_each:
    - {round: 2, holder: Red, land: Bluehold, winner: West}
    - {round: 2, holder: Blue, land: Redhold, winner: Blue}
    - {round: 49, holder: Blue, land: Ford, winner: none}
    - {round: 50, holder: Blue, land: Ford, winner: East}
    - {round: 50, holder: Red, land: Mine, winner: West}
    - {round: 50, holder: Wild, land: Mine, winner: East}
    - {round: 23, holder: Red, land: Ford, winner: West}
  start: {round: $round, before: turn, of: Red}
  owners: {$holder: $land}
  play: round
  expect: {winner: $winner}

A token is never lost:
  who: Red
  start: combat move
  capture: Mine
  play: turn
  then:
    - owners: {Blue: Mine}
      play: {after: turn, of: Blue}
      expect: {tokens: {West: [Miners]}}
