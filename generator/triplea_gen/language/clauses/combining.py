"""Conditions made of other conditions."""

from triplea_gen.diagnostics.prose import spoken_list
from triplea_gen.language import logic
from triplea_gen.language.logic import Term, all_of, any_of, not_, sum_of
from triplea_gen.language.meaning import KEPT_CONDITION, Meaning, Said, Who, readable
from triplea_gen.language.shapes import Skip
from triplea_gen.language.spec.conditions import Condition
from triplea_gen.language.wording import amount_in_words


def all_hold(meaning: Meaning, condition: Condition, who: Who | None) -> Said:
    said = [meaning.of(each, who) for each in condition.all]
    return Said(all_of(each.test for each in said), ", and ".join(map(_nested, said)))


def any_holds(meaning: Meaning, condition: Condition, who: Who | None) -> Said:
    said = [meaning.of(each, who) for each in condition.any]
    return Said(any_of(each.test for each in said), "either " + ", or ".join(map(_nested, said)))


def none_holds(meaning: Meaning, condition: Condition, who: Who | None) -> Said:
    said = [meaning.of(each, who) for each in condition.not_]
    words = ", nor that ".join(map(_nested, said))
    return Said(not_(any_of(each.test for each in said)), f"it is not so that {words}")


def count(meaning: Meaning, condition: Condition, who: Who | None) -> Said:
    assert condition.count
    said = [(meaning.of(each, who), each.worth) for each in condition.count.of]
    least, most = meaning.bounds(condition.count, sum(worth for _, worth in said))
    items = "; ".join(each.words + (f" (worth {worth})" if worth != 1 else "") for each, worth in said)
    test = sum_of((Term(each.test, worth) for each, worth in said), least, most)
    return Said(test, f"{amount_in_words(least, most)} of these hold: {items}")


def has_ever(meaning: Meaning, condition: Condition, who: Who | None) -> Said:
    said = meaning.of(condition.has_ever, who)
    test = said.test if isinstance(said.test, logic.Constant) else logic.Ever(said.test)
    return Said(test, f"at some time in the game {_nested(said)}")


def named(meaning: Meaning, condition: Condition, who: Who | None) -> Said:
    said = []
    for name in condition.is_:
        if name in meaning.named_within:
            meaning.fail(name.at, f"'{name}' is defined by way of itself", "say what it tests instead", "cycle")
        if name not in meaning.variant.conditions:
            raise Skip
        if name.startswith(KEPT_CONDITION):
            said.append(Said(logic.Raw(str(name)), readable(name.removeprefix(KEPT_CONDITION)).strip()))
            continue
        if (known := meaning.reader.memo.get(memo_key := f"condition: {name}: {who}")) is None:
            meaning.named_within.append(name)
            try:
                known = meaning.reader.memo[memo_key] = meaning.of(meaning.variant.conditions[name], who)
            finally:
                meaning.named_within.pop()
        said.append(known if len(known.words) < 400 else Said(known.test, str(name)))
    return Said(all_of(each.test for each in said), ", and ".join(each.words for each in said))


def raw(meaning: Meaning, condition: Condition, who: Who | None) -> Said:
    words = spoken_list(readable(name.partition("Attachment")[2] or name).strip() for name in condition.raw)
    return Said(all_of(logic.Raw(str(name)) for name in condition.raw), words)


def _nested(said: Said) -> str:
    return f"({said.words})" if isinstance(said.test, logic.AllOf | logic.AnyOf) and ", " in said.words else said.words
