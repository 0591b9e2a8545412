"""What one TripleA game says, whether it was written as YAML or as XML."""
