# The turn order, and the steps of each turn.

turns:
  order: [West, East]
  opening: [{name: gameInitDelegate, delegate: init}]
  steps:
    West: [combat move, battle, {phase: noncombat move, name: westNonCombatMove}, collect income]
    East: [combat move, battle, {phase: noncombat move, name: eastNonCombatMove}, collect income]
  closing: [end round]
  delegates:
    init: {class: InitializationDelegate}
    move: {class: MoveDelegate}
    battle: {class: BattleDelegate}
    endTurn: {class: EndTurnDelegate}
    endRound: {class: EndRoundDelegate}
