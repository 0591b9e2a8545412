"""A unit that is `like` another joins the inherited groups, and the inherited `change` effects, that name that one."""

from triplea_gen.diagnostics.findings import Position
from triplea_gen.language.inherit import Merged
from triplea_gen.language.names import Ref
from triplea_gen.language.shapes import Reader
from triplea_gen.language.tree.nodes import Items, Node, Table, table_in


def join_inherited_lists(merged: Merged) -> None:
    """A list beside the `like`, or in a later variant, is taken as written: its author knew of both units."""
    tree = merged.reader.tree
    likes = [(name, table_in(unit).get("like")) for name, unit in table_in(tree, "units").items()]
    for copy, model in likes:
        if not isinstance(model, Ref) or not merged.rank(model.at)[0]:
            continue
        groups = table_in(tree, "unit_groups")
        changes = [each for section in ("rules", "actions") for each in _changes_in(table_in(tree, section))]
        for change in changes:
            named = change.get("units")
            if named and _names(named, model) and merged.rank(named.at)[0] < merged.rank(model.at)[0]:
                joined_changes(merged.reader).add((change.at, str(copy)))
        for holder, key in (*((groups, name) for name in groups), *((change, "units") for change in changes)):
            if key in holder and merged.rank(holder[key].at)[0] < merged.rank(model.at)[0]:
                holder[key] = _with_copy(holder[key], model, copy)


def joined_changes(reader: Reader) -> set[tuple[Position, str]]:
    """Each inherited `change`, and a copy that it reaches without naming it."""
    joined: set[tuple[Position, str]] = reader.memo.setdefault("joined changes", set())
    return joined


def _names(choice: Node, model: Ref) -> bool:
    if isinstance(choice, Table | Items):
        return any(_names(each, model) for each in (choice.values() if isinstance(choice, Table) else choice))
    return isinstance(choice, Ref) and (choice.kind, choice) == ("unit", model)


def _changes_in(node: Node) -> list[Table]:
    inner = node.values() if isinstance(node, Table) else node if isinstance(node, Items) else ()
    own = table_in(node).get("change")
    return [*([own] if isinstance(own, Table) else []), *(change for each in inner for change in _changes_in(each))]


def _with_copy(choice: Node, model: Ref, copy: str) -> Node:
    if isinstance(choice, Table):
        narrowed = Table(((key, _with_copy(each, model, copy)) for key, each in choice.items()), choice.at)
        narrowed.whole = choice.whole
        return narrowed
    if isinstance(choice, Items):
        return Items((_with_copy(each, model, copy) for each in choice), choice.at)
    return Items([choice, Ref.to("unit", copy, choice.at)], choice.at) if _names(choice, model) else choice
