"""A game, a rule or a difference in a player's words."""
