# The turn order, and the steps of each turn.

turns:
  order: [North, South]
  opening: [start game]
  phases: [purchase, combat move, battle, noncombat move, place, collect income]
  closing: [end round]
  delegates:
    initDelegate: {class: InitializationDelegate, display: Setting Up}
    tech: {class: TechnologyDelegate, display: Research Technology}
    purchase: {class: PurchaseDelegate, display: Purchase Units}
    move: {class: MoveDelegate, display: Combat Move}
    battle: {class: BattleDelegate, display: Combat}
    place: {class: PlaceDelegate, display: Place Units}
    endTurn: {class: EndTurnDelegate, display: Turn Complete}
    endRound: {class: EndRoundDelegate, display: Round Complete}
