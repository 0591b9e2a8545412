"""Compile short YAML variants into validated, playable TripleA maps."""

__version__ = "0.1.0"
