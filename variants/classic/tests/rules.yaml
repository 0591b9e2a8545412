Each power's land is worth its starting money:
  for_each:
    - {power: Russians, income: 24}
    - {power: Germans, income: 32}
    - {power: British, income: 30}
    - {power: Japanese, income: 25}
    - {power: Americans, income: 36}
  who: $power
  expect: {money: $income}
  start: collect income
  play: turn
  then: {expect: {gained: $income}}

Capitals win the war:
  shows: Military victory
  for_each:
    - {side: Axis, power: Germans, taken: [Moscow, London]}
    - {side: Allies, power: British, taken: [Berlin, Tokyo]}
  start: {before: collect income, of: Americans}
  owners: {$power: $taken}
  play: round
  expect: {winner: $side}

One capital is not enough, nor are two for a side that has lost its own:
  shows_not: Military victory
  for_each:
    - {axis: Moscow, allies: Libya}
    - {axis: Egypt, allies: Berlin}
    - {axis: [Moscow, London], allies: Tokyo}
    - {axis: Moscow, allies: [Berlin, Tokyo]}
  start: {before: collect income, of: Americans}
  owners: {Germans: $axis, Americans: $allies}
  play: round
  expect: {winner: none}

The Axis win with land worth 84:
  shows: Economic victory
  shows_not: Economic victory
  start: {before: collect income, of: Americans}
  owners: {Japanese: [Western US, India, Brazil, Free China, Australia, Alaska, Mexico]}
  play: round
  expect: {who: Axis, territory_value: {exactly: 83}, winner: none}
  then:
    - start: {round: 2, before: collect income, of: Americans}
      owners: {Japanese: Hawaii}
      play: round
      expect: {winner: Axis}

An original factory builds any number:
  shows: Factories
  who: Russians
  start: purchase
  buy: 8 infantry
  place: {Karelia: 8 infantry}

A captured or new factory builds what its territory is worth:
  shows_not: Factories
  for_each: {site: [Karelia, Ukraine]}
  who: Germans
  start: purchase
  owners: Karelia
  units: {Ukraine: +1 factory}
  buy: 4 infantry
  refused: {place: {$site: 4 infantry}}
  place: {$site: 3 infantry}

Entering a neutral costs 3:
  shows: Neutrals
  who: Germans
  start: combat move
  move: {units: 1 infantry, from: West Europe, to: Spain}
  play: battle
  expect: {owners: Spain, gained: -3}

A power with less than 3 IPCs cannot enter a neutral:
  shows_not: Neutrals
  who: Germans
  start: combat move
  money: 2
  refused: {move: {units: 1 infantry, from: West Europe, to: Spain}}

Russia may attack at once:
  who: Russians
  move: {units: 5 infantry, from: Caucasus, to: Ukraine}

Russia restricted holds back only the first combat move:
  options: {Movement By Territory Restricted: true}
  who: Russians
  refused: {move: {units: 5 infantry, from: Caucasus, to: Ukraine}}
  play: {into: noncombat move}
  move: {units: 1 infantry, from: Caucasus, to: Persia}
  then:
    - start: {round: 2, before: combat move}
      move: {units: 4 infantry, from: Caucasus, to: Ukraine}
      play: battle

The Suez Canal needs both banks:
  who: British
  start: noncombat move
  owners: {Germans: Syria Jordan}
  refused: {move: {units: 1 submarine, from: East Mediterranean Sea Zone, to: Red Sea Zone}}
  then:
    - owners: Syria Jordan
      move: {units: 1 submarine, from: East Mediterranean Sea Zone, to: Red Sea Zone}

Industrial technology takes 1 off each price:
  who: Germans
  start: research
  techs: [industrialTechnology]
  expect: {prices: {infantry: 2, tank: 4, battleship: 23, factory: 14, artillery: none}}
