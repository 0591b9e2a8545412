"""Conditions made of other conditions."""

from triplea_gen.diagnostics.prose import spoken_list
from triplea_gen.language import logic
from triplea_gen.language.logic import Term, all_of, sum_of
from triplea_gen.language.meaning import KEPT_CONDITION, Deniable, Meaning, Said, Who, all_said, any_said
from triplea_gen.language.nouns import spoken
from triplea_gen.language.shapes import Skip
from triplea_gen.language.spec.conditions import Condition
from triplea_gen.language.tree.nodes import Text
from triplea_gen.language.wording import amount_in_words


def all_hold(meaning: Meaning, condition: Condition, who: Who | None) -> Said:
    return all_said([meaning.of(each, who) for each in condition.all])


def any_holds(meaning: Meaning, condition: Condition, who: Who | None) -> Said:
    return any_said([meaning.of(each, who) for each in condition.any])


def none_holds(meaning: Meaning, condition: Condition, who: Who | None) -> Said:
    return any_said([meaning.of(each, who) for each in condition.not_]).denied()


def count(meaning: Meaning, condition: Condition, who: Who | None) -> Said:
    assert condition.count
    said = [(meaning.of(each, who), each.worth) for each in condition.count.of]
    least, most = meaning.bounds(condition.count, sum(worth for _, worth in said))
    items = "; ".join(each.words + (f" (worth {worth})" if worth != 1 else "") for each, worth in said)
    test = sum_of((Term(each.test, worth) for each, worth in said), least, most)
    amount = "none" if most == 0 else amount_in_words(least, most)
    other_amount = f"fewer than {least}" if most is None else "some" if most == 0 else f"not {amount}"
    return Deniable(test, f"{amount} of these hold: {items}", f"{other_amount} of these hold: {items}")


def has_ever(meaning: Meaning, condition: Condition, who: Who | None) -> Said:
    said = meaning.of(condition.has_ever, who)
    test = said.test if isinstance(said.test, logic.Constant) else logic.Ever(said.test)
    return Deniable(test, f"at some time in the game {_nested(said)}", f"at no time so far {_nested(said)}")


def named(meaning: Meaning, condition: Condition, who: Who | None) -> Said:
    said = []
    for name in condition.is_:
        if name in meaning.named_within:
            meaning.fail(name.at, f"'{name}' is defined by way of itself", "say what it tests instead", "cycle")
        if name not in meaning.variant.conditions:
            raise Skip
        if name.startswith(KEPT_CONDITION):
            said.append(_kept(meaning, name))
            continue
        if (known := meaning.reader.memo.get(memo_key := f"condition: {name}: {who}")) is None:
            meaning.named_within.append(name)
            try:
                known = meaning.reader.memo[memo_key] = meaning.of(meaning.variant.conditions[name], who)
            finally:
                meaning.named_within.pop()
        said.append(known if len(known.words) < 400 else Said(known.test, str(name)))
    return all_said(said)


def _kept(meaning: Meaning, name: Text) -> Said:
    """A game XML has hundreds of these, so one is spelled out only for a text that players will read."""
    test, memo_key = logic.Raw(str(name)), f"spelled out: {name}"
    label = Said(test, spoken(name.removeprefix(KEPT_CONDITION)).strip())
    if not meaning.spells_out:
        return label
    if memo_key not in meaning.reader.memo:
        meaning.reader.memo[memo_key] = label
        said = meaning.of(meaning.variant.conditions[name], None)
        meaning.reader.memo[memo_key] = Deniable(test, said.words, said.denial) if len(said.words) < 1000 else label
    known: Said = meaning.reader.memo[memo_key]
    return known


def raw(meaning: Meaning, condition: Condition, who: Who | None) -> Said:
    words = spoken_list(spoken(name.partition("Attachment")[2] or name).strip() for name in condition.raw)
    return Said(all_of(logic.Raw(str(name)) for name in condition.raw), words)


def _nested(said: Said) -> str:
    return f"({said.words})" if isinstance(said.test, logic.AllOf | logic.AnyOf) and ", " in said.words else said.words
