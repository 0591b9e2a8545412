"""The silhouettes of `symbols.txt`: a variant names them, and art draws them."""

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple


class Symbol(NamedTuple):
    uses: frozenset[str]
    words: tuple[str, ...]
    shapes: list[str]


@cache
def symbols() -> dict[str, Symbol]:
    found: dict[str, Symbol] = {}
    shapes: list[str] = []
    for line in Path(__file__).with_name("symbols.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith(" "):
            shapes += [shape.strip() for shape in line.split(";")]
        elif line and not line.startswith("#"):
            name, uses, words = re.split(r" \(|\)", line)
            found[name] = Symbol(frozenset(uses.split()), tuple(words.split()), shapes := [])
    return found


def symbol_names() -> list[str]:
    """What a variant may ask for under `art.symbols`."""
    return sorted(name for name, symbol in symbols().items() if "part" not in symbol.uses)
