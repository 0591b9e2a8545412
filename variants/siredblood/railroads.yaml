units:
  train: {helper: true, move: 0, options: {isInfrastructure: true, isLandTransport: true}}
  mech_infantry: &rides-trains {options: {isInfantry: true}}
  artillery: *rides-trains
  aaGun: *rides-trains
  armour: {options: {isInfantry: true, isLandTransport: false}}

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
      - for_each:
          - {power: Germans, economy: Germans}
          - {power: Russians, economy: Russians}
          - {power: Japanese, economy: Japanese}
          - {power: Americans, economy: Americans}
          - {power: British, economy: [British, UK_Pacific]}
          - {power: Canada, economy: Canada}
          - {power: Italians, economy: Italians}
          - {power: ANZAC, economy: ANZAC}
          - {power: French, economy: French}
        who: $power
        at: {before: combat move}
        do:
          - for_each: {site: Factory sites}
            if: {who: $economy, has_units: {of: factories, in: $site}}
            place:
              units:
                $site: $site.value train
      - at: {before: noncombat move}
        do: {change: {units: train, options: {movement: 3}}}
      - for_each: {power: {players: {in: all powers, except: [Chinese, UK_Pacific]}}}
        who: $power
        at: {after: noncombat move}
        do:
          - change: {units: train, options: {movement: 0}}
          - remove: {units: {all land: all train}}
