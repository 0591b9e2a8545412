"""Sections whose clean form is not the form in which they are written."""

from collections.abc import Callable
from typing import Any, TypeVar

from triplea_gen.language.names import Ref
from triplea_gen.language.selectors import PLACES, BySelection
from triplea_gen.language.shapes import Anything, ListOf, MapOf, Name, Reader, Schema, Shape
from triplea_gen.language.sheets import SHEET_SUFFIXES, Sheet, one_players_setup, whole_setup
from triplea_gen.language.tree.nodes import Node, Table, Text, items_of, table_in
from triplea_gen.language.unit_lines import UnitLine

T = TypeVar("T")


class ReadElsewhere(Anything):
    """Merged as it stands, and read by its own stage."""

    def __init__(self, shape: Shape[Any]) -> None:
        self.shape, self.words = shape, shape.words

    def schema(self, definitions: Schema) -> Schema:
        return self.shape.schema(definitions)


class Borders(Shape[Node]):
    """Each border is kept from both sides as a mapping, so that files add to them and `remove` can name either end."""

    takes = (Table,)
    written = MapOf(ListOf(Name("territory")), Name("territory"))
    words = written.words

    def _clean(self, node: Table, reader: Reader) -> Node:
        borders = Table(at=node.at)
        for first, others in table_in(self.written.clean(node, reader)).items():
            for second in items_of(others):
                if second == first:
                    reader.wrong(second, f"{first} cannot border itself", "name its neighbour instead")
                elif isinstance(second, Ref) and isinstance(first, Ref):
                    add_border(borders, first, second)
        return borders

    def schema(self, definitions: Schema) -> Schema:
        return self.written.schema(definitions)


def add_border(borders: Table, first: Ref, second: Ref) -> None:
    for here, there in ((first, second), (second, first)):
        table_in(borders.setdefault(here, Table(at=here.at)))[there] = Text("borders", second.at)


class Pasteable(Shape[T]):
    """A mapping that may also be given as the text of a rules sheet."""

    takes = (Table, Text)

    def __init__(self, mapping: Shape[T], parse: Callable[[Text, Reader], Table]) -> None:
        self.mapping, self.parse, self.words = mapping, parse, mapping.words

    def _clean(self, node: Table | Text, reader: Reader) -> Node:
        if isinstance(node, Text) and not isinstance(node, Sheet) and "\n" not in node:
            if node.lower().endswith(SHEET_SUFFIXES):
                return reader.wrong(node, "`setup` takes no file", f"write `include: {node}` at the top of the variant")
            return self.mapping.clean(node, reader)
        return self.mapping.clean(self.parse(node, reader) if isinstance(node, Text) else node, reader)

    def _build(self, node: Table, reader: Reader) -> T:
        return self.mapping.build(node, reader)

    def schema(self, definitions: Schema) -> Schema:
        return {"anyOf": [self.mapping.schema(definitions), {"type": "string", "pattern": "\n"}]}


BORDERS = Borders()
_ONE_PLAYERS = Pasteable(BySelection(PLACES, UnitLine(may_add=True)), one_players_setup)
SETUP = Pasteable(MapOf(_ONE_PLAYERS, Name("player", "no player")), whole_setup)
