"""The positioned tree. Scalars stay text until a shape types them."""

from collections.abc import Iterable
from typing import Self, TypeAlias

from triplea_gen.diagnostics.findings import NOWHERE, Position
from triplea_gen.diagnostics.limits import LETTERS_IN_A_VALUE


class Text(str):
    """A string that knows where it was written."""

    __slots__ = ("at",)
    at: Position
    blank = False

    def __new__(cls, value: str = "", at: Position = NOWHERE) -> Self:
        text = str.__new__(cls, value)
        text.at = at
        return text


class Blank(Text):
    """What a key with no value has."""

    __slots__ = ()
    blank = True


class Items(list["Node"]):
    adds = False  # When merged, it joins the inherited list instead of replacing it.

    def __init__(self, items: "Iterable[Node]" = (), at: Position = NOWHERE) -> None:
        if items:
            self.extend(items)
        self.at = at


class Table(dict[str, "Node"]):
    """A mapping in written order. Its keys are `Text`; `position_of` gives their place."""

    whole = False  # When merged, it replaces the inherited mapping instead of joining it by key.

    def __init__(self, pairs: "Iterable[tuple[str, Node]]" = (), at: Position = NOWHERE) -> None:
        if pairs:
            self.update(pairs)
        self.at = at


Node: TypeAlias = Text | Items | Table


def position_of(value: object, otherwise: Position = NOWHERE) -> Position:
    return getattr(value, "at", otherwise)


def key_position(table: Table, key: str) -> Position:
    """Where the table's own copy of this key was written."""
    keys = list(table)
    return position_of(keys[keys.index(key)])


def size_of(node: Node | str) -> int:
    """How many values a tree holds."""
    if isinstance(node, str):
        return 1 + len(node) // LETTERS_IN_A_VALUE
    return 1 + sum(map(size_of, node)) + (sum(map(size_of, node.values())) if isinstance(node, Table) else 0)


def table_in(node: Node | None, *path: str) -> Table:
    """The mapping under these keys, or an empty one."""
    for key in path:
        node = node.get(key) if isinstance(node, Table) else None
    return node if isinstance(node, Table) else Table()


def items_of(node: Node | None) -> list[Node]:
    """A list's items; any other value alone."""
    return [] if node is None else list(node) if isinstance(node, Items) else [node]


def from_plain(value: object, at: Position = NOWHERE) -> Node:
    """Turn dicts, lists and scalars into a tree. Parts that are nodes already keep their own positions."""
    if isinstance(value, Text):
        return value
    at = position_of(value, at)
    if isinstance(value, dict):
        table = Table(at=at)
        for key, item in value.items():
            name = key if isinstance(key, Text) else Text(str(key), at)
            table[name] = from_plain(item, name.at)
        return table
    if isinstance(value, list | tuple):
        return Items((from_plain(item, at) for item in value), at)
    return Text(str(value).lower() if isinstance(value, bool) else str(value), at)
