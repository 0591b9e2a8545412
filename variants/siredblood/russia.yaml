regions:
  Factory refuges: {originally: Russians, worth: {at_least: 1}}

terrain:
  closed_to_factories: {options: {unitsNotAllowed: factory_minor}}

units:
  factory_minor: {options: {movementLimit: "1:total"}}

flags:
  No factory in $site: false
  A factory retreated to $site: false

rules:
  Retreating factories:
    text: >
      Outside combat, a Soviet minor factory may move 1 space, to originally Soviet land that the Soviet Union holds and
      that is worth at least 1. In that turn it builds 1 unit fewer, and the Soviet Union collects 1 IPC less.
    differs: >
      If a factory moves to where another has just left, TripleA misses that move: keep to the lower limit, and take off
      the IPC in edit mode.
    who: Russians
    parts:
      - at: {before: noncombat move}
        do:
          - change: {units: factory_minor, options: {movement: 1}}
          - change: {territories: {kind: land, except: Factory refuges}, options: {territoryEffect: closed_to_factories}}
          - for_each: {site: Factory refuges}
            then:
              - if: {any: [{not: {controls: $site}}, {has_units: {of: major factories, in: $site}}]}
                change: {territories: $site, options: {territoryEffect: closed_to_factories}}
              - if: {has_units: {of: factories, in: $site}}
                clear: No factory in $site
                else: {set: No factory in $site}
      - at: {after: noncombat move}
        do:
          - change: {units: factory_minor, options: {movement: 0, canProduceXUnits: -1}} # As its territory says.
          - change: {territories: all land, options: {territoryEffect: "", unitProduction: 3}}
          - for_each: {site: Factory refuges}
            if: {flag: No factory in $site, has_units: {of: factory_minor, in: $site}}
            set: A factory retreated to $site
            change: {territories: $site, options: {unitProduction: 2}}
      - at: {after: collect income}
        do:
          - change: {units: factory_minor, options: {canProduceXUnits: 3}}
          - for_each: {site: Factory refuges}
            if: {flag: A factory retreated to $site}
            clear: A factory retreated to $site
            charge: 1

  No trains for a moving factory:
    text: A factory that retreats has no railroad in that turn.
    differs: Its trains appear before you decide. Leave them unused.
