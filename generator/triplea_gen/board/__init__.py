"""Boards: what a variant says about positions, and the geometry that is drawn from it."""
