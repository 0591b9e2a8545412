"""A change to a unit type for some players, or in some territories. The engine keeps one set of values for a type.

- What counts only in its owner's turn, such as attack and move, is set anew before each player's steps.
- Defence for a player is a support that each of its units gives to one of its own type.
- Strength in a territory is a terrain. That serves every owner, so it is set by who attacks, or who stands there.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from hashlib import blake2b

from triplea_gen.compiler.context import Lowering, option, slug
from triplea_gen.compiler.effects.planning import Planning
from triplea_gen.compiler.layers import Cell, Key, Write, cells_of
from triplea_gen.compiler.pending import Lines, Narrowed
from triplea_gen.compiler.plan import Branch, Job, Operation, Plan, SetFlag
from triplea_gen.diagnostics import limits
from triplea_gen.diagnostics.findings import Position
from triplea_gen.diagnostics.prose import spoken_list
from triplea_gen.diagnostics.suggest import choice_hint
from triplea_gen.game import model, vocabulary
from triplea_gen.language import facts, logic
from triplea_gen.language.logic import Flag, Predicate, all_of, any_of
from triplea_gen.language.nouns import plural
from triplea_gen.language.printed import Figure
from triplea_gen.language.spec.effects import Change
from triplea_gen.language.steps import Slot

IN_ITS_OWN_TURN = (
    *("attack", "movement", "attackRolls", "bombard", "canBombard", "canBlitz", "isMarine", "canInvadeOnlyFrom"),
    *("bombingBonus", "bombingMaxDieSides", "isStrategicBomber", "canEscort", "airAttack", "isKamikaze"),
    *("canNotMoveDuringCombatMove", "isLandTransport", "canProduceXUnits", "maxBuiltPerPlayer"),
)
_TERRAIN_OPTIONS = {"attack": "combatOffenseEffect", "defense": "combatDefenseEffect"}
_OWN_STEPS = ("purchase", "combat move", "airborne move", "battle", "noncombat move", "place")
_STARTED, _STALE = "some values are a player's own", "supports are out of date"
_REST = ""  # Stands for the players, or the territories, that no change singles out.


def written_value(lowering: Lowering, kind: str, target: str, name: str) -> Lines:
    """At set-up. An empty line clears an option."""
    lines, spec = tuple(lowering.written(kind, target, name)), vocabulary.option_spec(kind, name)
    if spec is None or spec.appends:
        return lines or ("",)
    return lines[-1:] or (spec.default or "",)


def note(planning: Planning, change: Change, write: Write[Lines]) -> None:
    lowering, meaning = planning.lowering, planning.lowering.scope.meaning
    for each in change.options:
        if not vocabulary.option_spec("UnitAttachment", each.name):
            hint = choice_hint(each.name, ["defense", *IN_ITS_OWN_TURN])
            raise lowering.fail(each.at, f"a unit has no option '{each.name}'", hint, "unknown-name")
        if change.in_ is not None and each.name not in _TERRAIN_OPTIONS:
            hint = "`in` takes attack and defense; a base with the option givesMovement speeds up units beside it"
            raise lowering.fail(each.at, f"no engine can change {each.name} in some territories only", hint)
        if each.name not in ("defense", *IN_ITS_OWN_TURN) or change.add:
            hint = "add a unit that is `like` this one, and `sell` it to them or `replace` theirs with it"
            raise lowering.fail(each.at, f"no engine can change {each.name} for some players only", hint)
        if each.name in _TERRAIN_OPTIONS and not each.value.isdecimal():
            raise lowering.fail(each.at, f"{each.name} is a whole number, not '{each.value}'", "write a number here")
    players, places = (None if each is None else tuple(meaning.some(each)) for each in (change.for_, change.in_))
    lowering.pending.narrowed.append(Narrowed(write, players, places))
    movers = {step.player for step in lowering.scope.sequence.of_phase("combat move", "noncombat move", "battle")}
    for each in change.options if players and movers.isdisjoint(players) else ():
        if each.name in ("attack", "movement"):
            message = f"this {each.name} counts only when its player moves or attacks, and none of these ever does"
            lowering.warn(change.where("for"), message, "name the player in whose turn these units move")
    if players and places and any(each.name == "defense" for each in change.options):
        units = spoken_list(map(plural, change.units or ()))
        how = f"Allied {units} that defend in the same territory as theirs share the change."
        planning.approximate(change.where("in"), "no engine can tell whose units a territory's bonus is for", how)


@dataclass
class _Value:
    """One option of one unit type. Players and territories are in classes that the changes treat alike."""

    unit: str
    name: str
    at: Position
    players: dict[str, list[str]]  # By the first of each class.
    places: dict[str, list[str]]
    first: Lines
    cells: dict[Key, Cell[Lines]] = field(default_factory=dict)

    def cases(self, player: str, place: str) -> dict[Lines, Predicate]:
        key = (self.unit, self.name, player, place)
        found = self.cells[key].cases(key) if key in self.cells else {None: logic.TRUE}
        values = dict.fromkeys(value or self.first for value in found)
        return {each: any_of(test for value, test in found.items() if (value or self.first) == each) for each in values}

    def steps(self, start: tuple[str, str], end: tuple[str, str]) -> dict[int, Predicate]:
        """Each difference that there can be between two classes' values."""
        if self.cells.get((self.unit, self.name, *start)) is self.cells.get((self.unit, self.name, *end)):
            return {0: logic.TRUE}
        tests: dict[int, list[Predicate]] = {}
        for low, below in self.cases(*start).items():
            for high, above in self.cases(*end).items():
                tests.setdefault(int(high[-1] or 0) - int(low[-1] or 0), []).append(all_of([below, above]))
        return {step: any_of(each) for step, each in tests.items()}

    def class_of(self, player: str) -> str:
        return next((first for first, players in self.players.items() if player in players), _REST)


def _classes(groups: Iterable[Sequence[str] | None]) -> dict[str, list[str]]:
    memberships: dict[str, list[int]] = {}
    for index, group in enumerate(groups):
        for name in group or ():
            memberships.setdefault(name, []).append(index)
    alike: dict[tuple[int, ...], list[str]] = {}
    for name, indexes in memberships.items():
        alike.setdefault(tuple(indexes), []).append(name)
    return {names[0]: names for names in alike.values()}


def _track(lowering: Lowering) -> list[_Value]:
    """Have flags say which change counts for each class."""
    narrowed, values = lowering.pending.narrowed, {}
    for key in dict.fromkeys(key for each in narrowed for key in each.write.values):
        theirs = [each for each in narrowed if key in each.write.values]
        players, places = _classes(each.players for each in theirs), _classes(each.places for each in theirs)
        first = written_value(lowering, "UnitAttachment", key[1], key[2])
        values[key] = _Value(key[1], key[2], theirs[0].write.at, players, places, first)
    writes: list[Write[Lines]] = []
    for write, for_players, in_places in [
        *narrowed,
        *(Narrowed(each, None, None) for each in lowering.pending.changes),
    ]:
        spread: dict[Key, Lines] = {
            (*key[1:], player, place): lines
            for key, lines in write.values.items()
            if key in values
            for player in (_REST, *values[key].players)
            for place in (_REST, *values[key].places)
            if (for_players is None or player in for_players) and (in_places is None or place in in_places)
        }
        if spread:
            writes.append(replace(write, values=spread))
            write.gap.body += [SetFlag(_STARTED, True), SetFlag(_STALE, True)]
    cells = cells_of(writes)
    for cell in cells:
        lowering.spend(limits.EFFECTS, len(cell.keys) * len(cell.writes) ** 2, cell.writes[0].at)
        for write in cell.writes:
            write.gap.body += cell.marking(write)
        lowering.pending.first += cell.endings(lambda _: [SetFlag(_STALE, True)])
    by_key = {key: cell for cell in cells for key in cell.keys}
    return [replace(value, cells=by_key) for value in values.values()]


def settle_strengths(lowering: Lowering) -> None:
    if not lowering.pending.narrowed:
        return
    values, sequence = _track(lowering), lowering.scope.sequence
    for value in values:
        if read_at := lowering.scope.meaning.figures_read.get(Figure(value.unit, value.name)):
            message = f"this does not see the {value.name} that {value.at} gives with `for` or `in`"
            lowering.warn(read_at, message, "count by number, or make that a unit of its own with `like`")
    at, defences = values[0].at, [value for value in values if value.name == "defense"]
    steps = [step for step in sequence.of_phase(*_OWN_STEPS) if step.player]
    fights = [step for step in steps if step.phase in ("combat move", "battle")]
    garrisons = [player for value in defences if value.places for names in value.players.values() for player in names]

    def add(name: str, test: Predicate, body: list[Plan], slots: Iterable[Slot]) -> None:
        if body and (moments := list(slots)):
            lowering.pending.last.append(Job(f"triggerAttachment_{slug(name)}", at, test, body, moments))

    for player in dict.fromkeys(str(step.player) for step in steps):
        own = [plan for value in values if value.name != "defense" for plan in _for_the_mover(lowering, value, player)]
        add(
            f"values of {player}",
            Flag(_STARTED),
            own,
            (Slot("before", step) for step in steps if step.player == player),
        )
        foes = [plan for other in dict.fromkeys(garrisons) for plan in _note_whether_it_defends(other, player)]
        add(
            f"foes of {player}",
            Flag(_STARTED),
            foes,
            (Slot("before", step) for step in fights if step.player == player),
        )
    supports = [plan for value in defences for plan in _supports(lowering, value)]
    add(
        "own defence",
        Flag(_STALE),
        [SetFlag(_STALE, False), *supports] if supports else [],
        (Slot("before", step) for step in fights),
    )
    grounds = [
        plan for value in defences for place in value.places for plan in _defended_ground(lowering, value, place)
    ]
    add("local defence", Flag(_STARTED), grounds, (Slot("before", step) for step in fights))


def _note_whether_it_defends(player: str, mover: str) -> list[Plan]:
    flag = f"{player} may defend"
    at_war = logic.FALSE if player == mover else logic.AtWar(player, (mover,))
    return [Branch(at_war, [SetFlag(flag, True)], [SetFlag(flag, False)])]


def _for_the_mover(lowering: Lowering, value: _Value, mover: str) -> Iterator[Plan]:
    player, at = value.class_of(mover), value.at
    for lines, test in value.cases(player, _REST).items() if value.players else ():
        spec = vocabulary.option_spec("UnitAttachment", value.name)
        afresh = "-reset-" if not lines[0] or (spec and spec.appends) else ""
        settings = [option("unitProperty", value.name, at, line) for line in (afresh + lines[0], *lines[1:])]
        yield Branch(
            test, [Operation("unitProperty", [option("unitType", value.unit, at), *settings], writes=facts.NONE)]
        )
    for place, places in value.places.items():
        for step, test in value.steps((player, _REST), (player, place)).items():
            yield Branch(test, [_on_terrain(value, [_terrain(lowering, value, places)], step)])


def _supports(lowering: Lowering, value: _Value) -> Iterator[Plan]:
    at = value.at
    for first, players in value.players.items():
        for step, test in value.steps((_REST, _REST), (first, _REST)).items():
            if not step:
                continue
            kind = slug("own defence", value.unit, "plus" if step > 0 else "minus", str(abs(step)))
            name = f"supportAttachment_{kind}"
            lowering.pending.supports.add(name)
            if not lowering.find("UnitSupportAttachment", value.unit, name):
                values = {"unitType": value.unit, "faction": "allied", "side": "defence", "dice": "strength"}
                values |= {"bonus": str(step), "number": "1", "bonusType": kind}
                lowering.attach(
                    "UnitSupportAttachment", value.unit, at, [option(*each, at) for each in values.items()], name
                )
            # One player at a time: the engine keeps only the last of one trigger's changes to a support.
            joins, leaves = (
                [
                    Operation("support", [option("support", line, at)], (player,), writes=facts.NONE)
                    for player in players
                ]
                for line in (name, f"-{name}")
            )
            yield Branch(test, [*joins], [*leaves])


def _defended_ground(lowering: Lowering, value: _Value, place: str) -> Iterator[Plan]:
    usual, places = value.steps((_REST, _REST), (_REST, place)), value.places[place]
    special = {first: value.steps((first, _REST), (first, place)) for first in value.players}
    special = {first: steps for first, steps in special.items() if steps.keys() | usual.keys() != {0}}
    lowering.spend(limits.EFFECTS, len(places) * sum(map(len, special.values())), value.at)
    groups = [[each] for each in places] if special else [places]
    terrains = {group[0]: _terrain(lowering, value, group) for group in groups}
    for step, test in usual.items():
        yield Branch(test, [_on_terrain(value, list(terrains.values()), step)])
    for first, steps in special.items():
        for step, test in steps.items():
            if step or usual.keys() != {0}:
                sieges = [
                    Branch(_besieged(lowering, value, first, [each]), [_on_terrain(value, [terrains[each]], step)])
                    for each in places
                ]
                yield Branch(all_of([test, _besieged(lowering, value, first, places)]), [*sieges])


def _besieged(lowering: Lowering, value: _Value, first: str, places: Sequence[str]) -> Predicate:
    return any_of(
        all_of([Flag(f"{player} may defend"), logic.Present((player,), "direct", tuple(places), (value.unit,), 1, 1)])
        for player in value.players[first]
    )


def _terrain(lowering: Lowering, value: _Value, places: Sequence[str]) -> str:
    """A helper terrain on just these territories, which does nothing until it is told."""
    name = f"Bonus_{slug(places[0])}"
    name += f"_{blake2b(repr(list(places)).encode(), digest_size=2).hexdigest()}" if len(places) > 1 else ""
    if name not in lowering.pending.terrains:
        lowering.pending.terrains[name] = places
        lowering.game.territory_effects.append(model.Named(name, at=value.at))
        idle = option("combatDefenseEffect", value.unit, value.at, 0)
        lowering.attach("TerritoryEffectAttachment", name, value.at, [idle])
        for place in places:
            bare = [] if lowering.find("TerritoryAttachment", place) else [option("production", 0, value.at)]
            lowering.attach("TerritoryAttachment", place, value.at, [*bare, option("territoryEffect", name, value.at)])
    return name


def _on_terrain(value: _Value, terrains: Sequence[str], step: int) -> Operation:
    setting = option("territoryEffectProperty", _TERRAIN_OPTIONS[value.name], value.at, f"{step}:{value.unit}")
    return Operation(
        "territoryEffectProperty", [option("territoryEffects", terrains, value.at), setting], writes=facts.NONE
    )


def report_wiped_terrain(lowering: Lowering) -> None:
    for write in lowering.pending.changes:
        touched = [key[1] for key in write.values if key[0] == "territories" and key[2] == "territoryEffect"]
        if not write.adds and any(
            place in places for places in lowering.pending.terrains.values() for place in touched
        ):
            message = "this would also wipe out a change of strength `in` these territories"
            lowering.fail(write.at, message, "add the terrain with `add: true`, or change the terrain's own options")
