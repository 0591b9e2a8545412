# One rule for each construct of the language. Its rule tests prove them in the engine.
format: 1
name: Workshop
extends: ./world.yaml

resources: {allowance: {}}
budgets: {Pink: allowance}
units:
  militia: {like: infantry, attack: 0, cost: 2, bought_by: []}
flags: {Alarm: false, Echo: false}
tracks:
  Unrest: {owner: Red, start: 2}
supply:
  Roads: {sources: Navy, range: 1}

rules:
  Chain:
    text: Each effect sees the one before.
    who: Red
    at: {before: purchase}
    when: {round: 2, not: {flag: Alarm}}
    do:
      - set: Alarm
      - {if: {flag: Alarm}, place: {units: {Rust: 2 militia}}}
      - {if: {has_units: {exactly: 2, of: militia}}, remove: {units: {Rust: 1 militia}}, else: {pay: 100}}
      - {if: {has_units: {exactly: 1, of: militia}}, pay: 7}
  Follower:
    text: A later rule at the same moment sees an earlier one.
    who: Red
    at: {before: purchase}
    once: true
    when: {flag: Alarm, has_units: {of: militia}}
    do: [{set: Echo}, {clear: Alarm}]
  Promotion:
    text: Blue's infantry in Navy become Red's tanks.
    who: Blue
    at: {after: place}
    when: {round: 3}
    do: {replace: {in: Navy, units: infantry, with: armour, to: Red, up_to: 13}}
  Storm:
    text: One round in three is stormy.
    at: {after: round}
    when: {round: 4}
    do:
      - chance: 1 in 3
        move_track: {Unrest: 3}
        else: {move_track: {Unrest: -5}}
  Revolt:
    text: Blue wins once Unrest reaches 5.
    when: {track: {Unrest: {at_least: 5}}}
    do: {win: East}
  Tolls:
    text: Red is paid 2 for each border territory.
    who: Red
    at: {after: battle}
    when: {round: 5}
    do: {per: {controls: Border}, pay: 2}
  Levy:
    text: Blue may buy militia from round 6, and gets a tank if Azure is in supply.
    who: Blue
    at: {before: purchase}
    when: {round: {at_least: 6}}
    do: [{sell: militia}, {if: {supplied: Sky}, give: 1 infantry}, {if: {supplied: Azure}, give: 1 armour}]
  Allowance:
    text: Pink may spend 4 a turn.
    who: Pink
    at: {before: purchase}
    do: {set_treasury: {amount: 4, resource: allowance}}
  Mobilisation:
    text: Tanks move 3 once the West has fielded a total attack of 10.
    when: {who: West, has_units: {at_least: 10, by: attack}}
    do: {change: {units: armour, options: {movement: 3}}}

actions:
  Bribe:
    text: After its battles, Red may pay 4 for Azure.
    by: Red
    at: {after: battle}
    cost: 4
    when: {not: {controls: Azure}}
    do: {transfer: {territories: Azure, to: Red}}
  Recruit:
    text: Before it buys, Red may take an infantry.
    by: Red
    do: {give: 1 infantry}

politics:
  Truce:
    text: Blue may make peace with the West.
    by: Blue
    when: {at_war_with: West}
    do: {relationship: {and: West, become: Peace}}

victory:
  after_round: 9
  needs: {West: 3}
  otherwise: East
  points:
    West:
      Frontier: {worth: 2, when: {controls: Border}}
      Fleet: {has_units: {of: warships}}
