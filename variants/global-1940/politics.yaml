relationships:
  types:
    Allied: allied
    War: war
    Unprovoked: war # A war with Japan that Britain or ANZAC began. It does not stir the United States.
    Neutrality: {is: neutral, options: {rocketsCanFlyOver: false}}
    Concordant: # At peace, with open borders.
      is: neutral
      options:
        {rocketsCanFlyOver: true, canMoveLandUnitsOverOwnedLand: true, canMoveAirUnitsOverOwnedLand: true,
         canLandAirUnitsOnOwnedLand: true}
    Custodianship: {is: allied, options: {canTakeOverOwnedTerritory: true}}
    Friendly: allied
    Strict_Neutral: {is: neutral, options: {rocketsCanFlyOver: false}}
    Friendly_Neutral: # Its land and army join whoever walks in, outside combat.
      is: allied
      options:
        {canTakeOverOwnedTerritory: true, canMoveLandUnitsOverOwnedLand: true, canMoveAirUnitsOverOwnedLand: false,
         canLandAirUnitsOnOwnedLand: false, canMoveIntoDuringCombatMove: false, rocketsCanFlyOver: false}
    Unfriendly_Neutral: {is: war, options: {rocketsCanFlyOver: false}}
  default: Neutrality
  start:
    Axis: {Axis: Allied, Neutral_Axis: Friendly_Neutral, Neutral_Allies: Unfriendly_Neutral}
    European Axis: {Commonwealth: War, French: War, Dutch: War}
    Commonwealth: {Commonwealth: Allied, French: Allied, Dutch: Custodianship}
    French: {Dutch: Friendly}
    Chinese: {Japanese: War, UK_Pacific: Concordant}
    Allies at war in 1940: {Neutral_Allies: Friendly_Neutral, Neutral_Axis: Unfriendly_Neutral}
    everyone: {Neutral_True: Strict_Neutral, Mongolians: Strict_Neutral}

conditions:
  London has fallen:
    has_ever: {who: {allies_of: Germans}, controls: London}
  Soviets may declare war in Europe:
    any:
      - round: {at_least: 4}
      - is: London has fallen
      - {who: Russians, at_war_with: European Axis}
  America may declare war:
    any:
      - round: {at_least: 4}
      - is: London has fallen
      - has_ever: {who: {allies_of: Germans}, controls: {at_least: 1, of: Canada}}
      - {who: Americans, at_war_with: Axis}
      - {who: British, at_war_with: Japanese, not: {relationship: {with: Japanese, is: Unprovoked}}}

politics:
  Declare war on the Soviet Union:
    text: Germany and Italy may each attack the Soviet Union at any time. It then sides with Britain, ANZAC and France.
    by: European Axis
    when: {relationship: {with: Russians, is: any neutral}}
    do:
      - relationship: {and: Russians, become: War}
      - &soviets-join-in-europe
        relationship:
          - {between: Russians, and: [Commonwealth, French], become: Allied}
          - {between: Russians, and: Neutral_Allies, become: Friendly_Neutral}
          - {between: Russians, and: Neutral_Axis, become: Unfriendly_Neutral}

  Soviet war in Europe:
    text: >
      The Soviet Union may declare war on Germany or Italy from round 4, or sooner once London has fallen or the other
      of the two has attacked it.
    for_each: [{enemy: Germans, land: Germany}, {enemy: Italians, land: Italy}]
    button: Declare war on $land
    by: Russians
    when: {is: Soviets may declare war in Europe, relationship: {with: $enemy, is: any neutral}}
    do:
      - relationship: {and: $enemy, become: War}
      - *soviets-join-in-europe

  War between Japan and the Soviet Union:
    text: Japan and the Soviet Union may declare war on each other at any time.
    by: [Japanese, Russians]
    when: {not: {who: Russians, at_war_with: Japanese}}
    do:
      - relationship:
          - {between: Russians, and: Japanese, become: War}
          - {between: Russians, and: [Chinese, UK_Pacific, ANZAC], become: Allied}
          - {between: Russians, and: Dutch, become: Friendly}

  Declare war on the United States:
    text: Each Axis power may attack the United States at any time. It then sides with the Allies who are at war.
    by: Axis
    when: {relationship: {with: Americans, is: any neutral}}
    do:
      - relationship: {and: Americans, become: War}
      - &america-joins
        relationship:
          - {between: Americans, and: [Commonwealth, Chinese, French], become: Allied}
          - {between: Americans, and: Dutch, become: Friendly}
          - {between: Americans, and: Neutral_Allies, become: Friendly_Neutral}
          - {between: Americans, and: Neutral_Axis, become: Unfriendly_Neutral}

  American entry:
    text: >
      The United States may declare war before round 4 once an Axis power has declared war on it, Japan has declared
      war on Britain or ANZAC, or the Axis have taken London or land in Canada.
    for_each: [{enemy: Germans, land: Germany}, {enemy: Italians, land: Italy}, {enemy: Japanese, land: Japan}]
    button: Declare war on $land
    by: Americans
    when: {is: America may declare war, relationship: {with: $enemy, is: any neutral}}
    do:
      - relationship: {and: $enemy, become: War}
      - *america-joins

  Declare war on the Commonwealth:
    text: Japan may attack Britain, ANZAC and the Dutch, all together, at any time.
    by: Japanese
    when: {not: {at_war_with: British}}
    do:
      - relationship: {and: [Commonwealth, Dutch], become: War}
      - &china-gains-allies
        relationship:
          - {between: Chinese, and: Commonwealth, become: Allied}
          - {between: Chinese, and: Dutch, become: Friendly}

  Declare war on all the Western Allies:
    text: >
      Japan may attack the United States, Britain, ANZAC, France and the Dutch at one stroke. That puts the United
      States at war with the whole Axis.
    by: Japanese
    when: {not: {at_war_with: [British, Americans]}}
    do:
      - relationship:
          - {and: [Commonwealth, Dutch, French], become: War}
          - {between: Axis, and: Americans, become: War}
          - {between: Chinese, and: French, become: Allied}
      - *china-gains-allies
      - *america-joins

  Declare war on Japan:
    text: Britain or ANZAC may declare war on Japan at any time, for both of them and the Dutch.
    by: [British, ANZAC]
    when: {not: {who: British, at_war_with: Japanese}}
    do:
      - relationship:
          - {between: Japanese, and: Commonwealth, become: Unprovoked}
          - {between: Japanese, and: Dutch, become: War}
      - *china-gains-allies

  War between Japan and France:
    text: Japan and France may declare war on each other at any time.
    by: [Japanese, French]
    when: {not: {who: French, at_war_with: Japanese}}
    do:
      - relationship:
          - {between: French, and: Japanese, become: War}
          - {between: French, and: Chinese, become: Allied}

  Declare war on China:
    text: Germany and Italy may each declare war on China at any time.
    by: European Axis
    when: {relationship: {with: Chinese, is: any neutral}}
    do: {relationship: {and: Chinese, become: War}}

  China strikes back:
    text: China may declare war on Germany or Italy once that power has units in China, Kwangtung or Burma.
    for_each: [{enemy: Germans, land: Germany}, {enemy: Italians, land: Italy}]
    button: Declare war on $land
    by: Chinese
    when: {who: $enemy, has_units: {in: Open to China}, relationship: {with: Chinese, is: any neutral}}
    do: {relationship: {and: $enemy, become: War}}

rules:
  America goes to war:
    text: Just before it collects income in round 3, the United States goes to war with every Axis power.
    who: Americans
    at: {after: place}
    when:
      round: 3
      any: {for_each: {enemy: Axis}, relationship: {with: $enemy, is: any neutral}}
    do:
      - relationship:
          - {and: Axis, if_now: any neutral, become: War}
          - {and: [Commonwealth, Chinese, French], if_now: any neutral, become: Allied}
          - {and: Dutch, if_now: any neutral, become: Friendly}
          - {and: Neutral_Allies, if_now: any neutral, become: Friendly_Neutral}
          - {and: Neutral_Axis, if_now: any neutral, become: Unfriendly_Neutral}
      - message: The United States is now at war with the whole Axis.

  Soviet and American alliance:
    text: The Soviet Union and the United States become allies once both fight in Europe, or both fight Japan.
    who: Russians
    at:
      - {after: politics, of: [Axis, Americans]}
      - {after: purchase}
      - {after: collect income, of: Americans}
    when:
      relationship: {with: Americans, is: any neutral}
      any:
        - all: [{at_war_with: European Axis}, {who: Americans, at_war_with: Germans}]
        - all: [{at_war_with: Japanese}, {who: Americans, at_war_with: Japanese}]
    do: {relationship: {and: Americans, become: Allied}}

  American neutrality:
    text: Until it is at war, the United States keeps out of the far Atlantic and of sea zones 19, 20 and 36.
    who: Americans
    at: {before: combat move}
    once: true
    when: {at_war_with: Axis}
    do: {change: {players: Americans, options: {movementRestrictionTerritories: ""}}}

  Japanese distance:
    text: Until it is at war with the United States, Japan keeps out of sea zones 1 to 3 and 8 to 12.
    who: Japanese
    at: {before: combat move}
    once: true
    when: {at_war_with: Americans}
    do: {change: {players: Japanese, options: {movementRestrictionTerritories: ""}}}

  # Today's engine enters such units in a battle as war is declared. Ships then cannot leave, and an aircraft that leaves
  # and comes back is entered twice, which throws. It passes over infrastructure, and looks again when battles begin.
  Ships beside a new enemy:
    text: >
      Ships and aircraft that share a sea zone with a power on which they declare war may stay and fight, or leave. To
      allow that, TripleA counts all units as infrastructure in the politics phase, so use the battle calculator before it.
    at: {before: politics}
    do:
      change: {units: [land units, sea units, air units], options: {isInfrastructure: true}}
      until: {after: politics}
