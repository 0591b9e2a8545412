rules:
  Rebuilding delays:
    text: >
      Transports, air wings and paratroops are placed one turn after they are rebuilt, and submarines,
      the Hermann Goering corps and the 11th Flieger corps two turns after. House rule: fleets take two turns, and
      Germany has only one of each corps.
    status: enforced

  Home ports:
    text: "Rebuilt ships are placed in a home port."
    differs: Ships cannot stand on land, so Germany's appear in the Atlantic and Japan's in the Pacific.
    status: approximated

actions:
  Complete a fleet:
    text: >
      A fleet may be rebuilt at reduced strength for half its price. Pay the other half in its home
      port, as soon as the turn in which it arrives, to bring it to full strength. House rule: a full fleet takes two
      hits to sink, and is never repaired.
    for_each: [{power: Germans, port: Atlantic}, {power: Japanese, port: Pacific}]
    by: $power
    button: Complete a fleet
    at: {before: shipyards}
    when: {has_units: {of: reduced_fleet, in: $port}}
    cost: 4
    tries: 9
    do:
      - remove: {units: {$port: 1 reduced_fleet}}
      - place: {units: {$port: 1 fleet}}

  Rebuild a minor ally:
    text: >
      A lost minor ally unit may be rebuilt at its usual price, which adds 1 to the power's rebellion
      level for the next UN phase. It returns to its own country, which must be friendly and in supply. House rule: each
      power has two, Germany's from Italy and Japan's from Siam.
    for_each: [{power: Germans, home: Italy}, {power: Japanese, home: Siam}]
    by: $power
    button: Rebuild a minor ally in $home
    at: {before: minor allies}
    when:
      controls: $home
      supplied: $home
      has_units: {at_most: 1, of: [minor_ally, cut_off_minor_ally]}
    cost: 2
    tries: 2
    do:
      - place: {units: {$home: 1 minor_ally}}
      - move_track: {Rebellion against $power: 1}
