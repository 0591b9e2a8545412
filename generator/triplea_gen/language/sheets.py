"""Set-ups as they come from outside: pasted from a rules sheet, or saved from a spreadsheet as CSV."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

from triplea_gen.diagnostics import limits
from triplea_gen.diagnostics.findings import Findings, Position
from triplea_gen.language.shapes import Reader, key_form
from triplea_gen.language.tree.decode import read_text
from triplea_gen.language.tree.nodes import Items, Table, Text

SHEET_SUFFIXES = (".csv", ".tsv", ".txt")
_PLAYER = ("player", "no player")
_PLACE = ("territory", "region")
_COLUMNS = {
    "player": ("player", "power", "nation", "owner", "country"),
    "territory": ("territory", "location", "place", "area", "zone", "space", "territory/sea_zone"),
    "unit": ("unit", "units", "unit_type", "type"),
    "count": ("count", "quantity", "qty", "number", "amount"),
}
_SHEET_LINE = re.compile(r"(?P<place>.{1,300}?) {0,300}(?::|\t| [-‐-―] )[ \t]*+(?P<units>.*)")
_INCOME = re.compile(r"(starting )?(income|money|ipcs?|pus)\b|[0-9]+ (ipcs?|pus)$", re.I)


class Sheet(Text):
    """The text of a set-up file. It is read once the variant's names are known."""

    is_table = False


class _Row(NamedTuple):
    player: Text | None
    place: Text
    units: Text


def load_sheet(path: Path, findings: Findings) -> Table | None:
    """A set-up file as if it were a variant's file with just that section."""
    text = read_text(path, findings)
    if text is None:
        return None
    at = Position(str(path))
    sheet = Sheet(text, at)
    sheet.is_table = path.suffix.lower() != ".txt"
    return Table([(Text("setup", at), sheet)], at)


def whole_setup(text: Text, reader: Reader) -> Table:
    rows = _table_rows(text, reader) if isinstance(text, Sheet) and text.is_table else _pasted_rows(text, reader)
    setup, known_faults = Table(at=text.at), len(reader.findings)
    for row in rows:
        if row.player is None:
            hint = "put the player's name on a line, or in a column, of its own"
            reader.wrong(row.place, "whose units are these?", hint, "missing-key")
            break
        player = reader.names.resolve(_PLAYER, row.player, reader.findings)
        if player and isinstance(own := setup.setdefault(player, Table(at=player.at)), Table):
            _add(own, row, reader)
    _report_if_empty(setup, known_faults, reader)
    return setup


def one_players_setup(text: Text, reader: Reader) -> Table:
    own, known_faults = Table(at=text.at), len(reader.findings)
    for row in _pasted_rows(text, reader):
        _add(own, row, reader)
    _report_if_empty(own, known_faults, reader)
    return own


def _report_if_empty(setup: Table, known_faults: int, reader: Reader) -> None:
    """Lines that are not understood pass as titles, so a sheet of another form would otherwise change nothing."""
    if not setup and len(reader.findings) == known_faults:
        hint = "write a player alone and then lines of Territory: units, or rows of player, territory and units"
        reader.wrong(setup, "this set-up has no line with units", hint)


def _add(own: Table, row: _Row, reader: Reader) -> None:
    """Rows for one place join up, each keeping its own position."""
    if place := reader.names.resolve(_PLACE, row.place, reader.findings):
        earlier = own.setdefault(place, Items(at=row.units.at))
        assert isinstance(earlier, Items)
        earlier.append(row.units)


def _pasted_rows(text: Text, reader: Reader) -> Iterator[_Row]:
    """Lines such as "India: 6 Infantry". A line without units is a heading, and may name the player."""
    player: Text | None = None
    # A block of text starts on the line after its key.
    first_line = text.at.line + (not isinstance(text, Sheet) and "\n" in text)
    reader.spend(limits.VALUES, 3 * text.count("\n"), text.at)
    for number, line in enumerate(text.split("\n"), first_line):
        words = line.strip().lstrip("-*•–— ").strip()
        if not words or words.startswith("#") or _INCOME.match(words):
            continue
        at = Position(text.at.file, number, line.find(words) + 1)
        found = _SHEET_LINE.fullmatch(words)
        if found and found["units"] and not _INCOME.match(found["units"]):
            units = Text(found["units"].rstrip("."), at._replace(column=at.column + found.start("units")))
            yield _Row(player, Text(found["place"], at), units)
            continue
        heading = Text(found["place"] if found else words, at)
        if reader.names.matches(_PLAYER, heading) or player is not None or re.search(r"[0-9] [^\W\d]", words):
            # After the title, an unknown heading could be a player or a line that has lost its colon.
            player = heading
            if not reader.names.matches(_PLAYER, heading):
                reader.wrong(heading, f"cannot read '{words[:60]}'", "write a player alone, or Territory: units")
                return


def _cells(text: Text, reader: Reader) -> list[list[Text]]:
    body = re.sub(r"\Asep=.\n", "\n", text)
    delimiter = max(",;\t", key=lambda each: (sum(each in line for line in body.split("\n")), each != ","))
    reader.spend(limits.VALUES, body.count(delimiter) + body.count("\n"), text.at)
    rows = csv.reader(io.StringIO(body), delimiter=delimiter)
    table = []
    try:
        for row in rows:
            starts = accumulate((len(cell) + 1 for cell in row), initial=1)
            at = [Position(text.at.file, rows.line_num, start) for start in starts]
            table.append([Text(cell.strip(), place) for cell, place in zip(row, at, strict=False)])
    except csv.Error as error:
        reader.wrong(Position(text.at.file, rows.line_num), f"this is not valid CSV: {error}", "save it again")
    return [row for row in table if any(row)]


def _column_of(cell: str) -> str | None:
    return next((column for column, words in _COLUMNS.items() if key_form(cell) in words), None)


def _table_rows(text: Text, reader: Reader) -> Iterator[_Row]:
    """Rows of player, territory and units; or a row for each unit and its count; or a column for each unit."""
    rows = _cells(text, reader)
    start = next((index for index, row in enumerate(rows) if "territory" in map(_column_of, row)), None)
    header = [Text(name) for name in ("player", "territory", "units")] if start is None else rows[start]
    columns = [_column_of(cell) for cell in header]
    player: Text | None = None
    place: Text | None = None
    for index, row in enumerate(rows):
        filled = [cell for cell in row if cell]
        if len(filled) == 1 and reader.names.matches(_PLAYER, filled[0]) and ("player" not in columns or row[0]):
            player, place = filled[0], None
            continue
        if (start is not None and index <= start) or (len(filled) == 1 and player is None) or row == header:
            continue
        named = {column: cell for column, cell in reversed(list(zip(columns, row, strict=False))) if column and cell}
        player, place = named.get("player", player), named.get("territory", place)
        if place is None:
            reader.wrong(filled[0], "this row names no territory", "fill in its territory", "missing-key")
            continue
        for units in _units_of(row, header, columns, named, reader):
            yield _Row(player, place, units)


def _units_of(
    row: list[Text], header: list[Text], columns: list[str | None], named: dict[str, Text], reader: Reader
) -> list[Text]:
    if "unit" not in columns:
        cells = zip(row, header, columns, strict=False)
        counts = [(_count_in(cell, reader), unit, cell.at) for cell, unit, column in cells if cell and not column]
        return [Text(f"{count} {unit}", at) for count, unit, at in counts if count not in (None, "0")]
    if "count" in named:
        count, unit = _count_in(named["count"], reader), named.get("unit", Text("", named["count"].at))
        return [Text(f"{count} {unit}", unit.at)] if count else []
    if "count" in columns and "unit" in named and reader.names.matches(["unit"], named["unit"]):
        reader.wrong(named["unit"], f"this row has no count of {named['unit']}", "fill it in", "missing-value")
        return []
    # A line of units that was not quoted has spilled into the cells after its own.
    spilled = row[len(header) :] if columns[-1] == "unit" else []
    return [cell for cell in (named.get("unit"), *spilled) if cell]


def _count_in(cell: Text, reader: Reader) -> str | None:
    """A spreadsheet may show 2 as 2.00, and 0 as a dash. Three zeros might be thousands."""
    if cell in ("-", "\u2013", "\u2014"):
        return "0"
    if found := re.fullmatch(r"(\+?[0-9]+)(?:[.,]00?)?", unicodedata.normalize("NFKC", cell)):
        return found[1]
    reader.wrong(cell, f"'{cell[:60]}' is no count of units", "write a whole number, such as 2")
    return None
