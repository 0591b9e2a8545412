"""The engine's own options, for whatever the everyday keys do not say."""

from triplea_gen.diagnostics import limits
from triplea_gen.game.model import Option
from triplea_gen.language.records import Fields, Record, key
from triplea_gen.language.selectors import PLACES, PLAYERS, UNITS, Selection
from triplea_gen.language.shapes import TEXT, YES_NO, Either, ListOf, MapOf, Reader, Schema, Shape, Words
from triplea_gen.language.tree.nodes import Node, Table, Text, position_of


class RawText(Text):
    """An option's value as the engine reads it: fields parted by colons, in exact spellings."""


class _RawValue(Words):
    def _clean(self, node: Text, reader: Reader) -> Node:
        return RawText(node, node.at)


class NameList(Record):
    count: str | None = key(TEXT, "The option's `count`, which is written before the names.")
    each: bool = key(YES_NO, "Repeat the option for each name, instead of listing them in one.", False)
    territories: Selection | None = key(PLACES, "Territories, by any of their names.")
    players: Selection | None = key(PLAYERS, "Players, sides or teams.")
    units: Selection | None = key(UNITS, "Unit types or groups.")


_VALUES = ListOf(Either(_RawValue(), Fields(NameList, "a list of names", whole=True)))


class Options(Shape[list[Option]]):
    words, takes = "engine options", (Table,)

    def __init__(self) -> None:
        self.mapping = MapOf(_VALUES, Words("an engine option"))

    def _clean(self, node: Table, reader: Reader) -> Node:
        return self.mapping.clean(node, reader)

    def schema(self, definitions: Schema) -> Schema:
        return self.mapping.schema(definitions)

    def _build(self, node: Table, reader: Reader) -> list[Option]:
        options = []
        for name, values in node.items():
            for value in _VALUES.build(values, reader):
                if isinstance(value, NameList):
                    names = [*(value.territories or ()), *(value.players or ()), *(value.units or ())]
                    texts = names if value.each else [":".join(names)]
                    reader.spend(limits.VALUES, len(texts), value.position)
                    options += [Option(str(name), text, value.count, at=value.position) for text in texts]
                else:
                    options.append(Option(str(name), str(value), at=position_of(value)))
        return options


OPTIONS = Options()
