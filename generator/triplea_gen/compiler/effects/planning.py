"""What each effect is planned against."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from triplea_gen.compiler.context import Lowering
from triplea_gen.compiler.prices import Prices
from triplea_gen.diagnostics.findings import Position
from triplea_gen.diagnostics.prose import spoken_list
from triplea_gen.game.compiled import Entry
from triplea_gen.language.selectors import Selection
from triplea_gen.language.spec.effects import Targeted
from triplea_gen.language.spec.turns import Moment
from triplea_gen.language.steps import Slot


@dataclass
class Planning:
    """The rule or action that an effect belongs to."""

    lowering: Lowering
    prices: Prices
    name: str  # What the entry's attachments and text keys are named after.
    label: str
    who: Selection | None
    entry: Entry | None = None
    until: tuple[Slot, ...] = ()  # When the effects that are being planned end.
    fires_at: Sequence[Slot] = ()  # Empty for a rule without `at`.
    _named: Counter[str] = field(default_factory=Counter)

    def next_name(self, what: str) -> str:
        """For a flag of this entry's own."""
        self._named[what] += 1
        return f"{what} {self.name} {self._named[what]}"

    def ends(self, until: Sequence[Moment]) -> tuple[Slot, ...]:
        """An effect's own `until`, or else the one that it stands under."""
        sequence = self.lowering.scope.sequence
        slots = tuple(sequence.in_order([slot for moment in until for slot in sequence.slots(moment, self.who)]))
        if slots:
            self._report_if_endless(slots, until[0].position)
        return slots or self.until

    def _report_if_endless(self, ends: Sequence[Slot], at: Position) -> None:
        sequence = self.lowering.scope.sequence
        starts = self.fires_at or sequence.find("after", "setup", None)
        is_past = all(sequence.in_order([ends[-1], start])[0] == ends[-1] for start in starts)
        if is_past and all(end.step.times == 1 for end in ends):
            message = "this moment comes only once, and has passed by then, so the effect never ends"
            self.lowering.warn(at, message, "name a moment of the round, such as {after: turn}")
        owners = list(dict.fromkeys(str(end.step.player) for end in ends))
        concerned = [start.step.player for start in self.fires_at]
        needs_them = any(players and set(players) <= set(owners) for players in (self.who, concerned))
        if (
            not needs_them
            and all(map(sequence.can_be_switched_off, owners))
            and set(owners) != set(sequence.turn_order)
        ):
            how = f"It never ends in a game where players have switched off {spoken_list(owners)}."
            self.approximate(at, "a player that is switched off has no moments", how)

    def approximate(self, at: Position, reason: str, how: str) -> None:
        """Tell the players how play differs, and the author too unless the rule says that it does."""
        if self.entry is None or how in self.entry.differs:
            return
        if not self.entry.differs:
            self.lowering.warn(at, f"{reason}: {how[0].lower()}{how[1:-1]}", "if that will do, say so in `differs`")
            self.entry.status, self.entry.differs = "approximated", how

    def players(self, effect: Targeted) -> tuple[str, ...]:
        players = self.who if effect.for_ is None else effect.for_
        if players is None:
            hint = "add `for` and a player here, or `who` to the rule"
            raise self.lowering.fail(effect.position, "for whom is this?", hint, "missing-key")
        return tuple(self.lowering.scope.meaning.some(players))
