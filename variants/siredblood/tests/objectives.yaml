Five submarines, wherever they are, after placing:
  who: Germans
  start: purchase
  clear: 103 Sea Zone
  play: turn
  expect: {paid: {Wolf packs: 0}}
  then:
    - start: {round: 2, before: purchase}
      buy: 1 submarine
      place: {113 Sea Zone: 1 submarine}
      play: turn
      expect: {paid: {Wolf packs: 5}}

Ukraine, Urals and Siberia:
  who: Russians
  start: collect income
  play: turn
  expect: {paid: {Resources: 3}, gained: 40}
  then:
    - start: {round: 2, before: collect income}
      owners: {Japanese: Siberia}
      play: turn
      expect: {paid: {Resources: 0}}

Japan's islands, Burma and China:
  who: Japanese
  start: collect income
  owners: {Japanese: [{in: China, except: Sikang}, Ceylon, Borneo, Hawaii, New Britain, New Hebrides]}
  play: turn
  expect: {paid: {Island bases: 0, Burma: 0, All of China: 0}}
  then:
    - start: {round: 2, before: collect income}
      owners: {Japanese: [Sikang, Burma, Guam, Midway, Fiji]}
      play: turn
      expect: {paid: {Island bases: 9, Burma: 5, All of China: 10}}

Italy earns 1 for each part of East Africa:
  who: Italians
  start: collect income
  owners: {Italians: [Kenya, Sudan], Germans: British Somaliland}
  play: turn
  expect: {paid: {"Italians: East Africa": 4}}
  then:
    - start: {round: 2, before: collect income}
      owners: {British: East Africa}
      play: turn
      expect: {paid: {"Italians: East Africa": 0}}
