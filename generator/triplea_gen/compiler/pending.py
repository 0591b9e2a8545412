"""What can be planned only once every rule is known. Each effect leaves a gap in its plan, which is filled then."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from triplea_gen.compiler.layers import Write
from triplea_gen.compiler.plan import Branch, Job
from triplea_gen.diagnostics.findings import Position
from triplea_gen.language.spec.effects import HandOver, Transfer

Lines = tuple[str, ...]  # The value of an option, which may be repeated.


class WarMove(NamedTuple):
    """An effect by which one player may go to war with another."""

    declarer: str
    other: str
    before: Branch
    after: Branch


class Standing(NamedTuple):
    become: str
    if_now: str


class Narrowed(NamedTuple):
    """A change to units `for` some players, or `in` some territories."""

    write: Write[Lines]
    players: Sequence[str] | None
    places: Sequence[str] | None


class Capture(NamedTuple):
    """An effect that rests on the engine's capture."""

    spec: Transfer | HandOver
    at: Position
    approximate: Callable[[Position, str, str], None]  # That of its rule's `Planning`.
    givers: Sequence[str] = ()


@dataclass
class Pending:
    captures: list[Capture] = field(default_factory=list)
    wars: list[WarMove] = field(default_factory=list)
    changes: list[Write[Lines]] = field(default_factory=list)  # Keys are a section, a name in it, and an option.
    narrowed: list[Narrowed] = field(default_factory=list)
    prices: list[Write[str]] = field(default_factory=list)
    relationships: list[Write[Standing]] = field(default_factory=list)  # Keys are pairs, in sorted order.
    decks: dict[str, list[object]] = field(default_factory=dict)  # By label: where each of its decks is written.
    terrains: dict[str, Sequence[str]] = field(default_factory=dict)  # Helpers, and where they lie.
    supports: set[str] = field(default_factory=set)  # The names of those that stand for a changed defence.
    scales: dict[str, int] = field(default_factory=dict)  # Options whose numbers have all been multiplied.
    first: list[Job] = field(default_factory=list)  # At their moments, these run before every rule.
    last: list[Job] = field(default_factory=list)  # And these after every rule.
