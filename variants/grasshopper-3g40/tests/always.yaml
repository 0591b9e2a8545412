always:
  UK Pacific starts no war before its third turn:
    rests_on: Declare war on Japan
    who: UK_Pacific
    if:
      round: 1 to 2
      not: {who: Japanese, at_war_with: [Americans, Dutch]}
    not: {at_war_with: Japanese}

  UK Pacific commits no act of war at peace:
    rests_on: Declare war on Japan
    who: UK_Pacific
    if: {not: {at_war_with: Japanese}}
    has_units: {exactly: 0, in: China}

  Dutch land goes to an Ally only by way of the Axis:
    rests_on: Dutch territories
    for_each: {land: {territories: {originally: Dutch}}}
    if: {who: Allies, controls: $land}
    has_ever: {who: Axis, controls: $land}

  India has a major factory once at war with Japan:
    rests_on: India's factory
    who: UK_Pacific
    after: turn
    if: {at_war_with: Japanese, controls: India, not: {has_ever: {who: Axis, controls: India}}}
    has_units: {exactly: 1, of: major factories, in: India}

  A token is never lost:
    for_each: {side: [Axis, Allies], token: [Supremacy, Europe, Pacific, Asia]}
    who: $side
    if: {has_ever: {has_token: $token}}
    has_token: $token

  A token is won as soon as its objective is:
    for_each: {city: [London, Sydney, Moscow]}
    who: Axis
    after: turn
    if: {controls: $city}
    has_token: $city

  # Global 1940's, which the new standing of the Dutch does not touch.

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
