"""The board files: polygons.txt, centers.txt, place.txt and the optional lists of places for markers."""

import re
from typing import NamedTuple

from triplea_gen.game.board import Point

POINT = re.compile(r"\(\s*(-?\d{1,10})\s*,\s*(-?\d{1,10})\s*\)", re.ASCII)


class BoardLine(NamedTuple):
    name: str
    rest: str  # From the first bracket on; empty when the line has none.
    line: int

    def points(self) -> list[Point]:
        return _points(self.rest)

    def outlines(self) -> list[list[Point]]:
        return [_points(piece) for piece in re.findall("<[^<>]*>", self.rest)]


def board_lines(text: str, opening: str = "(") -> list[BoardLine]:
    """Each line that is not blank. `opening` is the bracket that ends the name: "<" in polygons.txt."""
    parts = ((number, line.partition(opening)) for number, line in enumerate(re.split(r"\r\n|\r|\n", text), 1))
    return [
        BoardLine(name.strip(" \t"), bracket + rest, number)
        for number, (name, bracket, rest) in parts
        if bracket or name.strip()
    ]


def _points(text: str) -> list[Point]:
    return [(int(x), int(y)) for x, y in POINT.findall(text)]
