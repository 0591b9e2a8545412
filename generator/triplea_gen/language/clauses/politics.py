"""Conditions on how players stand with each other."""

from triplea_gen.diagnostics import limits
from triplea_gen.language import logic
from triplea_gen.language.logic import Predicate, any_of
from triplea_gen.language.meaning import Deniable, Meaning, Said, Who
from triplea_gen.language.nouns import spoken
from triplea_gen.language.selectors import Selection
from triplea_gen.language.spec.conditions import Condition
from triplea_gen.language.wording import agreeing, any_in_words


def at_war_with(meaning: Meaning, condition: Condition, who: Who | None) -> Said:
    who = meaning.subject(condition, who, "at_war_with", fixed=True)
    others = condition.at_war_with
    assert others is not None
    meaning.reader.spend(limits.NAMES, len(who.players) * len(others), others.at)
    enemies = {player: tuple(other for other in others if other != player) for player in who.players}
    test = any_of(logic.AtWar(player, theirs) for player, theirs in enemies.items() if theirs)
    return Said.about(test, who, "are", f"at war with {_any_of_them(meaning, others)}")


def declared_war_on(meaning: Meaning, condition: Condition, who: Who | None) -> Said:
    who, others = meaning.subject(condition, who, "declared_war_on", fixed=True), condition.declared_war_on
    assert others is not None
    meaning.reader.spend(limits.TESTS, len(who.players) * len(others), others.at)
    pairs = [(player, other) for player in who.players for other in others if player != other]
    for player, other in pairs:
        if meaning.is_lowered and (player, other) not in meaning.wars_asked:
            message = f"no rule asks whether {player} declared war on {other}, so the game does not remember it"
            meaning.fail(others.at, message, "expect `at_war_with` instead")
        meaning.wars_asked.setdefault((player, other), others.at)
    test, deed = (
        any_of(logic.declaration(*pair).test for pair in pairs),
        f"declared war on {_any_of_them(meaning, others)}",
    )
    return Deniable(test, f"{agreeing(who.words, 'have')} {deed}", f"{agreeing(who.words, 'have')} not {deed}")


def _any_of_them(meaning: Meaning, others: Selection) -> str:
    return meaning.called(others) if len(others) == 1 else any_in_words(others)


def _related(meaning: Meaning, who: Who, others: Selection, relationship: str) -> Predicate:
    meaning.reader.spend(limits.TESTS, len(who.players) * len(others), others.at)
    pairs = [(player, other) for other in others for player in who.players if player != other]
    return any_of(logic.Related(player, other, relationship) for player, other in pairs)


def allied_with(meaning: Meaning, condition: Condition, who: Who | None) -> Said:
    who = meaning.subject(condition, who, "allied_with", fixed=True)
    assert condition.allied_with is not None
    test = _related(meaning, who, condition.allied_with, logic.ANY_RELATIONSHIP["allied"])
    return Said.about(test, who, "are", f"allied with {_any_of_them(meaning, condition.allied_with)}")


def relationship(meaning: Meaning, condition: Condition, who: Who | None) -> Said:
    who = meaning.subject(condition, who, "relationship", fixed=True)
    assert condition.relationship
    others, wanted = condition.relationship.with_, condition.relationship.is_
    words = f"the relationship of {who.words} with {_any_of_them(meaning, others)} is"
    kind = spoken(wanted.removeprefix("any "))
    test = _related(meaning, who, others, logic.relationship_name(wanted.kind, wanted))
    return Deniable(test, f"{words} {kind}", f"{words} not {kind}")
