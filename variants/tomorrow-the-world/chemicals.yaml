actions:
  Chemical attack:
    text: >
      Before any round of combat the attacker may use chemical weapons, which give all its units in
      that battle +1 for that one round. Each use adds 1 to its rebellion level for the next UN phase. The UN never
      uses them. House rule: they are for battles on land.
    for_each: {power: powers, dot: dots}
    by: $power
    button: Attack with gas in $dot
    at: {before: chemical attack}
    when:
      has_units: {of: regulars, in: $dot}
      all: {who: {enemies_of: $power}, has_units: {of: [regulars, rebels], in: $dot}}
    do:
      - change: {terrain: air over $dot, options: {combatOffenseEffect: {count: 1, units: regulars}}}
      - move_track: {Rebellion against $power: 1}
      - set: Gas in the air

  Chemical defence:
    text: "The defender may use them too, against the other power or the UN, on the same terms."
    differs: Gas used against the UN counts towards the new rebellions of that UN phase, instead of the next one.
    for_each: {power: powers, dot: dots}
    by: $power
    button: Defend with gas in $dot
    at: {before: chemical defence}
    when:
      has_units: {of: regulars, in: $dot}
      all: {who: {enemies_of: $power}, has_units: {of: [regulars, rebels], in: $dot}}
    do:
      - change: {terrain: air over $dot, options: {combatDefenseEffect: {count: 1, units: regulars}}}
      - move_track: {Rebellion against $power: 1}
      - set: Gas in the air

flags: {Gas in the air: false}

rules:
  Gas clears:
    text: "Chemicals last for a single round of combat."
    at: {after: battle}
    when: {flag: Gas in the air}
    do:
      - for_each: {dot: dots}
        change: {terrain: air over $dot, options: {combatOffenseEffect: "", combatDefenseEffect: ""}}
      - clear: Gas in the air
