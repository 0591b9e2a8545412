always:
  Rivals never share land once the battles are over:
    rests_on: options
    for_each: {land: all land, power: all powers}
    who: $power
    after: collect income
    if: {has_units: {of: [infantry, armour], in: $land}}
    all: {who: {enemies_of: $power}, has_units: {exactly: 0, of: [infantry, armour, fighter, bomber], in: $land}}

  No territory has two factories:
    rests_on: factory
    who: everyone
    has_units: {at_most: 1, of: factory, in: all land, counted: in each}

  Ships stay at sea, and factories and bombers on land:
    - {who: everyone, has_units: {exactly: 0, of: sea units, in: all land}}
    - {who: everyone, has_units: {exactly: 0, of: factory, in: all sea}}
    - {who: everyone, after: collect income, has_units: {exactly: 0, of: bomber, in: all sea}}

  Armies at sea are on transports:
    for_each: {zone: all sea}
    who: everyone
    after: collect income
    if: {has_units: {of: land units, in: $zone}}
    has_units: {of: sea units, in: $zone}

  The sides never change:
    rests_on: players
    all:
      - {who: Axis, at_war_with: Allies}
      - {who: Germans, allied_with: Japanese}
      - {who: Russians, not: {at_war_with: [British, Americans]}}
