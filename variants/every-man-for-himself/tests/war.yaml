Old partners are enemies, and entering their land starts a battle:
  shows: No allies
  for_each:
    - {power: Russians, from: Caucasus, to: Persia, units: 5 infantry}
    - {power: British, from: Persia, to: Kazakh, units: 1 infantry}
    - {power: Americans, from: Sinkiang, to: Novosibirsk, units: 4 infantry}
  who: $power
  start: combat move
  dice: {$power: 1, others: 6}
  move: {units: $units, from: $from, to: $to}
  play: battle
  expect: {owners: $to}

Nobody visits another power in peace:
  shows_not: No allies
  who: Russians
  start: noncombat move
  refused: {move: {units: 1 infantry, from: Caucasus, to: Persia}}
  expect: {who: Germans, at_war_with: Japanese}

Two truces last for the first round:
  for_each:
    - {power: Russians, from: Yakut, to: Manchuria}
    - {power: Japanese, from: Manchuria, to: Yakut}
    - {power: British, from: India, to: Sinkiang}
    - {power: Americans, from: Sinkiang, to: India}
  who: $power
  play: {into: combat move}
  refused: {move: {units: 1 infantry, from: $from, to: $to}}
  then:
    - play: {round: 2, into: combat move}
      expect: {message: The truces are over}
      move: {units: 1 infantry, from: $from, to: $to}

Nobody researches:
  shows: No technology
  shows_not: No technology
  expect: {not: {option: Tech Development}}

A super transport costs 14 and carries a double load:
  shows: Super transport
  for_each: {load: [4 infantry, 2 tanks, "1 tank, 2 infantry"]}
  who: Japanese
  start: purchase
  clear: [Japan Sea Zone]
  units: {Japan: "5 infantry, 2 tanks, 1 factory"}
  money: 14
  buy: 1 super_transport
  place: {Japan Sea Zone: 1 super_transport}
  expect: {money: 0}
  then:
    - start: {round: 2, before: noncombat move}
      move: {units: $load, from: Japan, to: Japan Sea Zone}
      refused: {move: {units: 1 infantry, from: Japan, to: Japan Sea Zone}}

A power has only one super transport at a time:
  shows_not: Super transport
  who: Germans
  start: purchase
  refused: {buy: 2 super_transport}
  units: {Baltic Sea Zone: +1 super_transport}
  then:
    - refused: {buy: 1 super_transport}
    - clear: [Baltic Sea Zone]
      buy: 1 super_transport

A super transport never fires, and can be taken as a loss:
  who: Germans
  start: combat move
  units: {Germans: {Baltic Sea Zone: 1 battleship}, British: {North Sea Zone: "1 super_transport, 1 battleship"}}
  choose: {lose_first: super_transport, retreat_after: 1}
  dice: {Germans: 1, others: 6}
  move: {units: 1 battleship, from: Baltic Sea Zone, to: North Sea Zone}
  play: battle
  expect: {units: {British: {North Sea Zone: 1 battleship}}}
  then:
    - start: {round: 2, before: combat move}
      units: {Germans: {Baltic Sea Zone: 1 battleship}, British: {North Sea Zone: 1 super_transport}}
      dice: 1
      move: {units: 1 battleship, from: Baltic Sea Zone, to: North Sea Zone}
      play: battle
      expect: {units: {Germans: {North Sea Zone: 1 battleship}, British: {North Sea Zone: none}}}

The United States cannot buy a super transport before its free one arrives:
  who: Americans
  start: purchase
  refused: {buy: 1 super_transport}
  then:
    - start: {round: 2, before: purchase}
      buy: 1 super_transport
      expect: {gained: -14}

A power wins with its own capital and two others:
  for_each:
    - {power: Russians, first: Berlin, second: Tokyo}
    - {power: Germans, first: Tokyo, second: London}
    - {power: British, first: Washington, second: Moscow}
    - {power: Japanese, first: Moscow, second: Berlin}
    - {power: Americans, first: London, second: Tokyo}
  who: $power
  start: {before: collect income, of: Americans}
  owners: $first
  play: round
  expect: {winner: none}
  then:
    - start: {round: 2, before: collect income, of: Americans}
      owners: $second
      play: round
      expect: {winner: $power}

Three capitals do not win without one's own:
  start: {before: collect income, of: Americans}
  owners: {Germans: [Moscow, London, Tokyo], Americans: Berlin}
  play: round
  expect: {winner: none}

The classic Axis and Allied wins are gone:
  for_each:
    - {first: Germans, takes: [Moscow, Europe, Africa], second: Japanese, also: [Washington, North America]}
    - {first: Russians, takes: Berlin, second: Americans, also: Tokyo}
  start: {before: collect income, of: Americans}
  owners: {$first: $takes, $second: $also, British: London}
  play: round
  expect: {winner: none}
