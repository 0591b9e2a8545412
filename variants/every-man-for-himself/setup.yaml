setup:
  Russians:
    Kazakh: +2 infantry
    Novosibirsk: +2 infantry
    Soviet Far East: +1 factory, 2 infantry, 1 fighter
    Soviet Far East Sea Zone: +1 submarine, 2 transports, 1 battleship
    Karelia Sea Zone: +1 battleship
    Black Sea Zone: +1 transport
  Germans:
    German land: +1 infantry
    Baltic Sea Zone: +1 battleship
  British:
    Eastern Canada: +1 factory, 2 infantry, 1 fighter
    India: +1 factory, 4 infantry
    Persia: +1 infantry
    North Australia Sea Zone: +1 transport
    Red Sea Zone: +1 battleship, 1 transport
  Japanese:
    Manchuria: +1 factory, 1 fighter, 3 infantry
    French Indochina Burma: +2 infantry
    Kwangtung: +2 infantry
  Americans:
    Eastern US: +2 infantry
    Western US: +2 infantry
    Sinkiang: +2 infantry, 1 tank
    China: 4 infantry, 1 tank # Its fighter is on the carrier at Hawaii.
    Hawaii Sea Zone: +1 fighter
    Brazil: +1 infantry

regions:
  German land: {originally: Germans}

# The free set-ups.

players:
  Russians: {in_hand: "2 infantry, 2 fighters, 3 tanks"}
  Germans: {in_hand: "2 submarines, 1 tank, 1 fighter"}
  British: {in_hand: "8 infantry, 2 transports, 1 battleship, 1 submarine"}
  Japanese: {in_hand: "1 carrier, 1 fighter, 3 submarines"}

turns:
  bids: []
  opening:
    - {phase: deploy, label: free set-up, of: [Russians, Germans, British, Japanese]}
  closing:
    - {phase: deploy, label: free set-up, of: Americans, times: 1}

units:
  anchorage: {kind: sea, helper: true, move: 0, options: {isInfrastructure: true}}

rules:
  Free set-up:
    text: >
      Before the first turn, the Soviet Union, Germany, the United Kingdom and Japan in turn place their free units
      anywhere in their own land. Units that they leave unplaced are lost.
    status: enforced

  American free set-up:
    text: >
      After its first turn, the United States places 2 carriers, 4 fighters, a battleship, a transport, a super
      transport and 6 infantry. It cannot use land that it has lost, or land that it has conquered.
    who: Americans
    at: {before: free set-up}
    do:
      - give: 2 carriers, 4 fighters, 1 battleship, 1 transport, 1 super_transport, 6 infantry
      - change:
          units: infantry
          options: {unitPlacementRestrictions: {territories: {kind: land, except: {originally: Americans}}}}
          until: {after: free set-up}

  Free ships:
    text: Free ships may start in any sea zone where no other power has units.
    for_each: {power: [Germans, British, Japanese, Americans]}
    who: $power
    at: {before: free set-up}
    do:
      # The engine deploys ships only where the player has a unit, so it gets an unseen one in each empty zone.
      - for_each: {zone: all sea}
        if: {not: {who: all powers, has_units: {of: sea units, in: $zone}}}
        place: {units: {$zone: 1 anchorage}}
    parts:
      - at: {after: free set-up}
        do: {remove: {units: {all sea: all anchorage}}}

  Free fighters:
    text: The free Japanese fighter starts on the free carrier, and the American ones two to a carrier.
    differs: Place the carrier first, then its fighters. TripleA would also let you put them on an older carrier.
    who: [Japanese, Americans]
    at: {before: free set-up}
    do:
      change: {units: fighter, options: {unitPlacementRestrictions: {territories: all land}}}
      until: {after: free set-up}
