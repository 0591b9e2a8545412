format: 1
name: Raw Duel
exact: true
imported_faults: {no-capital: 0}
minimum_engine: "1.8"
territories:
  Hill: {value: 3, owner: North, first_owner: South}
  Dale: {value: 2, owner: South}
  Moor: 1
  Lake: {sea: true}
borders: {Moor: [Hill, Dale, Lake]}
terrain: {heath: {}}
resources: {PUs: {}, ore: {}}
players:
  North: {side: Highland, capital: Hill, money: 5, price_list: all}
  South: {side: Lowland, capital: Dale, money: 5, price_list: all}
units:
  infantry: {attack: 1, defense: 2, move: 1, cost: 3}
  scout: {}
price_lists: {all: [infantry]}
technologies: {Boots: {}}
relationships: {types: {Feud: {}}, default: Feud}
setup: {North: {Hill: 1 infantry}}
options: {Use Triggers: true, Triggered Victory: true}
turns:
  first_round: 3
  prefixes: {North: northern}
  opening: [start game]
  closing: [end round]
  delegates:
    tally: {class: EndTurnDelegate, display: Tally}
  phases: [purchase, combat move, battle, noncombat move, place, {phase: collect income, delegate: tally}]
victory:
  options: {Total Victory: false}
  triggers:
    North:
      triggerAttachment_win:
        {conditions: conditionAttachment_dale, victory: north_wins, when: "after:northernPlace", uses: 1}
attachments:
  in_order:
    - {name: conditionAttachment_dale, player: North, options: {directOwnershipTerritories: "1:Dale"}}
  players:
    North:
      politicalActionAttachment_insult: {relationshipChange: "North:South:Feud", text: insult}
      userActionAttachment_boast: {activateTrigger: "triggerAttachment_win:1:true:true:true:false", text: boast}
  units: {scout: {unitAttachment: {movement: 3}}}
  territories: {Lake: {territoryAttachment: {production: 0}}}
  terrain: {heath: {territoryEffectAttachment: {noBlitz: scout}}}
  relationships: {Feud: {relationshipTypeAttachment: {archeType: war}}}
  technologies: {Boots: {techAbilityAttachment: {movementBonus: "1:infantry"}}}
  resources: {ore: {}}
texts:
  objectives: {"TABLEGROUP.01;Aims": conditionAttachment_dale, "North;conditionAttachment_dale": Take <b>Dale</b>.}
  notifications: {north_wins: The north has won.}
  politics:
    {insult.BUTTON: Insult, insult.DESCRIPTION: Insult the south.,
     insult.NOTIFICATION_SUCCESS: NONE, insult.OTHER_NOTIFICATION_SUCCESS: NONE}
  actions:
    {boast.BUTTON: Boast, boast.DESCRIPTION: Claim the dale.,
     boast.NOTIFICATION_SUCCESS: NONE, boast.OTHER_NOTIFICATION_SUCCESS: NONE}
  tooltips: {tooltip.unit.scout: Fast and unarmed.}
  notes: <p>Written in the engine's own words.</p>
