China places three cavalry before Germany moves:
  who: Chinese
  expect: {hand: 3 cavalry}
  refused: {place: {Manchuria: 1 cavalry}}
  place: {Yunnan: 2 cavalry, Shensi: 1 cavalry}
  play: {before: purchase, of: Germans}
  then: {expect: {round: 1, hand: none, has_units: {exactly: 3, of: cavalry}}}
  shows: Chinese cavalry

Cavalry blitzes:
  who: Chinese
  start: combat move
  clear: [Kiangsi, Kiangsu]
  units: {Chinese: {Hunan: 1 cavalry}}
  move: {units: 1 cavalry, from: Hunan, via: Kiangsi, to: Kiangsu}
  expect: {owners: {Chinese: [Kiangsi, Kiangsu]}, abilities: {cavalry: {attack: 2, defense: 1, move: 2}}}

Only China buys cavalry:
  who: Japanese
  start: purchase
  refused: {buy: 1 cavalry}
  expect: {not_applied: Chinese tanks}
  shows_not: Chinese cavalry

With the road shut, China buys cavalry but no tank:
  who: Chinese
  start: purchase
  play: purchase
  then:
    - start: {round: 2, before: purchase}
      owners: {Japanese: Yunnan}
      refused: {buy: 1 tank}
      buy: 3 cavalry
      expect: {money: 0}

Two tanks in the whole game, even if they are lost:
  who: Chinese
  start: purchase
  money: 30
  refused: {buy: 3 tanks}
  buy: 2 tanks
  expect: {money: 18}
  place: {Yunnan: 2 tanks}
  then:
    - start: {round: 2, before: purchase}
      clear: Yunnan
      refused: {buy: 1 tank}
      buy: 1 artillery

Mongolia's cavalry joins the Soviet Union:
  who: Japanese
  start: combat move
  war: Russians
  move: {units: 1 infantry, from: Manchuria, to: Amur}
  dice: {Japanese: 6, others: 1}
  play: battle
  expect:
    units: {Russians: {Olgiy: 2 cavalry, Buyant-Uhaa: 2 cavalry, Dzavhan: 1 cavalry, Ulaanbaatar: 1 cavalry}}
  shows: Mongolian cavalry

Other neutrals keep their infantry:
  expect: {units: {Neutral_True: {Afghanistan: 4 infantry}}}
  shows_not: Mongolian cavalry

China places nothing in the Himalayas:
  who: Chinese
  start: {round: 2, before: place}
  hand: 1 infantry
  refused: {place: {Himalayas: 1 infantry}}
  place: {Szechwan: 1 infantry}
