China buys artillery only by the Burma Road:
  who: Chinese
  owners: {Japanese: Burma}
  start: purchase
  refused: {buy: 1 artillery}
  then:
    - owners: {UK_Pacific: Burma}
      start: {round: 2, before: purchase}
      buy: 1 artillery, 1 infantry
      expect: {money: 5, prices: {tank: none}}

China places anywhere in its land:
  shows: Chinese armies
  who: Chinese
  start: purchase
  buy: 4 infantry
  place: {Kansu: 4 infantry}
  expect: {units: {Chinese: {Kansu: 4 infantry}}}

Chinese units stay at home:
  shows_not: Chinese armies
  who: Chinese
  relationships: {Chinese: {UK_Pacific: Allied}}
  start: noncombat move
  refused: {move: {units: 1 infantry, from: Yunnan, to: Shan State}}
  move: {units: 1 infantry, from: Yunnan, to: Burma}

A factory does not survive China's return:
  who: Chinese
  units: {Japanese: {Kiangsu: 1 minor IC}}
  start: battle
  play: battle
  expect: {units: {Japanese: {Kiangsu: 1 minor IC}}}
  then:
    - start: {round: 2, before: battle}
      capture: {Chinese: Kiangsu}
      play: battle
      expect: {controls: Kiangsu, has_units: {exactly: 0, of: factories}}

Paris raises 4 infantry, the first time it is freed:
  start: {before: battle, of: Germans}
  capture: {Germans: Paris}
  play: battle
  then:
    - start: {before: battle, of: British}
      capture: {British: Paris}
      play: battle
      expect: {who: French, has_units: {exactly: 4, of: infantry, in: Paris}}
    - capture: {Germans: Paris}
      start: {round: 2, before: battle, of: British}
    - capture: {British: Paris}
      play: battle
      expect: {who: French, has_units: {exactly: 0, of: infantry, in: Paris}}

America's factories grow with war:
  who: Americans
  start: politics
  play: politics
  expect: {has_units: {exactly: 3, of: minor IC}}
  then:
    - war: Japanese
      start: {round: 2, before: politics}
      play: politics
      expect: [{has_units: {exactly: 3, of: major IC}}, {has_units: {exactly: 0, of: minor IC}}]

A kamikaze hits on a 2:
  shows: Kamikaze
  who: Americans
  war: Japanese
  clear: Sea Zone 6
  units: {Americans: {Sea Zone 16: 1 cruiser}, Japanese: {Sea Zone 6: 1 transport}}
  choose: {kamikaze: 1}
  dice: 2
  start: combat move
  move: {units: 1 cruiser, from: Sea Zone 16, to: Sea Zone 6}
  play: battle
  expect: {units: {Americans: {Sea Zone 6: none}}, resources: {Japanese: {SuicideAttackTokens: 5}}}

There are no kamikazes in other seas:
  shows_not: Kamikaze
  who: Americans
  war: Japanese
  units: {Americans: {Sea Zone 25: 1 cruiser}, Japanese: {Sea Zone 16: 1 transport}}
  choose: {kamikaze: 1}
  dice: 2
  start: combat move
  move: {units: 1 cruiser, from: Sea Zone 25, to: Sea Zone 16}
  play: battle
  expect: {units: {Americans: {Sea Zone 16: 1 cruiser}}, resources: {Japanese: {SuicideAttackTokens: 6}}}

A submarine in a convoy zone costs what it rolls:
  shows: Convoy disruption
  who: Italians
  clear: Sea Zone 97
  units: {British: {Sea Zone 97: 1 submarine}}
  dice: [3, 2]
  start: collect income
  play: turn
  expect: {gained: 5}

China has no convoys:
  shows_not: Convoy disruption
  who: Chinese
  owners: {Chinese: Kiangsu}
  dice: 3
  start: collect income
  play: turn
  expect: {gained: 21} # 12, Shanghai and the Burma Road, with Japan's fleet in sea zone 19.

Tanks support improved mechanized infantry:
  for_each: [{tech: superSub, left: 1 infantry}, {tech: Improved_Mech_Inf, left: none}]
  who: Germans
  techs: [$tech]
  clear: France
  units: {Germans: {Western Germany: "1 mech, 1 tank"}, French: {France: 2 infantry}}
  choose: {retreat_after: 1}
  dice: {Germans: 2, others: 6}
  move: {units: "1 mech, 1 tank", from: Western Germany, to: France}
  play: battle
  expect: {units: {French: {France: $left}}}

Shipyards make ships cheaper:
  who: Germans
  options: {Tech Development: true}
  expect: {prices: {battleship: 20, submarine: 6}}
  then:
    - dice: [6, 3]
      research: {dice: 1, chart: Air and Naval Advances}
      play: {into: purchase}
      expect: {has_tech: shipyards, prices: {battleship: 17, submarine: 5, infantry: 3}}

UK Pacific's new units become British, and Britain's gains there pay it:
  who: UK_Pacific
  start: {before: purchase, of: British}
  buy: 2 infantry
  place: {India: 2 infantry}
  play: collect income
  expect: {who: British, has_units: {exactly: 8, of: infantry, in: India}}
  then:
    - war: {British: Japanese}
      capture: {British: Siam}
      expect: {controls: Siam}

A side wins at the end of a round:
  for_each:
    - {by: Germans, land: [Paris, London, Cairo, Leningrad, Moscow], winner: Axis, case: 8 cities in Europe}
    - {by: Germans, land: [Paris, London, Cairo, Leningrad], winner: none, case: 7 cities in Europe}
    - {by: Japanese, land: [Hong Kong, Manila, Calcutta, Sydney], winner: Axis, case: 6 cities in the Pacific}
    - {by: Japanese, land: [Hong Kong, Manila, Calcutta], winner: none, case: 5 cities in the Pacific}
    - {by: British, land: [Berlin, Rome, Tokyo], winner: [Allies, Dutch], case: three capitals}
    - {by: British, land: [Berlin, Rome], winner: none, case: two capitals}
  owners: {$by: $land}
  start: {before: collect income, of: French}
  play: {into: collect income}
  expect: {winner: none}
  then:
    - play: round
      expect: {winner: $winner}

China places nothing in the Himalayas:
  who: Chinese
  start: place
  hand: 1 infantry, 1 artillery
  refused: [{place: {Himalayas: 1 infantry}}, {place: {Himalayas: 1 artillery}}]
