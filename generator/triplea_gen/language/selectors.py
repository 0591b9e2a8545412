"""Sets of territories, players or units: a name, a list, or a mapping that narrows them down."""

from collections.abc import Iterable
from typing import Any, Self, TypeVar, cast

from triplea_gen.diagnostics import limits
from triplea_gen.diagnostics.findings import NOWHERE, Position
from triplea_gen.diagnostics.prose import spoken_list
from triplea_gen.language.names import Ref
from triplea_gen.language.records import Fields, Record, key
from triplea_gen.language.shapes import YES_NO, Choice, Later, MapOf, Name, Number, Reader, Schema, Shape, Skip
from triplea_gen.language.tree.nodes import Items, Node, Table, Text, items_of, table_in

T = TypeVar("T")

BUILT_IN = {
    "region": ("everywhere", "all land", "all sea"),
    "player group": ("everyone", "all powers"),
    "unit group": ("all units", "land units", "sea units", "air units", "warships"),
}
OPTION_OF_KEY = {
    "value": "production",
    "attack": "attack",
    "defense": "defense",
    "move": "movement",
    "hit_points": "hitPoints",
}


class Selection(tuple[str, ...]):
    """Declared names, each once, with the words that a player would use for them."""

    words = ""
    at: Position = NOWHERE

    @classmethod
    def of(cls, names: Iterable[str], words: str | None = None, at: Position = NOWHERE) -> Self:
        selection = cls(dict.fromkeys(map(str, names)))
        selection.words = spoken_list(selection) if words is None else words
        selection.at = at
        return selection


class Bounds(Record):
    at_least: int | None = key(Number(0, 100_000), "This many or more.")
    at_most: int | None = key(Number(0, 100_000), "This many or fewer.")
    exactly: int | None = key(Number(0, 100_000), "Just this many.")

    def span(self, otherwise: int) -> tuple[int, int | None]:
        """The least and the most; with no bound given, `otherwise` or more."""
        if self.exactly is not None:
            return self.exactly, self.exactly
        if self.at_least is None and self.at_most is None:
            return otherwise, None
        return self.at_least or 0, self.at_most

    def allows(self, number: int) -> bool:
        least, most = self.span(0)
        return least <= number and (most is None or number <= most)


BOUNDS = Fields(Bounds, "a number, or bounds", short="exactly", whole=True)


class Selector(Shape[Selection]):
    takes = (Text, Items, Table)
    kinds: tuple[str, ...]
    narrowing: Fields[Any]
    section: str  # Where all the things are that it chooses from.

    def __init__(self) -> None:
        self._name = Name(*self.kinds)

    def _clean(self, node: Node, reader: Reader) -> Node:
        if isinstance(node, Table):
            return self.narrowing.clean(node, reader)
        if isinstance(node, Text) and "," in node and not reader.names.matches(self.kinds, node):
            reader.spend(limits.VALUES, node.count(","), node.at)
            node = Items((Text(part.strip(), node.at) for part in node.split(",") if part.strip()), node.at)
        if isinstance(node, Items):
            return Items((self.clean(item, reader) for item in node), node.at)
        return self._name.clean(node, reader)

    def _build(self, node: Node, reader: Reader) -> Selection:
        if isinstance(node, Items):
            parts = [self.build(item, reader) for item in node]
            names = [name for part in parts for name in part]
            return Selection.of(names, spoken_list(dict.fromkeys(part.words for part in parts)), node.at)
        if isinstance(node, Table):
            narrowed = self.narrowing.build(node, reader)
            left_out = set(narrowed.except_)
            reader.spend(limits.NAMES, len(table_in(reader.tree, self.section)), node.at)
            return Selection.of((name for name in self.narrow(narrowed, reader) if name not in left_out), None, node.at)
        assert isinstance(node, Ref)
        if node.kind == self.kinds[0]:
            return Selection.of([node], None, node.at)
        return Selection.of(self._members(node, reader), str(node), node.at)

    def _members(self, group: Ref, reader: Reader) -> list[str]:
        memo_key = f"{group.kind}: {group}"
        if memo_key not in reader.memo:
            reader.memo[memo_key] = None
            try:
                reader.memo[memo_key] = list(map(str, self.members(group, reader)))
            except Skip:
                reader.memo[memo_key] = Skip
        if reader.memo[memo_key] is None:
            reader.wrong(group, f"'{group}' is defined by way of itself", "list its members instead", "cycle")
        if not isinstance(reader.memo[memo_key], list):
            raise Skip
        reader.spend(limits.NAMES, len(reader.memo[memo_key]), group.at)
        return cast(list[str], reader.memo[memo_key])

    def members(self, group: Ref, reader: Reader) -> list[str]:
        raise NotImplementedError

    def narrow(self, narrowed: Any, reader: Reader) -> Iterable[str]:
        raise NotImplementedError

    def schema(self, definitions: Schema) -> Schema:
        name = type(self).__name__
        reference = {"$ref": f"#/definitions/{name}"}
        if name not in definitions:
            definitions[name] = {}
            listed = {"type": "array", "items": reference}
            forms = [self._name.schema(definitions), listed, self.narrowing.schema(definitions)]
            definitions[name] = {"anyOf": forms}
        return reference


_PLACES: Shape[Selection] = Later(lambda: PLACES, "territories")
_PLAYERS: Shape[Selection] = Later(lambda: PLAYERS, "players")
_UNITS: Shape[Selection] = Later(lambda: UNITS, "unit types")


class PlaceFilter(Record):
    in_: Selection | None = key(_PLACES, "Start from these, and narrow them down with the other keys.")
    originally: Selection | None = key(_PLAYERS, "Only what these players owned originally.")
    starts_with: Selection | None = key(_PLAYERS, "Only what these players own at set-up.")
    capital_of: Selection | None = key(_PLAYERS, "Only these players' capitals.")
    neighbours_of: Selection | None = key(_PLACES, "Only what borders one of these.")
    worth: Bounds | None = key(BOUNDS, "Only territories of this value.")
    kind: str | None = key(Choice("land", "sea"), "Only land, or only sea.")
    city: bool | None = key(YES_NO, "With true, only territories that have a victory city. With false, the others.")
    terrain: Ref | None = key(Name("terrain"), "Only this terrain.")
    except_: tuple[str, ...] = key(_PLACES, "Leave these out.", ())


def neighbours(tree: Table, territory: str) -> list[str]:
    """A border is stored from both sides, and is gone once either has been removed."""
    borders = table_in(tree, "borders")
    return [other for other in table_in(borders, territory) if territory in table_in(borders, other)]


class Places(Selector):
    words = section = "territories"
    kinds = ("territory", "region")
    narrowing = Fields(PlaceFilter, "a choice of territories", whole=True)

    def members(self, group: Ref, reader: Reader) -> list[str]:
        if group in table_in(reader.tree, "regions"):
            return list(self.build(table_in(reader.tree, "regions")[group], reader))
        if group not in BUILT_IN["region"] and (run := reader.names.in_run(group)):
            return run
        return list(self.narrow(PlaceFilter(kind={"all land": "land", "all sea": "sea"}.get(group)), reader))

    def narrow(self, narrowed: PlaceFilter, reader: Reader) -> Iterable[str]:
        territories = table_in(reader.tree, "territories")
        chosen: Iterable[str] = territories if narrowed.in_ is None else narrowed.in_
        if narrowed.neighbours_of is not None:
            near = [other for name in narrowed.neighbours_of for other in neighbours(reader.tree, name)]
            reader.spend(limits.NAMES, len(near), narrowed.position)
            chosen = near if narrowed.in_ is None else filter(set(near).__contains__, chosen)
        if narrowed.capital_of is not None:
            players = [table_in(reader.tree, "players", player) for player in narrowed.capital_of]
            capitals = [capital for player in players for capital in items_of(player.get("capital"))]
            chosen = [name for name in chosen if name in capitals]
        return [name for name in chosen if _fits(table_in(territories.get(name)), narrowed)]


def _fits(territory: Table, wanted: PlaceFilter) -> bool:
    owner = territory.get("owner")
    return (
        (wanted.originally is None or territory.get("originally", owner) in wanted.originally)
        and (wanted.starts_with is None or owner in wanted.starts_with)
        and (wanted.worth is None or wanted.worth.allows(int(str(printed(territory, "value") or "") or 0)))
        and (wanted.kind is None or (territory.get("sea") == "true") == (wanted.kind == "sea"))
        and (wanted.city is None or (territory.get("city") == "true") == wanted.city)
        and (wanted.terrain is None or wanted.terrain in items_of(territory.get("terrain")))
    )


class PlayerFilter(Record):
    in_: Selection | None = key(_PLAYERS, "Start from these, and narrow them down with the other keys.")
    side: Ref | None = key(Name("side"), "A side's players, even where a player has the side's name.")
    opponents_of: Selection | None = key(_PLAYERS, "The powers that share no side with these.")
    except_: tuple[str, ...] = key(_PLAYERS, "Leave these out.", ())


class Players(Selector):
    words = section = "players"
    kinds: tuple[str, ...] = ("player", "side", "player group")
    narrowing = Fields(PlayerFilter, "a choice of players", whole=True)

    def members(self, group: Ref, reader: Reader) -> list[str]:
        players = table_in(reader.tree, "players")
        if group.kind == "side":
            return [name for name in players if group in items_of(table_in(players, name).get("side"))]
        if group in table_in(reader.tree, "teams"):
            return list(self.build(table_in(reader.tree, "teams")[group], reader))
        return list(players) if group == "everyone" else _powers(players)

    def narrow(self, narrowed: PlayerFilter, reader: Reader) -> Iterable[str]:
        players = table_in(reader.tree, "players")
        chosen = list(players if narrowed.in_ is None else narrowed.in_)
        if narrowed.side:
            chosen = list(filter(set(self._members(narrowed.side, reader)).__contains__, chosen))
        powers = set(_powers(players))
        for other in narrowed.opponents_of or ():
            sides = items_of(table_in(players, other).get("side"))
            friends = {
                other,
                *(name for side in sides if isinstance(side, Ref) for name in self._members(side, reader)),
            }
            chosen = [name for name in chosen if name not in friends and name in powers]
        return chosen


class Owners(Players):
    """Players, or `Neutral` for nobody."""

    kinds = (*Players.kinds, "no player")

    def members(self, group: Ref, reader: Reader) -> list[str]:
        return [group] if group.kind == "no player" else super().members(group, reader)


def _powers(players: Table) -> list[str]:
    return [name for name in players if table_in(players, name).get("optional") != "true"]


class UnitFilter(Record):
    in_: Selection | None = key(_UNITS, "Start from these, and narrow them down with the other keys.")
    except_: tuple[str, ...] = key(_UNITS, "Leave these out.", ())


class Units(Selector):
    words, section = "unit types", "units"
    kinds = ("unit", "unit group")
    narrowing = Fields(UnitFilter, "a choice of units", whole=True)

    def members(self, group: Ref, reader: Reader) -> list[str]:
        if group in table_in(reader.tree, "unit_groups"):
            return list(self.build(table_in(reader.tree, "unit_groups")[group], reader))
        units = table_in(reader.tree, "units")
        return [name for name in units if group in _groups_of(table_in(units, name))]

    def narrow(self, narrowed: UnitFilter, reader: Reader) -> Iterable[str]:
        return table_in(reader.tree, "units") if narrowed.in_ is None else narrowed.in_


def printed(entry: Table, key: str) -> Node | None:
    """A key of a territory or unit. The engine option that it stands for wins, as it does in the game."""
    given = items_of(table_in(entry, "options").get(OPTION_OF_KEY.get(key, "")))
    return given[-1] if given and isinstance(given[-1], Text) and given[-1].isdecimal() else entry.get(key)


def _groups_of(unit: Table) -> list[str]:
    """Factories, bases and helpers are in no group but `all units`; a ship that only carries is no warship."""
    options = table_in(unit, "options")
    fixed = [options.get("isFactory"), options.get("isInfrastructure"), unit.get("helper")]
    if any("true" in items_of(value) for value in fixed):
        return ["all units"]
    kind = unit.get("kind", "land")
    only_carries = ("transportCapacity" in options or _carries_troops(unit)) and printed(unit, "attack") in (None, "0")
    return ["all units", f"{kind} units", *(["warships"] if kind == "sea" and not only_carries else [])]


def _carries_troops(unit: Table) -> bool:
    return bool(unit.get("carries")) and unit.get("defense", "0") == "0"


PLACES: Selector = Places()
PLAYERS: Selector = Players()
OWNERS: Selector = Owners()
UNITS: Selector = Units()


class BySelection(Shape[list[tuple[Selection, T]]]):
    """A mapping whose keys name one thing or a group of them: pairs of the expanded key and its value."""

    takes = (Table,)

    def __init__(self, selector: Selector, value: Shape[T]) -> None:
        self.selector, self.mapping = selector, MapOf(value, Name(*selector.kinds))
        self.words = f"a mapping from {selector.words} to {value.words}"

    def _clean(self, node: Table, reader: Reader) -> Node:
        return self.mapping.clean(node, reader)

    def _build(self, node: Table, reader: Reader) -> list[tuple[Selection, T]]:
        return [(self.selector.build(name, reader), value) for name, value in self.mapping.build(node, reader).items()]

    def schema(self, definitions: Schema) -> Schema:
        return self.mapping.schema(definitions)
