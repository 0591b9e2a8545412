A new factory costs 20:
  shows: Factory price
  who: Germans
  start: purchase
  money: 20
  buy: 1 factory
  expect: {money: 0}
  then:
    - place: {West Europe: 1 factory}
      expect: {units: {West Europe: +1 factory}}

19 IPCs do not buy a factory:
  shows_not: Factory price
  who: Germans
  start: purchase
  money: 19
  refused: {buy: 1 factory}

The strength of an attack decides what is left of the factory:
  for_each:
    - {force: 24 infantry, left: "1 infantry, 1 factory"}
    - {force: 25 infantry, left: "1 infantry, 1 damaged_factory"}
    - {force: 49 infantry, left: "1 infantry, 1 damaged_factory"}
    - {force: 50 infantry, left: 1 infantry}
    - {force: "5 infantry, 3 tanks, 2 fighters, 1 bomber", left: "1 infantry, 1 factory"} # 24
    - {force: "1 tank, 2 fighters, 4 bombers", left: "1 infantry, 1 damaged_factory"} # 25
    - {force: "11 infantry, 6 tanks, 4 fighters, 2 bombers", left: "1 infantry, 1 damaged_factory"} # 49
    - {force: "12 infantry, 6 tanks, 4 fighters, 2 bombers", left: 1 infantry} # 50
  who: Germans
  start: combat move
  units: {Germans: {East Europe: $force}, Russians: {Karelia: "1 infantry, 1 factory"}}
  dice: 6
  choose: {retreat_after: 1}
  move: {units: $force, from: East Europe, to: Karelia}
  play: battle
  expect: {owners: {Russians: Karelia}, units: {Russians: {Karelia: $left}}}

A second attack harms a damaged factory only at 50:
  for_each:
    - {force: 40 infantry, left: "1 infantry, 1 damaged_factory"}
    - {force: 50 infantry, left: 1 infantry}
  who: Japanese
  start: combat move
  units: {Japanese: {French Indo China: $force}, British: {India: "1 infantry, 1 damaged_factory"}}
  dice: 6
  choose: {retreat_after: 1}
  move: {units: $force, from: French Indo China, to: India}
  play: battle
  expect: {units: {British: {India: $left}}}

The winner captures what is left:
  for_each:
    - {force: 8 tanks, left: "8 tanks, 1 factory"}
    - {force: 9 tanks, left: "9 tanks, 1 damaged_factory"}
    - {force: 17 tanks, left: 17 tanks}
  who: British
  start: combat move
  units: {British: {Egypt: $force}, Germans: {Libya: "1 infantry, 1 factory"}}
  dice: {British: 1, others: 6}
  move: {units: $force, from: Egypt, to: Libya}
  play: battle
  expect: {owners: Libya, units: {British: {Libya: $left}, Germans: {Libya: none}}}

Each attack of a turn is counted alone:
  who: Russians
  start: combat move
  units:
    Russians: {Karelia: "17 tanks, 24 infantry", Caucasus: 25 infantry}
    Germans: {East Europe: "1 infantry, 1 factory", Norway: "1 infantry, 1 factory", Ukraine: "1 infantry, 1 factory"}
  dice: 6
  choose: {retreat_after: 1}
  move:
    - {units: 17 tanks, from: Karelia, to: East Europe}
    - {units: 24 infantry, from: Karelia, to: Norway}
    - {units: 25 infantry, from: Caucasus, to: Ukraine}
  play: battle
  expect:
    units:
      Germans: {East Europe: 1 infantry, Norway: "1 infantry, 1 factory", Ukraine: "1 infantry, 1 damaged_factory"}

Defenders do not count, in anyone's turn:
  who: Germans
  start: {before: turn, of: Russians}
  units: {Russians: {Karelia: "50 infantry, 1 factory"}}
  dice: {Russians: 1, others: 6}
  move: {units: 1 infantry, from: East Europe, to: Karelia}
  play: battle
  expect: {units: {Russians: {Karelia: "50 infantry, 1 factory"}}, not_applied: Factory damage}

The referee takes a side only during combat:
  who: Germans
  start: combat move
  play: combat move
  expect: {not_applied: The referee, not: {who: Referee, allied_with: all powers}}
  then:
    - play: {into: battle}
      expect: {who: Referee, allied_with: Germans, not: {allied_with: {in: all powers, except: Germans}}}
    - play: battle
      expect: {who: Referee, not: [{allied_with: all powers}, {at_war_with: all powers}, {has_units: {at_least: 1}}]}

A factory that falls without a battle is harmed like any other:
  who: Germans
  start: combat move
  units: {Germans: {East Europe: 17 tanks}, Russians: {Karelia: 1 factory}}
  move: {units: 17 tanks, from: East Europe, to: Karelia}
  play: battle
  expect: {units: {Karelia: "17 tanks"}}

Bombers on a raid count:
  for_each:
    - {force: 6 bombers, left: 1 factory}
    - {force: 7 bombers, left: 1 damaged_factory}
    - {force: 13 bombers, left: none}
  who: British
  start: combat move
  units: {British: {London: $force}, Germans: {West Europe: 1 factory}}
  dice: 2
  choose: {bomb: true}
  move: {units: $force, from: London, to: West Europe}
  play: battle
  expect: {owners: {Germans: West Europe}, units: {Germans: {West Europe: $left}}}

Landing troops count, and bombarding ships do not:
  for_each: [{troops: 24 infantry, left: 1 factory}, {troops: 25 infantry, left: 1 damaged_factory}]
  who: Americans
  start: {round: 2, before: combat move}
  clear: [Japan, Japan Sea Zone]
  units:
    Americans: {Japan Sea Zone: "13 transports, 2 battleships, $troops"}
    Japanese: {Japan: "9 infantry, 1 factory"}
  dice: {Americans: 1, others: 6}
  move: {units: $troops, from: Japan Sea Zone, to: Japan}
  play: battle
  expect: {units: {Japan: "$troops, $left"}}

A damaged factory builds nothing, and no new one can stand beside it:
  who: Germans
  start: purchase
  units: {Berlin: 1 damaged_factory}
  buy: 1 infantry, 1 transport, 1 factory
  refused:
    - place: {Berlin: 1 infantry}
    - place: {Baltic Sea Zone: 1 transport}
    - place: {Berlin: 1 factory}
  place: {South Europe: 1 infantry}

Repair costs 10, and restores the whole output at once:
  who: Russians
  start: turn
  units: {Karelia: 1 damaged_factory}
  money: 22
  act: Repair (Russians, Karelia S.S.R.)
  expect: {money: 12, units: {Karelia: 1 factory}, not_offered: Repair}
  then:
    - hand: none
      buy: 4 infantry
      place: {Karelia: 4 infantry}

9 IPCs repair nothing:
  who: Germans
  start: turn
  units: {Berlin: 1 damaged_factory}
  money: 9
  refused: {act: "Repair (Germans, Germany)"}
  expect: {money: 9, units: {Berlin: 1 damaged_factory}}

Nobody repairs another power's factory:
  who: Germans
  start: turn
  units: {Russians: {Karelia: 1 damaged_factory}}
  expect: {not_offered: Repair}

A captor's repair does not make the factory its own original one:
  who: Germans
  start: turn
  owners: Karelia
  units: {Karelia: 1 damaged_factory}
  hand: none
  act: Repair (Germans, Karelia S.S.R.)
  buy: 4 infantry
  refused: {place: {Karelia: 4 infantry}}
  place: {Karelia: 3 infantry}

A factory that replaces a destroyed one is a new factory:
  who: Germans
  start: combat move
  units: {East Europe: 17 tanks}
  dice: 6
  choose: {retreat_after: 1}
  move: {units: 17 tanks, from: East Europe, to: Karelia}
  play: battle
  then:
    - who: Russians
      start: {round: 2, before: place}
      hand: 1 factory
      place: {Karelia: 1 factory}
    - start: {round: 3, before: place}
      hand: 4 infantry
      refused: {place: {Karelia: 4 infantry}}
      place: {Karelia: 3 infantry}

An added factory builds what its territory is worth:
  who: Russians
  start: place
  hand: 3 infantry
  refused: {place: {Soviet Far East: 3 infantry}}
  place: {Soviet Far East: 2 infantry}
