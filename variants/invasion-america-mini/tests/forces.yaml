Everyone deploys in their own region, and turn 4 begins:
  shows: Sequence of play
  then:
    - who: ESC
      expect: {hand: 40 army}
      refused: [{place: {"1414": 1 army}}, {place: {"1912": 1 army}}]
      place: {"1712": 20 army, "1713": 20 army}
    - who: SAU
      expect: {hand: 25 army}
      refused: {place: {"1512": 1 army}}
      place: {"1413": 20 army, "1314": 5 army}
    - who: PAL
      expect: {hand: 40 army}
      place: {China: 20 army, Japan: 20 army}
    - who: USA
      play: {into: US deployment}
      expect: {hand: 50 army, not_applied: Supply}
      refused: [{place: {"2309": 1 army}}, {place: {"1413": 1 army}}]
      place: {"1512": 10 army, "2903": 5 army, "1910": 20 army, "2108": 15 army}
    - play: {into: Canadian deployment}
      expect: {hand: 12 army}
      refused: [{place: {"2210": 1 army}}, {place: {"2903": 1 army}}, {place: {"1512": 1 army}}]
      place: {"2309": 7 army, "2805": 5 army}
    - play: {into: combat move, of: ESC}
      expect: {round: 4, has_units: {exactly: 62, of: army}}
    - play: {into: US reinforcements}
      place: {"2210": 14 army}
      expect: {not_applied: Deployment}

At most 20 armies stand in a hex or attack it:
  shows: Stacking
  who: USA
  start: combat move
  owners: {ESC: "2109"}
  units: {USA: {"2110": 19 army, "2210": 20 army, "2111": 2 army}, ESC: {"2109": 1 army}}
  refused: {move: {units: 2 army, from: "2111", to: "2110"}}
  move: [{units: 1 army, from: "2111", to: "2110"}, {units: 20 army, from: "2210", to: "2109"}]
  then:
    - refused: {move: {units: 1 army, from: "2110", to: "2109"}}

The coalitions are reinforced at their own home ports:
  for_each:
    - {coalition: ESC, points: 9, port: "1713", elsewhere: "1414"}
    - {coalition: SAU, points: 9, port: "1414", elsewhere: "1314"}
    - {coalition: PAL, points: 10, port: China, elsewhere: "1712"}
  who: $coalition
  start: place
  hand: none
  play: {into: place}
  expect: {hand: $points army}
  refused: {place: {$elsewhere: 1 army}}
  place: {$port: $points army}

Invaders arrive at port counters and occupied ports, even beside the enemy:
  who: ESC
  start: place
  hand: none
  owners: {ESC: ["1910", "1911", "2012", "2011", "2210"]}
  units: {ESC: {"1910": +1 army, "2012": 1 port_counter, "2011": 1 army, "2210": +1 army}, USA: {"2010": 5 army}}
  refused:
    - place: {"1911": 1 army} # A port with no garrison.
    - place: {"2011": 1 army}
    - place: {"2210": 1 army} # Industry is no port.
  place: {"1910": 5 army, "2012": 4 army}

Reinforcements that do not fit are lost:
  shows_not: Stacking
  who: ESC
  start: place
  hand: none
  units: {Cuba: +18 army}
  refused: {place: {"1712": 3 army}}
  place: {"1712": 2 army, "1713": 2 army}
  play: turn
  expect: {hand: none, has_units: {exactly: 40, of: army}, not_applied: Defender reinforcements}

The defender gets 8 and 4, and 1 for each industrial hex:
  for_each:
    - {lost: "2012", us: 14, canada: 6}
    - {lost: "1910", us: 13, canada: 6}
    - {lost: "2313", us: 14, canada: 5}
    - {lost: Industrial hexes, us: 8, canada: 4}
  who: USA
  start: US reinforcements
  hand: none
  owners: {SAU: $lost}
  play: {into: US reinforcements}
  expect: {hand: $us army, not_applied: Invader reinforcements}
  then:
    - play: {into: Canadian reinforcements}
      expect: {hand: $canada army}

Each country is reinforced on its own industrial hexes:
  shows_not: One country
  who: USA
  start: US reinforcements
  hand: none
  refused: [{place: {"2309": 1 army}}, {place: {"2110": 1 army}}, {place: {"1911": 1 army}}]
  place: {"2210": 14 army}
  then:
    - play: {into: Canadian reinforcements}
      refused: [{place: {"2210": 1 army}}, {place: {"2306": 1 army}}]
      place: {"2309": 6 army}
    - play: {into: combat move}
      expect: {has_units: {exactly: 0, of: depot}}

Beside the enemy, the defender arrives only where it has an army:
  who: USA
  start: US reinforcements
  hand: none
  owners: {ESC: ["2110", "1911"]}
  units: {ESC: {"2110": 1 army, Atlantic: +1 army}, USA: {"2211": +1 army}}
  refused: {place: {"2210": 1 army}}
  # An empty enemy hex and an army at sea have no zone of control.
  place: {"2211": 1 army, "1910": 1 army}

Americans and Canadians march and fight together:
  shows: One country
  who: USA
  start: US reinforcements
  hand: none
  owners: {ESC: "2310"}
  place: {"2211": 2 army}
  then:
    - play: {into: Canadian reinforcements}
      place: {"2309": 2 army}
    - units: {ESC: {"2310": 4 army}}
      move: [{units: 2 army, from: "2211", to: "2310"}, {units: 2 army, from: "2309", to: "2310"}]
      dice: {USA: 1, others: 6}
      play: battle
      expect: {owners: "2310", units: {"2310": 4 army}}
