Tundra is rough in summer, clear in autumn, closed in winter and rough again in spring:
  # Infantry defends at 4, so a 5 hits only on rough ground.
  who: Japanese
  clear: [Caucasus, Tibet]
  dice: {Germans: 5, others: 10}
  then:
    - for_each:
        - {round: 2, now: summer, left: none}
        - {round: 3, now: autumn, left: 1 infantry}
      units: {Japanese: {Siberia: 1 infantry, Urals: none}}
      start: {round: $round}
      play: {into: UN movement, of: UN_for_Japan}
      expect: {season: $now, message: It is $now.}
      then:
        - start: {round: $round, before: combat move}
          move: {units: 1 infantry, from: Siberia, to: Urals}
          play: first round
          expect: {units: {Japanese: {Urals: $left}}}
    - who: UN_for_Japan
      units: {UN_for_Japan: {Muscovy: 2 rebels}, Germans: {Muscovy: none}, Japanese: {Urals: none}}
      start: {round: 4}
      refused: {move: {units: 1 rebels, from: Muscovy, to: Urals}}
    - who: Japanese
      units: {Japanese: {Siberia: 1 infantry}}
      start: {round: 5}
      play: {into: UN movement, of: UN_for_Japan}
    - start: {round: 5, before: combat move}
      move: {units: 1 infantry, from: Siberia, to: Urals}
      play: first round
      expect: {season: spring, units: {Japanese: {Urals: none}}}

Rough ground helps the defender, and clear ground does not:
  who: Japanese
  shows: Terrain
  shows_not: Terrain
  units: {Germans: {Kazakhstan: 1 infantry}}
  start: combat move
  dice: {Germans: 5, others: 10}
  move: [{units: 1 infantry, from: India, to: Persia}, {units: 1 infantry, from: Sinkiang, to: Kazakhstan}]
  play: first round
  expect: {units: {Japanese: {Persia: none, Kazakhstan: 1 infantry}}}

Infantry spends its whole move to enter a mountain:
  who: Germans
  clear: Caucasus
  start: combat move
  refused: {move: {units: 1 infantry, from: Ukraine, to: Caucasus}}
  move: {units: 1 minor ally, from: Italy, to: Levant}
  expect: {not_applied: [Mountain march, Calendar]}
  then:
    - move: {units: 1 infantry, from: Germany, to: Ukraine}
    - play: {into: mountain march}
      refused:
        - move: {units: 2 infantry, from: Ukraine, to: Caucasus} # One of them has moved.
        - move: {units: 1 Goering corps, from: Ukraine, to: Caucasus}
        - move: {units: 1 infantry, from: Muscovy, via: Ukraine, to: Caucasus}
      move: {units: 1 infantry, from: Levant, to: Caucasus}
    - play: {into: noncombat move}
      refused: {move: {units: 1 infantry, from: Caucasus, to: Persia}}
    - play: noncombat move
      expect: {controls: Caucasus, abilities: {infantry: {move: 2}}}

Units out of supply are halved, rounding up, until their line opens again:
  who: Germans
  owners: {UN_for_Japan: [Muscovy, Ukraine]}
  units: {Germans: {Urals: "6 infantry", Kazakhstan: "1 armour, 1 Goering corps, 1 air wing"}}
  then:
    - owners: {UN_for_Japan: Persia}
      start: combat move
      play: {into: combat move}
      expect:
        units:
          Germans:
            Urals: 6 cut_off_infantry
            Kazakhstan: 1 cut_off_armour, 1 cut_off_Goering_corps, 1 cut_off_air_wing
            Levant: 1 infantry
        abilities:
          cut_off_infantry: {attack: 2, defense: 2, move: 1} # From 3, 4 and 2.
          cut_off_armour: {attack: 3, defense: 3, move: 2} # From 6, 5 and 3.
      refused: {move: {units: 1 cut_off_infantry, from: Urals, via: Kazakhstan, to: Persia}}
      move: {units: 1 cut_off_infantry, from: Urals, to: Kazakhstan}
    - owners: {Germans: Muscovy}
      play: {into: combat move, of: Japanese}
      expect: {units: {Germans: {Urals: 5 infantry, Kazakhstan: "1 infantry, 1 armour, 1 Goering corps, 1 air wing"}}}

Six units fill a dot:
  who: Germans
  shows: Stacking
  shows_not: Stacking
  units: {Germans: {Ukraine: 5 infantry}}
  start: combat move
  refused: {move: {units: 2 infantry, from: Kazakhstan, to: Ukraine}}
  move: {units: 1 infantry, from: Kazakhstan, to: Ukraine}

A battle lasts two rounds, and the survivors stay:
  who: Germans
  shows: Rounds of combat
  shows_not: Rounds of combat
  units: {Japanese: {Sinkiang: 3 infantry}}
  start: combat move
  dice: {Germans: 1, others: 10}
  move: {units: 1 armour, from: Kazakhstan, to: Sinkiang}
  play: noncombat move
  expect: {units: {Germans: {Sinkiang: 1 armour}, Japanese: {Sinkiang: 1 infantry}}, owners: {Japanese: Sinkiang}}

Paratroops drop from an air wing:
  who: Germans
  clear: Siberia
  start: combat move
  move: {units: "1 air wing, 1 Flieger corps", from: Germany, via: [Muscovy, Urals], to: Siberia, airlift: true}
  play: first round
  expect: {controls: Siberia}
