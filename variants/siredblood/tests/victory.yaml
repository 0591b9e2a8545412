Each city is one point:
  who: Axis
  expect: {score: 5} # Berlin, Rome, Warsaw, Tokyo and Shanghai.
  then:
    - {owners: {Germans: [Washington, San Francisco, Ottawa]}, expect: {score: 5}}
    - {owners: {Germans: [Paris, London, Leningrad, Moscow, Stalingrad], Italians: Cairo}, expect: {score: 11}}
    - {owners: {Japanese: [Hong Kong, Manila, Calcutta, Sydney, Honolulu]}, expect: {score: 16}}
    - {owners: {Americans: [Berlin, Rome, Warsaw, Tokyo, Shanghai]}, expect: {score: 11}}

A region is one point, and only when whole:
  who: Axis
  then:
    - {owners: {Germans: [Sudan, Kenya]}, expect: {score: 5}}
    - {owners: {Japanese: British Somaliland}, expect: {score: 6}}
    - {owners: {Germans: [Persia, Northwest Persia, Caucasus]}, expect: {score: 6}} # Iraq only leans to the Axis.
    - {owners: {Italians: Iraq}, expect: {score: 7}}
    - {owners: {Japanese: [Java, Sumatra, Celebes]}, expect: {score: 7}}
    - {owners: {Japanese: Dutch New Guinea}, expect: {score: 8}}
    - {owners: {Germans: [Ukraine, Urals]}, expect: {score: 8}}
    - {owners: {Japanese: Siberia}, expect: {score: 9}}
    - {owners: {Italians: [Morocco, Algeria, Tunisia, Alexandria, Cairo, Greece]}, expect: {score: 10}} # Cairo.
    - {owners: {Germans: Crete}, expect: {score: 11}}
    - {owners: {Japanese: {in: China, except: Sikang}}, expect: {score: 11}}
    - {owners: {Japanese: Sikang}, expect: {score: 12}}
    - {owners: {Japanese: [Burma, Shan State, Malaya]}, expect: {score: 12}}
    - {owners: {Japanese: French Indo China}, expect: {score: 13}}

Four Pacific islands are a point:
  who: Axis
  owners: {Japanese: [Guam, Borneo, Fiji, Ceylon, New Britain]}
  expect: {score: 5}
  then: {owners: {Japanese: Midway}, expect: {score: 6}}

The Mediterranean point needs the Allies off all five islands:
  who: Axis
  owners: {Italians: Malta}
  expect: {score: 5}
  then:
    - {owners: {Italians: Cyprus}, expect: {score: 6}}
    - {owners: {British: Crete}, expect: {score: 5}}

The Atlantic wall needs four land units in each place:
  who: Axis
  owners: {Germans: Normandy}
  units:
    Germans: {Normandy: 4 infantry, Denmark: "2 infantry, 2 fighters", Norway: "3 infantry, 1 tank"}
    Italians: {Denmark: 1 artillery}
  expect: {score: 5}
  then: {units: {Italians: {Denmark: 2 artillery}}, expect: {score: 6}}

Twelve points win when round 8 ends:
  for_each:
    - {round: 8, last: Guam, points: 11, winner: Allies}
    - {round: 8, last: Manila, points: 12, winner: Axis}
    - {round: 7, last: Manila, points: 12, winner: none}
  start: {round: $round, before: collect income, of: French}
  owners: {Germans: [Paris, Leningrad, Stalingrad, Cairo], Japanese: [Hong Kong, Honolulu, $last]}
  play: round
  expect: {who: Axis, score: $points, winner: $winner}

The engine counts the regions too:
  for_each: [{land: Iraq, winner: Axis}, {land: Syria, winner: Allies}]
  start: {round: 8, before: collect income, of: French}
  owners:
    Germans: [Sudan, Kenya, British Somaliland, Soviet resources, Persia, Northwest Persia, Caucasus, $land]
    Japanese: [China, Guam, Midway, Fiji, Samoa, Java, Sumatra, Celebes, Dutch New Guinea]
    Italians: [Malta, Cyprus]
  play: round
  expect: {winner: $winner}

Capitals do not end the game:
  start: {round: 3, before: collect income, of: French}
  owners: {Americans: [Berlin, Rome, Tokyo]}
  play: round
  expect: {winner: none}

An Allied Italy scores for nobody, and wins with the Allies:
  for_each:
    - {last: Guam, result: "victory: Allies: Holding out with Italy", other: "victory: Allies: Holding out"}
    - {last: Sydney, result: "victory: Axis: Twelve points without Italy", other: "victory: Axis: Twelve points"}
  start: {round: 8, before: battle, of: French}
  owners:
    Germans: [Paris, Leningrad, Stalingrad, Moscow, Malta, Cyprus]
    Japanese: [Hong Kong, Honolulu, Manila, $last]
  capture: {French: Rome}
  play: round
  expect: {applied: $result, not_applied: $other}

The engine counts North Africa, Southeast Asia and the Atlantic wall:
  for_each: [{garrison: 4, winner: Axis}, {garrison: 3, winner: Allies}]
  start: {round: 8, before: collect income, of: French}
  owners:
    Germans: [Paris, Normandy, Leningrad, Moscow]
    Italians: [Morocco, Algeria, Tunisia, Alexandria, Cairo, Greece, Crete]
    Japanese: [Burma, Shan State, Malaya, French Indo China]
  units: {Germans: {Normandy: 4 infantry, Denmark: 4 tanks, Norway: none}, Italians: {Norway: $garrison infantry}}
  play: round
  expect: {winner: $winner}
