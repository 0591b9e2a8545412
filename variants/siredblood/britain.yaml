players:
  British: {options: {retainCapitalNumber: 0}} # Looting has its own rules, below.
  UK_Pacific: {options: {retainCapitalNumber: 0, retainCapitalProduceNumber: 0}}
  Canada: {side: Allies, capital: Ottawa, money: 0}

teams:
  Commonwealth: [British, UK_Pacific, Canada, ANZAC]
  Other Allies: [Russians, Americans, Chinese, ANZAC, French]

regions:
  Canadian waters: [1 Sea Zone, 106 Sea Zone, 116 Sea Zone, 120 Sea Zone, 121 Sea Zone]

turns:
  order: [Germans, Russians, Japanese, Americans, Chinese, British, Canada, Italians, ANZAC, French]

resources:
  Pacific_allowance: {}

budgets:
  UK_Pacific: Pacific_allowance

flags:
  London is lost: false
  India is lost: false
  Canada is rejoining: false

actions:
  Send money to the Pacific:
    text: The Europe purse may send any amount to the Pacific, before Britain buys.
    for_each: {sum: [1, 5, 10]}
    button: Send $sum to the Pacific purse
    by: British
    when: {not: {flag: London is lost}}
    cost: $sum
    tries: 99
    do: {pay: {for: UK_Pacific, amount: $sum}}

  Send money to Europe:
    text: The Pacific purse may send any amount to Europe, before Britain researches or buys.
    for_each: {sum: [1, 5, 10]}
    button: Send $sum to the Europe purse
    by: UK_Pacific
    at: {before: turn, of: British}
    when: {not: {flag: London is lost}}
    cost: $sum
    tries: 99
    do: {pay: {for: British, amount: $sum}}

rules:
  One British economy:
    text: >
      Britain has one economy. TripleA keeps it in two purses, Europe and the Pacific, and buttons move money between
      them. Losing India stops neither from collecting.
    status: enforced

  Pacific limit:
    text: >
      Britain may spend at most 20 IPCs a turn on the Pacific side. Only the Pacific purse builds there, in British
      Columbia too.
    who: UK_Pacific
    at: {before: purchase}
    do:
      - if: {flag: London is lost}
        set_treasury: {amount: 999, resource: Pacific_allowance}
        else: {set_treasury: {amount: 20, resource: Pacific_allowance}}
    parts: # British Columbia pays the Europe purse, but is the Pacific's while units are placed. So are its bases.
      - at: {before: place, of: [British, UK_Pacific]}
        do: {transfer: {territories: British Columbia, from: British, to: UK_Pacific}}
      - at: {after: place, of: [British, UK_Pacific]}
        do: {transfer: {territories: British Columbia, from: UK_Pacific, to: British}}

  Liberation without India:
    text: While London stands, British land on the Pacific side is liberated to Britain even if India is lost.
    for_each: # The engine lets a liberator keep the land of a player who has no capital.
      - {liberators: Other Allies, allied: Allies}
      - {liberators: Italians, allied: Italians}
    who: $liberators
    at: {after: battle, of: $allied}
    when:
      controls: {at_least: 1, of: &indian-empire {originally: UK_Pacific}}
      allied_with: UK_Pacific
      not: {flag: London is lost}
    do: {hand_over: {to: UK_Pacific, in: *indian-empire, units: Buildings}}

  Looting India:
    text: Whoever conquers India takes up to 10 IPCs from Britain.
    differs: >
      The 10 come from the Europe purse, or from India's own while London is lost. The conqueror gets all 10 even if
      that purse held less; put that right in edit mode.
    at: {after: battle, of: Axis}
    when: {who: Axis, controls: India, not: {flag: India is lost}}
    do:
      - set: India is lost
      - {for_each: {power: Axis}, if: {who: $power, controls: India}, pay: {for: $power, amount: 10}}
      - if: {flag: London is lost}
        charge: {for: UK_Pacific, amount: 10}
        else: {charge: {for: British, amount: 10}}
    parts:
      - at: {before: purchase, of: Axis}
        when: {who: UK_Pacific, controls: India, flag: India is lost}
        do: {clear: India is lost}

  Looting London:
    text: Whoever conquers London takes up to 20 IPCs from Britain.
    differs: The conqueror gets all 20 even if Britain had less; put that right in edit mode.
    at: &axis-battles {after: battle, of: Axis}
    when: &london-falls {who: Axis, controls: London, not: {flag: London is lost}}
    do:
      - {for_each: {power: Axis}, if: {who: $power, controls: London}, pay: {for: $power, amount: 20}}
      - set_treasury: {for: British, amount: 0}

  Canada fights on:
    text: >
      When London falls, the economy splits into an Indian and a Canadian one. Canada starts with 7 IPCs, with Canada
      itself and with the British units in it or off its coasts, and plays after Britain. It gets no other British land.
    who: Canada
    at: *axis-battles
    when: *london-falls
    do:
      - set: London is lost
      - set_treasury: 7
      - change: {players: UK_Pacific, options: {retainCapitalProduceNumber: 1}}
      - clear: Canada is rejoining
      - hand_over: {for: British, to: Canada, in: [Canada, Canadian waters]}
      - change: {territories: Canada, options: {originalOwner: Canada}}
      - message: London has fallen. Canada and India fight on, each with an economy of its own.

  London is freed:
    text: >
      When London is freed, Britain has one economy again, and Canada's land is British. Canada's units follow at the
      end of its next turn, and its treasury is lost. If Canada itself frees London, it first places what it has bought,
      at its own factories as usual.
    who: British
    at: [{after: battle, of: {except: Canada}}, {after: place, of: Canada}]
    when: {flag: London is lost, controls: London}
    do:
      - clear: London is lost
      - set_treasury: {for: Canada, amount: 0}
      - change: {players: UK_Pacific, options: {retainCapitalProduceNumber: 0}}
      - change: {territories: Canada, options: {originalOwner: British}}
      - hand_over: {for: Canada, to: British, in: Canada, units: Buildings}
      - transfer: {territories: all land, from: Canada, to: British}
      - set: Canada is rejoining
    parts: # As the Pacific purse gives Britain its new units.
      - at: {before: collect income, of: Canada}
        when: {flag: Canada is rejoining}
        do:
          - clear: Canada is rejoining
          - change: {players: Canada, options: {giveUnitControl: British}, until: &collected {after: collect income, of: Canada}}
          - change: {units: Buildings, options: {canBeGivenByTerritoryTo: British}, until: *collected}
          - change: {territories: everywhere, options: {changeUnitOwners: British}}

  Canadian factories:
    text: Canada builds factories only in Canada, but may use those that it captures.
    who: Canada
    at: {before: place}
    when: {flag: London is lost}
    do:
      change: {units: factories, options: {unitPlacementRestrictions: {territories: {kind: land, except: Canada}}}}
      until: {after: place}
