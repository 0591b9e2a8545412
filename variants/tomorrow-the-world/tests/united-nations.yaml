A rebel clones on a roll no higher than its opponent's level:
  # The engine's 1 is the notes' 0. Japan runs the rebels in the Caucasus, so Germany's level counts.
  for_each:
    - {level: 2, die: 3, rebels: 2}
    - {level: 2, die: 4, rebels: 1}
    - {level: 8, die: 9, rebels: 2}
    - {level: 8, die: 10, rebels: 1}
    - {level: 9, die: 10, rebels: 2}
  tracks: {Rebellion against Germans: $level, Rebellion against Japanese: 5}
  dice: {Cloning: $die}
  start: {round: 2}
  play: {into: UN movement}
  expect: {units: {UN_for_Japan: {Caucasus: $rebels rebels}}}

A clone needs room, and no enemy:
  units: {UN_for_Japan: {Caucasus: 2 rebels, Levant: 1 rebels}, UN_for_Germany: {Tibet: none}}
  dice: 1
  start: {round: 2}
  play: {into: UN movement}
  expect: {units: {UN_for_Japan: {Caucasus: 2 rebels, Levant: 1 rebels}}}

Half of all rolls clone at level 4:
  tracks: {Rebellion against Germans: 4}
  start: {round: 2}
  odds:
    of: {play: {into: UN movement}}
    that: {who: UN, has_units: {exactly: 2, of: rebels, in: Caucasus}}
    are: 5 in 10
    tries: 100

Rebels behind one power's lines are run by the other:
  units: {UN_for_Germany: {Caucasus: 2 rebels, Tibet: none}, UN_for_Japan: {Caucasus: none, Tibet: 2 rebels}}
  start: {round: 2}
  play: {into: UN movement}
  expect:
    units: {UN_for_Japan: {Caucasus: 2 rebels, Tibet: none}, UN_for_Germany: {Caucasus: none, Tibet: 2 rebels}}

Each rebel between the lines rolls for itself:
  # Persia links to three German dots and one Japanese.
  for_each:
    - {dice: [3, 3], japan: 2 rebels, germany: none}
    - {dice: [4, 3], japan: 1 rebels, germany: 1 rebels}
    - {dice: [1, 4], japan: 1 rebels, germany: 1 rebels}
    - {dice: [4, 4], japan: none, germany: 2 rebels}
  owners: {Germans: Caucasus, UN_for_Japan: Persia}
  units: {UN_for_Japan: {Persia: 2 rebels}}
  dice: {Between the lines: $dice}
  start: {round: 2}
  play: {into: UN movement}
  expect: {units: {UN_for_Japan: {Persia: $japan}, UN_for_Germany: {Persia: $germany}}}

Three times out of four they hate the Germans:
  owners: {Germans: Caucasus, UN_for_Germany: Persia}
  clear: Tibet
  units: {UN_for_Germany: {Persia: 1 rebels}, Japanese: {Persia: 1 infantry}} # A rebel in a battle does not clone.
  start: {round: 2}
  odds:
    of: {play: {into: UN movement}}
    that: {who: UN_for_Japan, has_units: {of: rebels, in: Persia}}
    are: 3 in 4
    tries: 100

A clone is made before control is settled, and Japan's rebels move first:
  shows: [The UN phase, Rebels]
  shows_not: [The UN phase, Rebels]
  clear: [Levant, Persia, Siam]
  units: {UN_for_Japan: {Caucasus: none}, UN_for_Germany: {Levant: 1 rebels}}
  tracks: {Rebellion against Germans: 2, Rebellion against Japanese: 9}
  dice: {Cloning: 10}
  start: {round: 2}
  play: {into: UN movement}
  expect:
    units: {UN_for_Japan: {Levant: 2 rebels}}
    abilities: {rebels: {attack: 2, defense: 2}}
  refused:
    - move: {units: 1 rebels, from: Tibet, to: Siam}
    - move: {units: 1 rebels, from: Levant, via: [Caucasus, Persia], to: Kazakhstan}
    - move: {units: 1 rebels, from: Levant, to: Mediterranean}
  move: {units: 2 rebels, from: Levant, via: Caucasus, to: Persia}
  then:
    - who: UN_for_Germany
      move: {units: 1 rebels, from: Tibet, to: Siam}

Rebels never sail:
  who: UN_for_Japan
  clear: Levant
  units: {UN_for_Japan: {Levant: 2 rebels, Mediterranean: 1 transport}, Germans: {Mediterranean: none}}
  start: {round: 2}
  refused: {move: {units: 1 rebels, from: Levant, to: Mediterranean}}

Neighbours intercept rebels, and nobody else:
  who: UN_for_Japan
  clear: Levant
  choose: {scramble: true}
  dice: {Cloning: 10, Germans: 1, others: 10}
  start: {round: 1}
  move: {units: 1 rebels, from: Caucasus, to: Levant}
  play: UN battles
  expect: {units: {UN_for_Japan: {Levant: none}, Germans: {Italy: 2 minor ally, Persia: 2 infantry}}, owners: {Germans: Levant}}
  then:
    - who: Japanese
      clear: Kazakhstan
      start: combat move
      expect: {not_applied: Interception}
      move: {units: 1 infantry, from: Sinkiang, to: Kazakhstan}
      play: first round
    - expect: {controls: Kazakhstan}

An air wing fights for the rebels, and flies no more that turn:
  # Only the air wing hits on a 5.
  who: UN_for_Japan
  dice: {Cloning: 10, New rebellions: 10, Germans: 10, others: 5}
  start: {round: 1}
  move: {units: 1 rebels, from: Caucasus, to: Levant}
  then:
    - who: Japanese
      expect: {not_offered: "Support the rebels (Japanese, Persia, air_wing)"}
      act: Support the rebels (Japanese, Levant, air_wing)
      play: {after: UN battles, of: UN_for_Japan}
    - expect: {units: {UN_for_Japan: {Levant: 1 rebels}, Germans: {Levant: none}}, owners: {UN_for_Japan: Levant}}
      play: {into: noncombat move}
    - expect: {has_units: {exactly: 0, of: air wing}}
      place: {Japan: 1 air wing}

Each point of the level is a roll, and 0 to 2 raises a rebellion:
  for_each:
    - {level: 2, die: 3, hand: 2 rebels}
    - {level: 9, die: 3, hand: 9 rebels}
    - {level: 9, die: 4, hand: none}
  who: UN_for_Japan
  tracks: {Rebellion against Germans: $level}
  dice: $die
  start: new rebellions
  expect: {not_applied: New rebellions}
  then:
    - play: {into: new rebellions}
      expect: {hand: $hand}

Two rolls raise no rebellion 49 times in 100:
  who: UN_for_Japan
  start: new rebellions
  odds:
    of: {play: {into: new rebellions}}
    that: {hand: none}
    are: 49%
    tries: 100

A rebellion takes an empty dot of the power that rolled:
  who: UN_for_Japan
  clear: [Muscovy, Manchuria, Urals]
  dice: 1
  start: new rebellions
  refused: [{place: {Ukraine: 1 rebels}}, {place: {Manchuria: 1 rebels}}]
  place: {Urals: 1 rebels, German underground: 1 rebels}
  play: new rebellions
  expect:
    owners: {UN_for_Japan: [Urals, Muscovy]}
    units: {UN_for_Japan: {Urals: 1 rebels, Muscovy: 1 rebels, German underground: none}}

A raised level lasts for one UN phase, and conquests keep it up:
  who: UN_for_Germany
  owners: {Germans: [India, Sinkiang, Tibet]}
  tracks: {Rebellion against Germans: 9, Rebellion against Japanese: 7}
  dice: 10
  start: new rebellions
  expect: {not_applied: The level falls back}
  then:
    - play: new rebellions
      expect: {track: {Rebellion against Germans: 4, Rebellion against Japanese: 2}}
