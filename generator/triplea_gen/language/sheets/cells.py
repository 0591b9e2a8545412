"""The cells of a CSV file or an Excel workbook, as text with positions."""

import csv
import io
import re
import warnings
from itertools import accumulate
from pathlib import Path
from typing import Any, NamedTuple

from triplea_gen.diagnostics import limits
from triplea_gen.diagnostics.findings import Failed, Findings, Position
from triplea_gen.language.sheets.layout import Layout, read_layout
from triplea_gen.language.tree.nodes import Text

_EXCELS_LAST_ROW = 1_048_576


Cells = list[Text]


class Grid(NamedTuple):
    rows: list[Cells]  # Those that hold something.
    tab: Text | None = None  # Its name in a workbook.
    is_hidden: bool = False
    layout: Layout = Layout()


def filled_cells(row: Cells) -> Cells:
    return [cell for cell in row if cell]


def csv_grid(text: Text, findings: Findings, delimiter: str = "", first_line: int = 1) -> Grid:
    body = re.sub(r"\Asep=.\n", "\n", text)
    if delimiter == "|":
        body = re.sub(r"(?m)^[-:| ]+$|^ *\|", "", body)  # Markdown's rule under the headings, and its left edge.
    delimiter = delimiter or max(",;\t", key=lambda each: (sum(each in line for line in body.split("\n")), each != ","))
    findings.spend(limits.VALUES, body.count(delimiter) + body.count("\n"), text.at)
    rows = csv.reader(io.StringIO(body), delimiter=delimiter)
    table = []
    try:
        for row in rows:
            starts = accumulate((len(cell) + 1 for cell in row), initial=1)
            at = [Position(text.at.file, first_line - 1 + rows.line_num, start) for start in starts]
            table.append([Text(cell.strip(), place) for cell, place in zip(row, at, strict=False)])
    except csv.Error as error:
        at_fault = Position(text.at.file, first_line - 1 + rows.line_num)
        findings.invalid(at_fault, "bad-value", f"this is not valid CSV: {error}", "save it again")
    return Grid([row for row in table if any(row)])


def workbook_grids(path: Path, findings: Findings) -> list[Grid]:
    """A position's line and column are the cell's. Where there are several tabs, its file is `book.xlsx[Tab]`."""
    from contextlib import closing
    from zipfile import ZipFile

    from openpyxl import load_workbook

    at = Position(str(path))
    with path.open("rb") as file, warnings.catch_warnings():
        warnings.simplefilter("ignore")  # They are about styles and charts.
        try:
            with ZipFile(file) as archive:
                findings.spend(limits.BYTES, sum(entry.file_size for entry in archive.infolist()), at)
            with (
                closing(load_workbook(file, read_only=True, data_only=True)) as shown,
                closing(load_workbook(file, read_only=True)) as typed,
            ):
                has_tabs = len(shown.worksheets) > 1
                return [
                    _grid(values, formulas, f"{path}[{values.title}]" if has_tabs else str(path), findings)
                    for values, formulas in zip(shown.worksheets, typed.worksheets, strict=True)
                ]
        except (Failed, MemoryError):
            raise
        except Exception as error:  # openpyxl lets through whatever zipfile, zlib and its XML parser raise.
            hint = "open it in your spreadsheet program, and save it as .xlsx with no password, or as .csv"
            findings.invalid(at, "bad-value", f"this is not a whole Excel workbook: {error}", hint)
            raise Failed(findings) from None


def _grid(values: Any, formulas: Any, label: str, findings: Findings) -> Grid:
    rows = []
    for sheet in (values, formulas):
        sheet.reset_dimensions()  # Some programs state too small a size, which would cut the table short.
    for number, (shown, typed) in enumerate(zip(values.iter_rows(), formulas.iter_rows(), strict=True), 1):
        findings.spend(limits.VALUES, len(shown), Position(label, number))
        if number > _EXCELS_LAST_ROW:
            raise ValueError(f"it has more than {_EXCELS_LAST_ROW:,} rows")
        row = []
        for column, (cell, formula) in enumerate(zip(shown, typed, strict=True), 1):
            at = Position(label, number, column)
            # A formula that gives empty text has no value either, but its type says that it was worked out.
            if cell.value is None and formula.data_type == "f" and cell.data_type == "n":
                hint = "open the file in your spreadsheet program, and save it again"
                findings.invalid(at, "bad-value", "this cell's formula was saved without its result", hint)
                raise Failed(findings)
            row.append(Text(_as_shown(cell.value), at))
        if any(row):
            rows.append(row)
    with values._get_source() as sheet_xml:
        layout = read_layout(sheet_xml, max(map(len, rows), default=0))
    return Grid(rows, Text(values.title, Position(label)), values.sheet_state != "visible", layout)


def _as_shown(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None else re.sub(r"[^\S\n]+", " ", str(value)).strip()
