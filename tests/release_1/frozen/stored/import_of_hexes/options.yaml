# The engine's game options.

options:
  National Objectives: true
  Use Triggers: true
