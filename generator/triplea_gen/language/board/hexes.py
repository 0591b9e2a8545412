"""Read a grid of hexes: their names, outlines and borders."""

from collections.abc import Iterator
from math import sqrt

from triplea_gen.diagnostics.findings import Findings, Position
from triplea_gen.diagnostics.limits.boards import MAX_HEXES
from triplea_gen.diagnostics.prose import spoken_list
from triplea_gen.diagnostics.suggest import choice_hint
from triplea_gen.game.board import Figure, Ground, Ring, Scenery
from triplea_gen.language.board.declared import DeclaredBoard
from triplea_gen.language.board.section import BoardHex, BoardHexes
from triplea_gen.language.tree.nodes import Table, Text

MARGIN = 24
BLANK = "-"  # No hex at all, unless the legend says otherwise.
GROUNDS: dict[str | None, Ground] = {"land": "land", "water": "water", "ice": "ice"}

Cell = tuple[int, int]  # Row and column in the text, from 0.


class _Lattice:
    """Geometry in terms of lanes: the rows of pointed hexes, or the columns of flat ones."""

    def __init__(self, hexes: BoardHexes, rows: list[Text], columns: int, board: DeclaredBoard) -> None:
        self.hexes, self.rows, self.flat = hexes, len(rows), hexes.top == "flat"
        self.lanes, self.length = self.turned((self.rows, columns))
        self.lanes_wrap, self.length_wraps = self.turned((board.wrap_y, board.wrap_x))
        first_number = hexes.first_column if self.flat else self.row_number(0)
        indents = [len(row) - len(row.lstrip()) for row in rows]
        drawn_shifted = len(set(indents)) == 2 and len(set(indents[::2])) == len(set(indents[1::2])) == 1
        if hexes.shifted is None and drawn_shifted and not self.flat:
            self.shifted = int(indents[1] > indents[0])
        else:
            self.shifted = (first_number + (hexes.shifted == "odd")) % 2

    def turned(self, pair: tuple[int, int]) -> tuple[int, int]:
        return (pair[1], pair[0]) if self.flat else pair

    def row_number(self, row: int) -> int:
        return self.hexes.first_row + (self.rows - 1 - row if self.hexes.rows_run == "north" else row)

    def number(self, cell: Cell) -> str:
        row, column, digits = self.row_number(cell[0]), self.hexes.first_column + cell[1], self.hexes.digits
        return self.hexes.number.replace("{row}", f"{row:0{digits}}").replace("{column}", f"{column:0{digits}}")

    def _point(self, half_widths: int, half_sides: int) -> tuple[int, int]:
        along = round(half_widths * self.hexes.width / 2) + (0 if self.length_wraps else MARGIN)
        across = round(half_sides * self.hexes.width / sqrt(12)) + (0 if self.lanes_wrap else MARGIN)
        return self.turned((along, across))

    def ring(self, cell: Cell) -> Ring:
        lane, step = self.turned(cell)
        along, across = 2 * step + 1 + (lane % 2 == self.shifted), 3 * lane + 2
        corners = ((0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1))
        return [self._point(along + sideways, across + down) for sideways, down in corners]

    def size(self) -> tuple[int, int]:
        x, y = self._point(2 * self.length + (not self.length_wraps), 3 * self.lanes + (not self.lanes_wrap))
        more_x, more_y = self.turned((0 if self.length_wraps else MARGIN, 0 if self.lanes_wrap else MARGIN))
        return x + more_x, y + more_y

    def later_neighbours(self, cell: Cell) -> Iterator[Cell]:
        lane, step = self.turned(cell)
        lean = int(lane % 2 == self.shifted)
        for across, along in ((lane, step + 1), (lane + 1, step - 1 + lean), (lane + 1, step + lean)):
            yield self.turned(
                (
                    across % self.lanes if self.lanes_wrap else across,
                    along % self.length if self.length_wraps else along,
                )
            )


def add_hexes(hexes: BoardHexes, board: DeclaredBoard, findings: Findings) -> None:
    rows = [row for row in hexes.grid if row.strip()]
    if not _is_sound(hexes, rows, findings):
        return
    lattice = _Lattice(hexes, rows, len(rows[0].split()), board)
    if lattice.lanes_wrap and lattice.lanes % 2:
        lanes = "columns" if lattice.flat else "rows"
        message = f"hexes in {lattice.lanes} {lanes} do not fit together where the board wraps"
        findings.invalid(hexes.where("grid"), "ragged-grid", message, f"use an even number of {lanes}")
    board.width, board.height = lattice.size()

    names: dict[Cell, Text] = {}
    numbered: set[str] = set()
    for cell, symbol in (((r, c), each) for r, row in enumerate(rows) for c, each in enumerate(row.split())):
        at, number = rows[cell[0]].at, lattice.number(cell)
        if symbol == BLANK and symbol not in hexes.legend:
            continue
        if symbol not in hexes.legend:
            hint = (
                f"add it to `legend`, which has {spoken_list(list(hexes.legend)[:20]) or 'nothing'}; {BLANK} is no hex"
            )
            findings.invalid(at, "unknown-symbol", f"the legend does not say what '{symbol[:40]}' is", hint)
        elif number in numbered:
            hint = "give `number` both {row} and {column}, and enough `digits`"
            findings.invalid(hexes.where("number"), "repeated-hex", f"two hexes have the number {number}", hint)
            return
        numbered.add(number)
        entries = [entry for entry in (hexes.legend.get(Text(symbol)), hexes.details.get(Text(number))) if entry]
        if name := _add_hex(entries, number, lattice.ring(cell), at, board, findings):
            names[cell] = name
    for number in [number for number in hexes.details if number not in numbered][:50]:
        hint = choice_hint(number, sorted(numbered)[:3]) if len(numbered) < 4 else _range_hint(numbered)
        findings.invalid(number.at, "unknown-hex", f"the grid has no hex {number}", hint)
    for cell, name in names.items():
        board.borders += [(name, names[other]) for other in lattice.later_neighbours(cell) if other in names]


def _range_hint(numbers: set[str]) -> str:
    return f"its hexes run from {min(numbers)} to {max(numbers)}; check `number`, `first_row` and `rows_run`"


def _is_sound(hexes: BoardHexes, rows: list[Text], findings: Findings) -> bool:
    counts = [len(row.split()) for row in rows]
    if not rows:
        findings.invalid(
            hexes.where("grid"), "ragged-grid", "the grid is empty", "draw it under `grid: |`, a row a line"
        )
        return False
    if sum(counts) > MAX_HEXES:
        message = f"the grid has {sum(counts):,} hexes; the limit is {MAX_HEXES:,}"
        findings.invalid(hexes.where("grid"), "board-too-large", message, "use fewer rows or columns")
        return False
    usual = max(dict.fromkeys(counts), key=counts.count)
    for row, count in zip(rows, counts, strict=True):
        if count != usual:
            hint = f"put a space between symbols, and {BLANK} where there is no hex"
            findings.invalid(row.at, "ragged-grid", f"this row has {count} hexes, and other rows have {usual}", hint)
    return len(set(counts)) == 1


def _add_hex(
    entries: list[BoardHex], number: str, ring: Ring, at: Position, board: DeclaredBoard, findings: Findings
) -> Text | None:
    """Add one hex, as its legend entry and then its details describe it. Gives its territory, if it has one."""
    scenery = next((entry.scenery for entry in reversed(entries) if entry.scenery), None)
    if scenery in GROUNDS:
        board.scenery.append(Scenery(GROUNDS[scenery], ring))
    if scenery or not entries:
        return None
    pattern = next((entry.name for entry in reversed(entries) if entry.name), "{number}")
    name = Text(pattern.replace("{number}", number), entries[1].position if entries[1:] else at)
    sea = next((entry.sea for entry in reversed(entries) if "sea" in entry.given), False)
    figure = board.figures.setdefault(name, Figure("hex", sea, [], at=at))
    figure.rings.append(ring)
    if figure.sea != sea:
        hint = "hexes with one name are one territory: put {number} in the name, or give both the same `sea`"
        findings.invalid(at, "repeated-territory", f"{name} has both land and sea hexes", hint)
    keys = board.territories.setdefault(name, Table(at=name.at))
    for entry in entries:
        keys.update(entry.territory)
    return name
