"""Conditions on the round, and on seasons: a cycle of names, one for each round."""

import re
from collections.abc import Sequence

from triplea_gen.diagnostics import limits
from triplea_gen.diagnostics.prose import spoken_list
from triplea_gen.diagnostics.suggest import choice_hint
from triplea_gen.language import logic
from triplea_gen.language.meaning import Deniable, Meaning, Said, Who
from triplea_gen.language.selectors import Bounds
from triplea_gen.language.shapes import Reader, Skip, key_form
from triplea_gen.language.spec.conditions import Condition
from triplea_gen.language.spec.variant import Variant
from triplea_gen.language.tree.nodes import Text

CALENDAR_ROUNDS = 1000  # The engine can only list rounds, so the calendar has an end.


def round_(meaning: Meaning, condition: Condition, who: Who | None) -> Said:
    spans: list[tuple[int, int | None]] = []
    if isinstance(condition.round, Bounds):
        spans.append(meaning.bounds(condition.round))
    for text in () if isinstance(condition.round, Bounds) else condition.round or ():
        numbers = [int(number) for number in re.findall(r"[0-9]+", text)]
        spans.append((min(numbers), max(numbers)))
    words = [
        f"{first} or later" if last is None else str(first) if first == last else f"{max(first, 1)} to {last}"
        for first, last in spans
    ]
    rounds = spoken_list(words, "or")
    test = logic.Round(tuple(spans)) if spans else logic.FALSE
    return Deniable(test, f"it is round {rounds}", f"it is not round {rounds}")


def season(meaning: Meaning, condition: Condition, who: Who | None) -> Said:
    test = _in_season(meaning.variant, meaning.reader, condition.season)
    seasons = spoken_list(condition.season, "or")
    return Deniable(test, f"it is {seasons}", f"it is not {seasons}")


def _in_season(variant: Variant, reader: Reader, asked: Sequence[Text]) -> logic.Predicate:
    """The rounds that fall in any of these seasons. Raises `Skip` once an unknown one has been reported."""
    cycle = [key_form(name) for name in variant.seasons]
    unknown = [name for name in asked if key_form(name) not in cycle]
    for name in unknown:
        known = list(dict.fromkeys(map(str, variant.seasons)))
        hint = choice_hint(name, known) if known else "list the game's seasons in the section `seasons`"
        reader.wrong(name, f"no season '{name}'", hint, "unknown-name")
    if unknown:
        raise Skip
    reader.spend(limits.NAMES, CALENDAR_ROUNDS + len(cycle), asked[0].at if asked else variant.position)
    wanted, first = {key_form(name) for name in asked}, variant.turns.first_round
    spans: list[tuple[int, int | None]] = []
    for number in range(first, first + CALENDAR_ROUNDS) if wanted else ():
        if cycle[(number - first) % len(cycle)] in wanted:
            start = spans.pop()[0] if spans and spans[-1][1] == number - 1 else number
            spans.append((start, number))
    return logic.Round(tuple(spans)) if spans else logic.FALSE
