"""Conditions on units and their battles."""

from triplea_gen.diagnostics import limits
from triplea_gen.diagnostics.findings import Impact, Position
from triplea_gen.language import logic
from triplea_gen.language.clauses.amounts import for_nobody, within
from triplea_gen.language.logic import Predicate, all_of, any_of
from triplea_gen.language.meaning import Contest, Deniable, Meaning, Said, Who
from triplea_gen.language.nouns import spoken
from triplea_gen.language.printed import Figure
from triplea_gen.language.selectors import Bounds, Selection
from triplea_gen.language.spec.conditions import Condition, Measure
from triplea_gen.language.spec.world import Unit
from triplea_gen.language.tree.nodes import Text
from triplea_gen.language.wording import agreeing, amount_in_words, any_in_words, places_in_words, units_in_words

_MOST_WEIGHINGS = 64


def has_units(meaning: Meaning, condition: Condition, who: Who | None) -> Said:
    who = meaning.subject(condition, who, "has_units")
    wanted = condition.has_units
    assert wanted
    least, most = meaning.bounds(wanted) if wanted.given.keys() & Bounds.keys else (1, None)
    places = tuple(map(str, meaning.variant.territories if wanted.in_ is None else meaning.some(wanted.in_)))
    types = tuple(map(str, meaning.variant.units if wanted.of is None else meaning.some(wanted.of)))
    meaning.reader.spend(limits.NAMES, len(places) + len(types), wanted.position)
    weighings = _weighings(meaning, types, wanted.by, wanted.position)

    def total(territories: tuple[str, ...]) -> Predicate:
        meaning.reader.spend(limits.TESTS, len(weighings), wanted.position)
        meaning.reader.spend(limits.NAMES, len(types), wanted.position)

        def reaches(number: int) -> Predicate:
            if wanted.by == "number" and (number == 1 or len(territories) == 1):
                return logic.Present(who.players, who.stance, territories, types, number, 1)
            return any_of(
                all_of([holds, logic.UnitTotal(who.players, who.stance, territories, weights, number)])
                for holds, weights in weighings
                if weights
            )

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


def _weighings(
    meaning: Meaning, types: tuple[str, ...], by: Measure, at: Position
) -> list[tuple[Predicate, tuple[tuple[str, int], ...]]]:
    """What each type counts as, and while what holds: a `change` may give it another strength."""
    if by == "number":
        return [(logic.TRUE, tuple((name, 1) for name in types))]
    figures = [Figure(name, by) for name in types]
    weighings: list[tuple[Predicate, tuple[tuple[str, int], ...]]] = []
    meaning.figures_read.update(dict.fromkeys(figures, at))
    for state in meaning.printed.states(figures):
        if len(weighings) == _MOST_WEIGHINGS:
            message = f"`change` effects give these units more than {_MOST_WEIGHINGS} different sets of strengths"
            meaning.fail(at, message, "count fewer types, or count by number")
        holds = all_of(map(meaning.printed.stands_at, figures, state))
        weighings.append((holds, tuple((name, value) for name, value in zip(types, state, strict=True) if value > 0)))
    return weighings


def _fought(meaning: Meaning, attacker: str, defender: str, places: Selection) -> Predicate:
    """At sea the engine's record is enough. On land the attacker must have met somebody."""
    variant = meaning.variant
    land = tuple(name for name in places if not variant.territories[Text(name)].sea)
    sea = tuple(name for name in places if name not in land)
    at_sea = logic.Attacked(attacker, defender, sea) if sea else logic.FALSE
    if (convoys := [name for name in sea if variant.territories[Text(name)].owner]) and not meaning.is_lowered:
        message = f"the engine cannot tell a battle in {convoys[0]} from taking that convoy zone unopposed"
        hint = "if both may count, add even_unopposed: true"
        meaning.reader.findings.add(places.at, "rule-limit", Impact.SUSPECT, message, hint)
    if not land:
        return at_sea
    every = tuple(map(str, variant.units))
    forces = tuple(name for name in every if not _stays_out_of_battle(variant.units[Text(name)]))
    aircraft = tuple(name for name in every if variant.units[Text(name)].kind == "air")
    meaning.reader.spend(limits.TESTS, 4 * len(land), places.at)

    def opposed_in(place: str) -> Predicate:
        def there(player: str, stance: logic.Stance, types: tuple[str, ...]) -> Predicate:
            return logic.Present((player,), stance, (place,), types, 1, 1) if types else logic.FALSE

        battle = all_of([there(attacker, "direct", forces), there(attacker, "enemy", forces)])
        raid = all_of([there(attacker, "direct", aircraft), there(attacker, "enemy", every)])
        holder = logic.Controls((defender,), "direct", (place,), 1)
        theirs = logic.TRUE if defender == "any" else any_of([holder, there(defender, "direct", every)])
        return all_of([any_of([battle, raid]), theirs])

    recorded = logic.Attacked(attacker, defender, land)
    flag = f"opposed {recorded.digest}"
    meaning.contests[flag] = Contest(attacker, recorded, any_of(map(opposed_in, land)), places.at)
    return any_of([at_sea, all_of([recorded, logic.Flag(flag)])])


def _stays_out_of_battle(unit: Unit) -> bool:
    return any(each.name in ("isFactory", "isInfrastructure") and each.value == "true" for each in unit.options)


def attacked(meaning: Meaning, condition: Condition, who: Who | None) -> Said:
    who = meaning.subject(condition, who, "attacked", fixed=True)
    assert condition.attacked
    places, defenders = meaning.some(condition.attacked.in_), condition.attacked.against
    pairs = [(attacker, defender) for attacker in who.players for defender in defenders or ["any"]]
    meaning.reader.spend(limits.NAMES, len(pairs) * len(places), places.at)
    against = f" {any_in_words(defenders)}" if defenders else ""
    subject, deed = agreeing(who.words, "have"), f"attacked{against} in {places_in_words(places, 'or')} this round"
    if condition.attacked.even_unopposed:
        test = any_of(logic.Attacked(*pair, tuple(places)) for pair in pairs)
    else:
        test = any_of(_fought(meaning, *pair, places) for pair in pairs)
    return Deniable(test, f"{subject} {deed}", f"{subject} not {deed}")
