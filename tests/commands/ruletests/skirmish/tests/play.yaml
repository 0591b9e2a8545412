Dice decide a battle:
  for_each: [{red: 1, blue: 6, owner: Red}, {red: 6, blue: 1, owner: Blue}]
  who: Red
  move: {units: "2 inf, 1 tank", from: Ford, to: Mine}
  dice: {Red: $red, Blue: $blue}
  fight: Mine
  play: battle
  expect: {owners: {$owner: Mine}, attacked: {in: Mine, against: Blue}}

A retreat:
  who: Red
  move: {units: 1 tank, from: Ford, to: Mine}
  choose: {retreat_after: 1}
  dice: 6
  play: battle
  expect: {units: {Ford: "2 inf, 1 tank", Mine: none}, resources: {PUs: 10}}

Tanks are quick:
  who: Red
  start: noncombat move
  units: {Redholm: +1 tank}
  owners: Mine
  refused: {move: {units: 1 infantry, from: Redholm, to: Mine}}
  move: {units: 1 tank, from: Redholm, via: Ford, to: Mine}
  expect: {has_units: {of: tank, in: Mine, exactly: 1}, abilities: {tank: {move: 2}}}
  shows: Tanks are quick
  shows_not: Tanks are quick

A landing:
  who: Red
  relationships: {Green: War}
  clear: Isle
  move:
    - {units: 2 infantry, from: Redholm, to: Sea Zone 1}
    - {units: 2 infantry, from: Sea Zone 1, to: Isle}
  play: battle
  expect: {controls: Isle, gained: {Red: 2, Green: -2}}

Paratroops need their technology:
  - who: Red
    war: Green
    clear: Mine
    refused: {move: {units: "1 bomber, 1 inf", from: Redholm, to: Mine, airlift: true}}
  - techs: paratroopers
    move: {units: "1 bomber, 1 inf", from: Redholm, to: Mine, airlift: true}
    expect: {has_tech: paratroopers, units: {Red: {Mine: "1 bomber, 1 inf"}}}

Buying and placing:
  who: Red
  refused: [{buy: 4 infantry, because: not enough}, {buy: 1 bomber}]
  buy: 1 infantry, 1 tank
  expect: {money: 2, hand: "1 inf, 1 tank", prices: {tank: 5, bomber: none}}
  then:
    - refused: {place: {Ford: 1 tank}}
      hand: 2 tanks
      place: {Redholm: 2 tanks}
      expect: {hand: none, units: {Red: {Redholm: +2 tanks}}}

A captured capital is looted:
  capture: {Red: Bluehaven}
  expect: {money: {Red: 18, Blue: 0}, units: {Red: {Bluehaven: 1 factory}, Blue: {Bluehaven: none}}}
