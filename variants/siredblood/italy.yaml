flags:
  Italy is Allied: false

relationships:
  types:
    Closed_borders: # With an Ally that is still at peace. Between neutrals, Italy would be offered a war.
      is: allied
      options: {canMoveLandUnitsOverOwnedLand: false, canMoveAirUnitsOverOwnedLand: false, canLandAirUnitsOnOwnedLand: false}

regions:
  German airfields: [Northern Italy, Greater Southern Germany, Western Germany, Berlin]

objectives: # They are the war aims of the Axis, and the other Allies' land would meet them for nothing.
  Italians:
    Mare nostrum:
      text: 5 IPCs while no enemy surface warship is in the Mediterranean, sea zones 92 to 99, and Italy is in the Axis.
      when:
        not:
          - &changed-sides {flag: Italy is Allied}
          - {who: {enemies_of: Italians}, has_units: {of: {in: warships, except: submarine}, in: Mediterranean}}
    Roman empire:
      text: 5 IPCs if Italy is in the Axis, and they control 3 of Gibraltar, Southern France, Greece and Egypt.
      when:
        who: {allies_of: Italians}
        controls: {at_least: 3, of: [Gibraltar, Southern France, Greece, Egypt]}
        not: *changed-sides
    North Africa:
      text: 5 IPCs if Italy is in the Axis, and they control Morocco, Algeria, Tunisia, Libya, Tobruk and Alexandria.
      when:
        who: {allies_of: Italians}
        controls: [Morocco, Algeria, Tunisia, Libya, Tobruk, Alexandria]
        not: *changed-sides
    Oil:
      text: 2 IPCs for each of Iraq, Persia and Northwest Persia that Italy controls while it is in the Axis.
      when: {not: *changed-sides}
    East Africa:
      text: 1 IPC for each of Sudan, Kenya, Ethiopia and the two Somalilands that Italy controls while it is in the Axis.
      when: {not: *changed-sides}

politics:
  Axis attack the strict neutrals:
    text: >
      If an Axis power attacks the strict neutrals, all of them, and Mongolia, lean to the Allies. Once Italy has
      changed sides, it does not count as one.
    when: {relationship: {with: Neutral_True, is: any neutral}, not: {at_war_with: Germans}}

rules:
  Italy changes sides:
    text: >
      Once the Allies conquer Rome, Italy is one of the Allies for the rest of the game. At that moment, Italian
      territories that hold a German land unit turn German, and so do Italian land units that stand with one on land.
      The borders between Italy and the Soviet Union or the United States stay shut until that power is in the war.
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
      - &open-borders
        for_each: [{ally: Russians, foe: Germans}, {ally: Americans, foe: [Germans, Japanese]}]
        if: {who: $ally, at_war_with: $foe}
        relationship: {and: $ally, become: Allied}
        else: {relationship: {and: $ally, become: Closed_borders}}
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
    parts: # Later declarations open the borders, and those that name the whole Axis do not bind Italy.
      - at: [{after: politics, of: [Germans, Russians, Japanese, Americans]}, {after: place, of: Americans}]
        when: {flag: Italy is Allied}
        do: *open-borders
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
    differs: >
      TripleA flies them to the first of Northern Italy, Greater Southern Germany, Western Germany and Berlin that is
      German. If other German land is nearer, move them on in edit mode. Of one kind in one territory at most 10 arrive,
      so put back any more. If none of the four is German, they stay: move them before the noncombat move ends.
    who: Germans
    at: {after: battle, of: Allies}
    once: true
    when: {flag: Italy is Allied}
    do:
      if: {controls: {at_least: 1, of: German airfields}}
      then:
        # No trigger moves a unit. So the Railways get a copy of every German aircraft at each airfield. Those in
        # Italian land are then destroyed, and the copies of all the others are taken away again.
        - for_each: &each-aircraft {type: air units, number: 1 to 10}
          per: &stack {has_units: {at_least: $number, of: $type, in: all land, counted: in each}}
          place: &copies {for: Railways, units: {German airfields: 1 $type}}
        - change: {units: air units, options: {destroyedWhenCapturedBy: "FROM:Germans"}}
        - transfer: {territories: all land, from: Italians, to: Italians, captured: true}
        - change: {units: air units, options: {destroyedWhenCapturedBy: ""}}
        - {for_each: *each-aircraft, per: *stack, remove: *copies}
        # Germany takes the copies at the first airfield that it holds.
        - for_each: {airfield: [Northern Italy, Greater Southern Germany, Western Germany, Berlin]}
          if: {controls: $airfield, all: {who: Railways, has_units: {of: air units, in: $airfield}}}
          then:
            for_each: {other: {territories: {in: German airfields, except: $airfield}}}
            remove: {for: Railways, units: {$other: "all fighter, all tactical_bomber, all bomber"}}
        - hand_over: {for: Railways, to: Germans, in: German airfields, units: air units}

  Other stranded aircraft:
    text: When Italy changes sides, other aircraft that stand with a new enemy retreat too.
    differs: >
      Move them in edit mode before that turn's noncombat move ends, or they are lost. They are Italian aircraft in Axis
      land, such as a Northern Italy that has turned German, Japanese ones in Italian land, and any on a new enemy's carrier.
