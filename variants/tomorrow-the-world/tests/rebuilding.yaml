Each unit arrives after its delay:
  who: Germans
  shows: Rebuilding delays
  shows_not: Rebuilding delays
  units: {Germans: {Germany: 1 industry, Ukraine: none}}
  money: 40
  start: purchase
  buy: 1 infantry, 1 transport, 1 air wing, 2 paratroops, 1 submarine, 1 Goering corps, 1 Flieger corps
  refused: {place: {Germany: 1 air_wing_due_in_1}}
  place:
    Germany: 1 infantry
    Orders of Germans: >
      1 transport_due_in_1, 1 air_wing_due_in_1, 2 paratroops_due_in_1, 1 submarine_due_in_2,
      1 Goering_corps_due_in_2, 1 Flieger_corps_due_in_2
  then:
    - play: place
    - start: {round: 2, before: place}
      play: {into: place}
      expect: {hand: "1 transport, 1 air wing, 2 paratroops"}
      place: {Germany: "1 air wing, 2 paratroops", Atlantic: 1 transport}
    - play: place
    - start: {round: 3, before: place}
      play: {into: place}
      expect: {hand: "1 submarine, 1 Goering corps, 1 Flieger corps", units: {Germans: {Orders of Germans: none}}}

A named corps cannot be rebuilt while it lives or is on order:
  who: Germans
  then:
    - for_each:
        - {place: Ukraine, unit: Goering_corps}
        - {place: Ukraine, unit: cut_off_Goering_corps}
        - {place: Orders of Germans, unit: Goering_corps_due_in_1}
        - {place: Orders of Germans, unit: Goering_corps_due_in_2}
      clear: [Ukraine, Orders of Germans]
      units: {Germans: {$place: 1 $unit}}
      start: purchase
      refused: {buy: 1 Goering corps}

Half down and half on delivery:
  who: Japanese
  shows: Home ports
  shows_not: Home ports
  clear: Pacific
  money: 8
  start: purchase
  expect: {prices: {fleet: 8, reduced_fleet: 4}}
  buy: 1 reduced fleet
  place: {Orders of Japanese: 1 reduced_fleet_due_in_2}
  then:
    - expect: {money: 4, not_offered: Complete a fleet}
    - start: {round: 2, before: place}
      play: place
    - start: {round: 3, before: place}
      refused: {place: {China Sea: 1 reduced fleet}}
      place: {Pacific: 1 reduced fleet}
      act: Complete a fleet
      expect: {money: 0, units: {Japanese: {Pacific: 1 fleet}}}

Each minor ally that returns raises the level:
  who: Germans
  clear: Italy
  start: minor allies
  act: [Rebuild a minor ally, Rebuild a minor ally]
  expect:
    gained: -4
    units: {Germans: {Italy: 2 minor ally}}
    track: {Rebellion against Germans: 4, Rebellion against Japanese: 2}

A minor ally needs a lost counter and a friendly home in supply:
  who: Japanese
  start: minor allies
  expect: {not_offered: Rebuild a minor ally}
  then:
    - clear: Siam
      expect: {offered: Rebuild a minor ally}
    - owners: {Germans: [Philippines, India]}
      expect: {not_offered: Rebuild a minor ally}
    - owners: {Japanese: Philippines, Germans: Siam}
      expect: {not_offered: Rebuild a minor ally}
