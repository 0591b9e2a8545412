"""What can be told about a map from its borders alone. Nodes are numbers, and a graph lists each one's neighbours."""

from collections.abc import Sequence
from heapq import heappop, heappush
from itertools import pairwise

Graph = Sequence[Sequence[int]]
Edge = tuple[int, int]

SHORTEST_RIM = 5
MOST_RIMS = 3
MOST_SHARED = 5  # Two territories with more neighbours in common are surely not on the rim.
OUTER, LIKELY, DOUBTFUL, INNER = range(4)
WORTH = (1, 0, -1, -3)  # Of each of those kinds of border, to a rim.


def hops_from(start: int, neighbours: Graph, most: int = 1 << 30) -> dict[int, int]:
    """How many borders away each node is, up to `most`, the nearest first."""
    hops, queue = {start: 0}, [start]
    for node in queue:
        if hops[node] < most:
            for other in neighbours[node]:
                if other not in hops:
                    hops[other] = hops[node] + 1
                    queue.append(other)
    return hops


def parts_of(neighbours: Graph) -> list[list[int]]:
    """The connected parts, the largest first."""
    parts, seen = [], set[int]()
    for node in range(len(neighbours)):
        if node not in seen:
            parts.append(sorted(hops_from(node, neighbours)))
            seen.update(parts[-1])
    return sorted(parts, key=lambda part: -len(part))


def rims_of(neighbours: Graph) -> list[list[int]]:
    """The likely edges of a connected map, each a round of nodes, the likeliest first. A wrapping world has two."""
    kinds = _kinds_of_border(neighbours)
    parents, depths = _cheapest_tree(neighbours, kinds)
    rounds = []
    for (first, second), kind in kinds.items():
        if first < second and kind != INNER and parents[first] != second and parents[second] != first:
            there, back = [first], [second]
            while there[-1] != back[-1]:
                deeper = there if depths[there[-1]] >= depths[back[-1]] else back
                deeper.append(parents[deeper[-1]])
            nodes = there + back[-2::-1]
            rounds.append((sum(WORTH[kinds[pair]] for pair in pairwise([*nodes, first])), nodes))
    rims: list[list[int]] = []
    for worth, nodes in sorted(rounds, key=lambda each: -each[0]):
        likely = len(nodes) >= SHORTEST_RIM and worth > (len(nodes) / 3 if rims else 0)
        if likely and len(rims) < MOST_RIMS and all(set(rim).isdisjoint(nodes) for rim in rims):
            rims.append(nodes)
    return rims


def _kinds_of_border(neighbours: Graph) -> dict[Edge, int]:
    """An inner border ends at two corners where three or four territories meet. A border on the rim has only one."""
    around = [set(others) for others in neighbours]
    kinds = {}
    for node, other in ((node, other) for node, others in enumerate(neighbours) for other in others if node < other):
        shared = around[node] & around[other]
        if len(shared) > MOST_SHARED:
            kinds[node, other] = kinds[other, node] = INNER
            continue
        # Two that touch each other too lie at the same end, one behind the other.
        corners = sum(not any(third < each for third in shared & around[each]) for each in shared)
        near, far = around[node] - around[other] - {other}, around[other] - around[node] - {node}
        if corners > 1:
            kind = INNER
        elif any(not (shared & around[a] & around[b]) for a in near for b in around[a] & far):
            kind = DOUBTFUL
        else:
            kind = OUTER if len(shared) == 1 else LIKELY
        kinds[node, other] = kinds[other, node] = kind
    # A border that joins two loose ends of the rim is more likely part of it than it looked.
    loose = [sum(kinds[node, other] == OUTER for other in others) == 1 for node, others in enumerate(neighbours)]
    return {
        pair: LIKELY if kind > LIKELY and loose[pair[0]] and loose[pair[1]] else kind for pair, kind in kinds.items()
    }


def _cheapest_tree(neighbours: Graph, costs: dict[Edge, int]) -> tuple[dict[int, int], dict[int, int]]:
    parents: dict[int, int] = {}
    depths: dict[int, int] = {}
    waiting = [(0, 0, 0, 0)]
    while waiting:
        _, depth, node, parent = heappop(waiting)
        if node not in parents:
            parents[node], depths[node] = parent, depth
            for other in neighbours[node]:
                heappush(waiting, (costs[node, other], depth + 1, other, node))
    return parents, depths
