"""Figures as the shapes that a player sees, and which of them touch."""

from collections.abc import Iterable, Iterator

import shapely
from shapely import LineString, Polygon, STRtree
from shapely.affinity import translate
from shapely.geometry.base import BaseGeometry

from triplea_gen.board.model import Point, Ring
from triplea_gen.board.plan import Board

GAP = 2  # Outlines this near each other touch: a corner on a slanting edge seldom has whole coordinates.
SHORTEST_BORDER = 16  # Outlines that touch for less than this meet at a corner.


def polygons_of(shape: BaseGeometry) -> list[Polygon]:
    """The pieces that have an area, the largest first."""
    parts = shapely.get_parts(shapely.get_parts(shape))
    return sorted((part for part in parts if isinstance(part, Polygon) and part.area >= 4), key=lambda part: -part.area)


def filled(rings: Iterable[Ring]) -> BaseGeometry:
    pieces = [piece for ring in rings for piece in polygons_of(shapely.make_valid(Polygon(ring)))]
    return pieces[0] if len(pieces) == 1 else shapely.union_all(pieces)


def points_of(line: LineString) -> list[Point]:
    points = [(round(x), round(y)) for x, y in shapely.get_coordinates(line).tolist()]
    return [point for index, point in enumerate(points) if index == 0 or point != points[index - 1]]


def ring_of(polygon: Polygon) -> Ring:
    return points_of(polygon.exterior)[:-1]


class Surface:
    """Every figure, brought inside the board's edges, with land and scenery cut out of the seas."""

    def __init__(self, board: Board, names: Iterable[str]) -> None:
        self.frame = shapely.box(0, 0, board.width, board.height)
        self.shifts = [
            (x, y)
            for x in ((0, -board.width, board.width) if board.wrap_x else (0,))
            for y in ((0, -board.height, board.height) if board.wrap_y else (0,))
        ]
        self.shapes = {name: self.framed(filled(board.figures[name].rings)) for name in names}
        areas = [name for name in self.shapes if board.figures[name].form == "area"]
        seas = [name for name in areas if board.figures[name].sea]
        covers = [shape for name, shape in self.shapes.items() if name not in set(seas)] if seas else []
        covers += [self.framed(filled([each.outline])) for each in board.scenery if seas and each.kind != "water"]
        tree = STRtree(covers)
        for name in seas:
            over = tree.geometries[sorted(tree.query(self.shapes[name], "intersects"))]
            open_water = self.shapes[name].difference(shapely.union_all(over))
            self.shapes[name] = shapely.MultiPolygon(polygons_of(open_water))

    def framed(self, shape: BaseGeometry) -> BaseGeometry:
        if self.frame.covers(shape):
            return shape
        copies = (translate(shape, *shift).intersection(self.frame) for shift in self.shifts)
        return shapely.union_all([piece for copy in copies for piece in polygons_of(copy)])

    def contacts(self) -> Iterator[tuple[str, str, BaseGeometry]]:
        """Each pair that touches along a line, and that line. A pair may come again across a wrapping edge."""
        names, shapes = list(self.shapes), list(self.shapes.values())
        if not shapes:
            return
        edges = shapely.boundary(shapes)
        grown = shapely.buffer(shapes, GAP, quad_segs=1)
        tree = STRtree(grown)
        for shift in self.shifts:
            moved = shapely.transform(edges, lambda points, by=shift: points + by)  # type: ignore[misc]
            firsts, seconds = tree.query(moved, "intersects")
            firsts, seconds = firsts[firsts < seconds], seconds[firsts < seconds]
            lines = shapely.intersection(moved[firsts], grown[seconds])
            for first, second, line in sorted(zip(firsts, seconds, lines, strict=True), key=lambda found: found[:2]):
                if line.length >= SHORTEST_BORDER:
                    yield names[first], names[second], translate(line, -shift[0], -shift[1]) if any(shift) else line
