# An army joins a power only if its unit type, its owner and its territory all list that power.
units:
  infantry: {options: {canBeCapturedOnEnteringBy: {players: all powers}}}

players:
  Neutral_Axis: &joins-the-axis {options: {captureUnitOnEnteringBy: {players: Axis}}}
  Neutral_Allies: &joins-the-allies {options: {captureUnitOnEnteringBy: {players: Allies}}}
  Neutral_True: &joins-either {options: {captureUnitOnEnteringBy: {players: all powers}}}
  Mongolians: *joins-either

territories:
  Bulgaria: *joins-the-axis
  Finland: *joins-the-axis
  Iraq: *joins-the-axis
  Brazil: *joins-the-allies
  Crete: *joins-the-allies
  Eastern Persia: *joins-the-allies
  Greece: *joins-the-allies
  Northwest Persia: *joins-the-allies
  Persia: *joins-the-allies
  Yugoslavia: *joins-the-allies

regions:
  Pro-Axis neutrals: {originally: Neutral_Axis}
  Pro-Allied neutrals: {originally: Neutral_Allies}
  Strict neutrals: {originally: Neutral_True}

politics:
  Axis attack the strict neutrals:
    text: If an Axis power attacks the strict neutrals, all of them, and Mongolia, lean to the Allies.
    button: Declare war on the strict neutrals
    by: Axis
    when: {who: Germans, relationship: {with: Neutral_True, is: any neutral}}
    do:
      - relationship:
          - {between: [Neutral_True, Mongolians], and: Axis, become: War}
          - {between: [Neutral_True, Mongolians], and: [Allies at war in 1940, Neutral_Allies], become: Friendly_Neutral}

  Allies attack the strict neutrals:
    text: >
      If an Ally attacks the strict neutrals, all of them lean to the Axis. The Soviet Union must first be at war with
      Germany, and the United States with any Axis power.
    for_each:
      - {power: [British, ANZAC, French], foe: Axis, itself: British}
      - {power: Russians, foe: Germans, itself: Russians}
      - {power: Americans, foe: Axis, itself: Americans}
    button: Declare war on the strict neutrals
    by: $power
    when:
      at_war_with: $foe
      all: {who: British, relationship: {with: Neutral_True, is: any neutral}}
    do:
      - relationship:
          - {between: Neutral_True, and: [Allies at war in 1940, $itself], become: War}
          - {between: Neutral_True, and: [Axis, Neutral_Axis], become: Friendly_Neutral}

  Declare war on Mongolia:
    text: While at war with Japan, the Soviet Union may attack Mongolia, which then leans to the Axis.
    by: Russians
    when: {at_war_with: Japanese, relationship: {with: Mongolians, is: any neutral}}
    do:
      - relationship:
          - {between: Mongolians, and: [Allies at war in 1940, Russians], become: War}
          - {between: Mongolians, and: [Axis, Neutral_Axis], become: Friendly_Neutral}

rules:
  Friendly neutrals:
    text: >
      A land unit that enters a friendly neutral outside combat takes it over, and the neutral's army joins that power.
    status: enforced

  Neutrals take sides:
    text: Once the strict neutrals or Mongolia lean to a side, their armies join the powers of that side who walk in.
    for_each:
      - {neutral: Neutral_True, land: Strict neutrals, side: Axis, leader: Germans}
      - {neutral: Neutral_True, land: Strict neutrals, side: Allies, leader: British}
      - {neutral: Mongolians, land: Mongolia, side: Axis, leader: Germans}
      - {neutral: Mongolians, land: Mongolia, side: Allies, leader: British}
    when: {who: $leader, relationship: {with: $neutral, is: Friendly_Neutral}}
    do:
      - change: {territories: $land, options: {captureUnitOnEnteringBy: {players: $side}}}

  Latecomers follow their allies:
    text: >
      Once they are at war, the Soviet Union and the United States stand with the strict neutrals and Mongolia as
      Britain does.
    parts:
      - for_each: {stance: [War, Friendly_Neutral]}
        who: Russians
        at: {before: politics}
        when:
          at_war_with: European Axis
          relationship: {with: Neutral_True, is: any neutral}
          all: {who: British, relationship: {with: Neutral_True, is: $stance}}
        do: {relationship: {and: Neutral_True, become: $stance}}
      - who: Russians
        at: [{before: politics}, {after: politics}]
        when:
          at_war_with: Japanese
          relationship: {with: Mongolians, is: any neutral}
          all: {who: British, relationship: {with: Mongolians, is: Friendly_Neutral}}
        do: {relationship: {and: Mongolians, become: Friendly_Neutral}}
      - for_each: [{stance: War, neutrals: Neutral_True}, {stance: Friendly_Neutral, neutrals: [Neutral_True, Mongolians]}]
        who: Americans
        at: {before: politics}
        when:
          at_war_with: Axis
          relationship: {with: Neutral_True, is: any neutral}
          all: {who: British, relationship: {with: Neutral_True, is: $stance}}
        do: {relationship: {and: $neutrals, if_now: any neutral, become: $stance}}
      - who: Americans
        at: {before: politics}
        when:
          at_war_with: Japanese
          relationship: {with: Mongolians, is: any neutral}
          all: {who: Russians, at_war_with: Mongolians}
        do: {relationship: {and: Mongolians, become: War}}

  Mongolian pact:
    text: >
      If Japan attacks Soviet land that borders Mongolia, all of Mongolia and its army become Soviet. The pact lapses
      if the Soviet Union has attacked Japan in Korea or beside Mongolia, or the Allies have attacked Mongolia.
    who: Japanese
    at: {after: battle}
    once: true
    when:
      attacked: {against: Russians, even_unopposed: true, in: [Amur, Buryatia, Timguska, Yakut S.S.R., Yenisey]}
      not:
        - {who: British, at_war_with: Mongolians}
        - has_ever:
            {who: Russians,
             attacked: {against: Japanese, even_unopposed: true, in: [Korea, Manchuria, Jehol, Chahar, Suiyuyan, Kansu]}}
    do:
      - relationship:
          {between: Mongolians, and: [Allies, Dutch, Neutral_Allies], if_now: any neutral, become: Friendly_Neutral}
      - change: {territories: Mongolia, options: {captureUnitOnEnteringBy: {players: Allies}}}
      - transfer: {territories: Mongolia, from: Mongolians, to: Russians, captured: true}
