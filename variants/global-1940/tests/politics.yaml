A declaration of war is offered once:
  for_each:
    - {by: Italians, action: Declare war on the Soviet Union, foe: Russians, friends: [Russians, British]}
    - {by: Russians, action: War between Japan and the Soviet Union, foe: Japanese, friends: [Russians, Chinese]}
    - {by: Germans, action: Declare war on the United States, foe: Americans, friends: [Americans, British]}
    - {by: Japanese, action: Declare war on the Commonwealth, foe: ANZAC, friends: [Chinese, British]}
    - {by: Japanese, action: Declare war on all the Western Allies, foe: French, friends: [Americans, Chinese]}
    - {by: ANZAC, action: Declare war on Japan, foe: Japanese, friends: [Chinese, ANZAC]}
    - {by: French, action: War between Japan and France, foe: Japanese, friends: [Chinese, French]}
    - {by: Germans, action: Declare war on China, foe: Chinese, friends: [Germans, Japanese]}
    - {by: Japanese, action: Axis attack the strict neutrals, foe: Mongolians, friends: [Neutral_True, British]}
    - {by: French, action: Allies attack the strict neutrals, foe: Neutral_True, friends: [Neutral_True, Germans]}
  who: $by
  start: politics
  act: $action
  expect: [{at_war_with: $foe, not_offered: $action}, {who: $friends, allied_with: $friends}]

The Soviet Union and America wait for round 4:
  for_each: [{power: Russians, action: Soviet war in Europe}, {power: Americans, action: American entry}]
  who: $power
  start: {round: 3, before: politics}
  expect: {not_offered: $action}
  then:
    - start: {round: 4, before: politics}
      expect: {offered: $action}

The fall of London frees them, even once it is liberated:
  start: {before: battle, of: Germans}
  owners: {Germans: London}
  play: battle
  then:
    - owners: {British: London}
      who: Russians
      start: politics
      act: Soviet war in Europe (Germans, Germany)
      expect: {at_war_with: Germans, not: {at_war_with: Italians}}
    - who: Americans
      start: politics
      act: American entry (Japanese, Japan)
      expect: {at_war_with: Japanese}

A war that Britain starts does not free America:
  who: British
  start: politics
  act: Declare war on Japan
  then:
    - who: Americans
      start: {round: 2, before: politics}
      expect: {not_offered: American entry}

China answers only an invader:
  who: Chinese
  start: politics
  expect: {not_offered: China strikes back}
  then:
    - units: {Germans: {Kwangsi: 1 infantry}}
      act: China strikes back (Germans, Germany)
      expect: {at_war_with: Germans}

Mongolia can be attacked only in a war with Japan:
  who: Russians
  start: politics
  expect: {not_offered: Declare war on Mongolia}
  then:
    - war: Japanese
      act: Declare war on Mongolia
      expect: [{at_war_with: Mongolians}, {who: Japanese, allied_with: Mongolians}]

America goes to war in round 3:
  who: Americans
  start: {round: 2, before: place}
  play: place
  expect: {not: {at_war_with: Axis}}
  then:
    - start: {round: 3, before: place}
      play: turn
      expect:
        all: {for_each: {foe: Axis}, at_war_with: $foe}
        allied_with: British
        paid: {Homeland: 10}

A common enemy makes the Soviet Union and America allies:
  who: Germans
  act: Declare war on the Soviet Union
  play: politics
  expect: {not: {who: Russians, allied_with: Americans}}
  then:
    - war: Americans
      play: {after: purchase, of: Russians}
      expect: {who: Russians, allied_with: Americans}

Peace closes some seas:
  for_each:
    - {power: Americans, foe: Germans, from: Sea Zone 101, to: Sea Zone 106}
    - {power: Japanese, foe: Americans, from: Sea Zone 13, to: Sea Zone 12}
  who: $power
  units: {$power: {$from: 1 destroyer}}
  start: combat move
  play: {into: noncombat move}
  refused: {move: {units: 1 destroyer, from: $from, to: $to}}
  then:
    - war: $foe
      clear: $to
      start: {round: 2, before: combat move}
      play: {into: noncombat move}
      move: {units: 1 destroyer, from: $from, to: $to}

A friendly neutral's army joins whoever walks in:
  shows: Friendly neutrals
  who: Germans
  start: noncombat move
  move: {units: 1 infantry, from: Norway, to: Finland}
  expect: {controls: Finland, units: {Germans: {Finland: 5 infantry}}}

A strict neutral is closed:
  shows_not: Friendly neutrals
  who: Germans
  start: noncombat move
  refused: {move: {units: 1 infantry, from: Norway, to: Sweden}}

Attacked neutrals join the other side:
  who: British
  start: politics
  act: Allies attack the strict neutrals
  play: politics
  then:
    - who: Germans
      start: {round: 2, before: noncombat move}
      move: {units: 1 infantry, from: Norway, to: Sweden}
      expect: {controls: Sweden, units: {Germans: {Sweden: 7 infantry}}}
    - who: Russians
      start: {round: 2, before: politics}
      play: politics
      expect: {not: {at_war_with: Neutral_True}}
    - war: Germans
      start: {round: 3, before: politics}
      play: politics
      expect: {at_war_with: Neutral_True}

Japan's attack on Amur brings in Mongolia:
  who: Japanese
  war: Russians
  dice: {Japanese: 1, others: 6}
  start: combat move
  move: {units: 6 infantry, from: Manchuria, to: Amur}
  play: battle
  expect: [{who: Russians, controls: Mongolia}, {units: {Russians: {Olgiy: 2 infantry}}}]

Taking Amur without a fight brings in Mongolia too:
  for_each: {end: [Amur, Buryatia]}
  who: Japanese
  war: Russians
  clear: [Amur, Buryatia]
  units: {Manchuria: +1 tank}
  start: combat move
  move: {units: 1 tank, from: Manchuria, to: $end}
  play: battle
  expect: [{controls: Amur}, {who: Russians, controls: Mongolia}]

A Soviet attack on Korea ends the pact:
  who: Russians
  war: Japanese
  dice: {Russians: 6, others: 1}
  start: combat move
  move: {units: 1 infantry, from: Amur, to: Korea}
  play: battle
  then:
    - who: Japanese
      dice: {Japanese: 1, others: 6}
      start: combat move
      move: {units: 6 infantry, from: Manchuria, to: Amur}
      play: battle
      expect: {who: Mongolians, controls: Mongolia}
