"""Words for a rule or an action whose maker gave it none."""

from triplea_gen.diagnostics.prose import spoken_list
from triplea_gen.language.effect_words import Speaker
from triplea_gen.language.meaning import Meaning, sentence
from triplea_gen.language.nouns import sum_in
from triplea_gen.language.selectors import Selection
from triplea_gen.language.spec.conditions import Condition
from triplea_gen.language.spec.rules import Action, Part, Rule
from triplea_gen.language.wording import agreeing, any_in_words


def rule_in_words(meaning: Meaning, rule: Rule) -> str:
    parts: list[Part] = [*([rule] if rule.do else []), *rule.parts]
    return " ".join(_part(Speaker(meaning, part.who or rule.who), part, rule.box) for part in parts)


def box_in_words(box: str) -> str:
    return f'Optional: it applies only if "{box}" is ticked before the game.'


def _without_box(when: Condition | None, box: str | None) -> Condition | None:
    """An optional entry's box is the outermost of its conditions. Players read of it in a sentence of its own."""
    return next(iter(when.all), None) if box and when else when


def _part(say: Speaker, part: Part, box: str | None) -> str:
    when = _without_box(part.when, box)
    moments = spoken_list(map(say.moment, part.at))
    is_once = not part.at if part.once is None else part.once
    test = f"{'if' if part.at else 'as soon as'} {say.condition(when)}" if when else ""
    opening = ", ".join(filter(None, (moments, test, "once in the game" if is_once else "")))
    return sentence(": ".join(filter(None, (opening, say.effects(part.do)))))


def action_in_words(meaning: Meaning, action: Action) -> str:
    one = Selection.of(action.by[:1]) if len(action.by) == 1 else Selection.of(action.by, "that player")
    say = Speaker(meaning, one)
    choosers = meaning.called(action.by) if len(action.by) == 1 else any_in_words(action.by)
    price = f" pay {sum_in(action.cost, meaning.variant.currency)} and" if action.cost else ""
    when = _without_box(action.when, action.box)
    terms = [
        *([f"if {say.condition(when)}"] if when else []),
        *([f"if {agreeing(meaning.called(action.accepted_by), 'agree')}"] if action.accepted_by else []),
        *([f"up to {action.tries} times a turn"] if action.tries > 1 else []),
        *(["once in the game"] if action.once else []),
        *([f"at odds of {action.chance}"] if action.chance else []),
    ]
    return sentence(f"{', '.join([f'{choosers} may{price} choose this', *terms])}: {say.effects(action.do)}")


def outcome_in_words(meaning: Meaning, action: Action, player: str) -> str:
    """What one button does. Whoever sees it has met its conditions."""
    odds = f"at odds of {action.chance}, " if action.chance else ""
    price = f"You pay {sum_in(action.cost, meaning.variant.currency)}. " if action.cost else ""
    return price + sentence(odds + Speaker(meaning, Selection.of([player])).effects(action.do))
