"""Conditions on units and their battles."""

from typing import assert_never

from triplea_gen.diagnostics import limits
from triplea_gen.language import logic
from triplea_gen.language.clauses.amounts import for_nobody, within
from triplea_gen.language.logic import Predicate, all_of, any_of
from triplea_gen.language.meaning import Deniable, Meaning, Said, Who
from triplea_gen.language.nouns import spoken
from triplea_gen.language.selectors import Bounds
from triplea_gen.language.spec.conditions import Condition, Measure
from triplea_gen.language.spec.world import Unit
from triplea_gen.language.tree.nodes import Text
from triplea_gen.language.wording import agreeing, amount_in_words, any_in_words, places_in_words, units_in_words


def has_units(meaning: Meaning, condition: Condition, who: Who | None) -> Said:
    who = meaning.subject(condition, who, "has_units")
    wanted = condition.has_units
    assert wanted
    least, most = meaning.bounds(wanted) if wanted.given.keys() & Bounds.keys else (1, None)
    places = tuple(map(str, meaning.variant.territories if wanted.in_ is None else meaning.some(wanted.in_)))
    types = tuple(map(str, meaning.variant.units if wanted.of is None else meaning.some(wanted.of)))
    meaning.reader.spend(limits.NAMES, len(places) + len(types), wanted.position)
    strengths = ((name, _strength(meaning.variant.units[Text(name)], wanted.by)) for name in types)
    weights = tuple((name, strength) for name, strength in strengths if strength)

    def total(territories: tuple[str, ...]) -> Predicate:
        meaning.reader.spend(limits.TESTS, 1, wanted.position)
        meaning.reader.spend(limits.NAMES, len(types), wanted.position)

        def reaches(number: int) -> Predicate:
            if wanted.by == "number" and (number == 1 or len(territories) == 1):
                return logic.Present(who.players, who.stance, territories, types, number, 1)
            return logic.UnitTotal(who.players, who.stance, territories, weights, number)

        return within(reaches, least, most)

    join = all_of if wanted.counted == "in each" else any_of
    if not who.players:
        test = for_nobody(least)
    elif wanted.counted == "together":
        test = total(places)
    elif wanted.by == "number" and most is None and least:
        test = logic.Present(who.players, who.stance, places, types, least, len(places) if join is all_of else 1)
    else:
        test = join(total((place,)) for place in places)
    what = "units" if wanted.of is None else units_in_words(wanted.of)
    amount = f"{amount_in_words(least, most)} {what}"
    if (least if most is None else most) == 1 and wanted.of is not None and wanted.of.words == wanted.of[0]:
        amount = f"{amount_in_words(least, most)} {spoken(wanted.of[0])}"
    elif (least, most) == (1, None):
        amount = f"any {what}"
    if wanted.by != "number":
        amount = f"{what} with a total {wanted.by} of {amount_in_words(least, most)}"
    where = {"together": "in", "in each": "in each of", "in one": "in one of"}[wanted.counted]
    where = (
        "on the board"
        if wanted.in_ is None
        else f"{where} {places_in_words(wanted.in_, 'and' if join is all_of else 'or')}"
    )
    if most == 0 and wanted.by == "number":
        return Deniable(test, *(f"{agreeing(who.words, 'have')} {number} {what} {where}" for number in ("no", "some")))
    return Said.about(test, who, "have", f"{amount} {where}")


def _strength(unit: Unit, by: Measure) -> int:
    match by:
        case "number":
            return 1
        case "attack":
            return unit.attack or 0
        case "defense":
            return unit.defense or 0
        case _:
            assert_never(by)


def attacked(meaning: Meaning, condition: Condition, who: Who | None) -> Said:
    who = meaning.subject(condition, who, "attacked", fixed=True)
    assert condition.attacked
    places, defenders = meaning.some(condition.attacked.in_), condition.attacked.against
    pairs = [(attacker, defender) for attacker in who.players for defender in defenders or ["any"]]
    meaning.reader.spend(limits.NAMES, len(pairs) * len(places), places.at)
    against = f" {any_in_words(defenders)}" if defenders else ""
    subject, deed = agreeing(who.words, "have"), f"attacked{against} in {places_in_words(places, 'or')} this round"
    test = any_of(logic.Attacked(*pair, tuple(places)) for pair in pairs)
    return Deniable(test, f"{subject} {deed}", f"{subject} not {deed}")
