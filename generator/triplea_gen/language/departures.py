"""How a merged variant differs from what its bases left."""

from collections.abc import Iterator

from triplea_gen.language.tree.nodes import Items, Node, Table, Text

_DEEPEST = 5  # As far as a key of a token: victory, tokens, side, label, key.
_NEVER_COMPARED = ("board", "art", "credits")

KeyPath = tuple[str, ...]


def remembered(tree: Table, depth: int = _DEEPEST) -> Table:
    """A copy that later removals leave whole, as far down as entries and their keys go."""
    copy = Table(tree.items(), tree.at)
    copy.whole = tree.whole
    for name, value in tree.items() if depth > 1 else ():
        if isinstance(value, Table) and not value.whole and name not in _NEVER_COMPARED:
            copy[name] = remembered(value, depth - 1)
        elif type(value) is Items:
            copy[name] = Items(value, value.at)
    return copy


def differences(old: Table, new: Table, path: KeyPath = ()) -> Iterator[tuple[KeyPath, Node | None, Node | None]]:
    """The smallest parts that differ, each with what it was and what it is. A new section is told entry by entry."""
    for name in {**old, **new}:
        before, after, here = old.get(name), new.get(name), (*path, str(name))
        if before == after or here[0] in _NEVER_COMPARED:
            continue
        if before is None and not path and isinstance(after, Table):
            before = Table()
        if isinstance(before, Table) and isinstance(after, Table) and not after.whole and len(here) < _DEEPEST:
            yield from differences(before, after, here)
        else:
            yield here, before, after


def in_brief(node: Node | None) -> str | None:
    """A single value as it is written, or nothing for one with parts."""
    if node is None:
        return None
    only = node[0] if isinstance(node, Items) and len(node) == 1 else node
    return str(only) if isinstance(only, Text) else ""
