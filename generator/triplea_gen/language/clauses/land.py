"""Conditions on who owns what."""

from triplea_gen.diagnostics import limits
from triplea_gen.diagnostics.prose import spoken_list
from triplea_gen.language import logic
from triplea_gen.language.clauses.amounts import for_nobody, within
from triplea_gen.language.logic import Predicate, Term, all_of, sum_of
from triplea_gen.language.meaning import Deniable, Meaning, Said, Who
from triplea_gen.language.nouns import sum_in
from triplea_gen.language.printed import PRODUCTION, Figure
from triplea_gen.language.spec.conditions import Condition, Tally
from triplea_gen.language.wording import agreeing, amount_in_words, denying, places_in_words


def controls(meaning: Meaning, condition: Condition, who: Who | None) -> Said:
    who = meaning.owner(condition, who, "controls")
    tally = condition.controls
    assert tally is not None
    places = meaning.some(tally.of if isinstance(tally, Tally) else tally)
    least, most = meaning.bounds(tally, len(places)) if isinstance(tally, Tally) else (len(places), None)

    def owns(number: int) -> Predicate:
        return logic.Controls(who.players, who.stance, tuple(places), number) if number <= len(places) else logic.FALSE

    test, listed = within(owns, least, most) if who.players else for_nobody(least), places_in_words(places)
    if least == len(places):
        amount = "both " if len(places) == 2 and places.words == spoken_list(places) else "all of "
        return Said.about(test, who, "control", f"{amount if len(places) > 1 else ''}{listed}")
    one, no = f"any part of {listed}", f"none of {listed}"
    if listed == spoken_list(places):
        one = spoken_list(places, "or")
        no = f"neither {' nor '.join(places)}" if len(places) == 2 else no
    some, none = (f"{agreeing(who.words, 'control')} {rest}" for rest in (one, no))
    none = f"{denying(who.words, 'control')} {listed}" if len(places) == 1 else none
    if most == 0 or (least, most) == (1, None):
        return Deniable(test, none, some) if most == 0 else Deniable(test, some, none)
    return Said.about(test, who, "control", f"{amount_in_words(least, most)} of {listed}")


def territory_value(meaning: Meaning, condition: Condition, who: Who | None) -> Said:
    who = meaning.owner(condition, who, "territory_value")
    total = condition.territory_value
    assert total
    printed = meaning.printed
    values = {str(name): printed.values(Figure(name, PRODUCTION)) for name in meaning.variant.territories}
    meaning.reader.spend(limits.NAMES, len(values), total.position)
    region = values if total.in_ is None else set(total.in_)
    counted = [name for name, possible in values.items() if max(possible) > 0 and name in region]
    meaning.figures_read.update((Figure(name, PRODUCTION), total.position) for name in region)
    least, most = meaning.bounds(total, sum(max(values[name]) for name in counted))
    meaning.reader.spend(limits.TESTS, len(counted), total.position)
    terms = []
    for name in counted:
        held, figure = logic.Controls(who.players, who.stance, (name,), 1), Figure(name, PRODUCTION)
        terms += [Term(all_of([held, printed.stands_at(figure, value)]), value) for value in values[name] if value > 0]
    where = "" if total.in_ is None else f" in {places_in_words(total.in_)}"
    number = least if most is None else most
    worth = amount_in_words(least, most).removesuffix(str(number)).strip()
    amount = f"{worth} {sum_in(number, meaning.variant.currency)}" if number else "nothing"
    return Said.about(sum_of(terms, least, most), who, "control", f"land{where} worth {amount}")
