Five powers have a head start:
  expect:
    - {for_each: {power: [Germans, Russians, Japanese, British, Americans]}, track: {$power research: 1}}
    - {for_each: {power: [Italians, Chinese, ANZAC, French]}, track: {$power research: 0}}

Three phases cost 4 each, one a turn:
  who: Italians
  start: actions
  money: 20
  act: Research
  expect: {money: 16, not_offered: [Research, Roll for phase 4, Buy a research die, Reveal a discovery]}
  play: purchase
  then:
    - {start: {round: 2, before: actions}, act: Research, play: purchase}
    - {start: {round: 3, before: actions}, act: Research, expect: {not_offered: Roll for phase 4}, play: purchase}
    - {start: {round: 4, before: actions}, expect: {money: 8, not_offered: Research, offered: Roll for phase 4}}

Phase 4 costs what the die shows:
  for_each:
    - {rolls: [1, 1, 1, 1, 1], left: 29}
    - {rolls: [1, 1, 3, 3], left: 27}
    - {rolls: [5, 5], left: 25}
  who: Germans
  start: actions
  tracks: {Germans research: 3}
  dice: $rolls
  act: Roll for phase 4
  expect: {money: $left, track: {Germans research: 4}, not_offered: [Buy a research die, Reveal a discovery]}

A 6 costs 6 and discovers, and the next work starts at once:
  who: Germans
  start: actions
  tracks: {Germans research: 3}
  dice: 6
  act: Roll for phase 4
  expect: {money: 24, track: {Germans research: 0}, not: {has_tech: longRangeAir}}
  then:
    - {act: [Research, "Reveal: Long range air"], expect: {money: 20, has_tech: longRangeAir, not_offered: Reveal a discovery}}
    - play: {before: noncombat move}
      move: {units: 1 fighter, from: Norway, via: [113 Sea Zone, Germany, Poland, Slovakia Hungary], to: Romania}

Dice that miss are wasted:
  who: Germans
  start: actions
  tracks: {Germans research: 4}
  expect: {not_offered: Roll the research dice}
  act: [Buy a research die, Buy a research die, Buy a research die]
  dice: [6, 2] # Two dice hit 5 times in 9, and one 1 in 3.
  then:
    - act: Roll the research dice
      expect:
        money: 27
        track: {Germans research: 4}
        not_offered: [Buy a research die, Roll the research dice, Reveal a discovery]
    - start: {round: 2, before: actions}
      dice: [5]
      act: [Buy a research die, Buy a research die, Roll the research dice]
      expect: {money: 25, track: {Germans research: 0}, offered: [Research, Reveal a discovery]}

Four dice discover 65 times in 81:
  for_each: [{roll: 65, phase: 0}, {roll: 66, phase: 4}]
  who: Germans
  start: actions
  tracks: {Germans research: 8}
  dice: [$roll]
  act: Roll the research dice
  expect: {track: {Germans research: $phase}}

Three dice discover 19 times in 27:
  who: Germans
  start: actions
  tracks: {Germans research: 7}
  odds: {of: {act: Roll the research dice}, that: {flag: Germans discovered something}, are: 19 in 27, tries: 40}

Fifteen dice are all rolled:
  who: Germans
  start: actions
  tracks: {Germans research: 19}
  expect: {not_offered: Buy a research die}
  dice: [81, 81, 81, 9, 1]
  act: Roll the research dice
  then: {expect: {flag: Germans discovered something}}

Improved mechanized infantry works in the turn of its reveal:
  who: Germans
  start: actions
  flags: {Germans discovered something: true}
  act: "Reveal: Improved mech inf"
  play: purchase
  expect: {applied: Improved mechanized infantry}

Britain's shipyards serve India too, within the limit:
  who: British
  start: actions
  flags: {British discovered something: true}
  act: "Reveal: Shipyards"
  then:
    - {who: UK_Pacific, money: 30, refused: {buy: 5 submarines}, buy: 4 submarines, expect: {money: 10}}
    - {who: Italians, start: actions, play: actions, expect: {not_applied: Britain shares its discoveries}}

Each discovery allows one reveal:
  who: Germans
  start: actions
  then:
    - {flags: {Germans discovered something: true}, act: "Reveal: Airborne forces"}
    - {flags: {Germans discovered something: true}, act: "Reveal: War bonds"}
    - expect: {has_tech: [Airborne_Forces, warBonds], not_offered: Reveal a discovery}

China can reveal any technology, and still buy:
  who: Chinese
  start: actions
  flags: {Chinese discovered something: true}
  act: "Reveal: Shipyards"
  buy: 3 cavalry
