"""One trigger for all of a rule's called triggers that do the same."""

from collections.abc import Hashable, Sequence
from dataclasses import replace

from triplea_gen.compiler.context import Lowering
from triplea_gen.compiler.spread import needs_a_player
from triplea_gen.game.model import Attachment

_GATE = ("conditions", "conditionType", "invert")
_TESTS_CONDITIONS = (":true:true", ":true:false")


def share_triggers(lowering: Lowering, generated: Sequence[Attachment]) -> list[Attachment]:
    """Returns those of the generated triggers that are left. Each must stand after the ones that it calls.

    Rules share none with each other: a game's history, and a rule test, tell which rule applied by its triggers.
    """
    game, entries = lowering.game, lowering.rulebook.entries
    rule_of = {name: number for number, entry in enumerate(entries) for name in entry.helpers}
    own = {id(each) for each in generated}
    named_by_hand = {
        field
        for each in game.attachments
        if id(each) not in own
        for line in each.options
        if line.name in ("activateTrigger", "trigger", "playerAttachmentName")
        for field in line.text.split(":")
    }
    calls = (line.text for each in generated for line in each.options if line.name == "activateTrigger")
    tested = {call.partition(":")[0] for call in calls if call.endswith(_TESTS_CONDITIONS)}
    multipliers = {each.name for each in game.attachments if each.kind == "RulesAttachment" and _counts_each(each)}
    helpers = [each for each in generated if each.name in rule_of and each.name not in named_by_hand]
    # A call that tests nothing can use any trigger with the same effects, whatever its conditions.
    gated: dict[Hashable, str] = {}
    for trigger in helpers:
        if trigger.name in tested and multipliers.isdisjoint((trigger.value("conditions") or "").split(":")):
            gated.setdefault((rule_of[trigger.name], _content(trigger, _GATE)), trigger.name)
    first: dict[Hashable, str] = {}
    twin: dict[str, str] = {}
    for trigger in helpers:
        _redirect(trigger, twin)
        rule = rule_of[trigger.name]
        stand_in = None if trigger.name in tested else gated.get((rule, _content(trigger, _GATE)))
        kept = stand_in or first.setdefault((rule, _content(trigger, ())), trigger.name)
        if kept != trigger.name:
            twin[trigger.name] = kept
    if twin:
        for trigger in generated:
            _redirect(trigger, twin)
        game.attachments = [each for each in game.attachments if not (id(each) in own and each.name in twin)]
        for entry in entries:
            entry.helpers = [name for name in entry.helpers if name not in twin]
    return [each for each in generated if each.name not in twin]


def _counts_each(condition: Attachment) -> bool:
    """A trigger that has such a condition repeats its effects, whether that is tested or not."""
    return any(line.text.startswith("each") for line in condition.options)


def _content(trigger: Attachment, without: Sequence[str]) -> Hashable:
    holder = trigger.attach_to if needs_a_player(trigger) else None
    return holder, tuple((each.name, each.value, each.count) for each in trigger.options if each.name not in without)


def _redirect(trigger: Attachment, twin: dict[str, str]) -> None:
    for index, line in enumerate(trigger.options):
        if line.name == "activateTrigger":
            name, _, rest = line.value.partition(":")
            if name in twin:
                trigger.options[index] = replace(line, value=f"{twin[name]}:{rest}")
