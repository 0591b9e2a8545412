Neither UK may declare war on Japan before round 3:
  for_each: {power: [UK_Pacific, British]}
  who: $power
  start: {round: 2, before: politics}
  expect: {not_offered: Declare war on Japan}
  then:
    - start: {round: 3, before: politics}
      act: Declare war on Japan
      expect: {who: UK_Pacific, at_war_with: Japanese}

A Japanese attack on America frees UK Pacific:
  who: Japanese
  act: Declare war on the United States
  then:
    - who: UK_Pacific
      start: {round: 2, before: politics}
      expect: {offered: Declare war on Japan}

A Japanese attack on UK Pacific and the Dutch frees America:
  who: Americans
  start: politics
  expect: {not_offered: American entry}
  then:
    - who: Japanese
      start: politics
      act: Declare war on the Commonwealth
    - who: Americans
      start: politics
      expect: {offered: American entry}

India's factory grows as soon as there is war, and only once:
  who: Japanese
  start: politics
  act: Declare war on the Commonwealth
  play: politics
  expect:
    - {who: UK_Pacific, has_units: {exactly: 1, of: Major IC, in: India}}
    - {who: UK_Pacific, has_units: {exactly: 0, of: Minor IC, in: India}}
    - {money: {UK_Pacific: 27}}
  then:
    - units: {UK_Pacific: {India: 1 Minor IC}}
      play: battle
      expect: {units: {UK_Pacific: {India: 1 Minor IC}}}

At peace India's factory stays minor:
  who: UK_Pacific
  play: turn
  expect: {has_units: {exactly: 1, of: Minor IC, in: India}, not_applied: India's factory}

A Japanese India gets no free factory:
  owners: {Japanese: India}
  war: {Japanese: Commonwealth}
  start: {before: turn, of: UK_Pacific}
  play: {after: politics, of: Japanese}
  expect: {who: everyone, has_units: {exactly: 0, of: Major IC, in: India}}

Lend-lease arrives while America is neutral:
  who: British
  start: place
  play: place
  expect: {units: {British: {Quebec: +1 fighter, Sea Zone 106: +1 destroyer}}}
  then:
    - start: {round: 2, before: place}
      play: place
      expect: {units: {British: {Quebec: +1 fighter, Sea Zone 106: +1 destroyer}}}

Lend-lease ends when America is at war:
  for_each: {enemy: Axis}
  who: British
  war: {Americans: $enemy}
  start: place
  play: place
  expect: {not_applied: Lend-lease, has_units: {exactly: 0, of: fighter, in: Quebec}}

Nothing arrives in a lost Quebec:
  who: British
  owners: {Germans: Quebec}
  start: place
  play: place
  expect: {not_applied: Lend-lease, units: {British: {Sea Zone 106: "1 destroyer, 1 transport"}}}

A capital pays its captor only the first time:
  for_each:
    - {loser: French, city: Paris, first: Germans, second: Italians, friend: British}
    - {loser: UK_Pacific, city: Calcutta, first: Germans, second: Germans, friend: British}
    - {loser: Italians, city: Rome, first: British, second: French, friend: Germans}
  money: {$loser: 19}
  start: {before: battle, of: $first}
  capture: {$first: $city}
  play: {after: battle, of: $first}
  expect: {gained: {$first: 19, $loser: -19}}
  then:
    - capture: {$friend: $city}
      money: {$loser: 12}
      expect: {owners: {$loser: $city}}
    - capture: {$second: $city}
      expect: {gained: {$second: 0, $loser: -12}}

Paris falls in a real battle, and pays:
  who: Germans
  units: {Germans: {Western Germany: 20 tanks}}
  dice: {Germans: 1, others: 6}
  move: {units: 20 tanks, from: Western Germany, to: France}
  play: battle
  expect: {controls: Paris, money: {Germans: 49, French: 0}, applied: Capital purge}

One capital's fall does not purge another:
  start: {before: battle, of: Germans}
  capture: {Germans: Paris}
  play: battle
  then:
    - money: {British: 28}
      capture: {Germans: London}
      expect: {gained: {Germans: 28, British: -28}}
