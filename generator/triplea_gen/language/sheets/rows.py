"""What every form of sheet is read into, and what its words may be."""

import re
from typing import NamedTuple

from triplea_gen.diagnostics.findings import Impact
from triplea_gen.language.shapes import Reader
from triplea_gen.language.tree.nodes import Text

PLAYER = ("player", "no player")
PLACE = ("territory", "region")
NONE = "none"


class Row(NamedTuple):
    player: Text | None
    place: Text
    units: Text


def names_units(words: str, reader: Reader) -> bool:
    """Whether some part of this is a unit, with or without a count."""
    parts = re.split(r"[,;\n]| with | and ", words[:500])
    bare = (re.sub(r"^\+? ?[0-9]+ ?(?:[x×] )?| [x×] ?[0-9]+$| ?\(.*", "", part.strip()) for part in parts)
    return any(reader.names.matches(["unit"], name) for name in bare if name)


def counts_units(words: str, reader: Reader) -> bool:
    """Whether a count and a unit stand anywhere in this, as in "Plus 2 tanks in Milan"."""
    phrases = (found.split() for found in re.findall(r"[0-9] ?[x×]? (?=([\w -]{1,60}))", words[:500]))
    return any(reader.names.matches(["unit"], " ".join(phrase[:length])) for phrase in phrases for length in (1, 2, 3))


def pass_over(words: Text, message: str, hint: str, reader: Reader) -> None:
    reader.findings.add(words.at, "passed-over", Impact.IGNORED, message, hint)
