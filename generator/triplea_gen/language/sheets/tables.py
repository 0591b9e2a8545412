"""Find the tables in a grid of cells."""

from collections.abc import Iterator
from itertools import pairwise

from triplea_gen.language.shapes import Reader
from triplea_gen.language.sheets.cells import Cells, Grid, filled_cells
from triplea_gen.language.sheets.columns import count_in, is_header, table_starts
from triplea_gen.language.sheets.rows import PLACE, PLAYER, Row, names_units, pass_over
from triplea_gen.language.sheets.table_reader import TableReader
from triplea_gen.language.tree.nodes import Text

_USUAL_HEADER = ("player", "territory", "units")


def table_rows(grid: Grid, reader: Reader, *, is_one_of_many: bool) -> Iterator[Row]:
    """A grid may hold several tables, side by side or under one another."""
    if not grid.rows or (is_one_of_many and _is_left_out(grid, reader)):
        return
    player = grid.tab if grid.tab and reader.names.matches(PLAYER, grid.tab) else None
    rows = grid.rows
    headers = [index for index, row in enumerate(rows) if is_header(row, reader)]
    if not headers:
        first = next((index for index, row in enumerate(rows) if len(filled_cells(row)) > 1), len(rows))
        header = _implied_header(rows[first:], reader)
        yield from TableReader(header, player, grid.layout, reader).read(rows[:first], rows[first:])
        return
    tops = [0, *(_top_of_table(rows, index, reader) for index in headers[1:]), len(rows)]
    players: dict[int, Text | None] = {}  # By a table's first column: one under it goes on with its player.
    for index, (top, bottom) in zip(headers, pairwise(tops), strict=True):
        for left, right in pairwise([*table_starts(rows[index]), max(map(len, rows[top:bottom]))]):
            table = TableReader(rows[index][left:right], players.get(left, player), grid.layout, reader)
            titles, body = ([row[left:right] for row in part] for part in (rows[top:index], rows[index + 1 : bottom]))
            yield from table.read(titles, body)
            players[left] = table.player


def _implied_header(rows: list[Cells], reader: Reader) -> Cells:
    """Player, territory and units; or with no player, where no row has a territory in its second cell."""
    starts_with_place = bool(rows) and bool(reader.names.matches(PLACE, rows[0][0]))
    has_player = not starts_with_place or any(len(row) > 1 and reader.names.matches(PLACE, row[1]) for row in rows)
    header = list(_USUAL_HEADER if has_player else _USUAL_HEADER[1:])
    # A column of bare numbers, before the units or after them, is their count.
    for column in (len(header) - 1, len(header)):
        cells = [row[column] for row in rows if column < len(row) and row[column]]
        if cells and all(map(count_in, cells)):
            header.insert(column, "count")
            break
    return [Text(name) for name in header]


def _is_left_out(grid: Grid, reader: Reader) -> bool:
    has_set_up = any(reader.names.matches(PLACE, cell) for row in grid.rows for cell in filled_cells(row)) or any(
        is_header(row, reader) for row in grid.rows
    )
    if grid.tab is None or (has_set_up and not grid.is_hidden):
        return False
    message = f"the tab '{grid.tab}' is left out: it {'is hidden' if grid.is_hidden else 'names no territory'}"
    pass_over(
        grid.tab, message, "if it is a set-up, show it and give it a Territory column; or else move it out", reader
    )
    return True


def _top_of_table(rows: list[Cells], header: int, reader: Reader) -> int:
    """A later table starts at the titles and players' names just above its header."""

    def is_title(row: Cells) -> bool:
        cells = filled_cells(row)
        if all(reader.names.matches(PLAYER, cell) for cell in cells):
            return True
        is_data = count_in(cells[0]) or names_units(cells[0], reader) or reader.names.matches(PLACE, cells[0])
        return len(cells) == 1 and not is_data and not is_header(row, reader)

    top = header
    while is_title(rows[top - 1]):
        top -= 1
    return top
