No token is won at set-up, or in a quiet round:
  play: round
  expect: {tokens: {Axis: [], Allies: []}, winner: none}

# Each side takes all but the last place, and then the last.
A token needs every one of its territories:
  for_each:
    - {token: Supremacy, by: Japanese, most: Central United States, last: San Francisco}
    - {token: Supremacy, by: Germans, most: Ontario, last: Washington}
    - {token: London, by: Germans, most: Scotland, last: United Kingdom}
    - {token: Sydney, by: Japanese, most: Queensland, last: New South Wales}
    - {token: Moscow, by: Italians, most: [Leningrad, Stalingrad], last: Russia}
    - token: China
      by: Japanese
      most: [Anhwe, Chahar, Hopei, Hunan, Kansu, Kweichow, Shensi, Sikang, Suiyuyan, Szechwan, Yunnan]
      last: Tsinghai
    - {token: Europe, by: Germans, most: [Paris, Leningrad, Stalingrad], last: Cairo}
    - token: Pacific
      by: Japanese
      most: [Aleutian Islands, Midway, Guam, Wake Island, Hawaiian Islands, Philippines, Johnston Island]
      last: Line Islands
    - {token: Africa, by: Italians, most: [Algeria, Tunisia, Alexandria, Egypt], last: Morocco}
    - {token: Asia, by: Japanese, most: [India, Kwangtung], last: Malaya}
    - {token: Supremacy, by: Russians, most: Western Germany, last: Berlin}
    - {token: Supremacy, by: Americans, most: Korea, last: Tokyo}
    - {token: Rome, by: Americans, most: Northern Italy, last: Southern Italy}
    - {token: China, by: Chinese, most: [Jehol, Kiangsi, Kwangsi, Shantung, Manchuria], last: Kiangsu}
    - token: Pacific
      by: Americans
      most: [Okinawa, Iwo Jima, Formosa, Marianas, Palau, Caroline Islands, Marshall Islands]
      last: Hainan
    - {token: Africa, by: British, most: [Libya, Tobruk, Ethiopia], last: Italian Somaliland}
    - {token: Asia, by: Americans, most: Shantung, last: Shanghai}
    - {token: Occupation, by: Russians, most: [Poland, Finland, Bulgaria], last: Iraq}
    - token: Diplomacy
      by: British
      most: [Brazil, Crete, Eastern Persia, Greece, Northwest Persia, Persia, Yugoslavia]
      last: Eire
  who: $by
  start: battle
  owners: {$by: $most}
  play: battle
  expect: {not: {has_token: $token}}
  then:
    - owners: {$by: $last}
      play: noncombat move
      expect: {has_token: $token, message: $token}

Each place of a token is needed:
  for_each:
    - {token: Africa, by: Italians, all: &coast [Morocco, Algeria, Tunisia, Libya, Tobruk, Alexandria, Egypt], but: Egypt}
    - {token: Africa, by: Italians, all: *coast, but: Tobruk}
    - {token: Africa, by: Italians, all: *coast, but: Alexandria}
    - {token: Africa, by: Italians, all: *coast, but: Libya}
    - {token: Africa, by: Italians, all: *coast, but: Tunisia}
    - {token: Africa, by: Italians, all: *coast, but: Algeria}
    - {token: Asia, by: Japanese, all: &asia [India, Malaya, Kwangtung, Kiangsu], but: Kiangsu}
    - {token: Asia, by: Japanese, all: *asia, but: India}
    - {token: Asia, by: Japanese, all: *asia, but: Kwangtung}
    - {token: Asia, by: Americans, all: *asia, but: Kwangtung}
    - {token: Asia, by: Americans, all: *asia, but: Malaya}
    - {token: Asia, by: Americans, all: *asia, but: India}
    - {token: Occupation, by: Russians, all: [Poland, Finland, Bulgaria, Iraq], but: Poland}
    - {token: Africa, by: British, all: [Libya, Tobruk, Ethiopia, Italian Somaliland], but: French West Africa}
  who: $by
  start: battle
  owners: {$by: $all}
  then:
    - owners: {Neutral_True: $but}
      play: battle
      expect: {not: {has_token: $token}}

The Axis powers hold their land together:
  who: Axis
  owners: {Germans: [Morocco, Algeria], Japanese: Egypt, Italians: [Tunisia, Alexandria]}
  play: {after: battle, of: Germans}
  expect: {tokens: {Axis: [Africa]}}

Economy takes 144 IPCs of land:
  who: Axis
  # The Axis start with 66. These add 20, 12, 10, 6, 4, 3, 3, 3, 3, 3, 2, 2, 2, 2 and 2.
  owners:
    Germans:
      [Eastern United States, Central United States, Western United States, United Kingdom, France, Russia, India,
       Malaya, Kwangtung, Southern France, Ukraine, Caucasus, Egypt, Quebec, Ontario]
  play: {after: battle, of: Germans}
  expect: {territory_value: {exactly: 143}, not: {has_token: Economy}}
  then:
    - owners: {Japanese: Burma}
      play: {after: noncombat move, of: Germans}
      expect: {territory_value: {exactly: 144}, has_token: Economy}

Paris must fall before it is liberated:
  who: Germans
  start: battle
  capture: {Germans: Paris}
  play: battle
  expect: {tokens: {Allies: []}}
  then:
    - who: British
      start: battle
      capture: {British: Paris}
      play: battle
      expect: {tokens: {Allies: [Europe]}}

A token is never lost, and never won twice:
  who: Germans
  start: combat move
  owners: {Germans: London}
  play: combat move
  expect: {tokens: {Axis: [London]}}
  then:
    - owners: {British: London}
      play: battle
      expect: {tokens: {Axis: [London]}}
    - owners: {Germans: London}
      play: noncombat move
      expect: {score: 1, no_message: token}

Both cities are one Supremacy token:
  who: Axis
  owners: {Japanese: [Washington, San Francisco]}
  play: {after: battle, of: Germans}
  expect: {score: 1}

Nobody wins before round 8 ends:
  tokens: {Axis: [London, Moscow, Sydney]}
  start: {round: 7, before: collect income, of: French}
  play: round
  expect: {winner: none}
  then:
    - start: {round: 8, before: turn, of: French}
      play: {into: collect income, of: French}
      expect: {winner: none}
    - play: round
      expect: {winner: Axis}

The base game's victory is gone:
  owners: {Germans: [Europe victory cities, Pacific victory cities]}
  start: {before: collect income, of: French}
  play: round
  expect: {winner: none}

The side with more tokens wins, and the Allies win a tie:
  for_each:
    - {axis: [], allies: [], winner: Allies, case: none each}
    - {axis: [London], allies: [], winner: Axis, case: one to none}
    - {axis: [London, China], allies: [Rome, Pacific], winner: Allies, case: two each}
    - {axis: [London, China, Asia], allies: [Rome, Pacific], winner: Axis, case: three to two}
    - {axis: [London], allies: [Rome, Pacific], winner: Allies, case: one to two}
  tokens: {Axis: $axis, Allies: $allies}
  start: {round: 8, before: collect income, of: French}
  play: round
  expect: {winner: $winner}
