"""Strokes for the borders that outlines do not show."""

from math import hypot

import shapely
from shapely import LineString, STRtree
from shapely.affinity import translate
from shapely.geometry.base import BaseGeometry

from triplea_gen.board.model import Layout, Link
from triplea_gen.board.surface import points_of, polygons_of
from triplea_gen.game.board import Point

DEPTH = 16  # How far a stroke runs into an area, so that it is plain where it ends.
BENDS = (0.0, 0.15, -0.15, 0.3, -0.3, 0.5, -0.5)
CURVE_STEPS = 12

Spot = tuple[float, float]


def strokes_of(shape: BaseGeometry) -> list[list[Point]]:
    lines = [part for part in shapely.get_parts(shape) if isinstance(part, LineString)]
    merged = shapely.get_parts(shapely.line_merge(shapely.MultiLineString([line for line in lines if line.length])))
    return [stroke for stroke in map(points_of, merged) if len(stroke) > 1]


class Linker:
    def __init__(self, layout: Layout, shapes: dict[str, BaseGeometry], shifts: list[Point]) -> None:
        self.layout, self.shapes, self.shifts = layout, shapes, shifts
        self.frame = shapely.box(0, 0, layout.width, layout.height)
        self.cores: dict[str, BaseGeometry] = {}
        self.obstacles = [name for name in shapes if layout.places[name].form in ("dot", "box")]
        self.tree = STRtree([shapes[name] for name in self.obstacles])

    def link(self, first: str, second: str) -> Link:
        (x1, y1), (x2, y2) = self.layout.places[first].centre, self.layout.places[second].centre
        shift = min(self.shifts, key=lambda by: hypot(x2 + by[0] - x1, y2 + by[1] - y1))
        shortest = shapely.shortest_line(self._core(first), translate(self._core(second), *shift))
        (x1, y1), (x2, y2) = shapely.get_coordinates(shortest).tolist()
        line: BaseGeometry = self._clearest((x1, y1), (x2, y2), {first, second})
        for name, by in ((first, (0, 0)), (second, shift)):
            if self.layout.places[name].form == "dot":
                rest = line.difference(translate(self._whole(name), *by))
                line = rest if rest.length > 2 else line
        copies = [line] if self.frame.covers(line) else [translate(line, *by) for by in self.shifts]
        return Link(first, second, [stroke for copy in copies for stroke in strokes_of(copy.intersection(self.frame))])

    def _whole(self, name: str) -> BaseGeometry:
        """A territory that a wrapping edge has cut, put together again around its centre."""
        shape = self.shapes[name]
        if len(self.shifts) == 1 or isinstance(shape, shapely.Polygon):
            return shape
        middle = shapely.Point(self.layout.places[name].centre)
        copies = ([translate(piece, *by) for by in self.shifts] for piece in polygons_of(shape))
        return shapely.union_all([min(each, key=middle.distance) for each in copies])

    def _core(self, name: str) -> BaseGeometry:
        """The part of a territory at which a stroke may end."""
        if name not in self.cores:
            place, shape = self.layout.places[name], self._whole(name)
            # A ragged sea has its straits at the ends of inlets, which a deep core would leave out.
            compact = shape.area > 0.85 * shape.convex_hull.area
            depths = () if place.form == "dot" else (DEPTH * 2, DEPTH) if compact else (DEPTH,)
            cores = (shape.buffer(-depth, quad_segs=1) for depth in depths)
            self.cores[name] = next((core for core in cores if not core.is_empty), shapely.Point(place.centre))
        return self.cores[name]

    def _clearest(self, start: Spot, end: Spot, ends: set[str]) -> LineString:
        """The straightest line that passes through the fewest other dots, which it would seem to join."""
        best: tuple[int, LineString] | None = None
        for bend in BENDS:
            line = _curve(start, end, bend)
            met = sum(self.obstacles[index] not in ends for index in self.tree.query(line, "dwithin", distance=8))
            if bend and len(self.shifts) == 1 and not self.frame.covers(line):
                continue
            if best is None or met < best[0]:
                best = (met, line)
            if not met:
                break
        assert best
        return best[1]


def _curve(start: Spot, end: Spot, bend: float) -> LineString:
    across, down = end[0] - start[0], end[1] - start[1]
    if not bend or hypot(across, down) < 1:
        return LineString([start, end])
    parts = [step / CURVE_STEPS for step in range(CURVE_STEPS + 1)]
    swings = [(part, 4 * bend * part * (1 - part)) for part in parts]
    return LineString([(start[0] + across * t - down * out, start[1] + down * t + across * out) for t, out in swings])
