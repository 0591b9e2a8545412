"""Share out the ground between points, so that neighbours touch and strangers are parted by a gap.

Each territory claims the ground nearest to its point, and to stepping stones that reach halfway to each neighbour.
"""

from math import ceil

import numpy as np
import shapely
from shapely.affinity import translate
from shapely.geometry.base import BaseGeometry

from triplea_gen.board.forces import Points
from triplea_gen.board.surface import polygons_of

# In steps, the usual distance between neighbours:
RADIUS = 0.8  # How far a cell reaches where nothing stops it.
STRIDE = 0.3  # Between stepping stones.
HOMESTEAD = 0.45  # No other territory's stone lies this near a point.
LONGEST_REACH = 4
ISLAND = 0.26
# In pixels:
GAP = 7
SHORE = 14  # The water between an island and the edge of its sea.


def cells_around(points: Points, period: int, step: float, neighbours: list[list[int]]) -> list[BaseGeometry]:
    count, shifts = len(points), [(0, 0), (period, 0), (-period, 0)] if period else [(0, 0)]
    claims = _claims(points, period, step, neighbours, np.array(shifts, float))
    copies = np.array([translate(claim, *shift) for shift in shifts for claim in claims])
    tree = shapely.STRtree(copies)
    parted = []
    for node, claim in enumerate(claims):
        friends = {node, *neighbours[node]}
        near = sorted(tree.query(claim, "dwithin", distance=GAP))
        strangers = copies[[other for other in near if other % count not in friends]]
        margin = shapely.union_all(shapely.buffer(strangers, GAP, join_style="mitre", mitre_limit=1.5))
        parted.append(claim.difference(margin))
    return parted


def island_in(sea: shapely.Polygon, step: float) -> BaseGeometry:
    """An island towards the south-east of a sea's cell, which leaves the rest of the water in one piece."""
    widest = shapely.maximum_inscribed_circle(sea, 2)
    radius = min(ISLAND * step, widest.length * 0.7)
    room = polygons_of(sea.buffer(-radius - min(SHORE, widest.length * 0.2)))
    x, y = max(room[0].exterior.coords, key=lambda point: point[0] + point[1]) if room else widest.coords[0]
    return shapely.Point(x, y).buffer(radius, quad_segs=3)


def _claims(
    points: Points, period: int, step: float, neighbours: list[list[int]], shifts: Points
) -> list[BaseGeometry]:
    stones = _stones(points, period, step, neighbours, shifts)
    sites = np.concatenate([points, np.array([stone for _, stone in stones]).reshape(-1, 2)])
    copies = np.concatenate([sites + shift for shift in shifts])
    copies += 1e-4 * np.sin(np.arange(copies.size)).reshape(-1, 2)  # Two on one point would have no cells.
    if period:
        needed = np.abs(copies[:, 0] - period / 2) < period / 2 + (LONGEST_REACH + 2) * step
        copies = copies[needed | (np.arange(len(copies)) < len(sites))]
    frame = shapely.box(*(copies.min(axis=0) - step * 2), *(copies.max(axis=0) + step * 2))
    regions = shapely.get_parts(shapely.voronoi_polygons(shapely.multipoints(copies), extend_to=frame, ordered=True))
    held = [[node] for node in range(len(points))]
    for index, (node, _) in enumerate(stones, len(points)):
        held[node].append(index)
    claims: list[BaseGeometry] = []
    for indexes in held:
        home = shapely.Point(sites[indexes[0]]).buffer(RADIUS * step, quad_segs=4)
        reach = home.union(shapely.MultiPoint(sites[indexes]).convex_hull.buffer(step / 2, quad_segs=2)).convex_hull
        ground = shapely.union_all(shapely.make_valid(regions[indexes])).intersection(reach)
        claims.append(next(iter(polygons_of(ground)), shapely.Polygon()))
    return claims


def _stones(
    points: Points, period: int, step: float, neighbours: list[list[int]], shifts: Points
) -> list[tuple[int, Points]]:
    """Each stepping stone and its owner, along every border that has a clear way. Shorter borders go first."""
    edges = np.array([(node, other) for node, others in enumerate(neighbours) for other in others if node < other])
    if not len(edges):
        return []
    spans = points[edges[:, 1]] - points[edges[:, 0]]
    if period:
        spans[:, 0] -= period * np.round(spans[:, 0] / period)
    lengths = np.hypot(*spans.T)
    order = [edge for edge in np.argsort(lengths, kind="stable") if 0 < lengths[edge] < LONGEST_REACH * step]
    if not order:
        return []
    edges, spans, lengths = edges[order], spans[order], lengths[order]
    ends = np.stack([points[edges[:, 0]] + spans * 0.05, points[edges[:, 0]] + spans * 0.95], axis=1)
    ways = np.asarray(shapely.linestrings(np.concatenate([ends + shift for shift in shifts])))
    homes = shapely.STRtree(np.asarray(shapely.points(np.concatenate([points + shift for shift in shifts]))))
    crossing = shapely.STRtree(ways)

    stones, laid = [], set[int]()
    for edge, (first, second) in enumerate(edges.tolist()):
        passed = set((homes.query(ways[edge], "dwithin", distance=HOMESTEAD * step) % len(points)).tolist())
        if passed <= {first, second} and laid.isdisjoint(
            (crossing.query(ways[edge], "intersects") % len(edges)).tolist()
        ):
            laid.add(edge)
            strides = 2 * ceil(lengths[edge] / (2 * STRIDE * step))
            for stride in range(1, strides // 2):
                part = spans[edge] * (stride + 0.5) / strides
                stones += [(first, points[first] + part), (second, points[second] - part)]
    return stones
