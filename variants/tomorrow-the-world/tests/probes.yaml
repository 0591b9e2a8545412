# What a player out to win would try: edge cases, rules in combination, and things done in an odd order.

Infantry does not march and then climb:
  who: Germans
  start: combat move
  move: {units: 1 infantry, from: Germany, to: Ukraine}
  play: {into: germansMountainMarchCombatMove}
  refused: {move: {units: 2 infantry, from: Ukraine, to: Caucasus}}

Infantry that has climbed stops for the turn:
  who: Germans
  start: combat move
  clear: Caucasus
  play: {into: germansMountainMarchCombatMove}
  move: {units: 1 infantry, from: Ukraine, to: Caucasus}
  then:
    - play: {into: noncombat move}
      refused: {move: {units: 1 infantry, from: Caucasus, to: Levant}}

Paratroops are not dropped on a mountain:
  who: Germans
  start: combat move
  refused: {move: {units: "1 air_wing, 1 Flieger_corps", from: Germany, via: [Ukraine], to: Caucasus, airlift: true}}

An order is not placed on the board:
  who: Germans
  start: purchase
  buy: 1 submarine
  refused:
    - place: {Germany: 1 submarine_due_in_2}
    - place: {Atlantic: 1 submarine_due_in_2}
    - place: {Orders of Japanese: 1 submarine_due_in_2}

A second Goering corps is not ordered while the first is cut off:
  who: Germans
  start: noncombat move
  units: {Ukraine: 1 cut_off_Goering_corps}
  play: {into: purchase}
  refused: {buy: 1 Goering_corps}

A minor ally that is only cut off is not rebuilt:
  who: Germans
  start: noncombat move
  units: {Italy: 1 minor_ally, Persia: 1 cut_off_minor_ally}
  expect: {not_offered: Rebuild a minor ally}

A minor ally at sea is not rebuilt:
  who: Germans
  start: noncombat move
  move: {units: 2 minor_ally, from: Italy, to: Mediterranean}
  expect: {not_offered: Rebuild a minor ally}

A minor ally at level 9 overthrows its master:
  who: Germans
  start: noncombat move
  units: {Italy: none}
  tracks: {Rebellion against Germans: 9}
  act: Rebuild a minor ally
  play: {into: purchase}
  expect: {winner: Japanese}

Gas is not used twice for one round:
  who: Germans
  start: combat move
  move: {units: 2 infantry, from: Persia, to: India}
  act: Attack with gas in India
  refused: {act: Attack with gas in India}

A minor ally is rebuilt in a full dot:
  who: Germans
  start: noncombat move
  units: {Italy: 6 infantry}
  act: Rebuild a minor ally
  expect: {units: {Italy: "6 infantry, 1 minor_ally"}}
