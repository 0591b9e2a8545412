"""What nearly equal games have in common, as bases that each of them includes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

from triplea_gen.importer.comments import Commented, remarks_of, remarks_within
from triplea_gen.language.tree.nodes import Node, Table, Text

Fact = tuple[tuple[str, ...], str]  # The keys that lead to a value, and that value spelt out.

# How many keys deep a section merges. Below that, a value is the same in both games or is not shared.
_DEPTHS = {
    **dict.fromkeys(["territories", "players", "setup", "objectives"], 2),
    **dict.fromkeys(["units", "terrain", "relationships", "victory", "attachments"], 3),
}
_DEPTHS_WITHIN = {
    **dict.fromkeys([("turns", "steps"), ("turns", "delegates"), ("attachments", "repeated")], 2),
    **dict.fromkeys([("victory", "options"), ("relationships", "types")], 2),
}
_ORDER_COUNTS = ("players", "technologies", "resources")
_LEAST_SHARE = 0.25  # Of the smaller game, for two games to be nearly the same.
_LEAST_FOR_A_FURTHER_BASE = 0.08


@dataclass
class Base:
    games: list[int]  # By their place among the trees.
    tree: Table


def share(trees: Sequence[Table]) -> tuple[list[Base], list[Table]]:
    """The bases, the most widely shared first, and what is left of each game."""
    facts = [set(_facts(tree, ())) for tree in trees]
    sizes = list(map(_size, facts))
    given: list[set[Fact]] = [set() for _ in trees]
    bases = []
    for games in reversed(_groups(facts, sizes)):
        common = set.intersection(*(facts[game] - given[game] for game in games))
        common -= _out_of_order(common, [trees[game] for game in games], given[games[0]])
        if _size(common) >= _LEAST_FOR_A_FURTHER_BASE * min(sizes[game] for game in games):
            parts = [_only(trees[game], (), common) for game in games]
            bases.append(Base(games, _with_all_comments(parts)))
            for game in games:
                given[game] |= common
    return bases, [_only(tree, (), own - shared) for tree, own, shared in zip(trees, facts, given, strict=True)]


def _groups(facts: list[set[Fact]], sizes: list[int]) -> list[list[int]]:
    """Join the two groups with the most in common, over and over. A group comes after those inside it."""
    groups: dict[tuple[int, ...], set[Fact]] = {(game,): each for game, each in enumerate(facts)}
    joined = []
    while len(groups) > 1:
        size, one, other = max((_size(groups[a] & groups[b]), a, b) for a, b in combinations(groups, 2))
        games = tuple(sorted(one + other))
        if size < _LEAST_SHARE * min(sizes[game] for game in games):
            break
        groups[games] = groups.pop(one) & groups.pop(other)
        joined.append(list(games))
    return joined


def _out_of_order(common: set[Fact], trees: list[Table], given: set[Fact]) -> set[Fact]:
    """A base's entries come first, so of seats and the like it can hold only the run that all its games start with."""
    named = {path[:2] for path, _ in common | given}
    kept = set()
    for section in _ORDER_COUNTS:
        orders = [list(entries) if isinstance(entries := tree.get(section), Table) else [] for tree in trees]
        for names in zip(*orders, strict=False):
            if len(set(names)) > 1 or (section, names[0]) not in named:
                break
            kept.add((section, names[0]))
    return {fact for fact in common if fact[0][0] in _ORDER_COUNTS and fact[0][:2] not in kept}


def _size(facts: set[Fact]) -> int:
    return sum(len(path[-1]) + len(value) for path, value in facts)


def _merges(path: tuple[str, ...], value: Node) -> bool:
    depth = _DEPTHS_WITHIN.get((path[0], path[1]) if len(path) > 1 else ("", ""), _DEPTHS.get(path[0], 1))
    if path[0] in ("units", "terrain") and len(path) == 3 and path[2] != "options":
        return False
    return isinstance(value, Table) and bool(value) and len(path) <= depth


def _facts(table: Table, above: tuple[str, ...]) -> Iterator[Fact]:
    for key, value in table.items():
        if _merges(path := (*above, str(key)), value) and isinstance(value, Table):
            yield from _facts(value, path)
        else:
            yield path, repr(value)


def _only(table: Table, above: tuple[str, ...], wanted: set[Fact]) -> Table:
    kept = Table(at=table.at)
    for key, value in table.items():
        if _merges(path := (*above, str(key)), value) and isinstance(value, Table):
            if inner := _only(value, path, wanted):
                kept[key] = inner
        elif (path, repr(value)) in wanted:
            kept[key] = value
    return kept


def _with_all_comments(tables: list[Table]) -> Table:
    """The first, with the comments that the other games have on the same entries."""
    joined = Table(at=tables[0].at)
    keys = [{key: key for key in table} for table in tables]
    for key, value in tables[0].items():
        values = [table[key] for table in tables]
        remarks = [remark for each in keys for remark in remarks_of(each[key])]
        if inner := [each for each in values if isinstance(each, Table)]:
            value = _with_all_comments(inner)
        elif not isinstance(value, Text):
            own = set(remarks_within(value))
            remarks += [remark for each in values for remark in remarks_within(each) if remark not in own]
        joined[Commented.of(key, dict.fromkeys(remarks)) if remarks else key] = value
    return joined
