"""Conditions on tokens and victory points."""

from triplea_gen.diagnostics.prose import spoken_list
from triplea_gen.diagnostics.suggest import choice_hint
from triplea_gen.language import logic
from triplea_gen.language.logic import all_of, sum_of
from triplea_gen.language.meaning import Meaning, Said, Who
from triplea_gen.language.spec.conditions import Condition
from triplea_gen.language.wording import agreeing, amount_in_words


def has_token(meaning: Meaning, condition: Condition, who: Who | None) -> Said:
    who = meaning.subject(condition, who, "has_token", fixed=True)
    sides = {label: side for side, label in meaning.tokens_of(who.players)}
    for label in condition.has_token:
        if label not in sides:
            hint = choice_hint(label, list(sides)) if sides else "name a side that has tokens as `who`"
            meaning.fail(label.at, f"{agreeing(who.words, 'have')} no token '{label}'", hint, "unknown-name")
    test = all_of(logic.Flag(logic.token_flag(sides[label], label)) for label in condition.has_token)
    return Said.about(test, who, "hold", f"the token for {spoken_list(condition.has_token)}")


def score(meaning: Meaning, condition: Condition, who: Who | None) -> Said:
    who = meaning.subject(condition, who, "score", fixed=True)
    assert condition.score
    least, most = meaning.bounds(condition.score)
    if "score" in meaning.named_within:
        meaning.fail(condition.where("score"), "a victory point cannot depend on the score", "test its parts", "cycle")
    meaning.named_within.append("score")
    try:
        test = sum_of(meaning.score_terms(meaning.scorers(who)), least, most)
        return Said.about(test, who, "score", "nothing" if most == 0 else amount_in_words(least, most))
    finally:
        meaning.named_within.pop()
