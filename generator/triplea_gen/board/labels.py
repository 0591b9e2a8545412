"""The room that a territory's name takes."""

from textwrap import wrap
from typing import NamedTuple
from unicodedata import east_asian_width

from triplea_gen.board.model import NAME_LETTER, NAME_LINE

LONGEST_LINE = 24
FEWEST_LETTERS = 8  # The marks under a name need this much.
MOST_LINES = 4


class Label(NamedTuple):
    lines: list[str]
    width: int
    height: int


def label_for(name: str, room: float, extra: str = "") -> Label:
    """The name in the fewest lines that fit the width `room`, or else as narrow as its words allow."""
    longest_word = max(map(len, name.split()), default=1)
    letters = min(max(int(room // NAME_LETTER), longest_word), LONGEST_LINE)
    lines = wrap(name, letters)
    while len(lines) > MOST_LINES - 1 and letters < LONGEST_LINE:
        letters += 1
        lines = wrap(name, letters)
    if len(lines) > MOST_LINES:
        lines = [*lines[: MOST_LINES - 1], lines[MOST_LINES - 1][:-1] + "…"]
    lines = lines or [name[:LONGEST_LINE]]
    lines += wrap(extra, max(letters, 12), max_lines=2, placeholder="…")
    return Label(lines, max(FEWEST_LETTERS, *map(_letters, lines)) * NAME_LETTER, (len(lines) + 1) * NAME_LINE)


def _letters(line: str) -> int:
    return sum(2 if east_asian_width(letter) in "WF" else 1 for letter in line)
