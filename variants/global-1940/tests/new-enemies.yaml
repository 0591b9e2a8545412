# Today's engine enters such units in a battle as war is declared, and throws if a move enters one of them again.
Ships and aircraft beside a new enemy may leave, and come back to fight:
  for_each: {unit: [battleship, fighter]}
  who: Germans
  start: politics
  units: {Germans: {SZ 113: "1 battleship, 1 carrier, 1 fighter"}, Russians: {SZ 113: 1 cruiser}}
  act: Declare war on the Soviet Union
  move:
    - {units: 1 $unit, from: SZ 113, to: SZ 114}
    - {units: 1 $unit, from: SZ 114, to: SZ 113}
  dice: {Germans: 1, others: 6}
  play: battle
  expect: {units: {Germans: {SZ 113: "1 battleship, 1 carrier, 1 fighter"}, Russians: {SZ 113: none}}}

Ships that stay beside a new enemy fight:
  who: Germans
  start: politics
  units: {Russians: {SZ 113: 1 cruiser}}
  act: Declare war on the Soviet Union
  dice: {Germans: 6, others: 1}
  play: battle
  expect: {units: {Germans: {SZ 113: none}, Russians: {SZ 113: 1 cruiser}}}

A test that gives land away amid politics captures no army:
  who: Germans
  start: politics
  act: Declare war on the Soviet Union
  owners: Baltic States
  capture: {Germans: Eastern Poland}
  expect: {who: everyone, has_units: {exactly: 0, in: [Baltic States, Eastern Poland]}}

Outside politics an army is an army:
  who: Germans
  start: combat move
  move: {units: 1 tank, from: Holland Belgium, to: France}
  dice: {Germans: 6, others: 1}
  play: battle
  expect: {owners: {French: France}, not_applied: Ships beside a new enemy}
