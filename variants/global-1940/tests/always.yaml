always:
  Chinese armies stay in China, Kwangtung and Burma:
    rests_on: Chinese armies
    who: Chinese
    has_units: {exactly: 0, in: {except: Open to China}}

  China has no factories:
    rests_on: No Chinese factories
    who: Chinese
    after: turn
    has_units: {exactly: 0, of: factories}

  No territory has two factories:
    rests_on: factory_minor
    who: everyone
    has_units: {at_most: 1, of: factories, in: all land, counted: in each}

  No territory has two bases of a kind:
    rests_on: [airfield, harbour]
    for_each: {base: [airfield, harbour]}
    who: everyone
    has_units: {at_most: 1, of: $base, in: all land, counted: in each}

  No factory stands on a small island:
    rests_on: factory_minor
    who: everyone
    has_units: {exactly: 0, of: factories, in: Small islands}

  Nobody enters impassable land:
    rests_on: territories
    who: everyone
    has_units: {exactly: 0, in: [Himalayas, Pripet Marshes]}

  Ships stay at sea:
    who: everyone
    has_units: {exactly: 0, of: sea units, in: all land}

  A neutral United States keeps to its own waters:
    rests_on: American neutrality
    who: Americans
    if: {not: {at_war_with: Axis}}
    has_units: {exactly: 0, in: Closed to a neutral America}

  Japan keeps its distance from a neutral United States:
    rests_on: Japanese distance
    who: Japanese
    if: {not: {at_war_with: Americans}}
    has_units: {exactly: 0, in: American home waters}

  The United States is at war after round 3:
    rests_on: America goes to war
    who: Americans
    if: {round: {at_least: 4}}
    all: [{at_war_with: Germans}, {at_war_with: Japanese}]

  A Soviet Union at peace stays at home:
    rests_on: relationships
    who: Russians
    if: {not: {at_war_with: Axis}}
    has_units: {exactly: 0, in: {kind: land, except: {originally: Russians}}}

  Strict neutrals are left alone until somebody declares war on them:
    rests_on: relationships
    who: all powers
    if: {not: {at_war_with: Neutral_True}}
    has_units: {exactly: 0, in: Strict neutrals}
    controls: {exactly: 0, of: Strict neutrals}

  Allies never fight each other:
    rests_on: [relationships, politics]
    for_each: {side: [Axis, Allies]}
    who: $side
    not: {at_war_with: $side}
