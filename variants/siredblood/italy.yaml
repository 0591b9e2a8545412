flags:
  Italy is Allied: false

politics:
  Axis attack the strict neutrals:
    when: {relationship: {with: Neutral_True, is: any neutral}, not: {at_war_with: Germans}}

rules:
  Italy changes sides:
    text: >
      Once the Allies conquer Rome, Italy is one of the Allies for the rest of the game. At that moment, Italian
      territories that hold a German land unit turn German, and so do Italian land units that stand with one.
    who: Italians
    at: {after: battle, of: Allies}
    when: {who: Allies, controls: Rome, not: {flag: Italy is Allied}}
    do:
      - set: Italy is Allied
      - transfer: {territories: Rome, to: Italians, captured: true}
      - hand_over: {to: Germans, in: all land, joining: land units, units: [land units, Buildings]}
      - relationship:
          - {and: [Germans, Japanese], become: War}
          - {and: Allies, become: Allied}
          - {and: Dutch, become: Friendly}
          - {and: Neutral_Allies, become: Friendly_Neutral}
          - {and: Neutral_Axis, become: Unfriendly_Neutral}
      # Neutral armies that would have joined Italy now fight it, and the pro-Allied ones join it.
      - change:
          players: [Neutral_Axis, Neutral_True, Mongolians]
          options: {captureUnitOnEnteringBy: {players: {in: all powers, except: Italians}}}
      - change:
          players: Neutral_Allies
          territories: Pro-Allied neutrals
          options: {captureUnitOnEnteringBy: Italians}
          add: true
      - message: Rome has fallen, and Italy joins the Allies. An Allied player takes over Italy's seat.
    parts: # Later declarations that name the whole Axis do not bind Italy.
      - at: {after: politics, of: Japanese}
        when: {flag: Italy is Allied}
        do: {relationship: {and: Americans, become: Allied}}
      - at: {before: politics}
        when: {flag: Italy is Allied}
        do:
          for_each: {neutral: [Neutral_True, Mongolians], stance: [War, Friendly_Neutral]}
          if: {who: British, relationship: {with: $neutral, is: $stance}}
          relationship: {and: $neutral, become: $stance}

  Italy's seat:
    text: An Allied player runs Italy once it has changed sides.
    differs: At one computer, just change places. Otherwise save the game, and load it with an Allied player as Italy.

  German aircraft leave Italy:
    text: German aircraft in land that stays Italian retreat to the nearest German territory.
    differs: Move them in edit mode, as soon as Italy has changed sides.
