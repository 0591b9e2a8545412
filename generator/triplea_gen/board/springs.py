"""Positions in which the distance between two nodes follows the number of borders between them.

Pivot MDS gives a sketch, which springs then relax. This keeps a map's proportions, but folds an uneven one.
"""

from collections.abc import Iterator

import numpy as np

from triplea_gen.board.forces import Embedding, Pairs, Points, between, lengths_of, nudged, spread, summed, uncrowded
from triplea_gen.board.graphs import Graph, hops_from

PIVOTS = 40
ROUNDS = 100
HUB = 30  # With more neighbours than this, a node holds them at a distance so that they fit.


def sprung(neighbours: Graph, edges: Pairs, may_wrap: bool) -> Iterator[Embedding]:
    """A flat embedding, and then one that is unrolled from a tube."""
    pivots, hops = _pivot_hops(neighbours)
    axes = _principal_axes(hops)
    springs = _springs(neighbours, pivots, hops)

    def relaxed(points: Points, period: float) -> Embedding:
        usual = float(np.median(lengths_of(between(points, edges, period))))
        scale = min(1 / usual, 2 * float(hops.max()) / max(float(np.ptp(points, axis=0).max()), 1e-6))
        return _relax(Embedding(nudged(points * scale), round(period * scale, 2)), *springs)

    yield relaxed(axes[:, :2], 0)
    if may_wrap:
        radius = float(np.hypot(axes[:, 0], axes[:, 1]).mean())
        angle = np.arctan2(axes[:, 1] / axes[:, 1].std(), axes[:, 0] / axes[:, 0].std())
        yield relaxed(np.column_stack([angle * radius, axes[:, 2]]), 2 * np.pi * radius)


def _pivot_hops(neighbours: Graph) -> tuple[list[int], Points]:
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


def _springs(neighbours: Graph, pivots: list[int], hops: Points) -> tuple[Pairs, Points, Points]:
    """Which node each one keeps its distance from, that distance, and how much it matters."""
    rows: list[tuple[int, int, float, float]] = []
    seats = [{other: seat for seat, other in enumerate(others) if len(others) > HUB} for others in neighbours]
    for node in range(len(neighbours)):
        beside_hub = any(seats[other] for other in (node, *neighbours[node]))
        near = list(hops_from(node, neighbours, 1 if beside_hub else 3).items())[1:]
        for other in neighbours[node][:60]:
            # A hub's neighbours fill a disc, each at its own distance.
            hub, spoke = (node, other) if len(neighbours[node]) > len(neighbours[other]) else (other, node)
            rows.append((node, other, max(1, seats[hub].get(spoke, 0) ** 0.5 / 2), 2))
        rows += [(node, other, far, 0.5 / far**2) for other, far in near[:60] if far > 1]
        distant = zip(pivots, hops[node].tolist(), strict=True)
        rows += [(node, pivot, far, 0.5 / far**2) for pivot, far in distant if far > 3]
    table = np.array(rows, float)
    return table[:, :2].astype(np.int64), table[:, 2], table[:, 3]


def _relax(sketch: Embedding, pairs: Pairs, lengths: Points, weights: Points) -> Embedding:
    points, period = sketch
    count = len(points)
    totals = np.bincount(pairs[:, 0], weights, count)[:, None]
    for round_ in range(ROUNDS):
        steps = between(points, pairs, period)
        stretch = lengths * 1.15 / lengths_of(steps)
        points = points + 0.9 * summed(pairs[:, 0], steps * (weights * (stretch - 1))[:, None], count) / totals
        if period:  # The world's girth is relaxed too.
            spans = weights * steps[:, 0] ** 2
            growth = float((spans * stretch).sum() / max(spans.sum(), 1e-6))
            points[:, 0] *= growth
            period *= growth
        if round_ >= ROUNDS * 2 // 3:
            points = spread(points, period)[0]
    return uncrowded(points, period)
