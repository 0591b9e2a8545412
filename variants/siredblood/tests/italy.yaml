Italy changes sides, and Germany takes what it occupies:
  who: British
  start: combat move
  clear: [95 Sea Zone, Rome]
  owners: {Italians: Yugoslavia}
  units:
    British: {95 Sea Zone: "1 transport, 1 infantry"}
    Germans: {Northern Italy: 2 tanks, Yugoslavia: 1 fighter}
    Italians:
      Rome: 1 minor IC
      Northern Italy: "6 infantry, 1 major IC (3 damage)"
      Yugoslavia: 3 tanks
      Poland: "20 infantry, 1 fighter"
  move: {units: 1 infantry, from: 95 Sea Zone, to: Rome}
  play: battle
  expect:
    owners: {Germans: [Northern Italy, Poland], Italians: [Rome, Yugoslavia, Libya]}
    money: {British: 38, Italians: 0}
    units:
      Germans: {Northern Italy: "2 tanks, 6 infantry, 1 major IC, 1 fighter", Poland: +20 infantry, Yugoslavia: none}
      Italians: {Northern Italy: none, Yugoslavia: 3 tanks, Poland: 1 fighter, Rome: 1 minor IC}
    all:
      - {for_each: {enemy: [Germans, Japanese]}, who: Italians, at_war_with: $enemy}
      - {for_each: {friend: Allies}, who: Italians, allied_with: $friend}

Italy stays Allied when the Axis take Rome:
  start: {before: battle, of: British}
  capture: {British: Rome}
  play: {after: battle, of: British}
  then:
    - who: Italians
      start: politics
      expect:
        not_offered:
          [Declare war on the Soviet Union, Declare war on the United States, Declare war on China,
           Axis attack the strict neutrals]
    - {who: Japanese, start: {round: 2, before: politics}, act: Declare war on all the Western Allies, play: politics}
    - {start: {round: 3, before: battle, of: Germans}, capture: {Germans: Rome}, play: {after: battle, of: Russians}}
    - expect: {who: Italians, at_war_with: Germans, allied_with: Americans}

An Allied Italy stands with the neutrals as Britain does:
  who: Germans
  start: politics
  act: Axis attack the strict neutrals
  then:
    - {start: {before: battle, of: British}, capture: {British: Rome}, play: {into: politics, of: Italians}}
    - expect: {who: Italians, relationship: {with: Neutral_True, is: Friendly_Neutral}}

Italy is loyal while Rome stands:
  who: British
  start: battle
  capture: {British: [Northern Italy, Sicily]}
  play: battle
  expect: {who: Italians, allied_with: Germans, at_war_with: British}

An Allied Italy fights the pro-Axis neutrals, and the pro-Allied ones join it:
  start: {before: battle, of: British}
  capture: {British: Rome}
  play: {after: battle, of: British}
  then:
    - who: Italians
      start: combat move
      units: {Italians: {Trans-Jordan: 1 infantry}}
      move: {units: 1 infantry, from: Trans-Jordan, to: Iraq}
      dice: {Italians: 6, others: 1}
      play: {before: noncombat move}
    - move: {units: 1 infantry, from: Albania, to: Greece}
      expect: {owners: {Neutral_Axis: Iraq, Italians: Greece}, units: {Italians: {Greece: 5 infantry}}}

An Allied Italy collects for its land alone:
  who: British
  start: battle
  owners: {British: [Gibraltar, Egypt, Greece, Morocco, Algeria, Tunisia], Italians: Iraq}
  capture: {British: Rome}
  play: battle
  then:
    - who: Italians
      start: collect income
      clear: Mediterranean
      play: turn
      expect: {gained: 12} # Its 10 from the set-up, and 2 for Iraq.

Italy's borders with a neutral Ally open when that power goes to war:
  start: {before: battle, of: British}
  owners: {Italians: [Romania, Mexico]}
  units: {Germans: {Romania: none}, Italians: {Romania: 1 infantry, Mexico: 1 infantry}}
  capture: {British: Rome}
  play: {after: battle, of: British}
  then:
    - {who: Russians, start: noncombat move, refused: {move: {units: 1 infantry, from: Bessarabia, to: Romania}}}
    - {who: Germans, start: {round: 2, before: politics}, act: Declare war on the Soviet Union, play: politics}
    - who: Italians
      start: {round: 2, before: noncombat move}
      move: {units: 1 infantry, from: Romania, to: Bessarabia}
      refused: {move: {units: 1 infantry, from: Mexico, to: Western United States}}

German aircraft leave only the land that stays Italian:
  who: British
  start: battle
  units:
    Germans: {Libya: "3 fighters, 1 bomber", Albania: "1 infantry, 1 fighter", Northern Italy: none}
  capture: {British: Rome}
  play: turn
  expect:
    units: {Germans: {Libya: none, Greater Southern Germany: "+3 fighters, 1 bomber"}}
    all: {who: Germans, has_units: {exactly: 1, of: fighter, in: Albania}}

German aircraft come home from anywhere, and other aircraft stay:
  who: British
  start: battle
  owners: {Italians: Mexico}
  clear: Mexico
  units:
    Germans: {Mexico: "10 fighters, 2 tactical bombers", Libya: 1 fighter, Northern Italy: 1 bomber, Norway: 12 fighters}
    Italians: {Libya: 2 fighters}
    Japanese: {Mexico: 1 bomber}
  capture: {British: Rome}
  play: battle
  expect:
    owners: {Italians: [Mexico, Libya, Northern Italy]}
    units:
      Germans:
        Mexico: none
        Libya: none
        Northern Italy: none
        Norway: 12 fighters
        Greater Southern Germany: "+11 fighters, 2 tactical bombers, 1 bomber"
      Italians: {Libya: 2 fighters}
      Japanese: {Mexico: 1 bomber}
    all: {who: Railways, has_units: {exactly: 0}}

German aircraft fly on to the next airfield that is German:
  who: British
  start: battle
  owners: {Russians: Greater Southern Germany}
  clear: Greater Southern Germany
  units: {Germans: {Libya: 2 fighters}}
  capture: {British: Rome}
  play: battle
  expect:
    owners: {Russians: Greater Southern Germany, Italians: Northern Italy}
    units: {Germans: {Western Germany: +2 fighters, Berlin: +0 fighters}}
    all: {who: Railways, has_units: {exactly: 0}}

German aircraft are not lost for want of an airfield:
  who: British
  start: battle
  owners: {Russians: [Greater Southern Germany, Western Germany, Berlin]}
  clear: [Greater Southern Germany, Western Germany, Berlin]
  units: {Germans: {Libya: 2 fighters}}
  capture: {British: Rome}
  play: battle
  expect:
    owners: {Italians: [Libya, Northern Italy]}
    units: {Germans: {Libya: 2 fighters}}
    all: {who: Railways, has_units: {exactly: 0}}

Italy's objectives pay while it is in the Axis:
  who: Italians
  start: collect income
  clear: Mediterranean
  owners: {Italians: [Gibraltar, Egypt, Greece, Morocco, Algeria, Tunisia, Alexandria, Iraq]}
  play: turn
  expect: {paid: {Mare nostrum: 5, Roman empire: 5, "Italians: North Africa": 5, Oil: 2}}
