"""Cheap tests in front of costly ones.

The engine tests every part of a condition, whatever the first part says, and each new part costs it more than the last.
It looks at a called trigger's conditions only when the call is reached. So a guard, which holds whenever the costly
test does, goes on a trigger in front of it. A guard changes no result.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate
from math import ceil

from triplea_gen.compiler.plan import Branch, Job, Plan
from triplea_gen.compiler.runs import Runs, any_present, conjuncts, units_needed
from triplea_gen.game.model import Game
from triplea_gen.language import facts, logic
from triplea_gen.language.logic import TRUE, Predicate, Present

_CHEAP = 8  # A test of up to this many conditions needs no guard.
_MODEST = 40  # One of more is tested only where it is needed, and never as a guard for others.


class Guards:
    def __init__(self, game: Game) -> None:
        self._owners = {each.territory: each.player for each in game.owners}
        self._runs = Runs(game)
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
        return self._runs.guarded(guarded)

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
        settled = {part.digest for part in conjuncts(guard)}
        rest = logic.all_of(part for part in conjuncts(test) if part.digest not in settled)
        # "Not yet done" holds for as long as the test matters.
        is_telling = not all(part is TRUE or _is_unset_flag(part) for part in conjuncts(guard))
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
                guards = sorted(map(self._guard, conjuncts(test)), key=self._size)
                totals = accumulate(map(self._size, guards))
                return logic.all_of(guard for guard, total in zip(guards, totals, strict=True) if total < _MODEST)
            case logic.AnyOf():
                return any_present([units_needed(self._guard(part)) for part in test.tests])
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


def _is_unset_flag(test: Predicate) -> bool:
    return isinstance(test, logic.Not) and isinstance(test.test, logic.Flag)
