# The engine's game options.

options:
  notes: ""
