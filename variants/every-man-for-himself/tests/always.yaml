always:
  The sides never change: none
  Rivals never share land once the battles are over: none # Said more strictly below.

  One super transport at a time:
    rests_on: Super transport
    for_each: {power: all powers}
    who: $power
    has_units: {at_most: 1, of: super_transport}

  No territory has two factories:
    who: everyone
    has_units: {at_most: 1, of: factories, in: all land, counted: in each}

  The truces last for the first round:
    rests_on: First-round truces
    if: {round: 1}
    not:
      - {who: British, at_war_with: Americans}
      - {who: Russians, at_war_with: Japanese}

  Then it is every man for himself:
    rests_on: First-round truces
    for_each: {power: all powers, rival: {players: {in: all powers, except: $power}}}
    after: purchase
    if: {round: {at_least: 2}}
    who: $power
    at_war_with: $rival

  No two powers share a territory after a turn:
    rests_on: No allies
    for_each: {land: all land, power: all powers}
    after: turn
    if: {who: $power, has_units: {in: $land}}
    who: {in: all powers, except: $power}
    has_units: {exactly: 0, in: $land}

  The referee takes no part:
    rests_on: The referee
    who: Referee
    controls: {exactly: 0, of: all land}
    has_units: {exactly: 0}

  No anchorage outlasts the set-up:
    rests_on: Free ships
    who: everyone
    has_units: {exactly: 0, of: anchorage}
