"""What makes a workbook's tab look other than it reads: merged cells, and hidden rows and columns."""

from dataclasses import dataclass, field
from typing import IO
from xml.etree.ElementTree import iterparse

from triplea_gen.diagnostics.findings import Position

_TRUE = ("1", "true")


@dataclass(slots=True)
class Layout:
    merged: dict[tuple[int, int], tuple[int, int]] = field(default_factory=dict)  # First cell to last: (row, column).
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)

    def span(self, at: Position) -> tuple[int, int]:
        """How many rows and columns the cell covers."""
        last_row, last_column = self.merged.get((at.line, at.column), (at.line, at.column))
        return last_row - at.line + 1, last_column - at.column + 1


def read_layout(sheet_xml: IO[bytes], width: int) -> Layout:
    """openpyxl tells none of this when it streams, and otherwise makes an object of each cell that is merged."""
    from openpyxl.utils import range_boundaries

    layout, row = Layout(), 0
    for _, element in iterparse(sheet_xml):
        tag, is_hidden = element.tag.rpartition("}")[2], element.get("hidden") in _TRUE
        if tag == "row":
            row = int(float(element.get("r", row + 1)))
            if is_hidden:
                layout.hidden_rows.add(row)
        elif tag == "col" and is_hidden:
            first, last = int(element.get("min", 1)), int(element.get("max", 0))
            layout.hidden_columns.update(range(max(first, 1), min(last, width) + 1))
        elif tag == "mergeCell":
            left, top, right, bottom = range_boundaries(element.get("ref", "A1"))
            if left and top and right and bottom:
                layout.merged[top, left] = bottom, right
        element.clear()
    return layout
