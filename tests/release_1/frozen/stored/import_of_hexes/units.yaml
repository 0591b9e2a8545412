# Unit types. `options` are the engine's own.

units:
  infantry: {move: 1, attack: 1, defense: 2, cost: 3}
  factory: {options: {isFactory: true}}
