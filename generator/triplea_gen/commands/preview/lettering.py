"""Where the preview writes each territory's name, so that it covers no counter."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import NamedTuple

from triplea_gen.art.opening import ShownStack
from triplea_gen.board.labels import label_for
from triplea_gen.board.model import NAME_LETTER, NAME_LINE, Site
from triplea_gen.game.board import bounds

Box = tuple[int, int, int, int]  # Left, top, right and bottom.
_CELL = 128
_USUAL_WIDTH = 110
_NUDGES = sorted(product(range(-120, 121, 12), repeat=2), key=lambda nudge: nudge[0] ** 2 + nudge[1] ** 2)
_MOST_TRIES = 200_000  # On a whole board. After that, names stay where the map puts them.


class Lettering(NamedTuple):
    middle: int
    top: int
    lines: list[str]


class _Taken:
    def __init__(self) -> None:
        self._by_cell: dict[tuple[int, int], list[Box]] = defaultdict(list)

    @staticmethod
    def _cells(box: Box) -> Iterator[tuple[int, int]]:
        return product(range(box[0] // _CELL, box[2] // _CELL + 1), range(box[1] // _CELL, box[3] // _CELL + 1))

    def add(self, box: Box) -> None:
        for cell in self._cells(box):
            self._by_cell[cell].append(box)

    def meets(self, box: Box) -> bool:
        near = (other for cell in self._cells(box) for other in self._by_cell.get(cell, ()))
        return any(box[0] < right and left < box[2] and box[1] < low and top < box[3] for left, top, right, low in near)


def letterings(
    places: Mapping[str, Site], marks: Mapping[str, int], stacks: Sequence[ShownStack], counter: Sequence[int]
) -> dict[str, Lettering]:
    """`marks` is the width of the line under each name. A name moves as little as will clear counters and names."""
    taken, placed, tries = _Taken(), {}, 0
    for x, y in (stack.at for stack in stacks):
        taken.add((x, y, x + counter[0], y + counter[1]))
    for name, place in places.items():
        lines = label_for(name, _USUAL_WIDTH).lines if place.label_lines == [name] else place.label_lines
        half = max(marks[name], *(len(line) * NAME_LETTER for line in lines)) // 2
        height = (len(lines) + bool(marks[name])) * NAME_LINE
        x, y = place.label[0], place.label[1] - place.label_size[1] // 2
        left, top, right, bottom = bounds([point for ring in place.polygons for point in ring])
        clear = []
        for across, down in _NUDGES if tries < _MOST_TRIES else ():
            tries += 1
            if not taken.meets((x + across - half, y + down, x + across + half, y + down + height)):
                clear.append((x + across, y + down))
                is_at_home = left <= x + across <= right and top <= y + down + height // 2 <= bottom
                if is_at_home or not (across or down):
                    clear = clear[-1:]
                    break
        x, y = clear[0] if clear else (x, y)
        taken.add((x - half, y, x + half, y + height))
        placed[name] = Lettering(x, y, lines)
    return placed
