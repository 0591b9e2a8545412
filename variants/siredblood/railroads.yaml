units:
  train:
    helper: true
    move: 3
    options:
      {isInfrastructure: true, isLandTransport: true, requiresUnitsToMove: rails, canNotMoveDuringCombatMove: true}
  rails: {helper: true, options: {isInfrastructure: true}} # In the land that the mover held as its turn began.
  mech_infantry: &rides-trains {options: {isInfantry: true}}
  artillery: *rides-trains
  aaGun: *rides-trains
  armour: {options: {isInfantry: true, isLandTransport: false}}

players:
  Railways: {optional: true, hidden: true, played_by: DoesNothing}

teams:
  Railway users: {in: all powers, except: UK_Pacific}

regions:
  Factory sites:
    - {worth: {at_least: 2}, except: Small islands}
    - Factory refuges
  Railway land: {kind: land, except: [Small islands, Himalayas, Pripet Marshes]}

rules:
  Railroads:
    text: >
      Outside combat, each factory moves as many land units as its territory is worth by rail, up to 3 spaces. They
      start the turn at that factory, and keep to land that their power has held since its turn began. Trains appear
      at your factories during your turn: move each unit together with one train.
    differs: >
      TripleA also lets a train pick a unit up on the way; do not do so. TripleA 1.9 lets mechanized infantry blitz
      without a tank in this game; do not do that either.
    parts:
      - at: {after: setup}
        do: {change: {players: all powers, options: {mechanizedInfantry: true}}} # Units can ride.
      # For a moment the Railways are at war with the power that moves. They leave trains at its factories and rails
      # around them, and it takes those in its land. Placing its own would take a trigger for each territory and power.
      - for_each: {power: {players: &factory-owners {in: Railway users, except: Chinese}}}
        at: {before: combat move, of: $power}
        do: {relationship: {between: Railways, and: $power, become: War}}
      - at: {before: combat move, of: British}
        do: {relationship: {between: Railways, and: UK_Pacific, become: War}}
      - at: {before: combat move, of: *factory-owners}
        do:
          for_each:
            site: {territories: {in: Factory sites, starts_with: {except: [Chinese, Canada, Dutch, Mongolians, Railways]}}}
          if: {who: {enemies_of: Railways}, has_units: {of: factories, in: $site}}
          place: {for: Railways, units: {$site: $site.value train}}
          then:
            for_each:
              land:
                territories:
                  - $site
                  - &one-space {in: Railway land, neighbours_of: $site}
                  - &two-spaces {in: Railway land, neighbours_of: *one-space}
                  - {in: Railway land, neighbours_of: *two-spaces}
            place: {for: Railways, units: {$land: 1 rails}}
      - at: {before: combat move, of: British}
        do: {transfer: {territories: Railway land, from: UK_Pacific, to: British, captured: true}}
      - for_each: {power: {players: *factory-owners}}
        at: {before: combat move, of: $power}
        do: {transfer: {territories: Railway land, from: $power, to: $power, captured: true}}
      - at: {before: combat move, of: *factory-owners}
        do:
          - remove: {for: Railways, units: {Factory sites: all train, Railway land: all rails}}
          - relationship: {between: Railways, and: all powers, become: Neutrality, if_now: War}
      - for_each: {power: {players: *factory-owners}}
        at: {after: noncombat move, of: $power}
        do: {remove: {for: $power, units: {Railway land: "all train, all rails"}}}
