always:
  At most 20 armies stand in a hex:
    rests_on: Stacking
    for_each: {power: [ESC, SAU, PAL, USA]}
    who: $power
    has_units: {at_most: 20, of: [army, train], in: all land, counted: in each}

  Coalitions never stack together:
    rests_on: No cooperation
    for_each: {hex: all land, coalition: Invaders}
    if: {who: $coalition, has_units: {of: army, in: $hex}}
    who: {in: Invaders, except: $coalition}
    has_units: {exactly: 0, of: army, in: $hex}

  Only the invaders go to sea:
    rests_on: Safe passage
    who: USA
    has_units: {exactly: 0, in: [Oceans, Cuba, China, Japan]}

  Lift is never destroyed:
    rests_on: Safe passage
    for_each: [{coalition: ESC, ships: 20}, {coalition: SAU, ships: 15}, {coalition: PAL, ships: 20}]
    who: $coalition
    all:
      - has_units: {exactly: $ships, of: ms}
      - has_units: {exactly: 5, of: amphs}

  Each coalition's amphs keep to its own coast:
    rests_on: Each on its own coast
    all:
      - {who: [ESC, SAU], has_units: {exactly: 0, of: amphs, in: Pacific}}
      - {who: PAL, has_units: {exactly: 0, of: amphs, in: Atlantic}}

  No army waits at sea:
    rests_on: Sea movement
    who: Invaders
    after: turn
    has_units: {exactly: 0, of: army, in: Oceans}

  A coalition has two port counters, and the defender none:
    rests_on: Port counters
    all:
      - {for_each: {coalition: Invaders}, who: $coalition, has_units: {at_most: 2, of: port_counter}}
      - {who: USA, has_units: {exactly: 0, of: port_counter}}

  At most two armies move strategically, and stay armies:
    - {rests_on: Strategic movement, who: everyone, has_units: {at_most: 2, of: train}}
    - {rests_on: Strategic movement, who: everyone, after: turn, has_units: {exactly: 0, of: train}}

  No marker outlasts its turn:
    rests_on: [Supply, Defender reinforcements]
    who: everyone
    after: turn
    has_units: {exactly: 0, of: [cut_off, depot]}
