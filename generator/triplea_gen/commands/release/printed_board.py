"""The board on paper: in as few parts as leave room for names that can be read."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from triplea_gen.art import BoardName, NamedBoard

_PAGE_WIDTH, _PAGE_HEIGHT = 184, 232  # In millimetres: what both A4 and Letter have room for.
_LETTER_HEIGHT = 2.0  # In millimetres, which is nearly 6 points.
_LETTER_WIDTH = 0.52  # Of a letter's height, on average.
_MOST_PAGES, _MOST_CROWDED, _WORTH_MORE_PAGES = 6, 0.1, 0.85
_OVERLAP = 1.08  # So that a name on a seam is whole somewhere.


class BoardPart(NamedTuple):
    box: tuple[int, int, int, int]  # Left, top, width and height, in the board's pixels.
    millimetres_wide: int
    letter_height: float
    names: list[BoardName]


def printed_parts(board: NamedBoard) -> list[BoardPart]:
    grids = [(columns, pages // columns) for pages in range(1, _MOST_PAGES + 1) for columns in range(1, pages + 1)]
    best = _split(board, 1, 1)
    for columns, rows in dict.fromkeys(grids):
        parts = _split(board, columns, rows)
        if parts[0].letter_height < _WORTH_MORE_PAGES * best[0].letter_height:
            if _crowded(board.names, best[0].letter_height) <= _MOST_CROWDED * len(board.names):
                break
            best = parts
    return best


def _split(board: NamedBoard, columns: int, rows: int) -> list[BoardPart]:
    width, height = (
        min(size, size * _OVERLAP / count) for size, count in ((board.width, columns), (board.height, rows))
    )
    per_millimetre = max(width / _PAGE_WIDTH, height / _PAGE_HEIGHT)
    parts = []
    for row in range(rows):
        for column in range(columns):
            left = (board.width - width) * column / max(columns - 1, 1)
            top = (board.height - height) * row / max(rows - 1, 1)
            names = [each for each in board.names if 0 <= each.x - left <= width and 0 <= each.y - top <= height]
            box = (round(left), round(top), round(width), round(height))
            parts.append(
                BoardPart(box, round(width / per_millimetre), round(_LETTER_HEIGHT * per_millimetre, 1), names)
            )
    return parts


def _crowded(names: Sequence[BoardName], letter_height: float) -> int:
    """How many pairs of names would run into each other."""
    sizes = [
        (each.x, each.y, max(map(len, each.lines)) * letter_height * _LETTER_WIDTH, len(each.lines) * letter_height)
        for each in names
    ]
    return sum(
        2 * abs(x - other_x) < width + other_width and 2 * abs(y - other_y) < height + other_height
        for (x, y, width, height), (other_x, other_y, other_width, other_height) in combinations(sizes, 2)
    )
