"""Figures as the shapes that a player sees, and which of them touch."""

from collections.abc import Iterable, Iterator
from itertools import accumulate, pairwise

import shapely
from shapely import LineString, Polygon, STRtree
from shapely.affinity import translate
from shapely.geometry.base import BaseGeometry

from triplea_gen.diagnostics.findings import NOWHERE, Findings, Position
from triplea_gen.game.board import Board, Figure, Point, Ring

GAP = 2  # Outlines this near each other touch: a corner on a slanting edge seldom has whole coordinates.
MOST_CROSSINGS = 1000
SHORTEST_BORDER = 16  # Outlines that touch for less than this meet at a corner.


def polygons_of(shape: BaseGeometry) -> list[Polygon]:
    """The pieces that have an area, the largest first."""
    parts = shapely.get_parts(shapely.get_parts(shape))
    return sorted((part for part in parts if isinstance(part, Polygon) and part.area >= 4), key=lambda part: -part.area)


def filled(rings: Iterable[Ring], at: Position = NOWHERE) -> BaseGeometry:
    """What the rings enclose. Raises `Failed` for a scribble, which would take hours to mend."""
    pieces = []
    for ring in rings:
        polygon = Polygon(ring)
        if not polygon.is_valid and _is_scribble(ring):
            findings = Findings()
            message = f"an outline of {len(ring):,} points crosses itself again and again"
            findings.invalid(at, "crossed-outline", message, "list its corners in the order of a walk round it")
            findings.stop_on_errors()
        pieces += polygons_of(shapely.make_valid(polygon))
    return pieces[0] if len(pieces) == 1 else shapely.union_all(pieces)


def _is_scribble(ring: Ring) -> bool:
    edges = shapely.get_parts(shapely.linestrings(list(pairwise(ring))))
    tree = STRtree(edges)
    # An edge meets itself and the two beside it.
    crossings = accumulate(len(tree.query(edge, "intersects")) - 3 for edge in edges)
    return any(count > MOST_CROSSINGS for count in crossings)


def points_of(line: LineString) -> list[Point]:
    points = [(round(x), round(y)) for x, y in shapely.get_coordinates(line).tolist()]
    return [point for index, point in enumerate(points) if index == 0 or point != points[index - 1]]


def ring_of(polygon: Polygon) -> Ring:
    return points_of(polygon.exterior)[:-1]


def without_holes(shape: BaseGeometry, enclaves: list[STRtree]) -> list[Polygon]:
    """The pieces of a shape, the largest first, cut in two wherever one surrounds any of `enclaves`."""
    whole, waiting = [], polygons_of(shape)
    while waiting:
        piece = waiting.pop()
        holes = (Polygon(ring) for ring in piece.interiors)
        inner = (hole for hole in holes if any(len(tree.query(hole.buffer(-GAP), "intersects")) for tree in enclaves))
        if hole := next(inner, None):
            left, top, right, bottom = piece.bounds
            cut = (hole.bounds[0] + hole.bounds[2]) / 2
            for half in (shapely.box(left, top, cut, bottom), shapely.box(cut, top, right, bottom)):
                waiting += polygons_of(piece.intersection(half))
        else:
            whole.append(piece)
    return sorted(whole, key=lambda piece: -piece.area)


def _traced_shape(figure: Figure) -> BaseGeometry:
    pieces = (shapely.make_valid(Polygon(*piece)) for piece in zip(figure.rings, figure.holes, strict=True))
    return shapely.union_all([polygon for piece in pieces for polygon in polygons_of(piece)])


class Surface:
    """Every figure, brought inside the board's edges, with land and scenery cut out of the seas."""

    def __init__(self, board: Board, names: Iterable[str]) -> None:
        self.figures = board.figures
        self.frame = shapely.box(0, 0, board.width, board.height)
        self.shifts = [
            (x, y)
            for x in ((0, -board.width, board.width) if board.wrap_x else (0,))
            for y in ((0, -board.height, board.height) if board.wrap_y else (0,))
        ]
        if board.traced:
            self.shapes = {name: _traced_shape(self.figures[name]) for name in names}
            return
        self.shapes = {name: self.framed(filled(self.figures[name].rings, self.figures[name].at)) for name in names}
        seas = [name for name in self.shapes if self.figures[name].sea and self.figures[name].form == "area"]
        covers = [shape for name, shape in self.shapes.items() if not self.figures[name].sea]
        covers += [
            self.framed(filled([each.outline], board.at)) for each in board.scenery if seas and each.kind != "water"
        ]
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

    def line_between(self, first: str, second: str) -> BaseGeometry:
        near = self.shapes[second].buffer(GAP, quad_segs=1)
        lines = (self.shapes[first].boundary.intersection(translate(near, *shift)) for shift in self.shifts)
        return shapely.union_all(list(lines))

    def contacts(self) -> Iterator[tuple[str, str, BaseGeometry]]:
        """Each pair that touches along a line, and that line. A pair may come again across a wrapping edge."""
        names = [name for name in self.shapes if self.figures[name].form != "dot"]
        shapes = [self.shapes[name] for name in names]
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
