# A ship has room only in its own phase of its own turn: the easy AI boards any ship in sight, even a rival's.
# An amph has nowhere to sail, but the AI ignores a ship that has no movement.
units:
  ESC_amph: &amph {kind: sea, attack: 0, defense: 0, move: 1, cost: 1, bought_by: [], options: {transportCapacity: 2}}
  SAU_amph: *amph
  PAL_amph: *amph
  ms: {kind: sea, attack: 0, defense: 0, move: 0, cost: 1, bought_by: [], options: {transportCapacity: 0}}
  # In the sea move an army may be only at a friendly port or on a sea lane.
  sea_lane: {kind: sea, helper: true, options: {isInfrastructure: true}}

# Or else the move that takes a counter aboard would let it walk out of its home port, to an army next door.
terrain:
  closed_to_counters: {helper: true, options: {unitsNotAllowed: port_counter}}

territories:
  Colombia 1413: &inland {terrain: closed_to_counters}
  Peru 1313: *inland
  Brazil 1314: *inland
  Amazon 1315: *inland

unit_groups:
  amphs: [ESC_amph, SAU_amph, PAL_amph]

# Nobody can hold both ends, so only ms ships and their cargo ever change oceans.
canals:
  Shipping only: {joins: Oceans, held_from: [Havana 1712, Japan], open_to: [ms, army], helper: true}

setup:
  ESC: {Atlantic: "5 ESC_amph, 20 ms, 1 sea_lane", Pacific: 1 sea_lane}
  SAU: {Atlantic: "5 SAU_amph, 15 ms, 1 sea_lane", Pacific: 1 sea_lane}
  PAL: {Pacific: "5 PAL_amph, 20 ms, 1 sea_lane", Atlantic: 1 sea_lane}

rules:
  Amphibious assault:
    text: >
      Each coalition can land 10 armies a turn, at any range, on any coastal hex that is not undeveloped. Armies that
      assault a defended hex must win or die.
    differs: The 10 points are five amph ships of 2, and each ship lands on one hex. Defenders never retreat.
    for_each: {coalition: Invaders}
    who: $coalition
    at: {before: combat move}
    do:
      change: {units: {in: amphs, except: "${coalition}_amph"}, options: {transportCapacity: 0}}
      until: {before: sea move}

  Assaults that do not land:
    text: >
      Armies and port counters that are still aboard an amph after combat go back to their capital. Armies that do not
      fit are lost, and so is everything if the capital has fallen.
    for_each: {coalition: Invaders}
    who: $coalition
    at: {before: sea move}
    when: {has_units: {of: [army, port_counter], in: Oceans}}
    do:
      - if: {not: {controls: $coalition.capital}}
        remove: {units: {Oceans: "all army, all port_counter"}}
      - for_each: {ocean: Oceans, number: [8, 4, 2, 1]}
        if: {has_units: {at_least: $number, of: army, in: $ocean}}
        remove: {units: {$ocean: $number army}}
        place: {units: {$coalition.capital: $number army}}
      - for_each: {ocean: Oceans, number: [2, 1]}
        if: {has_units: {at_least: $number, of: port_counter, in: $ocean}}
        remove: {units: {$ocean: $number port_counter}}
        place: {units: {$coalition.capital: $number port_counter}}
      - if: {has_units: {at_least: 21, of: army, in: $coalition.capital}}
        remove: {units: {$coalition.capital: all army}}
        place: {units: {$coalition.capital: 20 army}}

  Assaults start at a port:
    text: An amphibious assault starts from a friendly port.
    differs: TripleA lets an amph load on any coast. Load it only at a friendly port.

  Safe passage:
    text: >
      Only the invaders move by sea. Their lift cannot be destroyed or lent to another coalition, and air power does
      not hinder it.
    status: enforced

  Each on its own coast:
    text: ESC and SAU assault only the Atlantic coast, and PAL only the Pacific coast.
    status: enforced

  Port counters:
    text: >
      An assault may bring one of the coalition's 2 port counters, for 2 of its 10 points. It stays where it lands, is
      a port in every way, and needs no garrison. It takes no hex by itself: land an army first, then the counter.
    differs: TripleA also lets a counter land in a hex that your armies held already. Land it only with an assault.
    status: approximated

  Ports land unopposed:
    text: A port counter may land only on a hex that has no defenders.
    status: enforced

  Sea movement:
    text: >
      After combat, ESC and PAL can each ship 20 armies any distance between their friendly ports, and SAU 15. These ms
      ships cannot assault, and cannot carry port counters. Armies left aboard land with the reinforcements.
    differs: >
      An army that has marched or fought this turn cannot also sail. One may walk between two friendly ports that touch.
    who: Invaders
    at: {before: sea move}
    do:
      until: {after: sea move}
      then:
        - change: {units: amphs, move: 0, options: {transportCapacity: 0}}
        - change: {units: ms, move: 2, options: {transportCapacity: 1}}
        - change: {units: army, options: {requiresUnitsToMove: [sea_lane, home_port, port_counter, "port:army"]}}
    parts:
      - for_each: {coalition: Invaders}
        who: $coalition
        at: {after: sea move}
        when: {has_units: {of: army, in: Oceans}}
        do: {replace: {in: Oceans, units: army, into_hand: true, up_to: 20}}
