"""A variant is a difference: merging clean trees, removing from them, and carrying references along."""

from collections.abc import Callable, Container, Iterator
from contextlib import suppress
from dataclasses import replace
from operator import is_
from typing import cast

from triplea_gen.diagnostics import limits
from triplea_gen.diagnostics.findings import Position
from triplea_gen.diagnostics.suggest import choice_hint
from triplea_gen.language.absorbing import keep_namesakes, keep_relationships, pool_holdings
from triplea_gen.language.joined_turns import join_turns
from triplea_gen.language.names import Names, Ref
from triplea_gen.language.selectors import OPTION_OF_KEY, PLACES, PLAYERS, UNITS
from triplea_gen.language.shapes import Broken, Reader, Skip, key_form
from triplea_gen.language.spec.options import RawText
from triplea_gen.language.tree.nodes import Items, Node, Table, Text, items_of, position_of, table_in
from triplea_gen.language.unit_lines import Line

# What is said about a thing here has no meaning without it, so it goes when the thing is removed.
_FOLLOWS_REMOVAL = (
    *("setup", "borders", "regions", "teams", "unit_groups", "price_lists", "repair_lists", "research"),
    *("units", "technologies", "relationships", "turns", "art", "supports", "budgets"),
)
# A section, the kind of name that it declares, how the label starts, and the keys whose one name an entry goes with.
_GO_WITH_THEIR_OWNER = (
    ("supports", "support", "", ("from", "to")),
    ("conditions", "condition", "conditionAttachment", ("who",)),
    ("rules", None, "triggerAttachment", ("who",)),
)


def merge(base: Node | None, over: Node) -> Node:
    """Mappings merge by key; anything else is replaced, unless it says that it adds. Neither tree is changed."""
    if isinstance(base, Table) and isinstance(over, Table) and not over.whole:
        merged = Table(base.items(), over.at)
        outdated = {OPTION_OF_KEY[name] for name in over if name in OPTION_OF_KEY} if "options" in base else ()
        if outdated and isinstance(options := base["options"], Table):
            # The option is written after the key that stands for it, so an inherited one would win.
            merged["options"] = Table(
                ((name, each) for name, each in options.items() if name not in outdated), options.at
            )
        for name, value in over.items():
            merged[name] = merge(merged.get(name), value)
        return merged
    if isinstance(base, Line) and isinstance(over, Line) and over.adds:
        return _joined(base, over)
    return over


def _joined(first: Line, second: Line) -> Line:
    line = Line([*first, *second], second.at)
    line.adds = first.adds
    return line


def remove(tree: Node, request: Node, reader: Reader, path: str = "") -> None:
    """Take out of `tree` what a `remove` section names."""
    if isinstance(request, Broken):
        return
    if isinstance(tree, Text) or (isinstance(tree, Table) and tree.whole):
        reader.wrong(request, f"'{path}' has no entries to remove", "remove it whole, or give it a new value")
        return
    asked = request.items() if isinstance(request, Table) else ((name, None) for name in items_of(request))
    for name, inner in asked:
        if isinstance(name, Table | Items):
            remove(tree, name, reader, path)
            continue
        name = Text(name, position_of(name, request.at))
        entries = _entries(tree)
        is_key = isinstance(tree, Table) and name in tree
        reader.spend(limits.NAMES, 1 if is_key else len(tree) + len(reader.removals), name.at)
        if not is_key and (members := _members_among(name, list(entries), reader)):
            named = [Text(member, name.at) for member in members]
            remove(
                tree,
                Items(named, name.at) if inner is None else Table(((each, inner) for each in named), name.at),
                reader,
                path,
            )
            continue
        found = name if is_key else _find(name, list(entries), reader, path)
        if found is None:
            continue
        if inner is not None and not (isinstance(inner, Text) and inner.lower() == "all"):
            remove(entries[found], inner, reader, f"{path}: {found}" if path else found)
        elif isinstance(tree, Table):
            _note_removed(found, tree.pop(found), name.at, reader, path)
        else:
            reader.removals[path, found] = name.at
            tree[:] = [item for item in tree if _entry_name(item) != found]


def _members_among(asked: Text, entries: list[str], reader: Reader) -> list[str]:
    """The entries that a group, region or side stands for, unless one goes by that name itself."""
    if find_entry(asked, entries, reader.names) is not None:
        return []
    for selector in (UNITS, PLACES, PLAYERS):
        fitting = {each for each in entries if isinstance(each, Ref) and each.kind == selector.kinds[0]}
        groups = reader.names.matches(selector.kinds[1:], asked) if fitting else []
        if len(groups) == 1:
            with suppress(Skip):
                # What a group holds now is not what it will hold once this file is laid over.
                members = selector.build(Ref.to(*groups[0], asked.at), replace(reader, memo={}))
                return [name for name in members if name in fitting]
    return []


def _entry_name(item: Node) -> Node | None:
    """A list's item goes by its text, a stack by its unit, and a step by its label, name or phase."""
    if isinstance(item, Table):
        return next((item[name] for name in ("unit", "label", "name", "phase") if name in item), None)
    return item


def _entries(tree: Table | Items) -> dict[str, Node]:
    if isinstance(tree, Table):
        return tree
    return {name: item for item in tree if isinstance(name := _entry_name(item), Text)}


def find_entry(asked: str, entries: list[str], names: Names) -> str | None:
    """The key of a clean tree that is meant: a name by any of its spellings, a label only as it is."""
    kinds = list(dict.fromkeys(entry.kind for entry in entries if isinstance(entry, Ref)))
    meant = [name for _, name in names.matches(kinds, asked)]
    spellings = (asked, *(meant if len(meant) == 1 else ()), key_form(asked))
    return next((entries[entries.index(spelling)] for spelling in spellings if spelling in entries), None)


def _find(asked: Text, entries: list[str], reader: Reader, path: str) -> str | None:
    if (found := find_entry(asked, entries, reader.names)) is not None:
        return found
    if find_entry(asked, [name for under, name in reader.removals if under == path], reader.names) and path:
        return None  # Two files of one variant may both remove a thing.
    message = f"nothing to remove: the base has no '{asked}'" + (f" under '{path}'" if path else "")
    hint = choice_hint(asked, entries[:400]) if entries else "take it out of `remove`"
    if "Attachment" in asked and (place := _path_to(asked, reader.tree)):
        hint = f"it stands under '{': '.join(place)}'"
    reader.wrong(asked, message, hint[:400], "nothing-removed")
    return None


def _path_to(name: str, node: Node, depth: int = 3) -> list[str] | None:
    """Nobody can know which attachments of a game XML were said plainly, and so which section holds one."""
    for key, value in table_in(node).items() if depth else ():
        if (inner := [] if name in table_in(value) else _path_to(name, value, depth - 1)) is not None:
            return [key, *inner]
    return None


def _note_removed(name: str, value: Node, at: Position, reader: Reader, path: str) -> None:
    reader.removals[path, name] = at
    reader.removals.update((("", inner), at) for inner in (name, *_keys_within(value), *names_within(value)))


def _keys_within(node: Node, depth: int = 3) -> Iterator[str]:
    for name, value in table_in(node).items() if depth else ():
        yield name
        yield from _keys_within(value, depth - 1)


def names_within(node: Node) -> Iterator[str]:
    """The names in the game file that entries under this node ask for."""
    if isinstance(name := table_in(node).get("name"), Text):
        yield name
    for inner in node.values() if isinstance(node, Table) else node if isinstance(node, Items) else ():
        yield from names_within(inner)


def follow_removals(tree: Table, reader: Reader) -> None:
    removed = reader.names.removed

    def gone(node: object) -> bool:
        return isinstance(node, Ref) and (node.kind, node) in removed

    def drop(section: str, kind: str | None, name: str, cause: Node) -> None:
        assert isinstance(cause, Ref)
        at = removed[cause.kind, cause]
        _note_removed(name, table_in(tree, section).pop(name), at, reader, section)
        if kind:
            reader.names.forget(kind, name, at)

    for section, kind in (("offers", "offer"), ("repairs", "repair")):
        for name, offer in list(table_in(tree, section).items()):
            if (goods := list(table_in(offer, "gives"))) and all(map(gone, goods)):
                drop(section, kind, name, cast(Ref, goods[0]))
    for section, declares, prefix, keys in _GO_WITH_THEIR_OWNER:
        for name, entry in list(table_in(tree, section).items()):
            owners = [_sole(table_in(entry).get(key)) for key in keys] if name.startswith(prefix) else []
            if cause := next(filter(gone, owners), None):
                drop(section, declares, name, cause)

    def names_what_is_gone(item: Node) -> bool:
        return gone(item.get("unit")) or gone(item.get("of")) if isinstance(item, Table) else gone(item)

    def prune(node: Node) -> None:
        if isinstance(node, Table):
            for name in [name for name in node if gone(name)]:
                del node[name]
        elif isinstance(node, Items):
            node[:] = [item for item in node if not names_what_is_gone(item)]
        for inner in node.values() if isinstance(node, Table) else node if isinstance(node, Items) else ():
            if not isinstance(inner, Text):
                prune(inner)

    for section in _FOLLOWS_REMOVAL:
        prune(tree.get(section, Table()))
    raw = [table_in(tree, "victory", "triggers"), *map(table_in, table_in(tree, "attachments").values())]
    for table in (table_in(tree, "objectives"), *raw):
        for owner in [name for name in table if isinstance(name, Ref) and gone(name)]:
            _note_removed(owner, table.pop(owner), removed[owner.kind, owner], reader, "")


def _sole(who: Node | None) -> Node | None:
    """The one name in a choice such as `{allies_of: Germans}`, or else the choice itself."""
    return (
        next(iter(who.values()))
        if isinstance(who, Table) and who.keys() <= {"allies_of", "enemies_of"} and who
        else who
    )


def report_stranded(node: Node, reader: Reader) -> Node:
    """Report each inherited reference to a thing that is gone, and return the tree without them."""

    def check(text: Text) -> Text:
        if not isinstance(text, Ref) or (text.kind, text) not in reader.names.removed:
            return text
        message = f"the {text.kind} '{text}' is removed here, but {text.at} still names it"
        hint = "remove or rewrite that entry too" + (", or let a player absorb it" if text.kind == "player" else "")
        return reader.wrong(reader.names.removed[text.kind, text], message, hint, "stranded")

    return _rewritten(node, {name for _, name in reader.names.removed}, check)


def absorb(tree: Table, heir: Ref, absorbed: Ref, reader: Reader) -> Table:
    """The tree with one player's land, units, money and mentions given to another."""
    players = table_in(tree, "players")
    gone, kept = table_in(players.pop(absorbed, None)), table_in(players.get(heir))
    if heir not in players:
        players[heir] = Table(((name, value) for name, value in gone.items() if name != "absorbs"), heir.at)
    else:
        pool_holdings(kept, gone, absorbed)
        keep_namesakes(tree, heir, absorbed, reader)
        keep_relationships(tree, heir, absorbed)
    join_turns(table_in(tree, "turns"), heir, absorbed, reader)
    # A raw value does not say what each of its fields is, so a name that two kinds share is left to be reported.
    unmistakable = not any(reader.names.has(kind, absorbed) for kind in ("territory", "unit"))

    def rename(text: Text) -> Text:
        if isinstance(text, Ref) and text.kind == "player" and text == absorbed:
            return Ref.to("player", heir, text.at)
        if isinstance(text, RawText) and unmistakable and absorbed in text:
            return RawText(":".join(heir if field == absorbed else field for field in text.split(":")), text.at)
        return text

    reader.spend(limits.NAMES, limits.VALUES.most - reader.findings.left(limits.VALUES), absorbed.at)
    reader.names.forget("player", absorbed, absorbed.at, heir)
    return table_in(_rewritten(tree, {absorbed}, rename))


def _rewritten(node: Node, names: Container[str], change: Callable[[Text], Text]) -> Node:
    """With these names and each raw value changed. Parts in which nothing changes are shared with `node`.

    Where two keys become one, lines of units join, and the unchanged key wins.
    """
    if isinstance(node, Text):
        return change(node)
    keys = (
        [change(key) if key in names and type(key) is Ref else key for key in node] if isinstance(node, Table) else []
    )
    old = node.values() if isinstance(node, Table) else node
    values = [
        value
        if type(value) is Text or (type(value) is Ref and value not in names)
        else _rewritten(value, names, change)
        for value in old
    ]
    if all(map(is_, values, old)) and all(map(is_, keys, node)):
        return node
    copy = type(node)()
    copy.__dict__.update(node.__dict__)
    if isinstance(copy, Items):
        copy.extend(values)
        return copy
    for written, name, value in zip(node, keys, values, strict=True):
        if name in copy:
            value = _combined(value, copy[name]) if name != written else _combined(copy[name], value)
        if not isinstance(name, Broken):
            copy[name] = value
    return copy


def _combined(weaker: Node, stronger: Node) -> Node:
    if isinstance(weaker, Line) and isinstance(stronger, Line):
        return _joined(stronger, weaker)
    if isinstance(weaker, Table) and isinstance(stronger, Table) and not stronger.whole:
        both = Table(stronger.items(), stronger.at)
        for name, value in weaker.items():
            both[name] = _combined(value, stronger[name]) if name in stronger else value
        return both
    return stronger
