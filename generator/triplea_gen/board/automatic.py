"""A board for a game that has no positions: a cell around each territory, parted by a gap where there is no border."""

from math import ceil, sqrt

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from triplea_gen.board.embedding import Embedding, Points, embed, hops_from
from triplea_gen.board.limits import MAX_AUTOMATIC, MAX_PIXELS, MAX_SIDE
from triplea_gen.board.plan import Board, Figure
from triplea_gen.board.surface import polygons_of, ring_of
from triplea_gen.findings import Findings, Position

STEP = 190  # Pixels between neighbours: room for a name and about six stacks.
CROWDED_STEP = 230
RADIUS = 0.85  # How far a cell reaches where nothing stops it, in steps.
GAP = 7


def automatic_board(
    water: dict[str, bool], borders: list[tuple[str, str]], stacks: dict[str, int], at: Position
) -> Board:
    """Territories with no border at all are left off, and so get boxes."""
    borders = [(first, second) for first, second in borders if first in water and second in water]
    joined = {name for pair in borders for name in pair}
    names = [name for name in water if name in joined]
    if len(names) > MAX_AUTOMATIC:
        findings = Findings()
        message = f"{len(names):,} territories are too many to lay out automatically; the limit is {MAX_AUTOMATIC:,}"
        findings.invalid(at, "board-too-large", message, "give the variant a `board`, or build with `--art none`")
        findings.stop_on_errors()
    if not names:
        return Board(background="paper", width=STEP * 3, at=at)

    numbers = {name: number for number, name in enumerate(names)}
    neighbours: list[list[int]] = [[] for _ in names]
    for first, second in borders:
        neighbours[numbers[first]].append(numbers[second])
        neighbours[numbers[second]].append(numbers[first])
    points, period = _arrange(neighbours)

    across, down = period or points[:, 0].max() + 1, points[:, 1].max() + 1
    step: float = CROWDED_STEP if sum(count > 5 for count in stacks.values()) > len(names) / 20 else STEP
    step = min(step, 0.9 * MAX_SIDE / max(across, down), sqrt(0.8 * MAX_PIXELS / (across * down)))
    width, height = ceil(across * step), ceil(down * step)
    cells = _cells(points * step, width if period else 0, step, neighbours)
    figures = {
        name: Figure("area", False, [ring_of(pieces[0])])
        for name, cell in zip(names, cells, strict=True)
        if (pieces := polygons_of(cell))
    }
    return Board(figures=figures, width=width, height=height, wrap_x=bool(period), background="paper", at=at)


def _arrange(neighbours: list[list[int]]) -> Embedding:
    """Lay out each connected part, and set the parts in rows with the largest first."""
    parts, seen = [], set[int]()
    for node in range(len(neighbours)):
        if node not in seen:
            parts.append(sorted(hops_from(node, neighbours)))
            seen.update(parts[-1])
    parts.sort(key=lambda part: -len(part))

    points, period = np.zeros((len(neighbours), 2)), 0.0
    left = top = bottom = row_width = 0.0
    for part in parts:
        local = {node: number for number, node in enumerate(part)}
        found = embed([[local[other] for other in neighbours[node]] for node in part], may_wrap=part is parts[0])
        own: Points = found.points - found.points.min(axis=0) + 1
        width, height = own.max(axis=0) + 1
        if part is parts[0]:
            period, row_width = found.period, found.period or max(width, 2.5 * sqrt(len(neighbours)))
        elif left + width > row_width:
            left, top = 0, bottom
        if period and part is not parts[0] and width > period:
            own[:, 0] *= period / width
        points[part] = own + (left, top)
        left, bottom = left + width, max(bottom, top + height)
    if period:
        points[:, 0] %= period
    return Embedding(points, period)


def _cells(points: Points, period: int, step: float, neighbours: list[list[int]]) -> list[BaseGeometry]:
    count = len(points)
    copies = np.concatenate([points, points + (period, 0), points - (period, 0)]) if period else points
    copies = copies + 1e-4 * np.sin(np.arange(copies.size)).reshape(-1, 2)  # Two on one point have no cells.
    frame = shapely.box(*(copies.min(axis=0) - step * 2), *(copies.max(axis=0) + step * 2))
    regions = shapely.get_parts(shapely.voronoi_polygons(shapely.multipoints(copies), extend_to=frame, ordered=True))
    discs = shapely.buffer(shapely.points(copies), RADIUS * step, quad_segs=4)
    cells = shapely.intersection(shapely.make_valid(regions), discs)
    tree = shapely.STRtree(cells)
    parted = []
    for node in range(count):
        near = sorted(tree.query(cells[node], "dwithin", distance=GAP))
        strangers = [other for other in near if other != node and other % count not in neighbours[node]]
        margin = shapely.union_all(shapely.buffer(cells[strangers], GAP, join_style="mitre", mitre_limit=1.5))
        parted.append(cells[node].difference(margin))
    return parted
