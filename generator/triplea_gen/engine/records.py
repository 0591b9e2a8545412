"""The plain data that crosses between a worker and its caller. Every name is the engine's own."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from triplea_gen.game.values import MONEY

UnitCounts = dict[str, int]  # Unit type to count.
Stacks = dict[tuple[str | None, str], int]  # (owner, unit type) to count. Nobody's units have the owner None.
StepKind = Literal["start", "purchase", "move", "battle", "place", "politics", "actions", "tech", "end turn", "other"]
EventKind = Literal["moment", "fired", "missed", "paid", "acted", "message", "history"]
AiLevel = Literal["easy", "fast", "hard"]
StepEdge = Literal["before", "after"]


class EngineError(Exception):
    """The engine threw. `stack` is its Java trace, and `suspects` the attachments that it was last working on."""

    def __init__(self, message: str, stack: str = "", step: str = "", suspects: tuple[str, ...] = ()) -> None:
        super().__init__(message, stack, step, suspects)
        self.message, self.stack, self.step, self.suspects = message, stack, step, suspects

    def __str__(self) -> str:
        return f"{self.message} (in step {self.step})" if self.step else self.message


class GameRefused(EngineError):
    """The engine would not load the file."""


class EngineStopped(EngineError):
    """The worker hung and was killed, or died. Its games are gone; the next request starts a new one."""


class Impossible(Exception):
    """The request cannot be put to the engine: a name that it lacks, units that are not there, the wrong step."""


class Verdict(NamedTuple):
    loaded: bool
    reason: str = ""


class StepInfo(NamedTuple):
    name: str
    player: str | None
    kind: StepKind


class UnitKind(NamedTuple):
    element: Literal["land", "sea", "air"]
    movement: int
    fights: bool
    is_cargo: bool
    carries: bool
    produces: bool


class StepMoment(NamedTuple):
    """The start or the end of one step in one round."""

    round: int
    edge: StepEdge
    step: str

    def __str__(self) -> str:
        return f"round {self.round}, {self.edge} {self.step}"


class Happening(NamedTuple):
    """One thing that happened in play.

    moment   a step began or ended; `name` is the step
    fired    the trigger `name` took effect
    missed   the trigger, condition or action `name` lost its roll
    paid     the objective `name` paid
    acted    the action `name` was attempted
    message  the players were told `text`
    history  any other line of the game's history
    """

    moment: StepMoment
    kind: EventKind
    name: str = ""
    text: str = ""


@dataclass(slots=True)
class Snapshot:
    round: int
    step: str  # The step that is under way, or is the next to begin.
    owners: dict[str, str | None]
    units: dict[str, Stacks]  # Only territories that hold units.
    held: dict[str, UnitCounts]  # Bought or granted, and not yet placed.
    resources: dict[str, dict[str, int]]
    relationships: dict[tuple[str, str], str]  # Both orders of every pair.
    wars: set[tuple[str, str]]
    alliances: set[tuple[str, str]]
    techs: dict[str, set[str]]
    switches: dict[str, bool]  # The conditions that a trigger can switch, or that start switched off.
    winners: list[str] | None  # None while the game goes on.

    def count(self, territory: str, player: str | None = None, unit: str | None = None) -> int:
        """How many units stand in a territory: of any player and type, unless told which."""
        stacks = self.units.get(territory, {})
        return sum(n for (owner, kind), n in stacks.items() if player in (None, owner) and unit in (None, kind))

    def money(self, player: str) -> int:
        return self.resources[player].get(MONEY, 0)


@dataclass(slots=True)
class Choices:
    """How the players answer what the engine asks them in play."""

    accept: bool = True  # An action that needs their consent.
    bomb: bool = False  # Bombers that could raid a factory do so.
    retreat_after: int | None = None  # The attacker retreats after so many rounds of a battle.
    submerge: bool = False
    scramble: bool = False  # Every unit that may scramble does.
    intercept: bool = False
    kamikaze: int = 0  # Tokens to spend in each sea zone.
    lose_first: tuple[str, ...] = ()  # Unit types taken as casualties before the engine's own choice.
