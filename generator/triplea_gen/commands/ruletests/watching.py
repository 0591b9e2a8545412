"""Watch a game, step by step, for breaches of what must always hold. Playtests and rule tests do it alike."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple, cast

from triplea_gen.commands.ruletests.always import Case, Invariant, Invariants, read_invariants
from triplea_gen.commands.ruletests.helpers import BLOCK_NOBODY, UNASKED, Helpers
from triplea_gen.commands.ruletests.judge import Judge, unit_words
from triplea_gen.commands.ruletests.rejudging import StandingJudge
from triplea_gen.compiler.compiled import CompiledVariant, scope_of
from triplea_gen.engine.records import Impossible, UnitCounts
from triplea_gen.game.compiled import CompiledGame
from triplea_gen.language import logic
from triplea_gen.language.scope import Scope

if TYPE_CHECKING:
    from triplea_gen.engine.session import Session


class Broken(NamedTuple):
    label: str
    expected: str
    found: str


@dataclass(frozen=True)
class Watchlist:
    """What must hold in one game. A game file has no scope, and no invariants."""

    scope: Scope | None
    invariants: Sequence[Invariant]
    helpers: Helpers
    unasked: Sequence[str]
    left_out: Mapping[str, str]
    first_round: int

    @classmethod
    def of(cls, compiled: CompiledGame) -> "Watchlist":
        """Faults in `always` go to the variant's findings."""
        invariants = read_invariants(compiled) if isinstance(compiled, CompiledVariant) else Invariants()
        scope, helpers, first_round = scope_of(compiled), Helpers.of(compiled), compiled.game.round_offset + 1
        return cls(scope, invariants.held, helpers, invariants.unasked, invariants.left_out, first_round)

    @property
    def labels(self) -> list[str]:
        return [*(each.label for each in self.invariants), *self.unasked]


class Watch:
    """Stands in for a game, and looks at it after each step and each move of helpers. A label is reported once."""

    def __init__(
        self, game: "Session", watchlist: Watchlist, labels: Collection[str], report: Callable[[Broken], None]
    ) -> None:
        self._game, self._helpers, self._report = game, watchlist.helpers, report
        self._unbroken, self._unasked = set(labels), watchlist.unasked
        self._invariants = [each for each in watchlist.invariants if each.label in labels]
        tests = [test for each in self._invariants for case in each.cases for test in (case.premise, case.test)]
        self._memories = [part for part in logic.walk(logic.AllOf(tuple(tests))) if isinstance(part, logic.Ever)]
        self._remembered: set[str] = set()
        self._first_round = watchlist.first_round
        self.unchecked = {each.label for each in self._invariants}  # Those whose `after` and `if` have yet to come.
        scope = watchlist.scope
        self._standing = StandingJudge(game, scope, self._remembered, tests) if scope and tests else None
        self._start = self.position = game.snapshot()  # `position` is as the last step left it.

    def __getattr__(self, method: str) -> Any:
        return getattr(self._game, method)

    @property
    def game(self) -> "Session":
        return cast("Session", self)

    def unbroken(self) -> int:
        return len(self._unbroken)

    def drop_unfitting(self) -> list[Broken]:
        """Stop watching what is inherited and does not hold even now: the variant has plainly changed it."""
        judge = self._judge(self._game.round())
        inherited = [each for each in self._invariants if each.is_inherited]
        unfitting = [broken for each in inherited if judge and (broken := self._breach(each, judge, None))]
        self._unbroken -= {broken.label for broken in unfitting}
        return unfitting

    def look(self, after_step: str | None = None, in_round: int | None = None) -> None:
        judge = self._judge(self._game.round() if in_round is None else in_round)
        self._note_unasked(self._helpers.in_position(self._start, self.position))
        for invariant in self._invariants:
            if judge and invariant.label in self._unbroken and (broken := self._breach(invariant, judge, after_step)):
                self._note(broken)

    def play_step(self) -> None:
        step, runs, began = self._game.step(), self._game.will_run(), self.position
        round = self._game.round()
        self._game.play_step()
        if runs:
            self.look(step.name, round)
            if step.kind == "battle" and step.player:
                self._note_unasked(self._helpers.after_battles(step.player, began, self.position))

    def play_to_any(self, steps: Collection[str], round: int | None = None, most: int | None = None) -> bool:
        last_round, played = self._game.round() + 1 if round is None else round, 0
        while self._game.round() <= last_round:
            if self._game.step().name in steps and self._game.will_run() and round in (None, self._game.round()):
                return True
            if played == most:
                return False
            self.play_step()
            played += 1
        raise Impossible(f"{' or '.join(sorted(steps))} does not run in what is left of round {last_round}")

    def move(
        self, units: UnitCounts, route: Sequence[str], airlift: bool = False, player: str | None = None
    ) -> str | None:
        refusal = self._move(units, route, airlift, player)
        is_suspect = refusal and self._helpers.units and BLOCK_NOBODY in self._unbroken and player is None
        if is_suspect and (blockers := self._game.blockers(self._helpers.units, units, route, airlift)):
            place, kind = blockers[0]
            found = f"the {kind} in {place} stopped {unit_words(units)} on the way from {route[0]} to {route[-1]}"
            self._note_unasked([(BLOCK_NOBODY, found)])
        return refusal

    def _move(self, units: UnitCounts, route: Sequence[str], airlift: bool, player: str | None) -> str | None:
        if not self._helpers.inert.issuperset(units):
            return self._game.move(units, route, airlift, player)
        self._game.begin_step()
        before = self._game.snapshot()
        refusal = self._game.move(units, route, airlift, player)
        if refusal is None:
            mover = player or str(self._game.step().player)
            self._note_unasked(self._helpers.after_move(mover, before, self._game.snapshot()))
        return refusal

    def _judge(self, round: int) -> Judge | None:
        if (judge := self._standing) is None:
            self.position = self._game.snapshot()
            return None
        judge.look_again(round)
        self.position = judge.now
        self._remembered.update([memory.digest for memory in self._memories if judge.holds(memory)])
        return judge

    def _breach(self, invariant: Invariant, judge: Judge, step: str | None) -> Broken | None:
        for case in invariant.cases:
            is_due = case.steps is None or step in case.steps or (case.at_set_up and not step and self._is_at_set_up())
            if is_due and judge.holds(case.premise):
                self.unchecked.discard(invariant.label)
                if not judge.holds(case.test) and not self._holds_in_the_new_round(case, judge):
                    return Broken(invariant.label, case.words, judge.found(case.test))
        return None

    def _holds_in_the_new_round(self, case: Case, judge: Judge) -> bool:
        """Between two rounds, what has no `after` may hold for either: the old one is over, the new one not begun."""
        if case.steps is not None or judge.now.round == self._game.round():
            return False
        later = Judge(self._game, judge.scope, self._remembered)
        return not later.holds(case.premise) or later.holds(case.test)

    def _is_at_set_up(self) -> bool:
        round, place = self._game.place_in_sequence()
        has_only_started = all(step.kind == "start" for step in self._game.steps()[:place])
        return round == self._first_round and has_only_started and not self._game.inside_step()

    def _note_unasked(self, found: Iterable[tuple[str, str]]) -> None:
        for label, words in found:
            if label in self._unasked:
                self._note(Broken(label, UNASKED[label], words))

    def _note(self, broken: Broken) -> None:
        if broken.label in self._unbroken:
            self._unbroken.remove(broken.label)
            self._report(broken)
