"""Find outlines that cross themselves or cover each other.

This runs in builds that draw nothing as well, and so it does without Shapely: importing that takes about eight times
as long as this whole check of the Classic board, and its own check is no quicker. It walks level lines across the
board: a sound outline is entered and left by turns, and no two are entered at once.
"""

from collections import defaultdict
from collections.abc import Iterator
from math import hypot
from operator import add
from typing import NamedTuple

from triplea_gen.diagnostics.findings import Findings
from triplea_gen.game.board import Board, Point, Ring

CROSSINGS = 15_000  # About how many are looked at, or two an edge. A small board gets a line for every pixel.
SLIVER = 1.0  # A corner on another's slanting edge is seldom exactly on it.
MOST_FAULTS = 50
MOST_DOUBTS = 3_000_000  # Points measured against slivers, after which the rest are let pass.

Crossing = tuple[float, int]  # Where a line meets an edge, and that piece's number from 1, negative on the way out.


class _Piece(NamedTuple):
    name: str
    ring: Ring


def check_outlines(board: Board, scale: float, findings: Findings) -> None:
    if all(figure.form == "hex" for figure in board.figures.values()):
        return
    for sea in (False, True):
        figures = {name: figure for name, figure in board.figures.items() if figure.sea == sea}
        pieces = [
            _Piece(name, copy) for name in figures for ring in figures[name].rings for copy in _copies(ring, board)
        ]
        for first, second, (x, y) in _faults(pieces):
            earlier, later = sorted((first, second), key=lambda name: figures[name].at)
            near = f"near {x / scale:.6g},{y / scale:.6g}"
            if earlier == later:
                hint = "list its corners in the order in which a walk round it meets them, and keep its pieces apart"
                findings.invalid(figures[later].at, "crossed-outline", f"{later}'s outline crosses itself {near}", hint)
            else:
                hint = "neighbours share the points along their border, and only `seas` may run under land"
                if "dot" in (figures[earlier].form, figures[later].form):
                    hint = "move them apart, raise `scale`, or lower `dot_width`"
                message = f"{later} overlaps {earlier} (line {figures[earlier].at.line}) {near}"
                findings.invalid(figures[later].at, "overlapping-outlines", message, hint)


def _copies(ring: Ring, board: Board) -> list[Ring]:
    """The outline, and where it comes back in if it runs over a wrapping edge."""
    copies = [ring]
    for axis, side, wraps in ((0, board.width, board.wrap_x), (1, board.height, board.wrap_y)):
        values = [point[axis] for point in ring] if wraps else [0]
        shifts = [side] if min(values) < 0 else []
        if max(values) > side:
            shifts.append(-side)
        for by in shifts:
            copies += [[(x + by, y) if axis == 0 else (x, y + by) for x, y in copy] for copy in copies]
    return copies


def _edges(ring: Ring) -> Iterator[tuple[Point, Point]]:
    return zip(ring, ring[1:] + ring[:1], strict=True)


def _faults(pieces: list[_Piece]) -> Iterator[tuple[str, str, Point]]:
    """Two names, which are the same for an outline that crosses itself, and a point where it happens."""
    edges = [list(_edges(piece.ring)) for piece in pieces]
    climb = sum([abs(y1 - y2) for own in edges for (_, y1), (_, y2) in own])
    step = 1 + climb // max(CROSSINGS, 2 * sum(map(len, edges)))
    lines: defaultdict[int, list[Crossing]] = defaultdict(list)
    for number, own in enumerate(edges, 1):
        clockwise = sum([x1 * y2 - x2 * y1 for (x1, y1), (x2, y2) in own]) >= 0
        for (x1, y1), (x2, y2) in own:
            first, last = (y1 - 1) // step + 1, (y2 - 1) // step + 1
            if first != last:
                way = number if (y1 > y2) == clockwise else -number
                if y1 > y2:
                    x1, y1, x2, y2, first, last = x2, y2, x1, y1, last, first
                slope = (x2 - x1) / (y2 - y1)
                for line in range(first, last):
                    lines[line].append((x1 + slope * (line * step + 0.5 - y1), way))

    found: set[frozenset[str]] = set()
    doubts = 0
    for line in sorted(lines):
        for numbers, x in _wrong_spans(sorted(lines[line])):
            names = [pieces[number].name for number in numbers]
            if frozenset(names) not in found:
                point = (x, line * step + 0.5)
                if all(_depth(point, pieces[number].ring) > SLIVER for number in numbers):
                    found.add(frozenset(names))
                    yield names[0], names[-1], (round(x), line * step)
                doubts += sum(len(pieces[number].ring) for number in numbers)
                if len(found) >= MOST_FAULTS or doubts > MOST_DOUBTS:
                    return


def _wrong_spans(crossings: list[Crossing]) -> Iterator[tuple[list[int], float]]:
    """The middle of each stretch of one line that is in two outlines, or in one twice or inside out."""
    ways = [way for _, way in crossings]
    if min(ways[::2]) > 0 and not any(map(add, ways[::2], ways[1::2])):
        return
    windings: dict[int, int] = {}
    previous = 0.0
    for x, way in crossings:
        number, entering = abs(way) - 1, 1 if way > 0 else -1
        if windings and x - previous > 2 * SLIVER:
            inside = iter(windings.items())
            (first, winding), second = next(inside), next(inside, None)
            if second or winding != 1:
                yield [first, second[0]] if second and winding == 1 else [first], (x + previous) / 2
        if winding := windings.pop(number, 0) + entering:
            windings[number] = winding
        previous = x


def _depth(point: tuple[float, float], ring: Ring) -> float:
    """How far a point is from the nearest edge."""
    x, y = point
    nearest = float("inf")
    for (x1, y1), (x2, y2) in _edges(ring):
        across, down = x2 - x1, y2 - y1
        along = min(max(((x - x1) * across + (y - y1) * down) / (across * across + down * down or 1), 0), 1)
        nearest = min(nearest, hypot(x - x1 - along * across, y - y1 - along * down))
    return nearest
