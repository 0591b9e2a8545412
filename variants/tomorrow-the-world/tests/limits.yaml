An industry places 6 units, and no more:
  shows: Industry
  who: Japanese
  start: place
  hand: 7 infantry
  place: {Japan: 6 infantry}
  refused: {place: {Japan: 1 infantry}}

Nothing is placed without an industry:
  shows_not: Industry
  who: Japanese
  start: place
  hand: 1 infantry
  refused: {place: {China: 1 infantry}}

Infantry intercepts in a mountain:
  who: UN_for_Japan
  owners: {Germans: Caucasus, UN_for_Japan: Levant}
  units: {Germans: {Caucasus: 1 air wing, Ukraine: 1 infantry, Persia: none}, UN_for_Japan: {Levant: 1 rebels}}
  choose: {scramble: true}
  dice: {Cloning: 10, Germans: 5, others: 10}
  start: {round: 1}
  move: {units: 1 rebels, from: Levant, to: Caucasus}
  play: UN battles
  expect: {units: {UN_for_Japan: {Caucasus: none}}}

A rebellion may rise in winter tundra:
  who: UN_for_Japan
  start: {round: 4}
  clear: Urals
  dice: {New rebellions: 1, others: 10}
  place: {Urals: 1 rebels}
  play: {before: combat move, of: Germans}
  then: {who: Germans, refused: {move: {units: 1 infantry, from: Muscovy, to: Urals}}}
