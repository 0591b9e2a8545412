"""What conditions read and effects write. A rule is tried again, and a test made afresh, only where the two meet."""

from collections.abc import Iterable, Set
from enum import StrEnum, auto
from functools import lru_cache
from typing import NamedTuple


class Aspect(StrEnum):
    OWNER = auto()  # Of one territory.
    UNIT = auto()  # Where the units of one type are.
    FLAG = auto()
    RELATIONSHIPS = auto()
    TECHNOLOGY = auto()
    BATTLES = auto()
    ROUND = auto()
    ANYTHING = auto()  # What a raw condition reads, or a raw trigger writes, is not known.


class Fact(NamedTuple):
    aspect: Aspect
    of: str = ""


Facts = frozenset[Fact]

NONE: Facts = frozenset()
ESTRANGEMENT = frozenset([Fact(Aspect.RELATIONSHIPS)])  # A change of relationships that makes no new allies.
RELATIONSHIPS = ESTRANGEMENT | {Fact(Aspect.RELATIONSHIPS, "new allies")}
TECHNOLOGY = frozenset([Fact(Aspect.TECHNOLOGY)])
BATTLES = frozenset([Fact(Aspect.BATTLES)])
ROUND = frozenset([Fact(Aspect.ROUND)])
ANYTHING = frozenset([Fact(Aspect.ANYTHING)])


def owners(territories: Iterable[str]) -> Facts:
    return _about(Aspect.OWNER, tuple(territories))


def units(types: Iterable[str]) -> Facts:
    return _about(Aspect.UNIT, tuple(types))


def flag(name: str) -> Facts:
    return _about(Aspect.FLAG, (name,))


@lru_cache(maxsize=1024)  # Thousands of tests ask about the same few lists.
def _about(aspect: Aspect, names: tuple[str, ...]) -> Facts:
    return frozenset(Fact(aspect, name) for name in names)


def disturbing(written: Set[Fact], read: Facts) -> Set[Fact]:
    """Those of the written facts that may change the answer of a test."""
    if read >= ANYTHING:
        return written
    unknown = ANYTHING if written >= ANYTHING and not read <= ROUND else NONE
    return (read & written) | unknown


def disturb(written: Facts, read: Facts) -> bool:
    return bool(disturbing(written, read))
