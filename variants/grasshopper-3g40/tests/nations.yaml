UK Europe starts as the rules list it:
  who: British
  expect:
    money: 28
    territory_value: {exactly: 28}
    units:
      British:
        United Kingdom: 2 Infantry, 1 Mech Infantry, 2 Fighters, 1 Bomber, 4 AA guns, 1 Airbase, 1 Naval Base, 1 Major IC
        Scotland: 2 Infantry, 1 Fighter, 1 AA gun, 1 Airbase
        France: 1 Artillery, 1 Tank
        Ontario: 1 Infantry, 1 Artillery
        Quebec: 1 Infantry, 1 Tank, 1 Minor IC
        New Brunswick Nova Scotia: 1 Naval Base
        Iceland: 1 Airbase
        Gibraltar: 1 Fighter, 1 Naval Base
        Malta: 1 Infantry, 1 Fighter, 1 AA gun
        Alexandria: 2 Infantry, 1 Artillery, 1 Tank
        Egypt: 1 Infantry, 1 Artillery, 1 Mech Infantry, 1 Naval Base
        Anglo-Egyptian Sudan: 1 Infantry
        Union of South Africa: 2 Infantry, 1 Naval Base, 1 Minor IC
        Sea Zone 106: 1 Destroyer, 1 Transport
        Sea Zone 109: 1 Destroyer, 1 Transport
        Sea Zone 110: 1 Cruiser, 1 Battleship
        Sea Zone 111: 1 Destroyer, 1 Battleship, 1 Cruiser
        Sea Zone 91: 1 Cruiser
        Sea Zone 98: 1 Cruiser, 1 Destroyer, 1 Carrier with 1 Tac Bomber, 1 Transport
        Sea Zone 71: 1 Destroyer
    has_units: {exactly: 61}

UK Pacific starts as the rules list it:
  who: UK_Pacific
  expect:
    money: 27
    territory_value: {exactly: 27}
    units:
      UK_Pacific:
        India: 6 Infantry, 1 Artillery, 3 AA Guns, 1 Fighter, 1 Tac Bomber, Airbase, Naval Base, Minor IC
        West India: 1 Infantry
        Burma: 2 Infantry, 1 Fighter
        Malaya: 4 Infantry, Naval Base
        Kwangtung: 2 Infantry, Naval Base
        Queensland: 2 Infantry, 1 Artillery, 1 Fighter, Airbase, Naval Base
        New South Wales: 2 Infantry, 2 AA Guns, Naval Base, Minor IC
        New Zealand: 1 Infantry, 2 Fighters, Airbase, Naval Base
        Egypt: 2 infantry
        Sea Zone 37: 1 Battleship
        Sea Zone 39: 1 Transport, 1 Destroyer, 1 Cruiser
        Sea Zone 62: Transport, 1 Destroyer
        Sea Zone 63: 1 Cruiser
    has_units: {exactly: 53}

Each power collects in the new order:
  for_each:
    - {first: Germans, next: UK_Pacific}
    - {first: UK_Pacific, next: Japanese}
    - {first: Japanese, next: British}
    - {first: British, next: Italians}
    - {first: Italians, next: Chinese}
    - {first: Chinese, next: Russians}
    - {first: Russians, next: Americans}
    - {first: Americans, next: French}
  start: {before: collect income, of: $first}
  play: {after: collect income}
  expect: {gained: {$first: {at_least: 1}, $next: 0}}
  then:
    - play: {after: collect income}
      expect: {gained: {$first: 0, $next: {at_least: 1}}}

UK Pacific keeps the units that it builds:
  who: UK_Pacific
  buy: 2 infantry
  place: {India: 1 infantry, New South Wales: 1 infantry}
  play: turn
  expect:
    units: {UK_Pacific: {India: +1 infantry, New South Wales: +1 infantry}, British: {India: none}}

Without Calcutta there is no income:
  shows: Calcutta is the only capital
  who: UK_Pacific
  owners: {Japanese: Calcutta}
  start: collect income
  play: turn
  expect: {gained: 0}

Without Sydney there is income, and nothing is looted:
  shows_not: Calcutta is the only capital
  who: UK_Pacific
  war: Japanese
  owners: {Japanese: [Hong Kong, Malaya]}
  capture: {Japanese: Sydney}
  expect: {money: 27}
  then:
    - start: collect income
      play: turn
      expect: {gained: 19} # 27, less 3 each for Hong Kong and Malaya and 2 for Sydney.

UK Pacific collects for Iraq:
  shows: UK Pacific collects anywhere
  who: UK_Pacific
  clear: Iraq
  units: {UK_Pacific: {Trans-Jordan: 1 infantry}}
  move: {units: 1 infantry, from: Trans-Jordan, to: Iraq}
  play: turn
  expect: {controls: Iraq, gained: 29}

What UK Europe takes on the Pacific side is its own:
  shows_not: UK Pacific collects anywhere
  war: {Japanese: Commonwealth}
  capture: {British: Siam}
  expect: {owners: {British: Siam}}

Walking into Dutch land does not take it:
  shows: Dutch territories
  for_each: [{power: British, from: British Guiana}, {power: UK_Pacific, from: British Guiana}]
  who: $power
  units: {$power: {$from: 1 infantry}}
  start: noncombat move
  move: {units: 1 infantry, from: $from, to: Suriname}
  play: noncombat move
  expect: {owners: {Dutch: Suriname}}

Dutch land taken from the Axis is kept:
  shows_not: Dutch territories
  war: {Japanese: [Commonwealth, Dutch]}
  owners: {Japanese: Java}
  capture: {UK_Pacific: Java}
  expect: {owners: {UK_Pacific: Java}}
