flags:
  Italy is Allied: false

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
      - hand_over: {to: Germans, in: all land, joining: land units, units: [land units, factories, airfield, harbour]}
      - relationship:
          - {and: [Germans, Japanese], become: War}
          - {and: Allies, become: Allied}
          - {and: Dutch, become: Friendly}
          - {and: Neutral_Allies, become: Friendly_Neutral}
          - {and: Neutral_Axis, become: Unfriendly_Neutral}
      - message: Rome has fallen, and Italy joins the Allies. An Allied player takes over Italy's seat.

  Italy's seat:
    text: An Allied player runs Italy once it has changed sides.
    differs: At one computer, just change places. Otherwise save the game, and load it with an Allied player as Italy.

  German aircraft leave Italy:
    text: German aircraft in land that stays Italian retreat to the nearest German territory.
    differs: Move them in edit mode, as soon as Italy has changed sides.
