"""Points joined by borders, on a plane or on a world that wraps, and the pushes that keep them apart."""

from collections import Counter
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

Points = NDArray[np.float64]
Pairs = NDArray[np.int64]

PERSONAL_SPACE = 0.95
GOLDEN_ANGLE = 2.399963


class Embedding(NamedTuple):
    points: Points
    period: float  # The distance once round the world, or 0 on a flat one.


def between(points: Points, pairs: Pairs, period: float) -> Points:
    steps = points.take(pairs[:, 0], axis=0) - points.take(pairs[:, 1], axis=0)
    if period:
        steps[:, 0] -= period * np.round(steps[:, 0] / period)
    return steps


def lengths_of(steps: Points) -> Points:
    return np.maximum(np.sqrt(steps[:, 0] ** 2 + steps[:, 1] ** 2), 1e-6)


def summed(nodes: Pairs, moves: Points, count: int) -> Points:
    return np.column_stack([np.bincount(nodes, moves[:, axis], count) for axis in (0, 1)])


def nudged(points: Points) -> Points:
    """Nodes with the same neighbours would otherwise stay on one point, so they fan out like a sunflower."""
    seen: Counter[tuple[float, ...]] = Counter()
    ranks = []
    for point in map(tuple, np.round(points, 1).tolist()):
        ranks.append(seen[point])
        seen[point] += 1
    turn, radius = np.arange(len(points)) * GOLDEN_ANGLE, 0.07 + 0.5 * np.sqrt(ranks)
    return np.asarray(np.round(points + np.column_stack([radius * np.cos(turn), radius * np.sin(turn)]), 2))


def spread(points: Points, period: float) -> tuple[Points, float]:
    """Push apart the nodes that crowd each other. Also gives the least distance that there was."""
    count, copies = len(points), points
    if period:
        points = np.column_stack([points[:, 0] % period, points[:, 1]])
        copies = np.concatenate([points, points + (period, 0), points - (period, 0)])
    tree = shapely.STRtree(np.asarray(shapely.points(copies)))
    pairs = tree.query(shapely.box(*(points - PERSONAL_SPACE).T, *(points + PERSONAL_SPACE).T)).T % count
    pairs = pairs[pairs[:, 0] != pairs[:, 1]]
    steps = between(points, pairs, period)
    distances = lengths_of(steps)
    moves = summed(pairs[:, 0], steps * (0.5 * np.maximum(PERSONAL_SPACE / distances - 1, 0))[:, None], count)
    return points + moves / np.maximum(lengths_of(moves), 1)[:, None], float(distances.min(initial=PERSONAL_SPACE))


def uncrowded(points: Points, period: float) -> Embedding:
    for round_ in range(200):
        points, nearest = spread(points, period)
        if nearest > 0.85 * PERSONAL_SPACE:
            break
        if round_ % 10 == 9:
            points, period = points * 1.04, period * 1.04
    return Embedding(np.round(points, 3), round(period, 3))
