"""The shapes that only rule tests need."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from triplea_gen.language.names import Ref
from triplea_gen.language.selectors import PLAYERS, Bounds, BySelection, Selection
from triplea_gen.language.shapes import (
    MapOf,
    Name,
    Reader,
    Shape,
    key_form,
)
from triplea_gen.language.tree.nodes import Items, Node, Table, Text, table_in
from triplea_gen.language.unit_lines import Stack, UnitLine

T = TypeVar("T")
ByPlayer = Sequence[tuple[Selection | None, T]]  # No selection stands for the test's `who`.
_FOR_WHO = " who "  # In a clean tree, the key of a value that was written without a player.


class Whose(Shape[ByPlayer[T]]):
    """A value for the test's `who`, or a mapping from players to such values. `own_keys` tell a value's mapping."""

    def __init__(
        self, value: Shape[T], own_keys: Sequence[str] = (), by_player: Shape[ByPlayer[T]] | None = None
    ) -> None:
        self.value, self.own_keys, self.by_player = value, own_keys, by_player or BySelection(PLAYERS, value)
        self.words, self.takes = f"{value.words}, or that by player", (*value.takes, Table)

    def _names_players(self, node: Node) -> bool:
        return isinstance(node, Table) and not any(key_form(name) in self.own_keys for name in node)

    def _clean(self, node: Node, reader: Reader) -> Node:
        if _FOR_WHO not in table_in(node) and self._names_players(node):
            return self.by_player.clean(node, reader)
        return Table([(_FOR_WHO, self.value.clean(table_in(node).get(_FOR_WHO, node), reader))], node.at)

    def _build(self, node: Table, reader: Reader) -> ByPlayer[T]:
        if _FOR_WHO in node:
            return [(None, self.value.build(node[_FOR_WHO], reader))]
        return self.by_player.build(node, reader)


class WhoseMapping(Whose[T]):
    """The same for a value that is itself a mapping, of things that are not, or are bounds."""

    def _clean(self, node: Node, reader: Reader) -> Node:
        undecided = isinstance(node, Table) and node and all(map(reader.waits, node.values()))
        return node if undecided else super()._clean(node, reader)

    def _names_players(self, node: Node) -> bool:
        inner = [value for value in table_in(node).values() if isinstance(value, Table)]
        return any(key_form(name) not in Bounds.keys for value in inner for name in value)


class ByOwner(Shape[ByPlayer[T]]):
    """A mapping from single players, or Neutral, which is the empty selection."""

    takes = (Table,)

    def __init__(self, value: Shape[T]) -> None:
        self.mapping = MapOf(value, Name("player", "no player"))
        self.words = self.mapping.words

    def _clean(self, node: Node, reader: Reader) -> Node:
        return self.mapping.clean(node, reader)

    def _build(self, node: Node, reader: Reader) -> ByPlayer[T]:
        return [
            (Selection.of([owner] if isinstance(owner, Ref) and owner.kind == "player" else [], owner, owner.at), value)
            for owner, value in self.mapping.build(node, reader).items()
        ]


class Garrison(NamedTuple):
    stacks: list[Stack]
    adds: bool


class GarrisonLine(Shape[Garrison]):
    """A line of units that remembers its leading +."""

    line = UnitLine(may_add=True)
    words, takes = line.words, line.takes

    def _clean(self, node: Node, reader: Reader) -> Node:
        return self.line.clean(node, reader)

    def _build(self, node: Node, reader: Reader) -> Garrison:
        return Garrison(self.line.build(node, reader), isinstance(node, Items) and node.adds)


class Winners(Shape[Selection]):
    """Players, or `none`, which is the empty selection."""

    words, takes = "a side, players, or none", PLAYERS.takes

    def _clean(self, node: Node, reader: Reader) -> Node:
        nobody = isinstance(node, Text) and node.lower() in ("none", "nobody")
        return Items(at=node.at) if nobody else PLAYERS.clean(node, reader)

    def _build(self, node: Node, reader: Reader) -> Selection:
        return PLAYERS.build(node, reader)
