"""One table of a set-up: rows of player, territory and units; a row for each unit; or a column for each unit."""

import re
from collections import Counter
from collections.abc import Iterator

from triplea_gen.diagnostics import limits
from triplea_gen.language.shapes import Reader
from triplea_gen.language.sheets.cells import Cells, filled_cells
from triplea_gen.language.sheets.columns import Role, count_in, roles_of
from triplea_gen.language.sheets.doubts import doubt
from triplea_gen.language.sheets.layout import Layout
from triplea_gen.language.sheets.rows import NONE, PLACE, PLAYER, Row, counts_units, names_units, pass_over
from triplea_gen.language.tree.nodes import Text

_TOTAL = re.compile(r"\b(?:sub-?)?totals?\b|^sum:?$", re.I)


class TableReader:
    def __init__(self, header: Cells, player: Text | None, layout: Layout, reader: Reader) -> None:
        self.header, self.player, self.layout, self.reader = header, player, layout, reader
        self.roles: list[Role] = []
        self.place: Text | None = None
        self.is_among_totals = False
        self.unused_places: dict[tuple[Text | None, Text], Text] = {}  # Named, and given no units so far.
        self.reported_columns: set[int] = set()
        # The counts so far, by column: of the whole table, of each player, since the last totals, and of this place.
        self.sums: dict[object, Counter[int]] = {"all": Counter(), "stretch": Counter(), "place": Counter()}

    def read(self, titles: list[Cells], body: list[Cells]) -> Iterator[Row]:
        for title in titles:
            self._read_title(filled_cells(title))
        body = [row for row in body if any(row)]
        if not body:
            return
        width = max(map(len, [self.header, *body]))
        self.reader.spend(limits.VALUES, width * len(body) - sum(map(len, body)), body[0][0].at)
        self.header, *body = (
            [*row, *(Text("", row[-1].at) for _ in range(width - len(row)))] for row in (self.header, *body)
        )
        self.roles = roles_of(self.header, body, self.reader)
        used = set()
        for cells in body:
            for row in self._read_row(cells):
                used.add((row.player, row.place))
                yield row
        for key, place in self.unused_places.items():
            if key not in used and self.reader.names.resolve(PLACE, place, self.reader.findings):
                hint = "write none or 0 to empty it, or delete the row"
                pass_over(place, f"this row has no units, so {place} stays as it is", hint, self.reader)

    def _read_title(self, cells: Cells) -> None:
        names = self.reader.names
        if remark := next((cell for cell in cells if counts_units(cell, self.reader)), None):
            self._pass_over_remark(remark)
        if (
            len(cells) > 1
            and any(names.matches(PLACE, cell) for cell in cells)
            and any(count_in(cell) or names_units(cell, self.reader) for cell in cells)
        ):
            self.reader.wrong(cells[0], "this row stands above its table's headings", "move it under them")
        elif players := [cell for cell in cells if names.matches(PLAYER, cell)]:
            self.player = players[0] if len(players) == 1 else None
        elif cells and self.player is not None and Role.PLAYER not in roles_of(self.header, [], self.reader):
            message = f"'{cells[0][:60]}' is no player's name, so the units under it go to {self.player}"
            pass_over(cells[0], message, "if they are another player's, write that name alone here", self.reader)

    def _pass_over_remark(self, remark: Text) -> None:
        message = f"'{remark[:60]}' is read as a remark, so its units are not placed"
        pass_over(
            remark, message, "give them a row of the table, or move the remark to a column headed Notes", self.reader
        )

    def _cells(self, row: Cells, role: Role) -> Cells:
        return [cell for cell, each in zip(row, self.roles, strict=True) if each is role]

    def _read_row(self, row: Cells) -> Iterator[Row]:
        filled, names = filled_cells(row), self.reader.names
        player, place = (
            next(iter(filled_cells(self._cells(row, role))), None) for role in (Role.PLAYER, Role.TERRITORY)
        )
        is_alone = len(filled) == 1
        if is_alone and names.matches(PLAYER, filled[0]) and (Role.PLAYER not in self.roles or place is None):
            self.player, self.place, self.is_among_totals = filled[0], None, False
            return
        if is_alone and player is not None and counts_units(player, self.reader):
            self._pass_over_remark(player)
            return
        if is_alone and self.player is None and not names.matches(PLACE, filled[0]):
            self._read_title(filled)
            return
        if self._is_totals(row, player, place):
            self.place, self.is_among_totals, self.sums["stretch"] = None, True, Counter()
            return
        if place is not None or (player is not None and player != self.player):
            self.sums["place"] = Counter()
        self.player, self.place, self.is_among_totals = player or self.player, place or self.place, False
        if self.place is None:
            self.reader.wrong(filled[0], "this row names no territory", "fill in its territory", "missing-key")
            return
        counts = self._counts(row)
        if Role.COUNT_OF_HEADING in self.roles and counts & self.sums["place"]:
            message = f"this row names no territory: is it more units for {self.place}, or totals that do not add up?"
            self.reader.wrong(filled[0], message, "fill in its territory, or write Total there", "missing-key")
            return
        for key in ("all", "stretch", "place", ("of", self.player)):
            self.sums.setdefault(key, Counter()).update(counts)
        if place is not None:
            self.unused_places.setdefault((self.player, place), place)
        self._report_strays(row)
        self._report_looks(row)
        for units in self._units(row):
            yield Row(self.player, self.place, units)

    def _counts(self, row: Cells) -> Counter[int]:
        counted = (column for column, role in enumerate(self.roles) if role in (Role.COUNT, Role.COUNT_OF_HEADING))
        return +Counter({column: int(count_in(row[column]) or 0) for column in counted})

    def _is_totals(self, row: Cells, player: Text | None, place: Text | None) -> bool:
        names = self.reader.names
        if place is not None and names.matches(PLACE, place):
            return False
        labels = (player, place, filled_cells(row)[0])
        if any(label and _TOTAL.search(label) and not names.matches(PLAYER, label) for label in labels):
            return True
        if place is not None:
            return False
        if self.is_among_totals:
            return True
        counts = self._counts(row)
        scopes = [("of", player)] if player else ["all", "stretch", ("of", self.player)]
        names_a_unit = any(self._cells(row, Role.UNITS))
        is_sum = bool(counts) and not names_a_unit and any(counts == self.sums.get(scope) for scope in scopes)
        if is_sum and player is None and self.place is not None and counts == self.sums["place"]:
            message = f"this row is skipped as a total, but could be more units for {self.place}"
            doubt(filled_cells(row)[0], message, "fill in its territory, or write Total there", self.reader)
        return is_sum

    def _report_strays(self, row: Cells) -> None:
        """Cells of columns that have no part in the table. Each such column is reported once."""
        units = filled_cells(self._cells(row, Role.UNITS))
        has_counts = Role.COUNT in self.roles
        lacks_count = not has_counts and any(self.reader.names.matches(["unit"], cell) for cell in units)
        for column, (cell, heading, role) in enumerate(zip(row, self.header, self.roles, strict=True)):
            is_stray = role is Role.UNKNOWN or (role is Role.COUNT and Role.UNITS not in self.roles)
            if not cell or not is_stray or column in self.reported_columns:
                continue
            where = f"under the unknown heading '{heading[:60]}'" if heading else "in a column with no heading"
            if role is Role.COUNT and Role.COUNT_OF_HEADING not in self.roles:
                self.reader.wrong(cell, f"'{cell[:60]}' counts no unit", "add a column headed Unit")
            elif count_in(cell) and (lacks_count or not heading):
                hint = "head that column Count or with its unit, or Notes if it is no count"
                self.reader.wrong(cell, f"'{cell}' may be a count of units, but stands {where}", hint)
            elif names_units(cell, self.reader):
                hint = "head that column Units, or Notes if these are not to be placed"
                self.reader.wrong(cell, f"'{cell[:60]}' names units, but stands {where}", hint)
            else:
                message = f"'{cell[:60]}' stands {where}, so that column is left out"
                pass_over(cell, message, "if that is right, head it Notes", self.reader)
            self.reported_columns.add(column)

    def _report_looks(self, row: Cells) -> None:
        """Units that the sheet's writer sees otherwise than they are read."""
        giving = (Role.UNITS, Role.COUNT, Role.COUNT_OF_HEADING)
        cells = [(column, cell) for column, cell in enumerate(row) if cell and self.roles[column] in giving]
        if cells and row[0].at.line in self.layout.hidden_rows:
            message = f"this row is hidden, but its units are placed in {self.place}"
            doubt(cells[0][1], message, "show the row again, or delete it", self.reader)
        for column, cell in cells:
            if cell.at.column in self.layout.hidden_columns and column not in self.reported_columns:
                self.reported_columns.add(column)
                message = "this column is hidden, but its units are placed"
                doubt(cell, message, "show the column again, or delete it", self.reader)
            rows, columns = self.layout.span(cell.at)
            if rows > 1 or Role.COUNT_OF_HEADING in self.roles[column + 1 : column + columns]:
                over = f"{rows} rows" if rows > 1 else f"{columns} columns"
                message = f"'{cell[:60]}' is merged over {over}, but counts only for the first"
                doubt(cell, message, "unmerge it, and write in each cell what belongs there", self.reader)

    def _units(self, row: Cells) -> Cells:
        units, counts = self._cells(row, Role.UNITS), self._cells(row, Role.COUNT)
        if not units:
            cells = zip(row, self.header, self.roles, strict=True)
            given = [(cell, unit) for cell, unit, role in cells if cell and role is Role.COUNT_OF_HEADING]
            stacks = [Text(f"{count} {unit}", cell.at) for cell, unit in given if int(count := self._count(cell))]
            return stacks or [Text(NONE, cell.at) for cell, _ in given[:1]]
        if not counts:
            return filled_cells(units)
        if len(counts) != len(units):
            hint = "give each Unit column one Count column, and head any other Notes"
            self.reader.wrong(self.header[self.roles.index(Role.COUNT)], "which count is for which unit?", hint)
            return []
        return [stack for unit, count in zip(units, counts, strict=True) for stack in self._stack(unit, count)]

    def _stack(self, unit: Text, count: Text) -> Cells:
        if count and not unit:
            self.reader.wrong(count, f"'{count[:60]}' counts no unit", "fill in the unit", "missing-value")
        elif count:
            return [Text(f"{self._count(count)} {unit}", unit.at)]
        elif any(self.reader.names.matches(["unit"], name.strip()) for name in unit.split(",")):
            self.reader.wrong(unit, f"this row has no count of {unit}", "fill it in", "missing-value")
        elif unit:
            return [unit]
        return []

    def _count(self, cell: Text) -> str:
        if (count := count_in(cell)) is None:
            self.reader.wrong(cell, f"'{cell[:60]}' is no count of units", "write a whole number, such as 2")
        return count or "0"
