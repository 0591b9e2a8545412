"""Rules as plans: what to test and do, in order, before that is packed into triggers."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal, get_args

from triplea_gen.diagnostics.findings import Position
from triplea_gen.game.compiled import Entry
from triplea_gen.game.model import Option
from triplea_gen.language import facts
from triplea_gen.language.facts import Facts
from triplea_gen.language.logic import TRUE, Flag, Predicate, all_of, not_
from triplea_gen.language.steps import Slot

# In the order in which the engine carries out the options of one trigger.
OperationKind = Literal[
    "notification",
    "playerProperty",
    "relationshipTypeProperty",
    "territoryProperty",
    "territoryEffectProperty",
    "unitProperty",
    "relationshipChange",
    "tech",
    "frontier",
    "productionRule",
    "support",
    "changeOwnership",
    "removeUnits",
    "purchase",
    "placement",
    "resource",
    "activateTrigger",
    "victory",
]
OPERATION_ORDER: tuple[OperationKind, ...] = get_args(OperationKind)


@dataclass
class Operation:
    """One effect as a trigger's options."""

    kind: OperationKind
    options: list[Option]
    players: tuple[str, ...] | None = None  # None if the effect does not look at the trigger's players.
    writes: Facts = field(kw_only=True)  # Whatever it changes that some condition reads.
    stands_apart: bool = False  # No other operation of its kind may share its trigger.


@dataclass
class SetFlag:
    flag: str
    value: bool

    @property
    def writes(self) -> Facts:
        return facts.flag(self.flag)


@dataclass
class Branch:
    test: Predicate = TRUE
    body: "list[Plan]" = field(default_factory=list)
    otherwise: "list[Plan]" = field(default_factory=list)
    chance: str | None = None  # As the engine writes it: "3:10".
    each: Predicate | None = None  # The body runs once for each territory that this counts.
    times: int = 1  # Repeats a body that tests nothing.


Plan = Operation | SetFlag | Branch


@dataclass
class Job:
    """One trigger that is tried at some moments of a round."""

    name: str
    at: Position
    test: Predicate
    body: list[Plan]
    slots: list[Slot] | None = None  # None: whenever what it reads may have changed.
    entry: Entry | None = None
    holder: str | None = None
    uses: int | None = None
    names_players: bool = False  # Its trigger lists its players even if that is only its holder.
    stands_alone: bool = False  # It fires by itself, with the raw triggers.
    deaf_to: Facts = facts.NONE  # Changes that can make its test false, but never true.

    @property
    def woken_by(self) -> Facts:
        return self.test.reads - self.deaf_to

    def only_once(self, flag: str) -> "Job":
        self.test = all_of([not_(Flag(flag)), self.test])
        self.body.insert(0, SetFlag(flag, True))
        return self


def every_part(plans: Sequence[Plan]) -> Iterator[Plan]:
    for plan in plans:
        yield plan
        if isinstance(plan, Branch):
            yield from every_part([*plan.body, *plan.otherwise])


def writes_of(plans: Sequence[Plan]) -> Facts:
    return facts.NONE.union(*(part.writes for part in every_part(plans) if not isinstance(part, Branch)))


def tests_in(plans: Sequence[Plan]) -> list[Predicate]:
    return [part.test for part in every_part(plans) if isinstance(part, Branch)]


def rolls_dice(plans: Sequence[Plan]) -> bool:
    return any(isinstance(part, Branch) and part.chance for part in every_part(plans))


def size_of(plans: Sequence[Plan]) -> int:
    return sum(max(len(part.options), 1) if isinstance(part, Operation) else 1 for part in every_part(plans))
