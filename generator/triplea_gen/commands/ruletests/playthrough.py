"""One test being played: the game, and what has been seen of it so far."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from triplea_gen.commands.ruletests.judge import Judge
from triplea_gen.commands.ruletests.rules import Rules, Sightings
from triplea_gen.diagnostics.findings import NOWHERE, Position
from triplea_gen.engine.records import Happening, Snapshot
from triplea_gen.language import logic
from triplea_gen.language.scope import Scope

if TYPE_CHECKING:
    from triplea_gen.engine.session import Session


class Mismatch(NamedTuple):
    at: Position
    expected: str
    found: str


class Unmet(Exception):
    """The game is not as the test says."""

    def __init__(self, *mismatches: Mismatch) -> None:
        super().__init__(*mismatches)
        self.mismatches = mismatches


@dataclass
class Playthrough:
    game: "Session"
    scope: Scope
    rules: Rules
    memories: list[logic.Ever]  # Every `has_ever` that the test will ask about.
    at: Position = NOWHERE  # The line being played.
    seen: Sightings = field(default_factory=Sightings)
    remembered: set[str] = field(default_factory=set)  # The digests of the memories that have come true.
    # The position before the latest stretch of play, and how many happenings there were by then.
    baseline: tuple[Snapshot, int] | None = None
    in_stretch: bool = False

    def perform(self, acts: "Iterable[Act]") -> None:
        for act in acts:
            self.at = act.at
            act.do(self)
            self.look_back()

    def judge(self) -> Judge:
        return Judge(self.game, self.scope, self.remembered)

    def look_back(self) -> None:
        if open_memories := [memory for memory in self.memories if memory.digest not in self.remembered]:
            judge = self.judge()
            self.remembered.update([memory.digest for memory in open_memories if judge.holds(memory)])

    def playing(self) -> None:
        """Call before play. What it gains and fires is counted from the first play since a check or an arrangement."""
        if not self.in_stretch:
            self.baseline = self.game.snapshot(), len(self.game.happenings())
            self.in_stretch = True

    def before(self) -> Snapshot:
        return self.baseline[0] if self.baseline else self.game.snapshot()

    def lately(self) -> list[Happening]:
        return self.game.happenings(self.baseline[1] if self.baseline else 0)

    def play_to(self, steps: Collection[str], round: int | None = None) -> None:
        while not self.game.play_to_any(steps, round, 1 if self.memories else None):
            self.look_back()

    def play_rounds(self, rounds: int) -> None:
        last = self.game.round() + rounds
        while self.game.round() < last:
            self.game.play_step()
            self.look_back()

    def take_stock(self) -> None:
        """Note which rules play has shown so far."""
        self.seen.join(self.rules.sightings(self.game.happenings()))


class Act(NamedTuple):
    """One key of a test, ready to be played."""

    at: Position
    do: Callable[[Playthrough], None]
