At set-up only these bonuses are paid:
  for_each:
    - {power: Germans, income: 40} # 30, trade with the Soviet Union, and Swedish ore.
    - {power: Russians, income: 37}
    - {power: Japanese, income: 36} # 26, and trade with America.
    - {power: Americans, income: 52}
    - {power: Chinese, income: 18} # 12, and the Burma Road.
    - {power: British, income: 33} # 28, and the empire.
    - {power: UK_Pacific, income: 17}
    - {power: Italians, income: 10}
    - {power: ANZAC, income: 10}
    - {power: French, income: 19}
  who: $power
  dice: 6 # No convoy losses.
  start: collect income
  play: collect income
  expect: {gained: $income}

Land pays its bonus:
  for_each:
    - {power: Germans, bonus: Soviet cities, holder: Germans, land: [Novgorod, Volgograd], pays: 10}
    - {power: Germans, bonus: Caucasus, holder: Italians, land: Caucasus, pays: 5}
    - {power: Germans, bonus: Swedish iron ore, holder: Germans, land: Sweden, pays: 5}
    - {power: Germans, bonus: Swedish iron ore, holder: British, land: Sweden, pays: 0}
    - {power: Germans, bonus: Swedish iron ore, holder: Italians, land: Norway, pays: 0}
    - {power: Germans, bonus: Oil, holder: Germans, land: [Iraq, Persia, Northwest Persia], pays: 6}
    - {power: Russians, bonus: Spread of communism, holder: Russians, land: [Finland, Poland, Libya, Korea], pays: 9}
    - {power: Japanese, bonus: Trade with America, holder: Japanese, land: French Indo China, pays: 0}
    - power: Japanese
      bonus: Outer perimeter
      holder: Japanese
      land: [Guam, Midway, Wake Island, Gilbert Islands, Solomon Islands]
      pays: 5
    - {power: Japanese, bonus: Allied centres, holder: Japanese, land: [India, Hawaiian Islands], pays: 10}
    - {power: Japanese, bonus: East Indies, holder: Japanese, land: [Sumatra, Java, Borneo, Celebes], pays: 5}
    - {power: Japanese, bonus: East Indies, holder: Japanese, land: [Sumatra, Java, Celebes], pays: 0}
    - {power: Chinese, bonus: Burma Road, holder: Japanese, land: Yunnan, pays: 0}
    - {power: British, bonus: Empire, holder: Italians, land: Cyprus, pays: 0}
    - {power: Italians, bonus: Roman empire, holder: Germans, land: [Greece, Egypt, Gibraltar], pays: 5}
    - {power: Italians, bonus: Roman empire, holder: Germans, land: [Greece, Egypt], pays: 0}
    - {power: Italians, bonus: North Africa, holder: Germans, land: [Morocco, Algeria, Tunisia, Alexandria], pays: 5}
    - {power: Italians, bonus: Oil, holder: Italians, land: Iraq, pays: 2}
  who: $power
  owners: {$holder: $land}
  start: collect income
  play: collect income
  expect: {paid: {$bonus: $pays}}

War opens or ends a bonus:
  for_each:
    - {power: Germans, foe: Russians, paid: {Trade with the Soviet Union: 0}}
    - {power: Russians, foe: Italians, paid: {National prestige: 5}}
    - {power: Russians, foe: Japanese, paid: {National prestige: 0}}
    - {power: Japanese, foe: Americans, paid: {Trade with America: 0}}
    - {power: Japanese, foe: British, paid: {Trade with America: 0}}
    - {power: Americans, foe: Italians, paid: {Homeland: 10, Outer territories: 5, Neighbours: 5, Philippines: 5}}
    - {power: UK_Pacific, foe: Japanese, paid: {Hong Kong and Malaya: 5}}
    - {power: ANZAC, foe: Japanese, paid: {Malaya and home: 5, Northern islands: 0}}
  who: $power
  war: $foe
  start: collect income
  play: collect income
  expect: {paid: $paid}

Units earn or spoil a bonus:
  for_each:
    - {power: Germans, foe: British, bonus: Egypt, owner: Germans, place: Egypt, unit: infantry, pays: 5}
    - {power: Germans, foe: British, bonus: Egypt, owner: Germans, place: Egypt, unit: fighter, pays: 0}
    - {power: Americans, foe: Germans, bonus: Second front, owner: Americans, place: France, unit: tank, pays: 5}
    - {power: Russians, foe: Germans, bonus: National prestige, owner: Germans, place: SZ 125, unit: sub, pays: 0}
    - {power: Russians, foe: Germans, bonus: National prestige, owner: Germans, place: SZ 125, unit: transport, pays: 5}
  who: $power
  war: $foe
  units: {$owner: {$place: $unit}}
  start: collect income
  play: collect income
  expect: {paid: {$bonus: $pays}}

Allied units in Soviet land spoil its prestige:
  who: Germans
  act: Declare war on the Soviet Union
  then:
    - who: Russians
      units: {British: {Caucasus: 1 fighter}}
      start: collect income
      play: collect income
      expect: {paid: {National prestige: 0}}

Berlin pays the Soviet Union once:
  who: Russians
  owners: {Russians: Berlin}
  start: collect income
  play: collect income
  expect: {paid: {Berlin: 10}}
  then:
    - start: {round: 2, before: collect income}
      play: collect income
      expect: {paid: {Berlin: 0}}

Submarines and transports do not spoil Italy's sea:
  who: Italians
  clear: Mediterranean
  units: {British: {Sea Zone 98: "1 submarine, 1 transport"}}
  start: collect income
  play: collect income
  expect: {paid: {Mare nostrum: 5}}

ANZAC's islands must be taken over from the Dutch:
  who: ANZAC
  war: Japanese
  owners: {ANZAC: Dutch New Guinea}
  start: collect income
  play: collect income
  expect: {paid: {Northern islands: 5}}
