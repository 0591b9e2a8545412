"""The work of each command, one module or folder each."""
