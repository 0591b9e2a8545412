At set-up UK Europe meets three objectives:
  who: British
  start: collect income
  dice: 6 # No convoy losses.
  play: turn
  expect:
    paid: {British Colonies: 5, British Commonwealth: 5, Mediterranean Theater: 0, European Theater: 5}
    gained: 43

Losing any original land costs the objective for its continent:
  for_each:
    - {lost: Gold Coast, colonies: 0, commonwealth: 5}
    - {lost: Alexandria, colonies: 0, commonwealth: 5}
    - {lost: Malta, colonies: 5, commonwealth: 0}
    - {lost: Trans-Jordan, colonies: 5, commonwealth: 0}
    - {lost: British Columbia, colonies: 5, commonwealth: 0}
  who: British
  owners: {Italians: $lost}
  start: collect income
  play: turn
  expect: {paid: {British Colonies: $colonies, British Commonwealth: $commonwealth}}

The Mediterranean must be free of Axis warships:
  for_each:
    - {unit: transport, zone: Sea Zone 95, pays: 5}
    - {unit: submarine, zone: Sea Zone 92, pays: 0}
    - {unit: carrier, zone: Sea Zone 99, pays: 0}
    - {unit: battleship, zone: Sea Zone 100, pays: 5}
  who: British
  clear: [Sea Zone 95, Sea Zone 96, Sea Zone 97]
  units: {Germans: {$zone: $unit}}
  start: collect income
  play: turn
  expect: {paid: {Mediterranean Theater: $pays}}

The European Theater needs a land unit in French Europe:
  for_each:
    - {unit: infantry, place: Normandy, pays: 5}
    - {unit: AA gun, place: Southern France, pays: 5}
    - {unit: fighter, place: France, pays: 0}
    - {unit: infantry, place: Morocco, pays: 0}
  who: British
  units: {British: {France: none}}
  then:
    - units: {British: {$place: $unit}}
      start: collect income
      play: turn
      expect: {paid: {European Theater: $pays}}

At peace UK Pacific has no bonus:
  who: UK_Pacific
  owners: {Chinese: Shanghai}
  units: {UK_Pacific: {Java: 1 infantry}}
  start: collect income
  play: turn
  expect: {paid: {Hong Kong: 0, Malaya: 0, Shanghai: 0, Outer Perimeter: 0}, gained: 27}

At war it is paid for Hong Kong and Malaya:
  for_each:
    - {lost: Burma, hong_kong: 5, malaya: 5}
    - {lost: Kwangtung, hong_kong: 0, malaya: 5}
    - {lost: Malaya, hong_kong: 5, malaya: 0}
  who: UK_Pacific
  war: Japanese
  owners: {Japanese: $lost}
  start: collect income
  play: turn
  expect: {paid: {Hong Kong: $hong_kong, Malaya: $malaya, Shanghai: 0, Outer Perimeter: 0}}

Any Ally may hold Shanghai:
  for_each: {ally: [Chinese, Americans]}
  who: UK_Pacific
  war: Japanese
  owners: {$ally: Kiangsu}
  start: collect income
  play: turn
  expect: {paid: {Shanghai: 5}}

The perimeter pays once, for any of its four islands:
  for_each:
    - {islands: Sumatra, unit: infantry, pays: 5}
    - {islands: Java, unit: tank, pays: 5}
    - {islands: Celebes, unit: infantry, pays: 5}
    - {islands: Dutch New Guinea, unit: infantry, pays: 5}
    - {islands: Borneo, unit: infantry, pays: 0}
    - {islands: Java, unit: fighter, pays: 0}
  who: UK_Pacific
  war: Japanese
  units: {UK_Pacific: {$islands: $unit}}
  start: collect income
  play: turn
  expect: {paid: {Outer Perimeter: $pays}}

Two islands pay no more than one:
  who: UK_Pacific
  war: Japanese
  units: {UK_Pacific: {Java: 1 infantry, Sumatra: 1 infantry}}
  start: collect income
  play: turn
  expect: {paid: {Outer Perimeter: 5}}
