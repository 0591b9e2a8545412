A rebel clones on a roll no higher than its opponent's level:
  # The engine's 1 is the notes' 0. Japan runs the rebels in the Caucasus, so Germany's level counts there.
  then:
    - for_each:
        - {germany: 2, japan: 3, die: 4, caucasus: 1, tibet: 2}
        - {germany: 2, japan: 5, die: 3, caucasus: 2, tibet: 2}
        - {germany: 9, japan: 8, die: 10, caucasus: 2, tibet: 1}
      units: {UN_for_Japan: {Caucasus: 1 rebels}, UN_for_Germany: {Tibet: 1 rebels}}
      tracks: {Rebellion against Germans: $germany, Rebellion against Japanese: $japan}
      dice: {Cloning: $die}
      start: {round: 2}
      play: {into: UN movement}
      expect: {units: {UN_for_Japan: {Caucasus: $caucasus rebels}, UN_for_Germany: {Tibet: $tibet rebels}}}

A clone needs room, and no enemy:
  units: {UN_for_Japan: {Caucasus: 2 rebels, Levant: 1 rebels}, UN_for_Germany: {Tibet: none}}
  dice: 1
  start: {round: 2}
  play: {into: UN movement}
  expect: {units: {UN_for_Japan: {Caucasus: 2 rebels, Levant: 1 rebels}}}

Half of all rolls clone at level 4:
  # Ten rebels roll in each try. That 3 to 7 of them clone has a chance of 912 in 1024.
  owners: {UN_for_Japan: dots}
  clear: Tibet
  then:
    - for_each: {dot: [Italy, Ukraine, Muscovy, Levant, Caucasus, Urals, Kazakhstan, Persia, India, Siam]}
      units: {UN_for_Japan: {$dot: 1 rebels}}
    - tracks: {Rebellion against Germans: 4}
      start: {round: 2}
      odds:
        of: {play: {into: UN movement}}
        that: {who: UN, has_units: {at_least: 13, at_most: 17, of: rebels}}
        are: 912 in 1024
        tries: 8

Rebels behind one power's lines are run by the other:
  units: {UN_for_Germany: {Caucasus: 2 rebels, Tibet: none}, UN_for_Japan: {Caucasus: none, Tibet: 2 rebels}}
  start: {round: 2}
  play: {into: UN movement}
  expect:
    units: {UN_for_Japan: {Caucasus: 2 rebels, Tibet: none}, UN_for_Germany: {Caucasus: none, Tibet: 2 rebels}}

Rebels behind the lines that they belong behind stay as they are:
  units: {UN_for_Japan: {Caucasus: 2 rebels}, UN_for_Germany: {Tibet: none}}
  start: {round: 2}
  play: {into: UN movement}
  expect: {units: {UN_for_Japan: {Caucasus: 2 rebels}}, not_applied: [Behind the lines, Between the lines]}

Each rebel between the lines rolls for itself:
  # Persia links to three German dots and one Japanese.
  owners: {Germans: Caucasus, UN_for_Japan: Persia}
  then:
    - for_each:
        - {dice: [3, 3], japan: 2 rebels, germany: none}
        - {dice: [4, 3], japan: 1 rebels, germany: 1 rebels}
        - {dice: [4, 4], japan: none, germany: 2 rebels}
      units: {UN_for_Japan: {Persia: 2 rebels}, UN_for_Germany: {Persia: none}}
      dice: {Between the lines: $dice}
      start: {round: 2}
      play: {into: UN movement}
      expect: {units: {UN_for_Japan: {Persia: $japan}, UN_for_Germany: {Persia: $germany}}}

Three times out of four they hate the nearer power:
  # Eight rebels roll in each try, all beside three dots of one power and one of the other. In each half of the
  # board, at least 3 of the 4 turn on that power 189 times in 256.
  owners: {Germans: Caucasus, Japanese: Tibet}
  units: {UN_for_Germany: {Persia: 2 rebels, Kazakhstan: 2 rebels, India: 2 rebels, Sinkiang: 2 rebels}}
  start: {round: 2}
  odds:
    of: {play: {into: UN movement}}
    that:
      - {who: UN_for_Japan, has_units: {at_least: 3, of: rebels, in: [Persia, Kazakhstan]}}
      - {who: UN_for_Germany, has_units: {at_least: 3, of: rebels, in: [India, Sinkiang]}}
    are: 35721 in 65536
    tries: 10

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
    - move: {units: 1 rebels, from: Tibet, to: Siam, owner: UN_for_Germany}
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
  # Armour hits on a 5, and the infantry in the Levant does not.
  units: {Germans: {Italy: 1 armour}}
  choose: {scramble: true}
  dice: {Cloning: 10, Germans: 5, others: 10}
  start: {round: 1}
  move: {units: 1 rebels, from: Caucasus, to: Levant}
  play: UN battles
  expect: {units: {UN_for_Japan: {Levant: none}, Germans: {Italy: 1 armour, Levant: 1 infantry}}}
  then:
    - who: Japanese
      start: combat move
      units: {Germans: {Urals: 1 minor ally}}
      move: {units: 1 infantry, from: Siberia, to: Urals}
      play: first round
    - expect: {units: {Japanese: {Urals: 1 infantry}}, not_applied: Interception}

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
  who: UN_for_Japan
  expect: {not_applied: New rebellions}
  then:
    - for_each:
        - {level: 2, die: 3, hand: 2 rebels}
        - {level: 9, die: 3, hand: 9 rebels}
        - {level: 9, die: 4, hand: none}
      hand: none
      tracks: {Rebellion against Germans: $level}
      dice: $die
      start: new rebellions
      play: {into: new rebellions}
      expect: {hand: $hand}

Two rolls raise no rebellion 49 times in 100:
  who: UN_for_Japan
  start: new rebellions
  odds:
    of: {play: {into: new rebellions}}
    that: {hand: none}
    are: 49%
    tries: 20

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
