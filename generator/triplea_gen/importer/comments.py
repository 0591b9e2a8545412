"""An author's comments, on the keys of the tree that say what they describe."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from typing import NamedTuple, Self

from triplea_gen.diagnostics.findings import Position
from triplea_gen.formats.xmlread.authored import Comment
from triplea_gen.language.tree.nodes import Items, Node, Table, Text, position_of, table_in

Place = tuple[Table, str]


class Remark(NamedTuple):
    text: str
    trails: bool  # It would rather stand at the end of its line.


class Commented(Text):
    """A key with comments."""

    __slots__ = ("remarks",)
    remarks: list[Remark]

    @classmethod
    def of(cls, key: str, remarks: Iterable[Remark]) -> Self:
        commented = cls(key, position_of(key))
        commented.remarks = list(remarks)
        return commented


def remarks_of(key: str) -> list[Remark]:
    return key.remarks if isinstance(key, Commented) else []


def remarks_within(node: Node) -> Iterator[Remark]:
    if isinstance(node, Table):
        for key, value in node.items():
            yield from remarks_of(key)
            yield from remarks_within(value)
    elif isinstance(node, Items):
        for item in node:
            yield from remarks_within(item)


def add_comments(tree: Table, comments: list[Comment]) -> None:
    """A comment on something that has no key of its own goes to whatever came next in the XML."""
    if not comments:
        return
    places: dict[Position, Place] = {}
    _find_places(tree, None, places)
    whole_entries = _entries_by_position(tree)
    in_order = sorted(places, key=lambda at: at[1:])
    tables: dict[int, tuple[Table, dict[str, list[Remark]]]] = {}
    for comment in comments:
        at = next((each for each in comment.about if each in places), None)
        if at is None:
            following = bisect_left(in_order, comment.about[0][1:], key=lambda each: each[1:])
            at = in_order[min(following, len(in_order) - 1)]
        is_inside = at in comment.about[1:] and at[1:] > comment.about[0][1:]
        table, key = whole_entries.get(at, places[at]) if is_inside else places[at]
        tables.setdefault(id(table), (table, {}))[1].setdefault(key, []).append(Remark(comment.text, comment.trails))
    for table, remarks in tables.values():
        entries = list(table.items())
        table.clear()
        table.update((Commented.of(key, remarks[key]) if key in remarks else key, value) for key, value in entries)


def _entries_by_position(tree: Table) -> dict[Position, Place]:
    """The attachment of a unit, say, has no key but the unit's own."""
    entries: dict[Position, Place] = {}
    for section in (table_in(tree, name) for name in ("territories", "terrain", "players", "units")):
        for name, entry in section.items():
            inside: dict[Position, Place] = {}
            _find_places(entry, (section, name), inside)
            entries.update(dict.fromkeys(inside, (section, name)))
    return entries


def _find_places(node: Node, under: Place | None, places: dict[Position, Place]) -> None:
    """The first key that stands for each position, or that holds a value from there."""
    if isinstance(node, Table):
        for key, value in node.items():
            places.setdefault(position_of(key), (node, key))
            _find_places(value, (node, key), places)
    elif isinstance(node, Items):
        for item in node:
            _find_places(item, under, places)
    elif under:
        places.setdefault(node.at, under)
