rules:
  Muster:
    who: Red
    at: &opening {before: purchase}
    when: {round: 11}
    do:
      - place: {for: Green, units: {Greenhold: 1 tank}}
      - remove: {for: Blue, units: {Bluehold: all infantry}}
      - give: {for: Red, units: 2 infantry}
      - {for_each: {unit: [gun]}, times: 2, give: 1 $unit}
  Refit:
    who: Red
    at: *opening
    when: {round: 12}
    do:
      - replace: {for: Red, in: Redfield, units: infantry, with: militia, to: Green, up_to: 3}
      - replace: {in: Redhold, units: tank, into_hand: true, up_to: 2}
  Lease:
    at: {before: purchase, of: Red}
    when: {round: 13}
    do: {hand_over: {for: Red, to: Green, in: Redfield, units: gun, joining: infantry}}
  Accounts:
    who: Red
    at: *opening
    when: {round: 14}
    do:
      - pay: 5
      - charge: {for: Blue, amount: 40}
      - set_treasury: {for: Green, amount: 7, resource: allowance}
      - {per: {controls: Heartland}, pay: 1}
  Treaty:
    who: Red
    at: *opening
    when: {round: 15}
    do:
      - relationship: {between: Red, and: [Blue, Wild], become: Allied, if_now: any neutral}
      - transfer: {territories: [Mine, Marsh], from: Blue, to: Red, captured: false}
  Reform:
    who: Red
    at: *opening
    when: {round: 16}
    once: true
    do:
      - grant: {for: Red, technology: Rifling}
      - sell: {for: Red, items: militia}
      - stop_selling: bomber
      - enable: {for: Red, support: Drill}
  Siege:
    who: Blue
    at: *opening
    when: {round: 17}
    do: {use_price_list: {for: Blue, list: siege}}
  Thaw:
    who: Red
    at: *opening
    when: {round: 18}
    do:
      - change: {units: tank, options: {movement: 1}}
      - change: {territories: Greenhold, options: {production: 6}}
      - change: {players: Blue, options: {retainCapitalNumber: 1}}
      - change: {terrain: swamp, options: {unitsNotAllowed: tank}, add: true}
      - change: {relationships: Peace, options: {canMoveLandUnitsOverOwnedLand: true}}
  Tidings:
    text: The alarm is raised, and later dies down.
    differs: Everyone hears of it at once.
    who: Red
    at: *opening
    when: {round: 19}
    do:
      - {set: Alarm, clear: Calm, move_track: {Unrest: 3}}
      - message: Beacons are lit
      - notify: {for: Red, text: herald}
    parts:
      - for_each: {power: [Green]}
        who: $power
        at: {after: place}
        when: {round: 19}
        once: true
        do: {set_track: {Unrest: 1}}
  Fork:
    who: Red
    at: *opening
    when: {round: 20}
    do:
      - if: {flag: Alarm}
        then: [{pay: 1}, {clear: Alarm}]
        else: {pay: 10}
  Luck:
    who: Red
    at: {after: place}
    when: {round: 21}
    do: {chance: 2 in 6, set: Alarm, else: {clear: Calm}}
  Bounty: {who: Red, at: *opening, when: {round: 22}, do: {activate: triggerAttachment_bounty}}
  Surrender: {who: Red, at: *opening, when: {round: 23}, do: {win: West}}
  Tithe:
    for_each: {power: [Red, Blue], seat: {territories: {capital_of: $power}}}
    who: $power
    at: *opening
    when: {round: 24}
    do: {pay: $seat.value}
  Pension: {name: triggerAttachment_pension, who: Green, at: {after: place}, when: {round: 25}, do: {pay: 4}}
  Uprising:
    who: Blue
    when: {track: {Unrest: {at_least: 9}}}
    do: {place: {units: {Mine: 1 militia}}}
  Short legs: {text: Infantry moves one space., status: enforced}
  Manners: Players shake hands before the game.

actions:
  Hire:
    text: Red may pay 4 for an even chance of a tank, twice a turn.
    differs: Green is asked each time.
    by: Red
    button: Hire a tank
    when: {round: {at_least: 30}}
    cost: 4
    chance: 3 in 6
    tries: 2
    accepted_by: Green
    at: {before: purchase}
    do: {give: 1 tank}
  Donate:
    for_each: {sum: 1 to 2}
    by: Blue
    at: {before: council}
    when: {round: 31}
    cost: $sum
    do: {pay: {for: Green, amount: $sum}}

politics:
  Make peace:
    for_each: {foe: Foes}
    by: Red
    when: {round: 31, at_war_with: $foe}
    do: {relationship: {and: $foe, become: Peace}}
  Provoke:
    text: Red may pay 1 to try for war with the wild.
    differs: Green must agree.
    by: Red
    button: Provoke the wild
    when: {round: {at_least: 30}, relationship: {with: Wild, is: any neutral}}
    cost: 1
    chance: 5 in 6
    tries: 1
    accepted_by: Green
    do: {relationship: {and: Wild, become: War}}
