"""Conditions on what the game keeps beside the board: technologies, flags, tracks and options."""

from triplea_gen.diagnostics.prose import spoken_list
from triplea_gen.game import vocabulary
from triplea_gen.language import logic
from triplea_gen.language.clauses.amounts import within
from triplea_gen.language.logic import all_of, any_of
from triplea_gen.language.meaning import MARKER, Deniable, Meaning, Said, Who, all_said
from triplea_gen.language.nouns import spoken
from triplea_gen.language.shapes import Skip
from triplea_gen.language.spec.conditions import Condition
from triplea_gen.language.tree.nodes import Text
from triplea_gen.language.wording import amount_in_words


def has_tech(meaning: Meaning, condition: Condition, who: Who | None) -> Said:
    who = meaning.subject(condition, who, "has_tech", fixed=True)
    test = any_of(all_of(logic.HasTech(player, str(name)) for name in condition.has_tech) for player in who.players)
    return Said.about(test, who, "have", spoken(spoken_list(condition.has_tech)))


def flag(meaning: Meaning, condition: Condition, who: Who | None) -> Said:
    return Said(all_of(logic.Flag(str(name)) for name in condition.flag), spoken_list(condition.flag))


def track(meaning: Meaning, condition: Condition, who: Who | None) -> Said:
    said = []
    for name, bounds in condition.track.items():
        if name not in meaning.variant.tracks:
            raise Skip
        owner, box = (str(meaning.variant.tracks[name].owner),), (str(name),)
        least, most = meaning.bounds(bounds)
        test = within(lambda number: logic.Present(owner, "direct", box, (MARKER,), number, 1), least, most)  # noqa: B023
        amount = amount_in_words(least, most) if most != 0 else 0
        said.append(Deniable(test, f"{name} is {amount}", f"{name} is not {amount}"))
    return all_said(said)


def option(meaning: Meaning, condition: Condition, who: Who | None) -> Said:
    name = str(condition.option)
    setting, at = meaning.variant.options.get(Text(name)), condition.where("option")
    if setting and setting.value.isdecimal() and not vocabulary.property_spec(name):
        hint = f"use its number in a bound, as in round: {{at_least: {{option: {name}}}}}"
        meaning.fail(at, f"the option '{name}' is a number, and no box to tick", hint)
    return Deniable(logic.OptionOn(name), f"the option {name} is on", f"the option {name} is off")
