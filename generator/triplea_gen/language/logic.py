"""What a condition means, with every name and default filled in. Both the compiler and rule tests read this."""

from abc import abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass, fields
from functools import cached_property
from hashlib import blake2b
from typing import Literal, NamedTuple, TypeAlias

from triplea_gen.language import facts
from triplea_gen.language.facts import Facts

Stance = Literal["direct", "allied", "enemy"]  # The players themselves; with their allies now; their enemies now.
ANY_RELATIONSHIP = {"war": "anyWar", "allied": "anyAllied", "neutral": "anyNeutral"}


@dataclass(eq=False, repr=False)
class _Test:
    """Tests share parts, so none is changed once made, and they are compared by `digest`, worked out once for each.

    Each kind is a `_Simple` or a `_Compound`, and a member of `Predicate`.
    """

    @property
    @abstractmethod
    def parts(self) -> "tuple[Predicate, ...]": ...

    @abstractmethod
    def _reads_itself(self) -> Facts: ...

    @cached_property
    def reads(self) -> Facts:
        """All that can change its answer."""
        return self._reads_itself().union(*(part.reads for part in self.parts))

    @cached_property
    def digest(self) -> str:
        values = [_by_digest(getattr(self, each.name)) for each in fields(self)]
        return blake2b(repr([type(self).__name__, values]).encode(), digest_size=8).hexdigest()


class _Simple(_Test):
    """A question about the game. It must say what it reads."""

    @property
    def parts(self) -> "tuple[Predicate, ...]":
        return ()


class _Compound(_Test):
    """A test made of others. It must list them, and reads what they read."""

    def _reads_itself(self) -> Facts:
        return facts.NONE


def _friends_or_foes(stance: Stance) -> Facts:
    return facts.NONE if stance == "direct" else facts.RELATIONSHIPS


def _by_digest(value: object) -> object:
    if isinstance(value, tuple):
        return [_by_digest(item) for item in value]
    return value.digest if isinstance(value, _Test) else str(value)


@dataclass(eq=False, repr=False)
class Constant(_Simple):
    value: bool

    def _reads_itself(self) -> Facts:
        return facts.NONE


TRUE, FALSE = Constant(True), Constant(False)


class Term(NamedTuple):
    test: "Predicate"
    weight: int = 1


@dataclass(eq=False, repr=False)
class AllOf(_Compound):
    tests: "tuple[Predicate, ...]"

    @property
    def parts(self) -> "tuple[Predicate, ...]":
        return self.tests


@dataclass(eq=False, repr=False)
class AnyOf(_Compound):
    tests: "tuple[Predicate, ...]"

    @property
    def parts(self) -> "tuple[Predicate, ...]":
        return self.tests


@dataclass(eq=False, repr=False)
class Not(_Compound):
    test: "Predicate"

    @property
    def parts(self) -> "tuple[Predicate, ...]":
        return (self.test,)


@dataclass(eq=False, repr=False)
class Sum(_Compound):
    """The weights of the true terms add up to between `least` and `most`."""

    terms: tuple[Term, ...]
    least: int
    most: int

    @property
    def parts(self) -> "tuple[Predicate, ...]":
        return tuple(term.test for term in self.terms)


@dataclass(eq=False, repr=False)
class Ever(_Compound):
    """True from the first time that `test` held. The flag named `flag` remembers it."""

    test: "Predicate"

    @property
    def parts(self) -> "tuple[Predicate, ...]":
        return (self.test,)

    def _reads_itself(self) -> Facts:
        return facts.flag(self.flag)

    @property
    def flag(self) -> str:
        return f"ever {self.test.digest}"


@dataclass(eq=False, repr=False)
class Controls(_Simple):
    players: tuple[str, ...]
    stance: Stance
    territories: tuple[str, ...]
    at_least: int

    def _reads_itself(self) -> Facts:
        return facts.owners(self.territories) | _friends_or_foes(self.stance)


@dataclass(eq=False, repr=False)
class Present(_Simple):
    """At least `at_least` of the territories each hold `count` or more of these players' units of these types."""

    players: tuple[str, ...]
    stance: Stance
    territories: tuple[str, ...]
    units: tuple[str, ...]
    count: int
    at_least: int

    def _reads_itself(self) -> Facts:
        return facts.units(self.units) | _friends_or_foes(self.stance)


@dataclass(eq=False, repr=False)
class BothPresent(_Compound):
    """Two counts of the same players' units in the same territory, which the engine can test as one."""

    first: Present
    second: Present

    @property
    def parts(self) -> "tuple[Predicate, ...]":
        return self.first, self.second


@dataclass(eq=False, repr=False)
class UnitTotal(_Simple):
    """These players' units in all the territories together, each type by its weight, come to `at_least` or more."""

    players: tuple[str, ...]
    stance: Stance
    territories: tuple[str, ...]
    weights: tuple[tuple[str, int], ...]
    at_least: int

    def _reads_itself(self) -> Facts:
        return facts.units(unit for unit, _ in self.weights) | _friends_or_foes(self.stance)


@dataclass(eq=False, repr=False)
class AtWar(_Simple):
    """At war with any of the enemies."""

    player: str
    enemies: tuple[str, ...]

    def _reads_itself(self) -> Facts:
        return facts.RELATIONSHIPS


@dataclass(eq=False, repr=False)
class Related(_Simple):
    first: str
    second: str
    relationship: str  # A type's name, or a value of `ANY_RELATIONSHIP`.

    def _reads_itself(self) -> Facts:
        return facts.RELATIONSHIPS


@dataclass(eq=False, repr=False)
class Round(_Simple):
    spans: tuple[tuple[int, int | None], ...]  # In any of these: the first round, and the last if there is one.

    def _reads_itself(self) -> Facts:
        return facts.ROUND


@dataclass(eq=False, repr=False)
class HasTech(_Simple):
    player: str
    technology: str

    def _reads_itself(self) -> Facts:
        return facts.TECHNOLOGY


@dataclass(eq=False, repr=False)
class Flag(_Simple):
    """A declared flag, or a token that has been won. `Scope.switches` gives the attachments that hold it."""

    name: str

    def _reads_itself(self) -> Facts:
        return facts.flag(self.name)


@dataclass(eq=False, repr=False)
class Attacked(_Simple):
    """There has been a battle this round in one of the territories. "any" stands for any player."""

    attacker: str
    defender: str
    territories: tuple[str, ...]

    def _reads_itself(self) -> Facts:
        return facts.BATTLES


@dataclass(eq=False, repr=False)
class OptionOn(_Simple):
    option: str

    def _reads_itself(self) -> Facts:
        return facts.NONE  # Options are chosen before the game.


@dataclass(eq=False, repr=False)
class Raw(_Simple):
    """A condition attachment, by its name in the game file."""

    attachment: str

    def _reads_itself(self) -> Facts:
        return facts.ANYTHING


# Closed, so that mypy finds each `match` that a new kind is missing from.
Question: TypeAlias = (
    Constant | Controls | Present | UnitTotal | AtWar | Related | Round | HasTech | Flag | Attacked | OptionOn | Raw
)
Predicate: TypeAlias = Question | AllOf | AnyOf | Not | Sum | Ever | BothPresent


def territories_of(test: Predicate) -> tuple[str, ...]:
    """Those that the test itself names, without its parts'."""
    return test.territories if isinstance(test, (Controls, Present, UnitTotal, Attacked)) else ()


def token_flag(side: str, label: str) -> str:
    return f"token {side} {label}"


class Brought(NamedTuple):
    """That something came about through a certain deed. A second flag is set while the deed may be under way."""

    flag: str
    result: Predicate

    @property
    def watching(self) -> str:
        return f"watching {self.flag}"

    @property
    def test(self) -> Predicate:
        return any_of([Flag(self.flag), all_of([Flag(self.watching), self.result])])


def declaration(player: str, other: str) -> Brought:
    return Brought(f"{player} declared war on {other}", AtWar(player, (other,)))


def all_of(tests: Iterable[Predicate]) -> Predicate:
    return _joined(tests, AllOf, TRUE, FALSE)


def any_of(tests: Iterable[Predicate]) -> Predicate:
    return _joined(tests, AnyOf, FALSE, TRUE)


def _joined(tests: Iterable[Predicate], join: type[AllOf | AnyOf], neutral: Constant, decisive: Constant) -> Predicate:
    parts = {test.digest: test for test in tests if test is not neutral}
    if decisive.digest in parts:
        return decisive
    return join(tuple(parts.values())) if len(parts) > 1 else next(iter(parts.values()), neutral)


def not_(test: Predicate) -> Predicate:
    if isinstance(test, Constant):
        return FALSE if test.value else TRUE
    return test.test if isinstance(test, Not) else Not(test)


def sum_of(terms: Iterable[Term], least: int, most: int | None = None) -> Predicate:
    given = list(terms)
    certain = sum(term.weight for term in given if term.test is TRUE)
    open_terms = tuple(term for term in given if term.weight and not isinstance(term.test, Constant))
    total = sum(term.weight for term in open_terms)
    least, most = max(least - certain, 0), total if most is None else min(most - certain, total)
    if least > most:
        return FALSE
    return TRUE if least == 0 and most == total else Sum(open_terms, least, most)


def relationship_name(kind: str, name: str) -> str:
    """The engine's word for a relationship, or for a kind such as "any war"."""
    return ANY_RELATIONSHIP[name.removeprefix("any ")] if kind == "relationship kind" else str(name)


def walk(test: Predicate, seen: dict[str, Predicate] | None = None) -> list[Predicate]:
    """Every part of a test once, parts before what holds them."""
    found = {} if seen is None else seen
    for part in test.parts:
        if part.digest not in found:
            walk(part, found)
    found[test.digest] = test
    return list(found.values()) if seen is None else []
