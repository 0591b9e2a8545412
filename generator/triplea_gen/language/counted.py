"""A number and some unit types in one phrase, such as "3 factories" or "2 land units"."""

import re
from typing import NamedTuple

from triplea_gen.language.selectors import UNITS, Selection
from triplea_gen.language.shapes import Reader, Schema, Shape
from triplea_gen.language.tree.nodes import Items, Node, Table, Text

_COUNTED = re.compile(r"([0-9]{1,4}) +(.+)", re.DOTALL)


class Counted(NamedTuple):
    number: int | None
    units: Selection


class CountedUnits(Shape[Counted]):
    words, takes = 'unit types, which a number may lead, as in "2 infantry"', (Text, Items, Table)

    def _clean(self, node: Node, reader: Reader) -> Node:
        table = Table(at=node.at)
        table.whole = True
        if isinstance(node, Table) and "units" in node:  # Clean already, but for the variables of a `for_each`.
            table.update(node)
            node = node["units"]
        elif isinstance(node, Text) and (found := _COUNTED.fullmatch(node)) and not reader.names.has("unit", node):
            table[Text("number", node.at)], node = Text(found[1], node.at), Text(found[2], node.at)
        table[Text("units", node.at)] = UNITS.clean(node, reader)
        return table

    def _build(self, node: Table, reader: Reader) -> Counted:
        number = str(node.get("number", ""))
        return Counted(int(number) if number.isdecimal() else None, UNITS.build(node["units"], reader))

    def schema(self, definitions: Schema) -> Schema:
        return UNITS.schema(definitions)


COUNTED_UNITS = CountedUnits()
