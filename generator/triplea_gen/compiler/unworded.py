"""Generated words for the rules, actions and buttons that have none of their own."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from triplea_gen.diagnostics import limits
from triplea_gen.diagnostics.prose import few
from triplea_gen.game.compiled import Entry, Rulebook
from triplea_gen.language.nouns import spoken
from triplea_gen.language.repeat import Instance
from triplea_gen.language.rule_words import action_in_words, box_in_words, outcome_in_words, rule_in_words
from triplea_gen.language.scope import Scope
from triplea_gen.language.shapes import Skip
from triplea_gen.language.spec.rules import Action, Rule
from triplea_gen.language.tree.nodes import Text

_MOST_INSTANCES, _MOST_NAMED = 6, 24


def word_what_has_no_text(book: Rulebook, scope: Scope) -> None:
    variant = scope.variant
    sections: dict[str, Mapping[Text, Sequence[Instance[Rule | Action]]]] = {
        "rules": variant.rules,
        "actions": variant.actions,
        "politics": variant.politics,
    }
    for entry in book.entries:
        instances = sections.get(entry.section, {}).get(Text(entry.label), [])
        with suppress(Skip):
            has_text = any(each.record.text for each in instances)
            if instances and not has_text and _can_afford(scope):
                entry.text = _in_words(scope, instances) or entry.text
            _word_buttons(entry, scope, instances, has_text=has_text)


def _can_afford(scope: Scope) -> bool:
    """This reads conditions a second time, which must not take a sound variant past a limit."""
    return all(2 * scope.reader.findings.left(limit) >= limit.most for limit in (limits.TESTS, limits.NAMES))


def _in_words(scope: Scope, instances: Sequence[Instance[Rule | Action]]) -> str:
    """Of many repetitions, the first stands for all."""
    worded = instances if len(instances) <= _MOST_INSTANCES else instances[:1]
    told = [
        rule_in_words(scope.meaning, record) if isinstance(record, Rule) else action_in_words(scope.meaning, record)
        for record in (each.record for each in worded)
    ]
    if any(told) and (others := [spoken(" with ".join(each.values)) for each in instances[len(worded) :]]):
        told.append(f"Likewise for {few(others, _MOST_NAMED)}.")
    if any(told):
        told += [box_in_words(each.record.box) for each in worded if each.record.box]
    return " ".join(dict.fromkeys(told)).strip()


def _word_buttons(entry: Entry, scope: Scope, instances: Sequence[Instance[Rule | Action]], *, has_text: bool) -> None:
    """A button says what it alone does, where the entry's words are about others too."""
    records = {each.values: each.record for each in instances}
    for button in entry.buttons:
        needs_own = button.follows_its_like if has_text else len(instances) > 1
        if needs_own and isinstance(action := records.get(button.values), Action) and _can_afford(scope):
            button.own_words = outcome_in_words(scope.meaning, action, button.player)
