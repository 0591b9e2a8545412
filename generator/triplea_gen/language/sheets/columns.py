"""What each column of a table holds, by its heading and its cells."""

import re
import unicodedata
from enum import Enum, auto
from itertools import pairwise

from triplea_gen.language.shapes import Reader, key_form
from triplea_gen.language.sheets.rows import PLACE, names_units
from triplea_gen.language.tree.nodes import Text


class Role(Enum):
    PLAYER = auto()
    TERRITORY = auto()
    UNITS = auto()  # A unit's name, or a whole line of units.
    COUNT = auto()
    COUNT_OF_HEADING = auto()  # The heading is the unit.
    ASIDE = auto()  # Known to be no part of a set-up.
    UNKNOWN = auto()


_HEADINGS = {
    Role.PLAYER: "player power nation owner country",
    Role.TERRITORY: "territory location place area zone space territory/sea_zone",
    Role.UNITS: "unit units unit_type type",
    Role.COUNT: "count quantity qty qty. number amount # no no. num how_many",
    Role.ASIDE: "note notes comment comments remark remarks source total totals sum subtotal tuv cost price value "
    "income ipc ipcs pu pus",
}
_ROLES = {word: role for role, words in _HEADINGS.items() for word in words.split()}


def role_of(heading: str) -> Role:
    return _ROLES.get(key_form(heading), Role.UNKNOWN)


def is_header(row: list[Text], reader: Reader) -> bool:
    """A territory may itself be called Zone."""
    return any(role_of(cell) is Role.TERRITORY and not reader.names.exactly(PLACE, cell) for cell in row)


def delimiter_of_table(text: str) -> str | None:
    """What parts the cells, if this text is a table: cells copied from a spreadsheet, CSV, or a Markdown table."""
    lines = [line for line in text.split("\n", 20)[:20] if line.strip()]
    for line, below in pairwise([*lines, ""]):
        for delimiter in "\t|;,":
            roles = list(map(role_of, line.split(delimiter)))
            is_prose = delimiter != "\t" and (": " in line or delimiter not in below.partition(": ")[0])
            if Role.TERRITORY in roles and len(roles) > 2 and not is_prose:
                return delimiter
    return None


def count_in(cell: str) -> str | None:
    """A spreadsheet may show 2 as 2.00, and 0 as a dash. Three zeros might be thousands."""
    if cell in ("-", "\u2013", "\u2014"):
        return "0"
    found = re.fullmatch(r"(\+?[0-9]{1,9})(?:[.,]00?)?", unicodedata.normalize("NFKC", cell))
    return found[1] if found else None


def table_starts(header: list[Text]) -> list[int]:
    """The first column of each table, where several stand side by side."""
    roles = [role_of(cell) for cell in header]
    places = [column for column, role in enumerate(roles) if role is Role.TERRITORY]
    starts = [0]
    for earlier, place in zip(places, places[1:], strict=False):
        start = place
        # A heading that stands before the first table's territory stands before this one's too.
        while start - 1 > earlier and header[start - 1] and header[start - 1] in header[: places[0]]:
            start -= 1
        if any(role is not Role.PLAYER for role in roles[earlier + 1 : start]):
            starts.append(start)
    return starts


def roles_of(header: list[Text], body: list[list[Text]], reader: Reader) -> list[Role]:
    """The rows of `body` are as wide as the header."""
    cells = [[row[column] for row in body if row[column]] for column in range(len(header))]
    roles = [role_of(heading) for heading in header]
    for column, (heading, role) in enumerate(zip(header, list(roles), strict=True)):
        if role in (Role.PLAYER, Role.TERRITORY) and role in roles[:column]:
            roles[column] = Role.UNKNOWN
        elif role in (Role.COUNT, Role.UNKNOWN) and column == 0 and _numbers_the_rows(cells[column]):
            roles[column] = Role.ASIDE
        elif role is not Role.TERRITORY and reader.names.exactly(["unit"], heading):
            roles[column] = Role.UNKNOWN
    of_units = [column for column, role in enumerate(roles) if role is Role.UNITS]
    naming = [column for column in of_units if any(names_units(cell, reader) for cell in cells[column])]
    for column in of_units:
        if column not in naming and cells[column] and all(map(count_in, cells[column])):
            # "Type, Units" counts the type; beside a column for each unit, "Units" is their total.
            roles[column] = Role.COUNT if naming or Role.UNKNOWN not in roles else Role.ASIDE
        elif naming and column not in naming:
            roles[column] = Role.UNKNOWN
    if Role.UNITS not in roles:
        return [
            Role.COUNT_OF_HEADING if role is Role.UNKNOWN and cell else role
            for role, cell in zip(roles, header, strict=True)
        ]
    # A line of units that was not quoted has spilled into the cells after its own.
    for column in range(1, len(roles)):
        if not header[column] and roles[column - 1] is Role.UNITS and Role.COUNT not in roles:
            roles[column] = Role.UNITS
    return roles


def _numbers_the_rows(cells: list[Text]) -> bool:
    return len(cells) > 1 and cells == [str(number) for number in range(1, len(cells) + 1)]
