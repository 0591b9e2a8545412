units:
  train: {helper: true, move: 0, options: {isInfrastructure: true, isLandTransport: true}}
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

rules:
  Railroads:
    text: >
      Outside combat, each factory moves as many land units as its territory is worth by rail, up to 3 spaces. They
      start the turn at that factory, and keep to land that their power has held since its turn began. Trains appear
      at your factories during your turn: move each unit together with one train.
    differs: >
      TripleA also lets a train cross allied or newly taken land, and pick a unit up on the way; do not do so. TripleA
      1.9 lets mechanized infantry blitz without a tank in this game; do not do that either.
    parts:
      - at: {after: setup}
        do: {change: {players: all powers, options: {mechanizedInfantry: true}}} # Units can ride.
      # For a moment the Railways are at war with the power that moves. They leave trains at its factories, and it
      # takes them. That is one trigger for each site, where placing its own trains would take one for each power too.
      - for_each: {power: Railway users}
        at: {before: combat move, of: $power}
        do: {relationship: {between: Railways, and: $power, become: War}}
      - at: {before: combat move, of: British}
        do: {relationship: {between: Railways, and: UK_Pacific, become: War}}
      - at: {before: combat move}
        do: # Country by country, which spares the engine most of the sites.
          - for_each: {country: {players: {except: [Chinese, Canada, Dutch, Mongolians, Railways]}}}
            if:
              who: &mover {enemies_of: Railways}
              has_units: {of: factories, in: &its-sites {in: Factory sites, starts_with: $country}}
            then:
              for_each: {site: {territories: *its-sites}}
              if: {who: *mover, has_units: {of: factories, in: $site}}
              place: {for: Railways, units: {$site: $site.value train}}
      - at: {before: combat move, of: British}
        do: {transfer: {territories: Factory sites, from: UK_Pacific, to: British, captured: true}}
      - for_each: {power: Railway users}
        at: {before: combat move, of: $power}
        do:
          - transfer: {territories: Factory sites, from: $power, to: $power, captured: true}
          - relationship: {between: Railways, and: [$power, UK_Pacific], become: Neutrality}
      # Trains run only in the noncombat move.
      - at: {before: noncombat move}
        do: {change: {units: train, options: {movement: 3}}}
      - at: {after: noncombat move}
        do:
          - change: {units: train, options: {movement: 0}}
          - remove: {for: [Railway users, Railways], units: {everywhere: all train}}
