Gas adds 1 to an attack, in one battle and for one round:
  # Infantry attacks at 3, and every German die shows 4.
  who: Germans
  units: {Japanese: {Sinkiang: 3 infantry}}
  start: combat move
  dice: {Germans: 4, others: 10}
  move: [{units: 1 infantry, from: Kazakhstan, to: Sinkiang}, {units: 1 infantry, from: Persia, to: India}]
  expect: {not_offered: "Chemical attack (Germans, Siberia)"}
  act: Chemical attack (Germans, Sinkiang)
  play: second round
  then:
    - expect:
        units: {Japanese: {Sinkiang: 2 infantry, India: 2 infantry}}
        track: {Rebellion against Germans: 3, Rebellion against Japanese: 2}

Both sides may use gas, and in either round:
  # Infantry defends at 4, and every Japanese die shows 5.
  who: Germans
  units: {Japanese: {Sinkiang: 1 infantry}}
  start: combat move
  dice: {Japanese: 5, others: 10}
  move: {units: 2 infantry, from: Kazakhstan, to: Sinkiang}
  act: Chemical attack (Germans, Sinkiang)
  play: first round
  expect: {units: {Germans: {Sinkiang: 2 infantry}}}
  then:
    - act: Chemical attack (Germans, Sinkiang)
    - who: Japanese
      expect: {not_offered: "Chemical defence (Japanese, India)"}
      act: Chemical defence (Japanese, Sinkiang)
      play: {after: second round, of: Germans}
    - expect:
        units: {Germans: {Sinkiang: 1 infantry}}
        track: {Rebellion against Germans: 4, Rebellion against Japanese: 3}

Gas may be used against rebels, and does nothing for them:
  who: UN_for_Japan
  start: {round: 1}
  dice: {Cloning: 10, Germans: 5, others: 3}
  move: {units: 1 rebels, from: Caucasus, to: Levant}
  then:
    - who: Germans
      act: Chemical defence (Germans, Levant)
      play: {after: UN battles, of: UN_for_Japan}
      expect: {units: {Germans: {Levant: 1 infantry}, UN_for_Japan: {Levant: none}}}

Level 9 survives and 10 loses:
  for_each:
    - {power: Germans, from: Kazakhstan, to: Sinkiang, winner: Japan}
    - {power: Japanese, from: Sinkiang, to: Kazakhstan, winner: Germany}
  who: $power
  tracks: {Rebellion against $power: 8}
  dice: 10
  start: combat move
  move: {units: 1 infantry, from: $from, to: $to}
  act: Chemical attack ($power, $to)
  play: first round
  expect: {track: {Rebellion against $power: 9}, winner: none}
  then:
    - act: Chemical attack ($power, $to)
      play: chemical attack
      expect: {track: {Rebellion against $power: 10}, winner: $winner}
