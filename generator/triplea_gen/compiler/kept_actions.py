"""Actions that keep an author's attachment name and text key. They add no step, trigger or text of their own."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from triplea_gen.compiler.conditions import ConditionWriter
from triplea_gen.compiler.context import Lowering, option
from triplea_gen.compiler.planner import odds
from triplea_gen.compiler.rules import Tested
from triplea_gen.game.model import Option
from triplea_gen.language.logic import TRUE, Predicate
from triplea_gen.language.meaning import Who
from triplea_gen.language.repeat import Instance
from triplea_gen.language.selectors import Selection
from triplea_gen.language.shapes import Skip
from triplea_gen.language.spec.rules import Action
from triplea_gen.language.tree.nodes import Text

_CLASSES = {"politics": "PoliticalActionAttachment", "actions": "UserActionAttachment"}
_NOT_WITH_A_KEY = ("text", "button", "differs", "at", "once", "optional")


def lower_kept_actions(lowering: Lowering, conditions: ConditionWriter) -> Tested:
    sections: dict[str, Mapping[Text, Sequence[Instance[Action]]]] = {
        "politics": lowering.variant.politics,
        "actions": lowering.variant.actions,
    }
    tested = []
    for phase, section in sections.items():
        for label, instances in section.items():
            for action in (each.record for each in instances):
                if action.name and not action.text_key:
                    hint = "add `text_key`, or take `name` out"
                    lowering.fail(action.where("name"), "an action with a `name` needs `text_key`", hint)
                for player in action.by if action.text_key else ():
                    with suppress(Skip):
                        test = _write(lowering, conditions, phase, action.name or label, player, action)
                        tested.append((test, action.position))
    return tested


def _write(
    lowering: Lowering, conditions: ConditionWriter, phase: str, name: Text, player: str, action: Action
) -> Predicate:
    at, kind = action.position, _CLASSES[phase]
    prefix = kind[0].lower() + kind[1:]
    if not name.startswith(prefix):
        hint = f"start its label or its `name` with {prefix}"
        raise lowering.fail(name.at, "with `text_key`, the label is the attachment's name", hint)
    if extra := [each for each in _NOT_WITH_A_KEY if each in action.given]:
        hint = "take one of the two out"
        raise lowering.fail(action.where(extra[0]), f"an action with `text_key` cannot have `{extra[0]}`", hint)
    if lowering.find(kind, player, name):
        raise lowering.fail(name.at, f"{player} already has {name}", "give it another name", "name-clash")
    test = lowering.scope.meaning.of(action.when, Who.of(Selection.of([player]))).test if action.when else TRUE
    conditions.at = at
    options = conditions.options_for(test) if action.when else []
    options += [*_effects(lowering, phase, player, action), option("text", action.text_key, action.where("text_key"))]
    options += [option("costPU", action.cost, action.where("cost"))] if action.cost else []
    options += [option("chance", odds(lowering, action.chance), action.chance.at)] if action.chance else []
    options += [option("attemptsPerTurn", action.tries, action.where("tries"))] if action.tries > 1 else []
    options += [option("actionAccept", action.accepted_by, action.where("accepted_by"))] if action.accepted_by else []
    lowering.attach(kind, player, at, options, name)
    if phase == "politics":
        lowering.need("Use Politics", at)
    return test


def _effects(lowering: Lowering, phase: str, player: str, action: Action) -> list[Option]:
    verb = "relationship" if phase == "politics" else "activate"
    options = []
    for effect in action.do:
        if list(effect.given) != [verb] or any(change.if_now or change.until for change in effect.relationship):
            hint = "put other effects in a rule, or take `text_key` out and give the action its `text`"
            raise lowering.fail(effect.position, f"an action with `text_key` can only do a plain `{verb}`", hint)
        options += [option("activateTrigger", [name, 1, *["false"] * 4], name.at) for name in effect.activate]
        options += [
            option("relationshipChange", [first, second, change.become], change.position)
            for change in effect.relationship
            for first in change.between or [player]
            for second in change.and_
            if first != second
        ]
    return options
