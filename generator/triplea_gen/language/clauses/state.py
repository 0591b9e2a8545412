"""Conditions on what the game keeps beside the board: technologies, flags, tracks and options."""

from triplea_gen.diagnostics.prose import spoken_list
from triplea_gen.language import logic
from triplea_gen.language.clauses.amounts import within
from triplea_gen.language.logic import all_of, any_of
from triplea_gen.language.meaning import MARKER, Meaning, Said, Who, readable
from triplea_gen.language.shapes import Skip
from triplea_gen.language.spec.conditions import Condition
from triplea_gen.language.wording import agreeing, amount_in_words


def has_tech(meaning: Meaning, condition: Condition, who: Who | None) -> Said:
    who = meaning.subject(condition, who, "has_tech", fixed=True)
    test = any_of(all_of(logic.HasTech(player, str(name)) for name in condition.has_tech) for player in who.players)
    return Said(test, f"{agreeing(who.words, 'have')} {readable(spoken_list(condition.has_tech))}")


def flag(meaning: Meaning, condition: Condition, who: Who | None) -> Said:
    return Said(all_of(logic.Flag(str(name)) for name in condition.flag), spoken_list(condition.flag))


def track(meaning: Meaning, condition: Condition, who: Who | None) -> Said:
    tests, words = [], []
    for name, bounds in condition.track.items():
        if name not in meaning.variant.tracks:
            raise Skip
        owner, box = (str(meaning.variant.tracks[name].owner),), (str(name),)
        least, most = meaning.bounds(bounds)
        tests.append(within(lambda number: logic.Present(owner, "direct", box, (MARKER,), number, 1), least, most))  # noqa: B023
        words.append(f"{name} is {amount_in_words(least, most) if most != 0 else 0}")
    return Said(all_of(tests), ", and ".join(words))


def option(meaning: Meaning, condition: Condition, who: Who | None) -> Said:
    return Said(logic.OptionOn(str(condition.option)), f"the option {condition.option} is on")
