"""One guard in front of a run of like tests, such as a `for_each` over territories makes.

Each call costs the engine more than a small test does. If none of a run's tests holds as it begins, nothing in it
happens, and so none can come to hold. Most of a board stays as it was set up, so the set-up tells which tests are rare.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, groupby
from math import ceil
from typing import TypeGuard, TypeVar

from triplea_gen.compiler.plan import Branch, Operation, Plan, every_part, tests_in, writes_of
from triplea_gen.game.model import Game
from triplea_gen.language import facts, logic
from triplea_gen.language.logic import TRUE, Predicate, Present

_Item = TypeVar("_Item")
_LONG_RUN, _GROUP = 12, 10  # In territories: when tests of one kind get a common guard, and how many share one.
_SHORT_RUN = 4  # Of tests that all fail at set-up, and so usually do.


class Runs:
    def __init__(self, game: Game) -> None:
        self._sides: dict[str, set[str]] = defaultdict(set)
        for member in game.alliances:
            self._sides[member.alliance].add(member.player)
        self._owners = {each.territory: each.player for each in game.owners}
        self._units: dict[str, set[tuple[str | None, str]]] = defaultdict(set)
        for each in game.placements:
            self._units[each.territory].add((each.owner, each.unit))

    def guarded(self, plans: Sequence[Plan]) -> list[Plan]:
        grouped = [plan for kind, run in groupby(plans, _kind_of_run) for plan in self._rare_last(list(run), kind)]
        runs = groupby(grouped, lambda plan: (land := self._conquest_needed_by(plan)) and (land.players, land.stance))
        return [plan for who, run in runs for plan in (self._if_any_conquered(list(run)) if who else run)]

    def _rare_last(self, run: list[Plan], kind: object) -> list[Plan]:
        """Where their order does not matter, the tests that fail at set-up all go behind one guard."""
        rare = [plan for plan in run if self._finds_nothing_at_first(plan)]
        if len(rare) < _LONG_RUN or (len(rare) < len(run) and not _works_in_any_order(run)):
            return _grouped(run, kind)
        usual = [plan for plan in run if not self._finds_nothing_at_first(plan)]
        groups = _grouped(rare, kind)
        return [*_grouped(usual, kind), *([_if_any_needed(groups)] if len(groups) >= _SHORT_RUN else groups)]

    def _finds_nothing_at_first(self, plan: Plan) -> bool:
        """Friends and enemies change, so for those anybody's units count."""
        needed = _needed_by(plan)
        return needed is not None and not any(
            unit in needed.units and (needed.stance != "direct" or owner in needed.players)
            for place in needed.territories
            for owner, unit in self._units[place]
        )

    def _conquest_needed_by(self, plan: Plan) -> logic.Controls | None:
        """Foreign land, of which the players must take some before the plan does anything."""
        parts = conjuncts(plan.test) if _is_optional(plan) else ()
        for held in (part for part in parts if isinstance(part, logic.Controls) and part.stance != "enemy"):
            sides = [side for side in self._sides.values() if held.stance == "allied" and side & set(held.players)]
            friends = set(held.players).union(*sides)
            foreign = tuple(place for place in held.territories if self._owners.get(place) not in friends)
            spare = len(held.territories) - held.at_least  # So of any more than these, one is needed.
            if 0 <= spare < len(foreign):
                return replace(held, territories=foreign[-spare - 1 :], at_least=1)
        return None

    def _if_any_conquered(self, run: list[Plan]) -> list[Plan]:
        if len(run) < _SHORT_RUN:
            return run
        guarded: list[Plan] = []
        for group in _evenly(run, _LONG_RUN):
            needed = list(filter(None, map(self._conquest_needed_by, group)))
            places = tuple(dict.fromkeys(place for land in needed for place in land.territories))
            guarded.append(Branch(replace(needed[0], territories=places), group))
        return guarded


def _works_in_any_order(run: Sequence[Plan]) -> bool:
    """It rolls no dice, changes nothing that it tests, and only adds units or sets each territory's options once."""
    changed: set[facts.Fact] = set()
    for plan in run:
        own: set[facts.Fact] = set()
        for part in every_part([plan]):
            match part:
                case Branch(chance=None, each=None) | Operation(kind="placement"):
                    continue
                case Operation(kind="territoryProperty") if part.writes and changed.isdisjoint(part.writes):
                    own |= part.writes
                case _:
                    return False
        changed |= own
    written = writes_of(run)
    return not any(facts.disturb(written, test.reads) for test in tests_in(run))


def conjuncts(test: Predicate) -> Iterator[Predicate]:
    if isinstance(test, logic.AllOf):
        for part in test.tests:
            yield from conjuncts(part)
    else:
        yield test


def units_needed(test: Predicate) -> Present | None:
    return next((part for part in conjuncts(test) if isinstance(part, Present)), None)


def any_present(tests: Sequence[Present | None]) -> Predicate:
    """One condition that holds if any of these does."""
    known = [test for test in tests if test]
    if len(known) < len(tests) or len({(test.players, test.stance) for test in known}) != 1:
        return TRUE
    places = tuple(dict.fromkeys(place for test in known for place in test.territories))
    units = tuple(dict.fromkeys(unit for test in known for unit in test.units))
    return Present(known[0].players, known[0].stance, places, units, min(test.count for test in known), 1)


def _is_optional(plan: Plan) -> TypeGuard[Branch]:
    """It does nothing unless its test holds, and that test rolls no dice."""
    return isinstance(plan, Branch) and not (plan.otherwise or plan.each or plan.test.reads >= facts.ANYTHING)


def _needed_by(plan: Plan) -> Present | None:
    return units_needed(plan.test) if _is_optional(plan) else None


def _kind_of_run(plan: Plan) -> object:
    """Alike for plans that one guard can stand in front of, and None for a plan that none can."""
    if needed := _needed_by(plan):
        return needed.players, needed.stance
    return "flags" if _is_optional(plan) and isinstance(plan.test, logic.Flag) else None


def _grouped(run: list[Plan], kind: object) -> list[Plan]:
    """If none of a group's tests holds as it begins, nothing in it happens, and so none can come to hold."""
    if kind is None or len(run) < _LONG_RUN:
        return run
    if kind == "flags":
        return [Branch(logic.any_of(plan.test for plan in run if isinstance(plan, Branch)), run)]
    by_place = [list(plans) for _, plans in groupby(run, lambda plan: getattr(_needed_by(plan), "territories", ()))]
    if len(by_place) < _LONG_RUN:
        return run
    places = [[_if_any_needed(plans)] if len(plans) > _GROUP // 2 else plans for plans in by_place]
    return _grouped([_if_any_needed(list(chain.from_iterable(group))) for group in _evenly(places, _GROUP)], kind)


def _if_any_needed(plans: list[Plan]) -> Plan:
    return Branch(any_present([_needed_by(plan) for plan in plans]), plans)


def _evenly(items: list[_Item], most: int) -> list[list[_Item]]:
    size = ceil(len(items) / ceil(len(items) / most))
    return [items[start : start + size] for start in range(0, len(items), size)]
