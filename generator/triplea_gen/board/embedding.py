"""Positions for a connected graph, in which neighbours lie about one unit apart.

Distances along borders give a first sketch (pivot MDS), which is then relaxed. A world that joins east to west would
fold onto itself in a plane, so it is also tried unrolled, and the attempt in which fewer borders cross is kept.
"""

from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

Points = NDArray[np.float64]
Pairs = NDArray[np.int64]

PIVOTS = 40
ROUNDS = 120
PERSONAL_SPACE = 0.95
SMALLEST_WORLD = 30


class Embedding(NamedTuple):
    points: Points
    period: float  # The distance once round the world, or 0 on a flat one.


def hops_from(start: int, neighbours: list[list[int]], most: int = 1 << 30) -> dict[int, int]:
    """How many borders away each node is, up to `most`, the nearest first."""
    hops, queue = {start: 0}, [start]
    for node in queue:
        if hops[node] < most:
            for other in neighbours[node]:
                if other not in hops:
                    hops[other] = hops[node] + 1
                    queue.append(other)
    return hops


def embed(neighbours: list[list[int]], may_wrap: bool) -> Embedding:
    count = len(neighbours)
    if count < 3:
        return Embedding(np.array([(float(node), 0.0) for node in range(count)]), 0)
    edges = np.array([(node, other) for node in range(count) for other in neighbours[node] if node < other])
    pivots, hops = _pivot_hops(neighbours)
    axes = _principal_axes(hops)
    # Nodes with the same neighbours would stay on one point for ever.
    turn = np.arange(count) * 2.399963
    nudge = 0.1 * np.column_stack([np.cos(turn), np.sin(turn)])
    springs = _springs(neighbours, pivots, hops)

    def attempt(points: Points, period: float) -> tuple[int, Embedding]:
        scale = 1 / max(float(np.median(_lengths(_between(points, edges, period)))), 1e-6)
        scale = min(scale, 2 * count**0.5 / max(float(np.ptp(points, axis=0).max()), 1e-6) + float(hops.max()))
        sketch = Embedding(np.round(points * scale + nudge, 2), round(period * scale, 2))
        relaxed = _relax(sketch, *springs)
        return _crossings(relaxed, edges), relaxed

    attempts = [attempt(axes[:, :2], 0)]
    if may_wrap and count >= SMALLEST_WORLD and attempts[0][0] > len(edges) / 10:
        for across, deep, up in ((0, 1, 2), (0, 2, 1)):
            radius = float(np.hypot(axes[:, across], axes[:, deep]).mean())
            angle = np.arctan2(axes[:, deep] / axes[:, deep].std(), axes[:, across] / axes[:, across].std())
            if radius and np.isfinite(angle).all():
                crossings, world = attempt(np.column_stack([angle * radius, axes[:, up]]), 2 * np.pi * radius)
                attempts += [(crossings * 5 // 4, world)] if world.period >= 6 else []
    return min(attempts, key=lambda each: each[0])[1]


def _pivot_hops(neighbours: list[list[int]]) -> tuple[list[int], Points]:
    """Nodes spread over the graph, and every node's distance from each."""
    pivots, rows = [0], []
    while True:
        hops = hops_from(pivots[-1], neighbours)
        rows.append([hops[node] for node in range(len(neighbours))])
        if len(pivots) == min(PIVOTS, len(neighbours)):
            return pivots, np.array(rows, float).T
        pivots.append(int(np.min(rows, axis=0).argmax()))


def _principal_axes(hops: Points) -> Points:
    squares = hops**2
    centred = squares - squares.mean(0) - squares.mean(1)[:, None] + squares.mean()
    vectors, values, _ = np.linalg.svd(centred, full_matrices=False)
    axes = vectors[:, :3] * np.sqrt(values[:3])
    signs = np.sign(np.round(np.arange(1, len(hops) + 1) @ axes, 6) + 1e-9)  # The library may give either sign.
    return np.asarray(np.round(axes * signs, 6) + 1e-9 * np.arange(len(hops))[:, None])


def _springs(neighbours: list[list[int]], pivots: list[int], hops: Points) -> tuple[Pairs, Points, Points]:
    """Which node each one keeps its distance from, that distance, and how much it matters."""
    rows = []
    for node in range(len(neighbours)):
        near = list(hops_from(node, neighbours, 3 if len(neighbours[node]) < 30 else 1).items())[1:]
        rows += [(node, other, far, 2 if far == 1 else 0.5 / far**2) for other, far in near[:60]]
        distant = zip(pivots, hops[node].tolist(), strict=True)
        rows += [(node, pivot, far, 0.5 / far**2) for pivot, far in distant if far > 3]
    table = np.array(rows, float)
    return table[:, :2].astype(np.int64), table[:, 2], table[:, 3]


def _between(points: Points, pairs: Pairs, period: float) -> Points:
    steps = points[pairs[:, 0]] - points[pairs[:, 1]]
    if period:
        steps[:, 0] -= period * np.round(steps[:, 0] / period)
    return steps


def _lengths(steps: Points) -> Points:
    return np.maximum(np.sqrt(steps[:, 0] ** 2 + steps[:, 1] ** 2), 1e-6)


def _summed(nodes: Pairs, moves: Points, count: int) -> Points:
    return np.column_stack([np.bincount(nodes, moves[:, axis], count) for axis in (0, 1)])


def _relax(sketch: Embedding, pairs: Pairs, lengths: Points, weights: Points) -> Embedding:
    points, period = sketch
    count = len(points)
    totals = np.bincount(pairs[:, 0], weights, count)[:, None]
    for round_ in range(ROUNDS):
        steps = _between(points, pairs, period)
        stretch = lengths * 1.15 / _lengths(steps)
        points = points + 0.9 * _summed(pairs[:, 0], steps * (weights * (stretch - 1))[:, None], count) / totals
        if period:  # The world's girth is relaxed too.
            spans = weights * steps[:, 0] ** 2
            growth = float((spans * stretch).sum() / max(spans.sum(), 1e-6))
            points[:, 0] *= growth
            period *= growth
        if round_ >= ROUNDS * 2 // 3:
            points = _spread(points, period)[0]
    for round_ in range(200):
        points, nearest = _spread(points, period)
        if nearest > 0.85 * PERSONAL_SPACE:
            break
        if round_ % 10 == 9:
            points, period = points * 1.04, period * 1.04
    return Embedding(np.round(points, 3), round(period, 3))


def _spread(points: Points, period: float) -> tuple[Points, float]:
    """Push apart the nodes that crowd each other. Also gives the least distance that there was."""
    count, copies = len(points), points
    if period:
        points = np.column_stack([points[:, 0] % period, points[:, 1]])
        copies = np.concatenate([points, points + (period, 0), points - (period, 0)])
    tree = shapely.STRtree(np.asarray(shapely.points(copies)))
    pairs = tree.query(shapely.box(*(points - PERSONAL_SPACE).T, *(points + PERSONAL_SPACE).T)).T % count
    pairs = pairs[pairs[:, 0] != pairs[:, 1]]
    steps = _between(points, pairs, period)
    distances = _lengths(steps)
    moves = _summed(pairs[:, 0], steps * (0.5 * np.maximum(PERSONAL_SPACE / distances - 1, 0))[:, None], count)
    return points + moves / np.maximum(_lengths(moves), 1)[:, None], float(distances.min(initial=PERSONAL_SPACE))


def _crossings(embedding: Embedding, edges: Pairs) -> int:
    sample = edges[:: len(edges) // 3000 + 1]
    starts, steps = embedding.points[sample[:, 1]], _between(embedding.points, sample, embedding.period)
    lines = np.asarray(shapely.linestrings(np.stack([starts + steps * 0.02, starts + steps * 0.98], axis=1)))
    found = shapely.STRtree(lines).query(lines, "intersects")
    return int((found[0] < found[1]).sum())
