All of Britain's money can be spent in Europe:
  start: {before: turn, of: British}
  act: [Send 10 to the Europe purse, Send 5 to the Europe purse, Send 1 to the Europe purse, Send 1 to the Europe purse]
  refused: {act: Send 1 to the Europe purse}
  then: {who: British, buy: 15 infantry, expect: {money: {British: 0, UK_Pacific: 0}}}
  shows: One British economy

At most 20 a turn are spent in the Pacific, repairs included:
  who: British
  start: actions
  units: {UK_Pacific: {India: 1 major IC (3 damage)}}
  act: [Send 10 to the Pacific purse, Send 10 to the Pacific purse]
  expect: {money: {British: 8, UK_Pacific: 37}, not_applied: Pacific limit}
  then:
    - who: UK_Pacific
      refused: {buy: 7 infantry}
      repair: {India: {major IC: 2}}
      buy: 6 infantry
    - refused: {repair: {India: {major IC: 1}}}
    - {start: {round: 2, before: purchase}, money: 30, buy: 2 fighters, refused: {buy: 1 infantry}}

India is looted for 10, once for each conquest:
  who: Japanese
  start: battle
  war: Commonwealth
  capture: {Japanese: India}
  play: battle
  expect: {money: {Japanese: 36, British: 18, UK_Pacific: 17}}
  then:
    - {start: {before: collect income, of: UK_Pacific}, play: {after: collect income, of: UK_Pacific}}
    - expect: {money: {UK_Pacific: {at_least: 31}}} # 17 less India's 3 are still collected.
    - {start: {round: 2, before: battle}, play: battle, expect: {money: 36}}
    - {start: {round: 2, before: battle, of: British}, capture: {British: India}, play: {after: battle, of: British}}
    - {start: {round: 3, before: purchase}, play: {before: battle}, capture: {Japanese: India}}
    - {play: battle, expect: {money: {Japanese: 46, British: 8}}}

London's fall is worth 20, and splits the economy:
  who: Germans
  start: combat move
  clear: London
  units:
    Germans: {110 Sea Zone: "1 transport, 1 infantry"}
    British: {110 Sea Zone: none, Quebec: "1 tank, 1 major IC (2 damage)", 106 Sea Zone: "1 transport, 1 infantry"}
    French: {110 Sea Zone: none}
  move: {units: 1 infantry, from: 110 Sea Zone, to: London}
  play: battle
  expect:
    money: {Germans: 50, British: 0, UK_Pacific: 17, Canada: 7}
    owners: {Canada: Canada, British: [Scotland, Egypt, Trans-Jordan], Neutral: Canadian waters}
    units:
      Canada: {Ontario: "1 infantry, 1 artillery", Quebec: "1 tank, 1 major IC", 106 Sea Zone: "1 transport, 1 infantry"}
      British: {109 Sea Zone: "1 transport, 1 destroyer"}
    damage: {Quebec: {major IC: 2}}
  then:
    - start: {before: turn, of: British}
      then:
        - {who: UK_Pacific, expect: {not_offered: Send money to Europe}}
        - {who: British, expect: {not_offered: Send money to the Pacific}}
    - {who: UK_Pacific, money: 30, buy: 3 fighters}
    - who: Canada
      buy: 1 tank
      play: {before: noncombat move}
      move: {units: 1 infantry, from: 106 Sea Zone, to: Quebec}
      place: {Quebec: 1 tank}
    - {play: turn, expect: {money: {Canada: 8, British: 0}}}
    - {who: Germans, start: {round: 2, before: battle}, play: battle, expect: {gained: 0}}
  shows_not: One British economy

Canada does nothing while London stands:
  who: Canada
  start: turn
  play: turn
  expect: {money: 0, has_units: {exactly: 0}, territory_value: {exactly: 0}}

Canada builds factories only at home, and uses those it captures:
  start: {before: battle, of: Germans}
  capture: {Germans: [London, Paris, Normandy]}
  play: {after: battle, of: Germans}
  then:
    - who: Canada
      start: {round: 2, before: place}
      owners: {Canada: [Normandy, Norway]}
      hand: "2 minor IC, 1 infantry"
      refused: {place: {Norway: 1 minor IC}}
      place: {Ontario: 1 minor IC, Normandy: 1 infantry}
    - {who: Italians, play: {before: place}, owners: {Italians: Greece}, hand: 1 minor IC, place: {Greece: 1 minor IC}}

Freeing London unites the economy:
  start: {before: battle, of: Germans}
  capture: {Germans: London}
  play: {after: battle, of: Germans}
  then:
    - start: {before: battle, of: British}
      units: {Canada: {110 Sea Zone: 1 destroyer}}
      capture: {British: London}
      play: {after: turn, of: Canada}
      expect:
        owners: {British: Canada}
        money: {Canada: 0}
        all: {who: Canada, has_units: {exactly: 0}}
        units: {British: {Quebec: "1 infantry, 1 tank, 1 minor IC"}}
    - {start: {round: 2, before: turn, of: British}, expect: {offered: Send money to Europe}}

The Pacific purse builds in British Columbia, which stays British:
  who: UK_Pacific
  start: purchase
  buy: 1 airfield
  place: {British Columbia: 1 airfield}
  play: place
  expect: {owners: {British: British Columbia}, units: {UK_Pacific: {British Columbia: 1 airfield}}}

A liberator keeps Malaya only while London and India are both lost:
  for_each: [{fallen: [India, Malaya], owner: UK_Pacific}, {fallen: [London, India, Malaya], owner: ANZAC}]
  war: {Japanese: Commonwealth}
  start: {before: battle, of: Japanese}
  capture: {Japanese: $fallen}
  play: {after: battle, of: Japanese}
  then:
    - {who: ANZAC, start: battle, capture: {ANZAC: Malaya}, play: battle}
    - expect: {who: $owner, controls: Malaya, has_units: {of: harbour, in: Malaya}}

Canada places its units at home in the turn in which it frees London:
  start: {before: battle, of: Germans}
  capture: {Germans: London}
  play: {after: battle, of: Germans}
  then:
    - {who: Canada, start: purchase, buy: 1 tank, play: {before: battle}, capture: {Canada: London}}
    - place: {Quebec: 1 tank}
      play: turn
      expect: {owners: {British: [London, Quebec]}, units: {British: {Quebec: "1 infantry, 2 tanks, 1 minor IC"}}}
    - {who: Italians, play: {before: place}, owners: {Italians: Greece}, hand: 1 minor IC, place: {Greece: 1 minor IC}}
