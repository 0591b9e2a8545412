"""Rows that can be read, but may not say what their writer meant."""

import re
from collections.abc import Iterable, Iterator

from triplea_gen.diagnostics.findings import Impact
from triplea_gen.language.shapes import Reader, key_form
from triplea_gen.language.sheets.rows import PLACE, PLAYER, Row
from triplea_gen.language.tree.nodes import Text

_COUNTED = re.compile(r"[1-9][0-9]* ?[x×]? ([^(]+)")


def with_doubts_told(rows: Iterable[Row], reader: Reader) -> Iterator[Row]:
    counted: dict[tuple[object, ...], Text] = {}  # Where each player's units of one type in one place were first given.
    for row in rows:
        yield row
        if marked := next((cell for cell in (row.player, row.place) if cell and _is_marked(cell, reader)), None):
            doubt(
                marked,
                f"a table has no comments, so the row of '{marked[:60]}' is read",
                "delete the row, or its #",
                reader,
            )
        whose = (*reader.names.matches(PLAYER, row.player or ""), *reader.names.matches(PLACE, row.place))
        for part in map(str.strip, re.split(r"[,;\n]", row.units[:500])):
            if _is_bare_plural(part, reader):
                doubt(row.units, f"'{part}' has no count, so one is placed", "write how many", reader)
            for unit in reader.names.matches(["unit"], found[1]) if (found := _COUNTED.fullmatch(part)) else ():
                if (first := counted.setdefault((*whose, unit), row.units)) is not row.units:
                    message = f"{row.place} is given {unit[1]} again after {first.at}, and gets both"
                    doubt(row.units, message, "write their sum once, or take one out", reader)


def _is_marked(cell: Text, reader: Reader) -> bool:
    return cell.startswith("#") and not any(reader.names.has(kind, cell) for kind in ("player", "territory"))


def _is_bare_plural(words: str, reader: Reader) -> bool:
    if not words.lower().endswith("s") or words[0].isdigit():
        return False
    return any(not key_form(name).endswith("s") for _, name in reader.names.matches(["unit"], words))


def doubt(words: Text, message: str, hint: str, reader: Reader) -> None:
    reader.findings.add(words.at, "doubtful-row", Impact.SUSPECT, message, hint)
