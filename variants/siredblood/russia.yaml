regions:
  Factory refuges: {originally: Russians, worth: {at_least: 1}}
  Beside the refuges: {neighbours_of: Factory refuges, kind: land, except: Factory refuges}

terrain:
  closed_to_factories: {} # Only in the Soviet noncombat move: today's engine would bar building there too.

units:
  factory_minor: {options: {fuelCost: "1:PUs"}}

players:
  Russians: {options: {movementLimit: "1:total:factory_minor"}}

options:
  Use Fuel Cost: true

rules:
  Retreating factories:
    text: >
      Outside combat, a Soviet minor factory may move 1 space, to originally Soviet land that the Soviet Union holds and
      that is worth at least 1. That costs 1 IPC, and in that turn the factory builds 1 unit fewer.
    differs: >
      The IPC is paid at once, not out of that turn's income, so keep one back. A factory cannot go where another stood
      when the noncombat move began. TripleA lets a factory that was taken in this turn build once it has moved; do not
      do so.
    who: Russians
    parts:
      - at: {after: setup}
        do: {change: {territories: Factory sites, options: {unitProduction: 3}}}
      - at: {before: noncombat move}
        do:
          - change: {units: factory_minor, move: 1, options: {canProduceXUnits: -1}} # As its territory says.
            until: {after: place}
          - change: {terrain: closed_to_factories, options: {unitsNotAllowed: factory_minor}}
            until: {after: noncombat move}
          - change: {territories: Factory refuges, options: {unitProduction: 2}}
          - change: {territories: Beside the refuges, options: &closed {territoryEffect: closed_to_factories}}
          - if: {has_units: {of: factory_minor, in: {except: Factory refuges}}}
            change: {territories: {kind: land, except: Factory refuges}, options: *closed}
          - for_each: {site: Factory refuges}
            if: {has_units: {of: factories, in: $site}}
            change: {territories: $site, options: {unitProduction: 3, territoryEffect: closed_to_factories}}
          - for_each: {site: Factory refuges}
            if: {who: {in: everyone, except: Russians}, controls: $site}
            change: {territories: $site, options: *closed}
      - at: {after: noncombat move}
        do: {change: {territories: [Factory refuges, Beside the refuges], options: {territoryEffect: ""}}}

  No trains for a moving factory:
    text: A factory that retreats has no railroad in that turn.
    differs: Its trains appear before you decide. Leave them unused.
