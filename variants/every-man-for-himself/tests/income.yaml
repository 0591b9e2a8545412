Russia gets 6 more in its first three turns:
  for_each: [{round: 1, income: 30}, {round: 3, income: 30}, {round: 4, income: 24}]
  who: Russians
  start: {round: $round, before: collect income}
  play: turn
  expect: {gained: $income}

Britain gets 3 more when one power has taken all of Africa:
  who: British
  start: collect income
  owners: {Germans: {in: Africa, except: [Neutrals, South Africa]}}
  play: turn
  expect: {paid: {Africa is lost: 0}}
  then:
    - start: {round: 2, before: collect income}
      owners: {Japanese: South Africa}
      play: turn
      expect: {paid: {Africa is lost: 0}}
    - start: {round: 3, before: collect income}
      owners: {Germans: South Africa}
      play: turn
      expect: {paid: {Africa is lost: 3}, gained: 24} # 30, less 9 for Africa.

Britain's bonus ends for good below 15:
  who: British
  start: turn
  owners: {Germans: {in: Africa, except: Neutrals}, Japanese: [India, Australia, New Zealand]}
  play: turn
  expect: {territory_value: {exactly: 15}, paid: {Africa is lost: 3}}
  then:
    - start: {round: 2, before: turn}
      owners: {Japanese: Persia}
      play: turn
      expect: {territory_value: {exactly: 14}, paid: {Africa is lost: 0}}
    - start: {round: 3, before: turn}
      owners: [India, Persia]
      play: turn
      expect: {territory_value: {exactly: 18}, paid: {Africa is lost: 0}}

A poor spell before Africa falls does not forfeit the bonus:
  who: British
  start: turn
  owners: {Japanese: {originally: British, except: [London, Canada]}}
  play: turn
  then:
    - start: {round: 2, before: turn}
      owners: {British: [India, Australia], Japanese: [Algeria, Libya]}
      play: turn
      expect: {paid: {Africa is lost: 3}}

China and Sinkiang are worth 6 each to the United States:
  who: Americans
  start: collect income
  play: turn
  expect: {gained: 44} # 36, and 4 more for each.

Asian land that is taken in round 1 never gains in value:
  who: Japanese
  start: combat move
  dice: {Japanese: 1, others: 6}
  move: {units: 6 infantry, from: Manchuria, to: China}
  play: turn
  expect: {owners: China, gained: 27} # 25, and only 2 for China.
  then:
    - who: Americans
      dice: {Americans: 1, others: 6}
      move: {units: "4 infantry, 1 tank", from: Sinkiang, to: China}
      play: turn
      expect: {owners: China, gained: 40}

Asian land that is lost later has its value again once it is retaken:
  who: Americans
  start: {round: 2, before: turn}
  owners: {Japanese: Free China}
  play: turn
  expect: {gained: 32}
  then:
    - start: {round: 3, before: turn}
      owners: Sinkiang
      play: turn
      expect: {gained: 38}

A buyer pays a seller:
  who: British
  start: turn
  act: ["Payments (British, Russians, 10)", "Payments (British, Russians, 10)", "Payments (British, Russians, 5)",
        "Payments (British, Japanese, 1)"]
  expect: {money: {British: 4, Russians: 49, Japanese: 26}}
  refused: {act: "Payments (British, Russians, 5)"}
