"""Positions for a map whose rim is known: pin the rim, and put every other node amid its neighbours.

Such a membrane does not fold (Tutte's theorem), but it is crowded in places, so borders there are slackened in turns.
"""

from collections.abc import Iterator
from math import pi, sqrt

import numpy as np

from triplea_gen.board.forces import Embedding, Pairs, Points, between, lengths_of, nudged, spread, summed, uncrowded

AREA = 1.3  # For each node.
WORLD_SHAPE = 2.2  # Width to height.
EVENING_ROUNDS = 14
SOLVER_STEPS = 60
SETTLING_ROUNDS = 50


def stretched(count: int, edges: Pairs, rims: list[list[int]], may_wrap: bool) -> Iterator[Embedding]:
    """A disc inside the first rim, and then a band between it and each other rim."""
    if not rims:
        return
    degrees = np.bincount(edges.ravel(), minlength=count).astype(float)
    turns = np.arange(len(rims[0])) * 2 * pi / len(rims[0])
    disc, free = np.zeros((count, 2)), np.ones((count, 2))
    disc[rims[0]], free[rims[0]] = np.column_stack([np.cos(turns), np.sin(turns)]) * sqrt(count * AREA / pi), 0
    disc = _evened(disc, 0, edges, degrees, free)
    yield _settled(disc, 0, edges, degrees)
    for pole in rims[1:] if may_wrap else ():
        around, period = disc - disc[pole].mean(axis=0), round(sqrt(count * AREA * WORLD_SHAPE), 2)
        band = np.column_stack([np.arctan2(around[:, 1], around[:, 0]) * period / (2 * pi), np.zeros(count)])
        free = np.ones((count, 2))
        band[rims[0], 1], free[rims[0] + pole, 1] = period / WORLD_SHAPE, 0
        yield _settled(_evened(band, period, edges, degrees, free), period, edges, degrees)


def _pulls(points: Points, period: float, edges: Pairs, weights: Points | float) -> Points:
    spans = (between(points, edges, period).T * weights).T
    return summed(edges[:, 1], spans, len(points)) - summed(edges[:, 0], spans, len(points))


def _evened(points: Points, period: float, edges: Pairs, degrees: Points, free: Points) -> Points:
    slack = np.ones(len(points))
    for _ in range(EVENING_ROUNDS):
        points = _balanced(points, period, edges, 1 / (slack[edges[:, 0]] * slack[edges[:, 1]]), free)
        lengths = np.bincount(edges.ravel(), np.repeat(lengths_of(between(points, edges, period)), 2))
        room = lengths / degrees / (0.6 + 0.07 * degrees)  # A territory with many neighbours is a large one.
        slack *= np.clip(np.median(room) / room, 0.4, 2.5) ** 0.35
    return points


def _balanced(points: Points, period: float, edges: Pairs, weights: Points, free: Points) -> Points:
    """Move the free coordinates until no pull is left on them, by conjugate gradients."""
    totals = np.bincount(edges.ravel(), np.repeat(weights, 2))[:, None]
    left = _pulls(points, period, edges, weights) * free
    direction, size = left / totals, float((left * left / totals).sum())
    for _ in range(SOLVER_STEPS):
        change = _pulls(direction, 0, edges, weights) * free
        stiffness = -float((direction * change).sum())
        if min(size, stiffness) < 1e-12:
            break
        points, left = points + size / stiffness * direction, left + size / stiffness * change
        size, before = float((left * left / totals).sum()), size
        direction = left / totals + size / before * direction
    return points


def _settled(points: Points, period: float, edges: Pairs, degrees: Points) -> Embedding:
    """Let go of the rim, and draw neighbours together ever more gently while crowded nodes part."""
    points = nudged(points)
    for round_ in range(SETTLING_ROUNDS):
        pulls = _pulls(points, period, edges, 0.12 * (1 - round_ / SETTLING_ROUNDS))
        points = spread(points + pulls / degrees[:, None], period)[0]
    return uncrowded(points, period)
