"""Set-ups as they come from outside: pasted from a rules sheet, or saved from a spreadsheet.

Every line and cell is used, known to be no set-up (a title, a note, a total), or reported.
"""

from collections.abc import Iterator, Sequence
from pathlib import Path

from triplea_gen.diagnostics.findings import Findings, Position
from triplea_gen.language.shapes import Reader
from triplea_gen.language.sheets.cells import Grid, csv_grid, workbook_grids
from triplea_gen.language.sheets.columns import delimiter_of_table
from triplea_gen.language.sheets.doubts import with_doubts_told
from triplea_gen.language.sheets.pasted import pasted_rows
from triplea_gen.language.sheets.rows import NONE, PLACE, PLAYER, Row
from triplea_gen.language.sheets.tables import table_rows
from triplea_gen.language.tree.decode import read_text
from triplea_gen.language.tree.nodes import Items, Table, Text

_WORKBOOKS = (".xlsx", ".xlsm")
_OTHER_SPREADSHEETS = (".xls", ".xlsb", ".ods", ".numbers")
SHEET_SUFFIXES = (".csv", ".tsv", ".txt", *_WORKBOOKS, *_OTHER_SPREADSHEETS)


class Sheet(Text):
    """The text of a set-up file, or its tables. It is read once the variant's names are known."""

    grids: Sequence[Grid] | None = None


def load_sheet(path: Path, findings: Findings) -> Table | None:
    """A set-up file as if it were a variant's file with just that section."""
    at, suffix = Position(str(path)), path.suffix.lower()
    if suffix in _OTHER_SPREADSHEETS:
        findings.invalid(
            at, "bad-value", f"a {suffix} file cannot be read", "save it as .xlsx or .csv, and include that"
        )
        return None
    if suffix in _WORKBOOKS:
        sheet = Sheet(path.name, at)
        sheet.grids = workbook_grids(path, findings)
    elif (text := read_text(path, findings)) is not None:
        sheet = Sheet(text, at)
        if suffix != ".txt":
            sheet.grids = [csv_grid(sheet, findings)]
    else:
        return None
    return Table([(Text("setup", at), sheet)], at)


def whole_setup(text: Text, reader: Reader) -> Table:
    setup, known_errors = Table(at=text.at), _errors(reader)
    for row in _rows(text, reader):
        if row.player is None:
            hint = "put the player's name on a line, or in a column, of its own"
            reader.wrong(row.place, "whose units are these?", hint, "missing-key")
            break
        player = reader.names.resolve(PLAYER, row.player, reader.findings)
        if player and isinstance(own := setup.setdefault(player, Table(at=player.at)), Table):
            _add(own, row, reader)
    _report_if_empty(setup, known_errors, reader)
    return setup


def one_players_setup(text: Text, reader: Reader) -> Table:
    own, known_errors = Table(at=text.at), _errors(reader)
    rows = list(_rows(text, reader))
    for row in rows:
        if row.player is not None and not _is_same_player(row.player, rows[0].player, reader):
            message = f"'{row.player}' starts another player's part, inside one player's set-up"
            reader.wrong(row.player, message, "give each player a key of its own under `setup`")
            break
        _add(own, row, reader)
    _report_if_empty(own, known_errors, reader)
    return own


def _rows(text: Text, reader: Reader) -> Iterator[Row]:
    return with_doubts_told(_written_rows(text, reader), reader)


def _written_rows(text: Text, reader: Reader) -> Iterator[Row]:
    if isinstance(text, Sheet) and text.grids is not None:
        for grid in text.grids:
            yield from table_rows(grid, reader, is_one_of_many=len(text.grids) > 1)
    else:
        # A block of text starts on the line after its key.
        is_block = not isinstance(text, Sheet) and "\n" in text
        first_line = text.at.line + 1 if is_block else text.at.line
        if delimiter := delimiter_of_table(text):
            grid = csv_grid(text, reader.findings, delimiter, first_line)
            yield from table_rows(grid, reader, is_one_of_many=False)
        else:
            yield from pasted_rows(text, first_line, reader)


def _is_same_player(one: Text, other: Text | None, reader: Reader) -> bool:
    return other is not None and reader.names.matches(PLAYER, one) == reader.names.matches(PLAYER, other)


def _errors(reader: Reader) -> int:
    return sum(finding.severity == "error" for finding in reader.findings)


def _report_if_empty(setup: Table, known_errors: int, reader: Reader) -> None:
    """Lines that are not understood pass as titles, so a sheet of another form would otherwise change nothing."""
    if not setup and _errors(reader) == known_errors:
        hint = "write a player alone and then lines of Territory: units, or rows of player, territory and units"
        reader.wrong(setup, "this set-up has no line with units", hint)


def _add(own: Table, row: Row, reader: Reader) -> None:
    """Rows for one place join up, each keeping its own position."""
    if place := reader.names.resolve(PLACE, row.place, reader.findings):
        earlier = own.setdefault(place, Items(at=row.units.at))
        assert isinstance(earlier, Items)
        if earlier == [NONE]:
            earlier.clear()
        if row.units != NONE or not earlier:
            earlier.append(row.units)
