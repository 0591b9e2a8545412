"""The shapes that only rule tests need."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from triplea_gen.language.selectors import PLAYERS, BySelection, Selection
from triplea_gen.language.shapes import (
    Either,
    MapOf,
    Name,
    Reader,
    Shape,
    key_form,
)
from triplea_gen.language.unit_lines import Stack, UnitLine
from triplea_gen.tree.nodes import Items, Node, Table, Text, table_in

ByPlayer = Sequence[tuple[Selection | None, Any]]  # No selection stands for the test's `who`.


class Whose(Either):
    """A value for the test's `who`, or a mapping from players to such values. `own_keys` tell a value's mapping."""

    def __init__(self, value: Shape[Any], own_keys: Sequence[str] = (), by_player: Shape[Any] | None = None) -> None:
        super().__init__(value, by_player or BySelection(PLAYERS, value))
        self.own_keys = own_keys

    def pick(self, node: Node) -> Shape[Any]:
        return self.shapes[isinstance(node, Table) and not any(key_form(name) in self.own_keys for name in node)]

    def _build(self, node: Node, reader: Reader) -> ByPlayer:
        built = super()._build(node, reader)
        return built if self.pick(node) is self.shapes[1] else [(None, built)]


class WhoseMapping(Whose):
    """The same for a value that is itself a mapping, of things that are not."""

    def _clean(self, node: Node, reader: Reader) -> Node:
        undecided = all(map(reader.waits, table_in(node).values()))
        return node if undecided else super()._clean(node, reader)

    def pick(self, node: Node) -> Shape[Any]:
        return self.shapes[any(isinstance(value, Table) for value in table_in(node).values())]


class ByOwner(Shape[ByPlayer]):
    """A mapping from single players, or Neutral, which is the empty selection."""

    takes = (Table,)

    def __init__(self, value: Shape[Any]) -> None:
        self.mapping = MapOf(value, Name("player", "no player"))
        self.words = self.mapping.words

    def _clean(self, node: Node, reader: Reader) -> Node:
        return self.mapping.clean(node, reader)

    def _build(self, node: Node, reader: Reader) -> ByPlayer:
        return [
            (Selection.of([owner] if getattr(owner, "kind", "") == "player" else [], owner, owner.at), value)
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
