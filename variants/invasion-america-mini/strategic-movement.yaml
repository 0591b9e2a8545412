# A train takes the place of an army for one move, so the engine itself counts the moves and checks their way.
units:
  train: {attack: 2, defense: 2, move: 99, cost: 3, bought_by: [], options: {consumesUnits: "1:army"}}

rules:
  Strategic movement:
    text: >
      After combat the defender may move up to 2 armies any distance through hexes that it holds. Place a train on each
      army that is to go, then move the trains. They turn back into armies where they stop.
    who: USA
    at: {before: entrain}
    do:
      - give: 2 train
      - change: {units: army, move: 0}
    parts:
      - at: {after: strategic move}
        when: {has_units: {of: train}}
        do: {replace: {in: {in: all land, except: [Cuba, China, Japan]}, units: train, with: army, up_to: 2}}
