One cruiser for each battleship defends at 4:
  who: Germans
  start: combat move
  clear: 110 Sea Zone
  units: {Germans: {112 Sea Zone: 5 destroyers}, French: {110 Sea Zone: 2 cruisers}, British: {110 Sea Zone: 1 battleship}}
  move: {units: 5 destroyers, from: 112 Sea Zone, to: 110 Sea Zone}
  dice: 4
  choose: {retreat_after: 1}
  play: battle
  expect: {has_units: {exactly: 3, of: destroyer}} # The battleship and one cruiser hit.
  shows: Cruiser pairing

An attacking cruiser gains nothing:
  who: Germans
  start: combat move
  clear: 110 Sea Zone
  units: {Germans: {112 Sea Zone: "1 battleship, 1 cruiser"}, British: {110 Sea Zone: 3 destroyers}}
  move: {units: "1 battleship, 1 cruiser", from: 112 Sea Zone, to: 110 Sea Zone}
  dice: 4
  choose: {retreat_after: 1}
  play: battle
  expect: {units: {British: {110 Sea Zone: 2 destroyers}}}
  shows_not: Cruiser pairing

A bomber drops two infantry behind the lines:
  who: Germans
  start: combat move
  refused:
    move: {units: "1 bomber, 3 infantry", from: Berlin, via: [Western Germany, France], to: Southern France, airlift: true}
  move: {units: "1 bomber, 2 infantry", from: Berlin, via: [Western Germany, France], to: Southern France, airlift: true}
  dice: {Germans: 1, others: 6}
  play: battle
  then: {expect: {owners: {Germans: Southern France}, units: {Germans: {Southern France: "2 infantry, 1 bomber, 1 harbour, 1 minor IC"}}}}

AA fire kills the bomber and its infantry:
  who: Germans
  start: combat move
  move: {units: "1 bomber, 2 infantry", from: Berlin, to: France, airlift: true}
  dice: 1
  play: battle
  expect: {units: {Germans: {France: none}, British: {France: "1 artillery, 1 tank"}}}

Only infantry that starts with the bomber can jump:
  who: Germans
  start: combat move
  move: {units: 1 bomber, from: Berlin, to: Western Germany}
  refused:
    move: {units: "1 bomber, 1 infantry", from: Western Germany, via: France, to: Southern France, airlift: true}

A bomber airlifts infantry and flies on:
  who: Germans
  start: noncombat move
  move:
    - {units: "1 bomber, 2 infantry", from: Berlin, via: 113 Sea Zone, to: Norway, airlift: true}
    - {units: 1 bomber, from: Norway, via: 113 Sea Zone, to: Denmark}
  play: turn
  expect: {units: {Germans: {Norway: +2 infantry, Denmark: +1 bomber}}}
  shows: Airlift
  then: {expect: {not_applied: Paratroops}}

A bomber that fought cannot airlift:
  who: Germans
  start: combat move
  move:
    - {units: 3 tanks, from: Holland, to: Normandy}
    - {units: 1 bomber, from: Berlin, to: Normandy}
  dice: {Germans: 1, others: 6}
  play: {before: noncombat move}
  then:
    - move: {units: 1 bomber, from: Normandy, to: Holland}
      refused:
        move: {units: "1 bomber, 1 infantry", from: Holland, via: Western Germany, to: Denmark, airlift: true}
  shows_not: Airlift
