"""Bounds on a number, from tests that can only say "at least"."""

from collections.abc import Callable

from triplea_gen.language import logic
from triplea_gen.language.logic import Predicate, all_of, not_


def within(at_least: Callable[[int], Predicate], least: int, most: int | None) -> Predicate:
    return all_of([at_least(least) if least else logic.TRUE, logic.TRUE if most is None else not_(at_least(most + 1))])


def for_nobody(least: int) -> Predicate:
    return logic.FALSE if least else logic.TRUE
