units:
  factory: {cost: 20}
  damaged_factory: {like: factory, options: {canProduceUnits: false}}

unit_groups:
  factories: [factory, damaged_factory]
  attackers: [infantry, tank, fighter, bomber]

regions:
  Ordinary land: {kind: land, except: Original factories}

flags:
  A great attack: false
  $site is a target: false
  $site is hit: false
  $site is overwhelmed: false
  $site is assaulted: false

rules:
  Factory price:
    text: A new factory costs 20 IPCs.
    status: enforced

  Factory damage:
    text: >
      Before the dice are rolled, add up the attack values of the land and air units that attack a territory. At 25 to
      49 its factory is damaged, and builds nothing until it is repaired. At 50 or more it is destroyed, damaged or not.
      An army that is sunk or turned back at sea does no harm.
    differs: >
      TripleA counts before the sea battle. It spares the factory if the attack fails and none of the attacker's
      transports is left beside the territory. If only part of the force is stopped at sea, count the rest yourselves,
      and put the factory right in edit mode.
    at: {after: battle}
    do:
      - for_each: {site: all land}
        if: {flag: $site is hit}
        then:
          - if:
              who: &attacker {allies_of: Referee}
              any:
                - controls: $site
                - has_units: &transports {of: [transport, super_transport], in: {neighbours_of: $site}}
                - not: {flag: $site is assaulted}
            then:
              - replace: {for: all powers, in: $site, units: factory, with: damaged_factory, up_to: 1}
              - if: {flag: $site is overwhelmed}
                change: {territories: $site, options: {originalFactory: false}}
                remove: {for: all powers, units: {$site: all damaged_factory}}
          - clear: [A great attack, $site is hit, $site is overwhelmed, $site is assaulted]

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

  Counting an attack:
    text: The force that counts is the one in the territory when the combat move ends.
    at: {before: battle}
    do:
      - for_each: {site: all land}
        if:
          who: *attacker
          has_units: {at_least: 25, by: attack, of: attackers, in: $site}
          any: [{flag: $site is a target}, {not: {controls: $site}}]
        set: [A great attack, $site is hit]
        then:
          - if: {who: *attacker, has_units: {at_least: 50, by: attack, of: attackers, in: $site}}
            set: $site is overwhelmed
          - {if: {who: *attacker, has_units: *transports}, set: $site is assaulted}

  Factories with no garrison:
    text: An attack counts even if the territory falls without a battle.
    parts: # Such land changes hands in the combat move, so the Referee notes beforehand whose it was.
      - for_each: {power: all powers}
        at: {before: combat move, of: $power}
        do: {relationship: {between: Referee, and: $power, become: Counting}}
      - at: {before: combat move}
        do:
          - for_each: {site: all land}
            if: {who: all powers, has_units: {of: factories, in: $site}}
            then: {if: {who: *attacker, controls: $site}, clear: $site is a target, else: {set: $site is a target}}
          - relationship: {between: Referee, and: all powers, become: Onlooker}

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
