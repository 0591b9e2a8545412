"""Things on sale: units, offers, and groups of units."""

from triplea_gen.language.names import Ref
from triplea_gen.language.selectors import UNITS
from triplea_gen.language.shapes import ListOf, Name, Reader, Skip
from triplea_gen.language.tree.nodes import Items, table_in


class _Goods(ListOf[Ref]):
    """A group stands for those of its units that have a price, and are not named already."""

    def _build(self, node: Items, reader: Reader) -> list[Ref]:
        items = super()._build(node, reader)
        goods = [item for item in items if item.kind != "unit group"]
        for group in [item for item in items if item.kind == "unit group"]:
            priced = [name for name in UNITS.build(group, reader) if "cost" in table_in(reader.tree, "units", name)]
            if not priced:
                reader.wrong(group, f"no unit of '{group}' has a price", "give them a `cost`")
                raise Skip
            goods += [Ref.to("unit", name, group.at) for name in priced if name not in goods]
        return goods


GOODS = _Goods(Name("unit", "offer", "unit group"))
