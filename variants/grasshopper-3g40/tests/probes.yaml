# What a player out to win would try: edge cases, rules in combination, and things done in an odd order.

A fighter or a UK Europe soldier is no outer perimeter:
  who: UK_Pacific
  start: collect income
  war: Japanese
  units: {UK_Pacific: {Java: 1 fighter}, British: {Sumatra: 1 infantry}}
  play: turn
  expect: {paid: {Outer Perimeter: 0}}

France cannot annex Suriname:
  who: French
  start: noncombat move
  units: {French Guiana: 1 infantry}
  try: {move: {units: 1 infantry, from: French Guiana, to: Suriname}}
  play: turn
  expect: {owners: {Dutch: Suriname}}

America at war cannot annex Java:
  who: Japanese
  start: politics
  act: Declare war on all the Western Allies
  then:
    - who: Americans
      start: noncombat move
      units: {SZ 42: "1 transport, 1 infantry"}
      move: {units: 1 infantry, from: SZ 42, to: Java}
      play: noncombat move
      expect: {owners: {Dutch: Java}}

A first capture with an empty treasury is still the first:
  who: Germans
  start: combat move
  money: {French: 0, Germans: 0}
  capture: {Germans: France}
  play: battle
  then:
    - who: British
      start: combat move
      capture: {British: France}
      play: battle
    - who: Italians
      start: combat move
      money: {French: 12, Italians: 0}
      capture: {Italians: France}
      play: battle
      expect: {money: {Italians: 0, French: 0}}

France frees its own capital for the token:
  who: Germans
  start: battle
  capture: {Germans: France}
  play: battle
  then:
    - who: French
      start: {round: 8, before: combat move}
      move: {units: 1 infantry, from: Southern France, to: France}
      play: round
      expect: {tokens: {Allies: [Europe]}, winner: Allies}

A tank that blitzes through London's empty streets wins the token:
  who: Germans
  start: combat move
  owners: {Germans: Scotland}
  clear: United Kingdom
  units: {Scotland: 1 tank}
  move:
    - {units: 1 tank, from: Scotland, to: United Kingdom}
    - {units: 1 tank, from: United Kingdom, to: Scotland}
  play: battle
  expect: {tokens: {Axis: [London]}}

The last pro-Allied neutral counts when it is walked into:
  who: British
  start: noncombat move
  owners: {British: [Brazil, Crete, Eastern Persia, Greece, Northwest Persia, Persia, Yugoslavia]}
  move: {units: 1 infantry, from: Scotland, to: Eire}
  play: noncombat move
  expect: {tokens: {Allies: [Diplomacy]}}

Lend-lease comes though nothing was bought and a U-boat waits:
  who: British
  start: place
  units: {Germans: {SZ 106: 1 submarine}}
  play: place
  expect: {units: {Quebec: +1 fighter, SZ 106: +1 destroyer}}

Lend-lease takes none of Quebec's builds:
  who: British
  start: place
  hand: 3 infantry
  place: {Quebec: 3 infantry}
  play: place
  expect: {units: {Quebec: "4 infantry, 1 tank, 1 fighter, 1 minor IC"}}

India builds ten in the turn that it declares war:
  who: UK_Pacific
  start: {round: 3, before: politics}
  act: Declare war on Japan
  hand: 10 infantry
  place: {India: 10 infantry}

War on France does not free UK Pacific:
  who: UK_Pacific
  start: {round: 2, before: politics}
  war: {Japanese: French}
  expect: {not_offered: Declare war on Japan}

UK Europe cannot enter China in peace either:
  who: British
  start: noncombat move
  units: {Burma: 1 infantry}
  refused: {move: {units: 1 infantry, from: Burma, to: Yunnan}}

UK Pacific cannot annex Java after its own declaration:
  who: UK_Pacific
  start: {round: 3, before: politics}
  act: Declare war on Japan
  units: {SZ 42: "1 transport, 1 infantry"}
  play: {into: noncombat move}
  move: {units: 1 infantry, from: SZ 42, to: Java}
  then:
    - play: turn
      expect: {owners: {Dutch: Java}, paid: {Outer Perimeter: 5}}

A token won by France's last walk decides the war:
  who: French
  start: {round: 8, before: noncombat move}
  owners: {British: [Brazil, Crete, Eastern Persia, Greece, Northwest Persia, Persia, Yugoslavia]}
  tokens: {Axis: [Sydney]}
  units: {Scotland: 1 infantry}
  move: {units: 1 infantry, from: Scotland, to: Eire}
  play: round
  expect: {winner: Allies}
