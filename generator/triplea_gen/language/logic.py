"""What a condition means, with every name and default filled in. Both the compiler and rule tests read this."""

from collections.abc import Iterable
from dataclasses import dataclass, fields
from functools import cached_property
from hashlib import blake2b
from typing import Literal, NamedTuple

Stance = Literal["direct", "allied", "enemy"]  # The players themselves; with their allies now; their enemies now.
Fact = tuple[str, ...]  # Something that a test reads and an effect may change, such as ("owner", "India").
ANY_RELATIONSHIP = {"war": "anyWar", "allied": "anyAllied", "neutral": "anyNeutral"}


@dataclass(eq=False, repr=False)
class Predicate:
    """Tests share parts, so none is changed once made, and they are compared by `digest`, worked out once for each."""

    __test__ = False  # Not a pytest class.

    @property
    def parts(self) -> "tuple[Predicate, ...]":
        return ()

    def _own_facts(self) -> Iterable[Fact]:
        return ()

    @cached_property
    def facts(self) -> frozenset[Fact]:
        return frozenset(self._own_facts()).union(*(part.facts for part in self.parts))

    @cached_property
    def digest(self) -> str:
        values = [_by_digest(getattr(self, each.name)) for each in fields(self)]
        return blake2b(repr([type(self).__name__, values]).encode(), digest_size=8).hexdigest()


def _by_digest(value: object) -> object:
    if isinstance(value, tuple):
        return [_by_digest(item) for item in value]
    return value.digest if isinstance(value, Predicate) else str(value)


@dataclass(eq=False, repr=False)
class Constant(Predicate):
    value: bool


TRUE, FALSE = Constant(True), Constant(False)


class Term(NamedTuple):
    test: Predicate
    weight: int = 1


@dataclass(eq=False, repr=False)
class AllOf(Predicate):
    tests: tuple[Predicate, ...]

    @property
    def parts(self) -> tuple[Predicate, ...]:
        return self.tests


@dataclass(eq=False, repr=False)
class AnyOf(Predicate):
    tests: tuple[Predicate, ...]

    @property
    def parts(self) -> tuple[Predicate, ...]:
        return self.tests


@dataclass(eq=False, repr=False)
class Not(Predicate):
    test: Predicate

    @property
    def parts(self) -> tuple[Predicate, ...]:
        return (self.test,)


@dataclass(eq=False, repr=False)
class Sum(Predicate):
    """The weights of the true terms add up to between `least` and `most`."""

    terms: tuple[Term, ...]
    least: int
    most: int

    @property
    def parts(self) -> tuple[Predicate, ...]:
        return tuple(term.test for term in self.terms)


@dataclass(eq=False, repr=False)
class Ever(Predicate):
    """True from the first time that `test` held. The flag named `flag` remembers it."""

    test: Predicate

    @property
    def parts(self) -> tuple[Predicate, ...]:
        return (self.test,)

    def _own_facts(self) -> Iterable[Fact]:
        return [("flag", self.flag)]

    @property
    def flag(self) -> str:
        return f"ever {self.test.digest}"


@dataclass(eq=False, repr=False)
class Controls(Predicate):
    players: tuple[str, ...]
    stance: Stance
    territories: tuple[str, ...]
    at_least: int

    def _own_facts(self) -> Iterable[Fact]:
        yield from (("owner", territory) for territory in self.territories)
        if self.stance != "direct":
            yield ("relationships",)


@dataclass(eq=False, repr=False)
class Present(Predicate):
    """At least `at_least` of the territories each hold `count` or more of these players' units of these types."""

    players: tuple[str, ...]
    stance: Stance
    territories: tuple[str, ...]
    units: tuple[str, ...]
    count: int
    at_least: int

    def _own_facts(self) -> Iterable[Fact]:
        yield from (("unit", unit) for unit in self.units)
        if self.stance != "direct":
            yield ("relationships",)


@dataclass(eq=False, repr=False)
class UnitTotal(Predicate):
    """These players' units in all the territories together, each type by its weight, come to `at_least` or more."""

    players: tuple[str, ...]
    stance: Stance
    territories: tuple[str, ...]
    weights: tuple[tuple[str, int], ...]
    at_least: int

    def _own_facts(self) -> Iterable[Fact]:
        yield from (("unit", unit) for unit, _ in self.weights)
        if self.stance != "direct":
            yield ("relationships",)


@dataclass(eq=False, repr=False)
class AtWar(Predicate):
    """At war with any of the enemies."""

    player: str
    enemies: tuple[str, ...]

    def _own_facts(self) -> Iterable[Fact]:
        return [("relationships",)]


@dataclass(eq=False, repr=False)
class Related(Predicate):
    first: str
    second: str
    relationship: str  # A type's name, or a value of `ANY_RELATIONSHIP`.

    def _own_facts(self) -> Iterable[Fact]:
        return [("relationships",)]


@dataclass(eq=False, repr=False)
class Round(Predicate):
    spans: tuple[tuple[int, int | None], ...]  # In any of these: the first round, and the last if there is one.

    def _own_facts(self) -> Iterable[Fact]:
        return [("round",)]


@dataclass(eq=False, repr=False)
class HasTech(Predicate):
    player: str
    technology: str

    def _own_facts(self) -> Iterable[Fact]:
        return [("technology",)]


@dataclass(eq=False, repr=False)
class Flag(Predicate):
    """A declared flag, or a token that has been won. `Scope.switches` gives the attachments that hold it."""

    name: str

    def _own_facts(self) -> Iterable[Fact]:
        return [("flag", self.name)]


@dataclass(eq=False, repr=False)
class Attacked(Predicate):
    """There has been a battle this round in one of the territories. "any" stands for any player."""

    attacker: str
    defender: str
    territories: tuple[str, ...]

    def _own_facts(self) -> Iterable[Fact]:
        return [("battle",)]


@dataclass(eq=False, repr=False)
class OptionOn(Predicate):
    option: str


@dataclass(eq=False, repr=False)
class Raw(Predicate):
    """A condition attachment, by its name in the game file."""

    attachment: str

    def _own_facts(self) -> Iterable[Fact]:
        return [("anything",)]


def token_flag(side: str, label: str) -> str:
    return f"token {side} {label}"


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
