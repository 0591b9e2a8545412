Buying, repairing and placing:
  who: Red
  start: purchase
  money: 30
  resources: {fuel: 1}
  units: {Redhold: "1 factory (3 damage), 1 airfield (1 damage)"}
  refused:
    - {buy: 11 infantry, because: not enough}
    - {for_each: {unit: [tank, bomber]}, buy: 3 $unit}
    - {repair: {Redhold: {factory: 31}}}
  repair: {Redhold: {factory: 2, airfield: 1}}
  buy: {Levy: 1, tank: 1}
  expect: {money: 16, resources: {fuel: 0}, hand: "2 infantry, 1 tank", damage: {Redhold: {factory: 1, airfield: 0}}}
  then:
    - hand: 1 gun
      refused: {place: {Ford: 1 gun}}
      place: {Redhold: 1 gun}
      expect: {units: {Redhold: "1 gun, 1 factory, 1 airfield"}}

A budget limits spending:
  who: Green
  refused: {buy: 2 infantry}
  buy: 1 infantry
  expect: {money: 6, resources: {allowance: 1}, damage: {Greenhold: {factory: 2}}}

The opening deployment:
  who: Blue
  place: {Mine: 2 infantry}
  expect: {units: {Mine: 2 infantry}, hand: none}

A second economy collects for itself:
  start: {after: place, of: Red}
  play: {before: turn, of: Green}
  expect: {gained: {Colony: 3}}

Research:
  who: Red
  refused: {research: 9}
  dice: [6, 1]
  research: {dice: 1, chart: Arms}
  play: activate research
  expect: {has_tech: Rifling, money: 15}

Infantry moves one space:
  who: Red
  start: noncombat move
  refused: {move: {units: 1 infantry, from: Redhold, to: Ford}}
  shows_not: Short legs
  move:
    - {units: 1 tank, from: Redhold, via: [Redfield], to: Ford, owner: Red}
    - {for_each: {land: [Redfield, Greenhold]}, units: 1 infantry, from: Redhold, to: $land}
  shows: Short legs
  expect: {units: {Ford: 1 tank, Greenhold: 1 infantry}}

A bomber carries infantry:
  who: Red
  techs: paratroopers
  start: noncombat move
  move: {units: "1 bomber, 1 infantry", from: Redhold, via: Redfield, to: Ford, airlift: true}
  expect: {units: {Ford: "1 bomber, 1 infantry"}}

The canal closes to all but submarines:
  who: Red
  start: noncombat move
  owners: {Blue: Ford}
  units: {North Sea: "1 cruiser, 1 submarine"}
  refused: {move: {units: 1 cruiser, from: North Sea, to: Strait}}
  move: {units: 1 submarine, from: North Sea, to: Strait}
  expect: {units: {Strait: 1 submarine}}

A gun supports one infantry, and the chosen unit falls first:
  who: Red
  start: combat move
  units: {Blue: {Bluefield: 3 infantry}}
  dice: {Red: 2, Blue: [1, 6, 6]}
  choose: {retreat_after: 1, lose_first: gun}
  move: {units: "2 infantry, 1 gun", from: Redfield, to: Bluefield}
  fight: Bluefield
  expect: {units: {Red: {Redfield: 2 infantry}, Blue: {Bluefield: 1 infantry}}}
  then:
    - play: collect income
      expect: {paid: {Raid: 1}, attacked: {in: Bluefield}}

A raid does damage unless it is intercepted:
  for_each: [{intercept: false, damage: 4}, {intercept: true, damage: 0}]
  who: Red
  start: combat move
  units: {Blue: {Bluehold: "1 factory, 1 fighter"}, Red: {Redfield: 1 bomber}}
  dice: {Red: 4, Blue: 1}
  choose: {bomb: true, intercept: $intercept}
  move: {units: 1 bomber, from: Redfield, to: Bluehold}
  play: battle
  expect: {units: {Blue: {Bluehold: "1 factory, 1 fighter"}}, damage: {Bluehold: {factory: $damage}}}

Defenders at sea:
  for_each:
    - {scramble: false, kamikaze: 0, left: 1 cruiser}
    - {scramble: true, kamikaze: 0, left: none}
    - {scramble: false, kamikaze: 1, left: none}
  who: Red
  start: combat move
  clear: North Sea
  units: {Blue: {Bluehold: "1 airfield, 1 fighter", South Sea: 1 transport}, Red: {Strait: 1 cruiser}}
  dice: 1
  choose: {scramble: $scramble, kamikaze: $kamikaze}
  move: {units: 1 cruiser, from: Strait, to: South Sea}
  play: battle
  expect: {units: {South Sea: $left}}

A submarine submerges:
  who: Red
  start: combat move
  units: {Blue: {Strait: 1 submarine}}
  dice: 6
  choose: {submerge: true}
  move: {units: 1 cruiser, from: North Sea, to: Strait}
  play: battle
  expect: {units: {Blue: {Strait: 1 submarine}, Red: {Strait: 1 cruiser}}}
