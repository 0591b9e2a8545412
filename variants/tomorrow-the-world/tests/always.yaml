always:
  Rebels never go to sea:
    rests_on: Rebels
    who: UN
    has_units: {exactly: 0, in: all sea}

  Only the UN has rebels:
    who: powers
    has_units: {exactly: 0, of: rebels}

  Only infantry and rebels enter mountains:
    rests_on: [Terrain, Mountain march]
    who: powers
    has_units: {exactly: 0, of: {in: armies, except: [infantry, cut_off_infantry]}, in: {terrain: mountain}}

  Germany has one of each corps, and Japan none:
    rests_on: Rebuilding delays
    all:
      - {who: Germans, has_units: {at_most: 1, of: [Goering_corps, cut_off_Goering_corps]}}
      - {who: Germans, has_units: {at_most: 1, of: [Flieger_corps, cut_off_Flieger_corps]}}
      - {who: Japanese, has_units: {exactly: 0, of: named corps}}

  Each power has two minor allies at most:
    rests_on: Rebuild a minor ally
    for_each: {power: powers}
    who: $power
    has_units: {at_most: 2, of: [minor_ally, cut_off_minor_ally]}

  Support goes home after the UN's battles:
    rests_on: Support goes home
    who: UN
    after: new rebellions
    has_units: {exactly: 0, of: regulars}

  Gas lasts for one round of combat:
    rests_on: Gas clears
    after: [first round, second round, UN battles]
    not: {flag: Gas in the air}

  An underground holds nothing between UN phases:
    rests_on: Where rebellions rise
    who: everyone
    after: collect income
    has_units: {exactly: 0, in: [German underground, Japanese underground]}

  The rebellion level is never below 2:
    rests_on: The level falls back
    for_each: {power: powers}
    track: {Rebellion against $power: {at_least: 2}}

  At most two rebels stand in a dot:
    rests_on: Stacking
    who: UN
    has_units: {at_most: 2, of: rebels, in: dots, counted: in each}
