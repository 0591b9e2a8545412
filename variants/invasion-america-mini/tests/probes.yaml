# What a player out to win would try: edge cases, rules in combination, and things done in an odd order.

An amph does not land twice:
  who: ESC
  start: combat move
  units: {Havana 1712: 12 army}
  move:
    - {units: 10 army, from: Havana 1712, to: Atlantic}
    - {units: 10 army, from: Atlantic, to: Florida 1912}
  refused: {move: {units: 2 army, from: Havana 1712, to: Atlantic}}

An army that has landed does not march on:
  who: ESC
  start: combat move
  units: {Havana 1712: 2 army}
  move:
    - {units: 2 army, from: Havana 1712, to: Atlantic}
    - {units: 2 army, from: Atlantic, to: Florida 1912}
  refused: {move: {units: 1 army, from: Florida 1912, to: Carolina 2012}}

A port counter does not land beside an assault on defenders:
  who: ESC
  start: combat move
  units: {ESC: {Havana 1712: +4 army}, USA: {Florida 1912: 1 army}}
  dice: {ESC: 1, others: 6}
  move:
    - {units: "4 army, 1 port_counter", from: Havana 1712, to: Atlantic}
    - {units: 4 army, from: Atlantic, to: Florida 1912}
  try: {move: {units: 1 port_counter, from: Atlantic, to: Florida 1912}}
  play: {into: noncombat move}
  then:
    - try: {move: {units: 1 port_counter, from: Atlantic, to: Florida 1912}}
      play: turn
      expect: {has_units: {exactly: 0, of: port_counter, in: Florida 1912}}

A port that is left by sea takes no reinforcements:
  who: ESC
  start: battle
  owners: {ESC: New Orleans 1911}
  units: {New Orleans 1911: +1 army}
  play: {into: noncombat move}
  move:
    - {units: 1 army, from: New Orleans 1911, to: Atlantic}
    - {units: 1 army, from: Atlantic, to: Havana 1712}
  refused: {place: {New Orleans 1911: 1 army}}

Sea movement is not doubled by unloading first:
  who: SAU
  start: battle
  units: {Caracas 1414: +20 army}
  play: {into: noncombat move}
  move:
    - {units: 15 army, from: Caracas 1414, to: Atlantic}
    - {units: 15 army, from: Atlantic, to: Guyana 1415}
  refused: {move: {units: 1 army, from: Caracas 1414, to: Atlantic}}

A train needs an army:
  who: USA
  start: battle
  units: {Denver 2108: 1 army}
  play: {into: usaEntrainBidPlace}
  try:
    - place: {Denver 2108: 2 train}
    - place: {Ohio 2111: 1 train}
  then:
    - play: turn
      expect: {has_units: {exactly: 1, of: [army, train], in: everywhere}}

SAU is reinforced though its capital has fallen:
  who: SAU
  start: battle
  capture: {USA: Caracas 1414}
  play: {into: place}
  place: {Guyana 1415: 9 army}

The defender is reinforced though Washington has fallen:
  who: USA
  start: turn
  capture: {ESC: Washington 2112}
  play: {into: place}
  place: {Chicago 2210: 14 army}

A port counter does not walk to an army:
  who: SAU
  start: combat move
  units: {Colombia 1413: 1 army}
  refused: {move: {units: 1 port_counter, from: Caracas 1414, to: Colombia 1413}}

Armies left aboard do not go home to a capital that has fallen:
  who: SAU
  start: combat move
  capture: {USA: Caracas 1414}
  units: {SAU: {Guyana 1415: +2 army}, USA: {Caracas 1414: +1 army}}
  move: {units: 2 army, from: Guyana 1415, to: Atlantic}
  play: {into: sea move}
  expect: {has_units: {exactly: 0, of: army, in: Caracas 1414}}

An assault that fails cannot retreat with a march:
  who: ESC
  start: combat move
  owners: {ESC: New Orleans 1911}
  units: {ESC: {Havana 1712: +2 army, New Orleans 1911: +1 army}, USA: {Carolina 2012: 1 army}}
  dice: [6, 6, 6, 6, 6, 6, 6, 1, 6, 6, 1, 6, 1]
  choose: {retreat_after: 1}
  move:
    - {units: 2 army, from: Havana 1712, to: Atlantic}
    - {units: 2 army, from: Atlantic, to: Carolina 2012}
    - {units: 1 army, from: New Orleans 1911, to: Carolina 2012}
  play: battle
  expect: {has_units: {at_most: 1, of: army, in: [New Orleans 1911, Carolina 2012, Atlantic]}}

A port counter does not walk in the sea move:
  who: SAU
  start: battle
  units: {Brazil 1314: 1 army}
  play: {into: sea move}
  refused: {move: {units: 1 port_counter, from: Caracas 1414, to: Brazil 1314}}

Counters that do not land go home, and can sail next turn:
  who: PAL
  start: combat move
  units: {Japan: +2 army}
  move: {units: 2 port_counter, from: Japan, to: Pacific}
  play: turn
  expect: {units: {Japan: "2 army, 1 home_port, 2 port_counter"}}
  then:
    - start: {round: 5, before: combat move}
      move:
        - {units: "2 army, 1 port_counter", from: Japan, to: Pacific}
        - {units: 2 army, from: Pacific, to: San Francisco 2106}
        - {units: 1 port_counter, from: Pacific, to: San Francisco 2106}

SAU still lands a counter:
  who: SAU
  start: combat move
  units: {Caracas 1414: +2 army}
  move:
    - {units: "2 army, 1 port_counter", from: Caracas 1414, to: Atlantic}
    - {units: 2 army, from: Atlantic, to: Florida 1912}
    - {units: 1 port_counter, from: Atlantic, to: Florida 1912}
  place: {Florida 1912: 9 army}

Reinforcements fill a port to its limit:
  who: PAL
  start: battle
  units: {Japan: +12 army}
  play: {into: place}
  place: {Japan: 8 army}
