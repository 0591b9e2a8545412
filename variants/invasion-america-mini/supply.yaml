units:
  cut_off: {options: {isInfrastructure: true, givesMovement: "-2:army"}}

supply:
  from ports:
    range: 3
    sources:
      - Home ports
      - {for_each: {hex: American ports}, at: $hex, when: {has_units: {of: army, in: $hex}}}
      - {for_each: {hex: Coast}, at: $hex, when: {has_units: {of: port_counter, in: $hex}}}
  from industry:
    range: 3
    sources: Industrial hexes

rules:
  Supply:
    text: >
      Before it moves, each stack in North America traces a line of up to 3 hexes through its player's own land. An
      invader traces to a home port, a port counter, or an American port that it occupies; the defender traces to an
      industrial hex. A stack that cannot is marked with a cross, and moves 2 hexes less that turn. Armies that land
      are in supply for that turn.
    for_each:
      - {power: ESC, line: from ports}
      - {power: SAU, line: from ports}
      - {power: PAL, line: from ports}
      - {power: USA, line: from industry}
    who: $power
    at: {before: combat move}
    do:
      - for_each: {hex: North America}
        if: {has_units: {of: army, in: $hex}, not: {supplied: {at: $hex, by: $line}}}
        place: {units: {$hex: 1 cut_off}}
    parts:
      - at: {after: combat move}
        when: {has_units: {of: cut_off}}
        do: {remove: {units: {North America: 1 cut_off}}}
