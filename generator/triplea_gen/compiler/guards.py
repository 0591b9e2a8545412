"""Cheap tests in front of costly ones.

The engine tests every part of a condition, whatever the first part says, and each new part costs it more than the last.
It looks at a called trigger's conditions only when the call is reached. So a guard, which holds whenever the costly
test does, goes on a trigger in front of it. A guard changes no result.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, chain, groupby
from math import ceil
from typing import TypeGuard

from triplea_gen.compiler.plan import Branch, Job, Plan
from triplea_gen.game.model import Game
from triplea_gen.language import facts, logic
from triplea_gen.language.logic import TRUE, Predicate, Present

_CHEAP = 8  # A test of up to this many conditions needs no guard.
_MODEST = 40  # One of more is tested only where it is needed, and never as a guard for others.
_LONG_RUN, _GROUP = 12, 10  # In territories: when tests of one kind get a common guard, and how many share one.
_SHORT_RUN = 3  # Of tests that all fail at set-up, and so usually do.


class Guards:
    def __init__(self, game: Game) -> None:
        self._owners = {each.territory: each.player for each in game.owners}
        self._sizes: dict[str, int] = {}
        self._guards: dict[str, Predicate] = {}

    def guarded(self, job: Job) -> Job:
        if job.stands_alone:
            return job
        test, body = self._behind_a_guard(job.test, self._plans(job.body))
        return replace(job, test=test, body=body)

    def is_modest(self, test: Predicate) -> bool:
        """Testing it once more costs little, and changes nothing. A raw condition may roll dice."""
        return test is not TRUE and self._size(test) <= _MODEST and not test.reads >= facts.ANYTHING

    def _plans(self, plans: Sequence[Plan]) -> list[Plan]:
        guarded = [self._branch(plan) if isinstance(plan, Branch) else plan for plan in plans]
        grouped = [plan for kind, run in groupby(guarded, _kind_of_run) for plan in _grouped(list(run), kind)]
        return [
            plan for who, run in groupby(grouped, self._would_be_conquerors) for plan in _if_any_held(list(run), who)
        ]

    def _would_be_conquerors(self, plan: Plan) -> tuple[str, ...]:
        """The players who must take some land before the plan does anything, if there are such."""
        land = _land_needed_by(plan)
        is_foreign = land and not any(self._owners.get(place) in land.players for place in land.territories)
        return land.players if land and is_foreign else ()

    def _branch(self, branch: Branch) -> Branch:
        if branch.each is not None:  # The engine would test whatever stands inside only once.
            return branch
        branch = replace(branch, body=self._plans(branch.body), otherwise=self._plans(branch.otherwise))
        if branch.otherwise or not (split := self._split(branch.test)):
            return branch
        guard, rest = split
        return Branch(guard, [replace(branch, test=rest)])

    def _behind_a_guard(self, test: Predicate, body: list[Plan]) -> tuple[Predicate, list[Plan]]:
        split = self._split(test)
        return (split[0], [Branch(split[1], body)]) if split else (test, body)

    def _split(self, test: Predicate) -> tuple[Predicate, Predicate] | None:
        """A guard and what is left to test behind it, where that is worth one more trigger."""
        if self._size(test) <= _CHEAP or test.reads >= facts.ANYTHING:
            return None
        guard = self._guard(test)
        settled = {part.digest for part in _conjuncts(guard)}
        rest = logic.all_of(part for part in _conjuncts(test) if part.digest not in settled)
        # "Not yet done" holds for as long as the test matters.
        is_telling = not all(part is TRUE or _is_unset_flag(part) for part in _conjuncts(guard))
        return (guard, rest) if is_telling and self._size(rest) > max(_CHEAP, self._size(guard)) else None

    def _size(self, test: Predicate) -> int:
        """Roughly, in conditions. A part that stands twice counts twice."""
        if test.digest not in self._sizes:
            if isinstance(test, logic.UnitTotal):
                size = sum(ceil(test.at_least / weight) for weight in {weight for _, weight in test.weights})
                size *= min(len(test.territories), 3)
            else:
                size = 1 + sum(map(self._size, test.parts))
            self._sizes[test.digest] = min(size, 1_000_000)
        return self._sizes[test.digest]

    def _guard(self, test: Predicate) -> Predicate:
        """A small test that holds whenever this one does."""
        if test.digest not in self._guards:
            self._guards[test.digest] = test if self._size(test) <= _CHEAP else self._weakened(test)
        return self._guards[test.digest]

    def _weakened(self, test: Predicate) -> Predicate:
        match test:
            case logic.AllOf():
                guards = sorted(map(self._guard, _conjuncts(test)), key=self._size)
                totals = accumulate(map(self._size, guards))
                return logic.all_of(guard for guard, total in zip(guards, totals, strict=True) if total < _MODEST)
            case logic.AnyOf():
                return _any_present([_units_needed(self._guard(part)) for part in test.tests])
            case logic.Ever():
                return logic.any_of([logic.Flag(test.flag), self._guard(test.test)])
            case logic.UnitTotal() if test.weights:
                fewest = ceil(test.at_least / max(weight for _, weight in test.weights) / len(test.territories))
                units = tuple(unit for unit, _ in test.weights)
                return Present(test.players, test.stance, test.territories, units, fewest, 1)
            case logic.Sum():
                return self._enough_land(test)
            case _:
                return TRUE

    def _enough_land(self, total: logic.Sum) -> Predicate:
        """Land is worth the number of territories worth 1 or more, plus the number worth 2 or more, and so on.

        Each of those counts gets a share of what is missing at set-up. The total needs some count to pass its share.
        """
        held = [(test, weight) for test, weight in total.terms if isinstance(test, logic.Controls)]
        whose = held[0][0].players if held else ()
        worth: Counter[str] = Counter()
        for test, weight in held:
            if (test.players, test.stance, len(test.territories), test.at_least) == (whose, "direct", 1, 1):
                worth[test.territories[0]] += weight
        allowed = total.least - 1 - (sum(term.weight for term in total.terms) - worth.total())
        at_first = sum(value for place, value in worth.items() if self._owners.get(place) in whose)
        values = sorted(set(worth.values()))
        if allowed < at_first or at_first == worth.total() or len(values) > 2 * _CHEAP:
            return TRUE
        tests: list[Predicate] = []
        for value in values:
            places = tuple(place for place in worth if worth[place] >= value)
            own = sum(self._owners.get(place) in whose for place in places)
            share = own + (len(places) - own) * (allowed - at_first) // (worth.total() - at_first)
            tests += [logic.Controls(whose, "direct", places, share + 1)] if share < len(places) else []
        return logic.any_of(tests)


def _conjuncts(test: Predicate) -> Iterator[Predicate]:
    if isinstance(test, logic.AllOf):
        for part in test.tests:
            yield from _conjuncts(part)
    else:
        yield test


def _is_unset_flag(test: Predicate) -> bool:
    return isinstance(test, logic.Not) and isinstance(test.test, logic.Flag)


def _units_needed(test: Predicate) -> Present | None:
    return next((part for part in _conjuncts(test) if isinstance(part, Present)), None)


def _any_present(tests: Sequence[Present | None]) -> Predicate:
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
    return _units_needed(plan.test) if _is_optional(plan) else None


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
    size = ceil(len(places) / ceil(len(places) / _GROUP))
    groups = (chain.from_iterable(places[start : start + size]) for start in range(0, len(places), size))
    return _grouped([_if_any_needed(list(group)) for group in groups], kind)


def _if_any_needed(plans: list[Plan]) -> Plan:
    return Branch(_any_present([_needed_by(plan) for plan in plans]), plans)


def _land_needed_by(plan: Plan) -> logic.Controls | None:
    parts = _conjuncts(plan.test) if _is_optional(plan) else ()
    held = (part for part in parts if isinstance(part, logic.Controls))
    return next((part for part in held if part.stance == "direct" and part.at_least > 0), None)


def _if_any_held(run: list[Plan], players: tuple[str, ...]) -> list[Plan]:
    if not players or len(run) < _SHORT_RUN:
        return run
    size = ceil(len(run) / ceil(len(run) / _LONG_RUN))
    guarded: list[Plan] = []
    for group in (run[start : start + size] for start in range(0, len(run), size)):
        places = (place for land in filter(None, map(_land_needed_by, group)) for place in land.territories)
        guarded.append(Branch(logic.Controls(players, "direct", tuple(dict.fromkeys(places)), 1), group))
    return guarded
