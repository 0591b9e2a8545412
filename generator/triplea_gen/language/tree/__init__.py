"""Users' files as trees of text in which every value keeps its position."""
