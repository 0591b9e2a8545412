"""A board for a game that has no positions: a cell around each territory, parted by a gap where there is no border."""

from collections import Counter
from math import ceil, sqrt

import numpy as np

from triplea_gen.board.cells import cells_around, island_in
from triplea_gen.board.embedding import embed
from triplea_gen.board.forces import Embedding, Points
from triplea_gen.board.graphs import parts_of
from triplea_gen.board.oversize import refuse_past
from triplea_gen.board.surface import polygons_of, ring_of
from triplea_gen.diagnostics.findings import Position
from triplea_gen.diagnostics.limits.boards import MAX_AUTOMATIC, MAX_LINKS, MAX_PIXELS, MAX_SIDE
from triplea_gen.game.board import Board, Figure

STEP = 200  # Pixels between neighbours: room for a name and about six stacks.
CROWDED_STEP = 250
MOST_ISLAND_STACKS = 5


def automatic_board(
    water: dict[str, bool], borders: list[tuple[str, str]], stacks: dict[str, int], at: Position
) -> Board:
    """Territories with no border at all are left off, and so get boxes."""
    borders = [(first, second) for first, second in borders if first in water and second in water]
    degrees = Counter(name for pair in borders for name in pair)
    # A sea holds one small island, which would otherwise stand between it and other seas.
    islands = {
        sea: land
        for pair in borders
        for sea, land in (pair, pair[::-1])
        if water[sea] and not water[land] and degrees[land] == 1 and stacks.get(land, 0) <= MOST_ISLAND_STACKS
    }
    offshore = set(islands.values())
    borders = [pair for pair in borders if offshore.isdisjoint(pair)]
    names = [name for name in water if degrees[name] and name not in offshore]
    refuse_past(MAX_AUTOMATIC, len(names), "territories to lay out automatically", at)
    refuse_past(MAX_LINKS, len(borders), "borders to lay out automatically", at)
    if not names:
        return Board(background="paper", width=STEP * 3, at=at)

    numbers = {name: number for number, name in enumerate(names)}
    neighbours: list[list[int]] = [[] for _ in names]
    for first, second in borders:
        neighbours[numbers[first]].append(numbers[second])
        neighbours[numbers[second]].append(numbers[first])
    points, period = _arrange(neighbours)

    across, down = period or points[:, 0].max() + 1, points[:, 1].max() + 1
    crowded = len(islands) + sum(count > 5 for count in stacks.values())
    step: float = CROWDED_STEP if crowded > len(names) / 20 else STEP
    step = min(step, 0.9 * MAX_SIDE / max(across, down), sqrt(0.8 * MAX_PIXELS / (across * down)))
    width, height = ceil(across * step), ceil(down * step)
    figures = {}
    for name, cell in zip(names, cells_around(points * step, width if period else 0, step, neighbours), strict=True):
        for piece in polygons_of(cell)[:1]:
            figures[name] = Figure("area", water[name], [ring_of(piece)])
            for island in polygons_of(island_in(piece, step)) if name in islands else ():
                figures[islands[name]] = Figure("area", False, [ring_of(island)])
    figures = {name: figure for name, figure in figures.items() if len(figure.rings[0]) > 2}
    return Board(figures=figures, width=width, height=height, wrap_x=bool(period), background="paper", at=at)


def _arrange(neighbours: list[list[int]]) -> Embedding:
    """Lay out each connected part, and set the parts in rows with the largest first."""
    parts = parts_of(neighbours)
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
