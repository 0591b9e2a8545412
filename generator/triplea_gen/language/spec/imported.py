"""Keys that an imported map needs: its own files, and raw attachments that are written once for many."""

from collections.abc import Sequence

from triplea_gen.game.model import Option
from triplea_gen.language.names import Ref
from triplea_gen.language.records import Fields, Record, key
from triplea_gen.language.repeat import Instance, Repeated
from triplea_gen.language.shapes import TEXT, YES_NO, ListOf, MapOf, Name, Reader, Words
from triplea_gen.language.spec.options import OPTIONS
from triplea_gen.language.tree.nodes import Node, Table, Text, table_in


class OwnMap(Record):
    folder: Text = key(TEXT, "The map's own files, laid out as the map is. All go into the build.", required=True)
    game: Text | None = key(
        Words("a file name that ends in .xml", r"[^\\:]+\.[xX][mM][lL]"),
        "This game's file in map/games. Its notes and texts are read from the folder.",
    )
    listed_as: Text | None = key(TEXT, "The game's name in map.yml, where that is not its `name`.")
    listed: bool = key(YES_NO, "Whether map.yml has the game.", True)
    undrawn: Sequence[Text] = key(
        ListOf(TEXT), "Pictures that the map never had, and that are therefore not drawn. `import` sets it.", ()
    )


class RepeatedAttachment(Record):
    name: Text = key(TEXT, "The attachment's name. Its label by default.", required=True)
    player: Ref | None = key(Name("player"), "The player that holds it.")
    unit: Ref | None = key(Name("unit"), "Or the unit type that holds it.")
    territory: Ref | None = key(Name("territory"), "Or the territory that holds it.")
    options: Sequence[Option] = key(OPTIONS, "Its options.", ())


class _NamedByLabel(MapOf[list[Instance[RepeatedAttachment]]]):
    """The label becomes the `name`, so that its variables are filled in like any others."""

    def _clean(self, node: Table, reader: Reader) -> Node:
        looped = (
            (label, _named(label, each) if "for_each" in table_in(each) else each) for label, each in node.items()
        )
        return super()._clean(Table(looped, node.at), reader)

    def _build(self, node: Table, reader: Reader) -> dict[Text, list[Instance[RepeatedAttachment]]]:
        """The others are named only now: an entry that changes an inherited one keeps that one's `name`."""
        return super()._build(Table(((label, _named(label, each)) for label, each in node.items()), node.at), reader)


def _named(label: str, entry: Node) -> Node:
    if isinstance(entry, Table) and isinstance(label, Text) and "name" not in entry:
        return Table([(Text("name", label.at), label), *entry.items()], entry.at)
    return entry


OWN_MAP = Fields(OwnMap, "a map's own files", short="folder")
REPEATED_ATTACHMENTS = _NamedByLabel(Repeated(Fields(RepeatedAttachment, "an attachment")))
