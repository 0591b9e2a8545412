seasons: [spring, summer, autumn, winter]

terrain:
  rough: {options: {combatDefenseEffect: {count: 1, units: land units}}}
  mountain: {options: {combatDefenseEffect: {count: 2, units: land units}, unitsNotAllowed: {units: armies}}}
  tundra: {}

rules:
  Terrain:
    text: >
      House rule: land units defend at +1 in rough dots and at +2 in mountains. Only infantry and rebels can enter
      mountains, apart from aircraft and the paratroops that are sent to support the rebels.
    status: enforced

  Calendar:
    text: "House rule: a game turn is one season, and the war starts in spring. Each change is announced."
    for_each: {now: [spring, summer, autumn, winter]}
    at: {before: round}
    when: {season: $now, round: {at_least: 2}}
    do: {message: It is $now.}

  Tundra in spring and summer:
    text: "Tundra counts as rough in spring and summer."
    at: {before: round}
    when: {season: [spring, summer]}
    do: {change: {terrain: tundra, options: {combatDefenseEffect: {count: 1, units: land units}, unitsNotAllowed: ""}}}

  Tundra in autumn:
    text: "House rule: tundra counts as clear in autumn."
    at: {before: round}
    when: {season: autumn}
    do: {change: {terrain: tundra, options: {combatDefenseEffect: ""}}}

  Tundra in winter:
    text: >
      Rebels cannot make their move through tundra in winter. We read that as closing it, and close it
      to all land units.
    at: {before: round}
    when: {season: winter}
    do: {change: {terrain: tundra, options: {unitsNotAllowed: {units: land units}}}}
    parts: # A rebellion may still rise there. Today's engine bars placing wherever it bars moving.
      - at: {before: new rebellions}
        when: {season: winter}
        do: {change: {terrain: tundra, options: {unitsNotAllowed: ""}}, until: {after: new rebellions}}

  Mountain march:
    text: >
      German infantry may enter a mountain by spending its whole move, so it starts next to the
      mountain and stops there. It does so in the mountain march, or in the non-combat move, in both of which infantry
      has a move of 1. House rule: Japanese infantry does the same.
    who: powers
    at: {before: mountain march}
    do:
      - change: {units: infantry, move: 1, until: &afterwards {after: noncombat move}}
      - change:
          terrain: mountain
          options: {unitsNotAllowed: {units: {in: armies, except: [infantry, cut_off_infantry]}}}
          until: *afterwards
