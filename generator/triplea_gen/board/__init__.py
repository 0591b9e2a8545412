"""Geometry: where territories, names and stacks lie, worked out from a board or from borders alone."""
