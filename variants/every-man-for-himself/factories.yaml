units:
  factory: {cost: 20}
  damaged_factory: {like: factory, options: {canProduceUnits: false}}

unit_groups:
  factories: [factory, damaged_factory]
  attackers: [infantry, tank, fighter, bomber]

regions:
  Ordinary land: {kind: land, except: Original factories}

rules:
  Factory price:
    text: A new factory costs 20 IPCs.
    status: enforced

  The referee:
    text: >
      The Referee is not a power, and has no land, units or turn. It sides with each attacker during combat, so that
      TripleA can count the attack.
    for_each: {power: all powers}
    who: $power
    at: {before: battle}
    do: {relationship: {and: Referee, become: Counting}}
    parts:
      - at: {after: battle}
        do: {relationship: {and: Referee, become: Onlooker}}

  Factory damage:
    text: >
      Before the dice are rolled, add up the attack values of the land and air units that attack a territory. At 25 to
      49 its factory is damaged, and builds nothing until it is repaired. At 50 or more it is destroyed, damaged or not.
    at: {before: battle}
    when:
      any:
        for_each: {site: all land}
        all: &large-attack # The cheap test that comes first: fewer than 7 units cannot reach 25.
          who: {allies_of: Referee}
          has_units: {at_least: 7, of: attackers, in: $site}
          not: {controls: $site}
    do:
      - for_each: {site: all land}
        if: *large-attack
        then:
          - if: {who: {allies_of: Referee}, has_units: {at_least: 25, by: attack, of: attackers, in: $site}}
            replace: {for: all powers, in: $site, units: factory, with: damaged_factory, up_to: 1}
          - if: {who: {allies_of: Referee}, has_units: {at_least: 50, by: attack, of: attackers, in: $site}}
            change: {territories: $site, options: {originalFactory: false}}
            remove: {for: all powers, units: {$site: all damaged_factory}}

actions:
  Repair:
    text: Before it buys units, a power may repair each of its damaged factories for 10 IPCs. It builds in that turn.
    for_each: {power: all powers, site: all land}
    button: Repair the factory in $site
    by: $power
    cost: 10
    when: {has_units: {of: damaged_factory, in: $site}}
    do:
      # The engine would take the captor for the factory's first owner, and let it build without limit.
      - for_each: {captured: {territories: {in: $site, originally: {opponents_of: $power}, except: Ordinary land}}}
        change: {territories: $captured, options: {originalFactory: false}}
      - remove: {units: {$site: 1 damaged_factory}}
      - place: {units: {$site: 1 factory}}
