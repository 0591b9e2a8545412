"""Positions for a connected graph, in which neighbours lie about one unit apart.

No one method suits every map, so a few are tried, and the one that tangles the fewest borders is kept.
"""

from collections.abc import Iterator

import numpy as np
import shapely

from triplea_gen.board.forces import Embedding, Pairs, between, lengths_of
from triplea_gen.board.graphs import Graph, rims_of
from triplea_gen.board.membrane import stretched
from triplea_gen.board.springs import sprung

SMALLEST_WORLD = 30  # Nodes.
SHORTEST_PERIOD = 6
GOOD_ENOUGH = 0.04  # Tangles to a border.
LONG = 3
SAMPLE = 3000


def embed(neighbours: Graph, may_wrap: bool) -> Embedding:
    count = len(neighbours)
    if count < 3:
        return Embedding(np.array([(float(node), 0.0) for node in range(count)]), 0)
    edges = np.array([(node, other) for node in range(count) for other in neighbours[node] if node < other])
    tried = []
    for attempt in _attempts(neighbours, edges, may_wrap and count >= SMALLEST_WORLD):
        if not attempt.period or attempt.period >= SHORTEST_PERIOD:
            tried.append((_tangles(attempt, edges), attempt))
            if tried[-1][0] <= GOOD_ENOUGH:
                break
    return min(tried, key=lambda each: each[0])[1]


def _attempts(neighbours: Graph, edges: Pairs, may_wrap: bool) -> Iterator[Embedding]:
    yield from sprung(neighbours, edges, may_wrap)
    yield from stretched(len(neighbours), edges, rims_of(neighbours), may_wrap)


def _tangles(embedding: Embedding, edges: Pairs) -> float:
    """Crossings and overlong borders, to each border."""
    sample = edges[:: len(edges) // SAMPLE + 1]
    starts, steps = embedding.points[sample[:, 1]], between(embedding.points, sample, embedding.period)
    lines = np.asarray(shapely.linestrings(np.stack([starts + steps * 0.02, starts + steps * 0.98], axis=1)))
    found = shapely.STRtree(lines).query(lines, "intersects")
    return float((found[0] < found[1]).sum() + (lengths_of(steps) > LONG).sum()) / len(sample)
