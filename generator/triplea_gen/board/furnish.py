"""Find room for every name and for stacks of units, so that none covers another.

The board is cut into small square cells, each marked with the territory that it lies in. A name or a stack is a
rectangle of cells, and running sums give every rectangle's share of a territory at once.
"""

from dataclasses import dataclass, field
from math import ceil

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from triplea_gen.board.labels import Label, label_for
from triplea_gen.board.model import UNIT, Layout, Site
from triplea_gen.game.board import Point

CELL = 6
SPOT = UNIT // CELL
MOST_SPOTS = 16  # Unless the set-up needs more.
FEWEST_SPOTS = 6  # Where there is room for them, if only just outside.
HARMLESS = 43  # The cost of a stack that lies off a coast, but near enough to be seen to belong.
INSIDE = 0.94  # The share of a stack that must lie in its territory, while there is such room.
REACH = 22  # How many cells outside its territory a name or a stack may go.
NEVER = 1e9

Costs = NDArray[np.float64]
Mask = NDArray[np.bool_]
Cell = tuple[int, int]  # Row, column.


def _shares(mask: Mask, rows: int, columns: int) -> Costs:
    """For each top left cell, the share of a rectangle there that is set."""
    sums = np.zeros((mask.shape[0] + 1, mask.shape[1] + 1), np.int32)
    sums[1:, 1:] = mask.cumsum(0, dtype=np.int32).cumsum(1, dtype=np.int32)
    counts = sums[rows:, columns:] - sums[:-rows, columns:] - sums[rows:, :-columns] + sums[:-rows, :-columns]
    return np.asarray(counts / (rows * columns))


def _cheapest(costs: Costs) -> Cell | None:
    if not costs.size:
        return None
    row, column = divmod(int(costs.argmin()), costs.shape[1])
    return (row, column) if costs[row, column] < NEVER else None


def _bar(costs: Costs, cell: Cell, rows: int, columns: int) -> None:
    """Rule out every stack that would cover part of a rectangle."""
    row, column = cell
    costs[max(row - SPOT + 1, 0) : row + rows, max(column - SPOT + 1, 0) : column + columns] = NEVER


def _pick(costs: Costs, count: int) -> list[Cell]:
    cells: list[Cell] = []
    while len(cells) < count and (cell := _cheapest(costs)):
        cells.append(cell)
        _bar(costs, cell, SPOT, SPOT)
    return cells


@dataclass
class _Plot:
    """One territory and its surroundings."""

    place: Site
    wanted: int
    origin: Cell
    own: Mask
    foreign: Mask  # Where a stack would be taken for another territory's.
    taken: Mask  # A view of the whole board's cells.
    heart: tuple[float, float] = field(init=False)

    def __post_init__(self) -> None:
        self.heart = (self.place.centre[1] / CELL - self.origin[0], self.place.centre[0] / CELL - self.origin[1])

    def distances(self, shape: tuple[int, ...], rows: int, columns: int, to: tuple[float, float]) -> Costs:
        down = np.arange(shape[0])[:, None] + rows / 2 - to[0]
        across = np.arange(shape[1])[None, :] + columns / 2 - to[1]
        return np.asarray(np.sqrt(down * down * 1.5 + across * across))

    def spot_costs(self, spill: bool) -> Costs:
        own = _shares(self.own, SPOT, SPOT)
        costs = self.distances(own.shape, SPOT, SPOT, self.heart) + 30 * (1 - own)
        if spill:
            costs += 60 * _shares(self.foreign, SPOT, SPOT)
        else:
            costs[own < INSIDE] = NEVER
        costs[_shares(self.taken, SPOT, SPOT) > 0] = NEVER
        return costs

    def take(self, cell: Cell, rows: int, columns: int) -> Point:
        self.taken[cell[0] : cell[0] + rows, cell[1] : cell[1] + columns] = True
        return (self.origin[1] + cell[1]) * CELL, (self.origin[0] + cell[0]) * CELL

    def add_spots(self, total: int, spill: bool, worst: float = NEVER) -> None:
        if len(self.place.spots) < total:
            costs = self.spot_costs(spill)
            cells = _pick(np.where(costs < worst, costs, NEVER), total - len(self.place.spots))
            self.place.spots += [self.take(cell, SPOT, SPOT) for cell in cells]

    def add_label(self, labels: list[Label], chosen: Point | None) -> None:
        """Try the name in a few places, and keep the one that is most at home and leaves room for the stacks."""
        spots = self.spot_costs(spill=False)
        trials: list[tuple[float, Cell, Label]] = []
        for label in labels:
            rows, columns = ceil(label.height / CELL), ceil(label.width / CELL)
            own = _shares(self.own, rows, columns)
            astray = 60 * _shares(self.foreign, rows, columns) + 1000 * _shares(self.taken, rows, columns)
            if chosen:
                aims = [((chosen[1] / CELL - self.origin[0], chosen[0] / CELL - self.origin[1]), 0.0, 1000.0)]
            elif self.place.form == "dot":
                aims = [((self.heart[0] + 4, self.heart[1]), 0.0, 1.0)]
                astray += 1000 * _shares(np.pad(self.own, 2), rows + 4, columns + 4)
            else:
                aims = [((self.heart[0] + down, self.heart[1]), 60.0, 1.0) for down in (-7, -18, 18)]
                aims += [((self.heart[0] + down, self.heart[1]), -40.0, 1.0) for down in (-8, 8) if self.is_islet]
            for aim, homing, pull in aims:
                costs = astray + homing * (1 - own) + pull * self.distances(own.shape, rows, columns, aim)
                if cell := _cheapest(costs):
                    left = spots.copy()
                    _bar(left, cell, rows, columns)
                    lacking = self.wanted - len(_pick(left, self.wanted))
                    away = abs(cell[0] + rows / 2 - self.heart[0] + 7) + abs(cell[1] + columns / 2 - self.heart[1])
                    outside = (1 - own[cell]) * (2 if self.is_islet else 25)
                    if 0.1 < own[cell] < 0.85:  # A name across a coast is hard to read.
                        outside += 4
                    trials.append((astray[cell] + outside + 6 * lacking + away / 8 + len(label.lines), cell, label))
                    if not lacking and own[cell] == 1:
                        break
        if trials:
            _, cell, label = min(trials, key=lambda trial: trial[0])
            x, y = self.take(cell, ceil(label.height / CELL), ceil(label.width / CELL))
            self.place.label = (x + label.width // 2, y + label.height // 2)
            self.place.label_lines, self.place.label_size = label.lines, (label.width, label.height)

    @property
    def is_islet(self) -> bool:
        return not self.place.water and int(self.own.sum()) < 7 * SPOT * SPOT


def furnish(
    layout: Layout, names: list[str], stacks: dict[str, int], extras: dict[str, str], chosen: dict[str, Point]
) -> None:
    """Give the named places their labels and spots, clear of those that the other places have already."""
    if not names:
        return
    marks, is_land = _mark_cells(layout)
    taken = _taken_cells(layout, marks.shape)
    numbers = {name: number for number, name in enumerate(layout.places, 1)}
    plots = {}
    for name in names:
        place = layout.places[name]
        window = _window(place, marks.shape)
        near, own = marks[window], marks[window] == numbers[name]
        foreign = ~own & (near > 0) & (is_land[near] | place.water)
        wanted = max(stacks.get(name, 0) + 1, 3)
        plots[name] = _Plot(place, wanted, (window[0].start, window[1].start), own, foreign, taken[window])

    smallest_first = sorted(plots, key=lambda name: int(plots[name].own.sum()))
    for name in smallest_first:
        plot, extra = plots[name], extras.get(name, "")
        wide, narrow = label_for(name, 150, extra), label_for(name, 72, extra)
        plot.add_label([wide] if wide == narrow else [wide, narrow], chosen.get(name))
        plot.add_spots(plot.wanted, spill=False)
        plot.add_spots(min(plot.wanted, 2), spill=True)
    for name in smallest_first:
        plots[name].add_spots(plots[name].wanted - 1, spill=True)
    for plot in plots.values():
        plot.add_spots(FEWEST_SPOTS, spill=False)
    for name in smallest_first:
        plots[name].add_spots(FEWEST_SPOTS, spill=True, worst=HARMLESS)
    for plot in plots.values():
        plot.add_spots(max(MOST_SPOTS, plot.wanted), spill=False)
        if not plot.place.spots:  # The board is too crowded for its counters, and the engine needs one spot.
            plot.place.spots.append(
                (max(plot.place.centre[0] - UNIT // 2, 0), max(plot.place.centre[1] - UNIT // 2, 0))
            )


def _window(place: Site, size: tuple[int, ...]) -> tuple[slice, slice]:
    """The cells around a territory's middle. Stacks stay together there, however large it is."""
    bounds = []
    for axis, limit in ((1, size[0]), (0, size[1])):
        values, middle = [point[axis] // CELL for ring in place.polygons for point in ring], place.centre[axis] // CELL
        low, high = max(min(values) - REACH, middle - 56), min(max(values) + REACH, middle + 56)
        bounds.append(slice(max(low, 0), min(high, limit)))
    return bounds[0], bounds[1]


def _mark_cells(layout: Layout) -> tuple[NDArray[np.int32], Mask]:
    """Each cell's territory, counted from 1, and whether each number is land."""
    picture = Image.new("I", (layout.width // CELL, layout.height // CELL))
    draw = ImageDraw.Draw(picture)
    for number, place in sorted(enumerate(layout.places.values(), 1), key=lambda entry: not entry[1].water):
        for ring in place.polygons:
            draw.polygon([(x / CELL, y / CELL) for x, y in ring], fill=number, outline=0)
    return np.asarray(picture), np.array([False, *(not place.water for place in layout.places.values())])


def _taken_cells(layout: Layout, size: tuple[int, ...]) -> Mask:
    picture = Image.new("1", (size[1], size[0]))
    draw = ImageDraw.Draw(picture)
    for link in layout.links:
        if any(layout.places[name].form == "dot" for name in (link.first, link.second)):
            for stroke in link.strokes:
                draw.line([(x / CELL, y / CELL) for x, y in stroke], fill=1, width=2)
    for place in layout.places.values():
        if place.spots:
            (x, y), (width, height) = place.label, place.label_size
            boxes = [(x - width // 2, y - height // 2, width, height), *((*spot, UNIT, UNIT) for spot in place.spots)]
            for left, top, across, down in boxes:
                draw.rectangle((left // CELL, top // CELL, (left + across) // CELL, (top + down) // CELL), fill=1)
    return np.array(picture)
