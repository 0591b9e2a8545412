"""Triggers that never fire, and effects that lack their other half."""

from triplea_gen.checks.checked_game import CheckedAttachment, CheckedGame
from triplea_gen.diagnostics.findings import Impact
from triplea_gen.diagnostics.suggest import near_matches
from triplea_gen.game.vocabulary.references import CHANGES

_PARTNERS = {
    **{option: change.targets for option, change in CHANGES.items() if change.targets != "players"},
    **{change.attachment: option for option, change in CHANGES.items()},
    "resource": "resourceCount",
    "resourceCount": "resource",
}


def check(subject: CheckedGame) -> None:
    every = subject.every("TriggerAttachment")
    activated = subject.names.used["trigger"] | subject.names.guesses("trigger")
    own_time = [each for each in every if each.name not in activated or "when" in each]
    if own_time and not subject.may_be_on("Use Triggers"):
        message = 'No trigger fires, because the property "Use Triggers" is off.'
        if first := next((each for each in own_time if "when" in each or "victory" not in each), None):
            subject.add_switched_off(first.source.at, message, "Use Triggers")
    playerless = {step.name for step in subject.game.steps if not step.player}
    for trigger in subject.sound("TriggerAttachment"):
        for option in _PARTNERS.keys() & trigger.given.keys():
            if _PARTNERS[option] not in trigger and not subject.is_changed(trigger, _PARTNERS[option]):
                message = f"{option} does nothing without {_PARTNERS[option]}."
                subject.add(trigger.at(option), "idle-option", Impact.IGNORED, message, f"Add {_PARTNERS[option]}.")
        if trigger.name not in activated:
            _check_can_fire(subject, trigger)
        else:
            _excuse_made_up_steps(subject, trigger)
        if "chance" in trigger and "when" in trigger:
            _check_roller(subject, trigger, playerless)
        if "changeOwnership" in trigger and not subject.traits.transfers_bare_territories:
            _check_ownership(subject, trigger)
    _check_same_moment(subject)


def _check_can_fire(subject: CheckedGame, trigger: CheckedAttachment) -> None:
    at = trigger.source.at
    if not trigger.names("conditions") and not subject.is_changed(trigger, "conditions", "invert"):
        holds_when_empty = trigger.text("conditionType").partition("-")[0] == "0"
        if holds_when_empty == trigger.flag("invert"):
            message = f'The trigger "{trigger.name}" has no conditions, so it never fires.'
            hint = "Give it a condition. One with no options is always true."
            subject.add(at, "never-fires", Impact.IGNORED, message, hint)
    if "victory" in trigger and "when" not in trigger and not subject.may_be_on("Triggered Victory"):
        message = 'A victory with no when needs the property "Triggered Victory", which is off.'
        subject.add(trigger.at("victory"), "switched-off", Impact.IGNORED, message, "Set it to true, or add a when.")


def _excuse_made_up_steps(subject: CheckedGame, trigger: CheckedAttachment) -> None:
    """Makers give a helper a step such as "never", so that it fires only when it is activated."""
    for source, value in trigger.given.get("when", ()):
        step = value.reading.items[1]
        meant = subject.names.meant("step", step)
        if meant == step or not near_matches(step, [meant], 0.85):
            subject.names.excuse("step", step, source.at)


def _check_roller(subject: CheckedGame, trigger: CheckedAttachment, playerless: set[str]) -> None:
    hits, sides = map(int, trigger.fields("chance")[:2])
    step = next((name for name in trigger.names("when") if name in playerless), None)
    if step and 0 < hits < sides:
        message = f'The trigger rolls its chance in "{step}", which has no player to tell the result.'
        subject.add(trigger.at("chance"), "chance-without-player", Impact.CRASH, message, "Time it on a player's step.")


def _check_same_moment(subject: CheckedGame) -> None:
    """The engine tests every condition of a moment before it fires any trigger of that moment.

    Makers use that for a delay of one round, so it is a fault only where the moment does not come again.
    """
    setters: dict[tuple[str, str], CheckedAttachment] = {}
    triggers = [each for each in subject.sound("TriggerAttachment") if len(each.given.get("when", ())) == 1]
    for trigger in triggers:
        if any(value.text == "true:switch" for _, value in trigger.given.get("playerProperty", ())):
            for condition in trigger.names("playerAttachmentName"):
                setters[trigger.text("when"), condition] = trigger
    if not setters:
        return
    single_steps = {step.name for step in subject.game.steps if step.max_run_count == 1}
    conditions = subject.every("RulesAttachment")
    single_rounds = {each.name for each in conditions if each.text("rounds").isdecimal() and not each.flag("invert")}
    off = {each.name for each in conditions if each.text("switch").lower() == "false" and not each.flag("invert")}
    for trigger in triggers:
        needed = trigger.names("conditions")
        for condition in off.intersection(needed):
            setter = setters.get((trigger.text("when"), condition))
            if setter is None or setter is trigger:
                continue
            in_one_round = single_rounds.intersection(needed, setter.names("conditions"))
            if in_one_round or trigger.names("when")[0] in single_steps:
                message = f'"{condition}" is switched on at the same moment, too late for this trigger to see it.'
                hint = f"Time this trigger on a later step than the one at line {setter.source.at.line}."
                subject.add(trigger.at("when"), "same-moment", Impact.SUSPECT, message, hint)


def _check_ownership(subject: CheckedGame, trigger: CheckedAttachment) -> None:
    for source, value in trigger.given["changeOwnership"]:
        territory = value.reading.items[0]
        if territory.lower() != "all" and not subject.attachment("territory", territory, "territoryAttachment"):
            message = f"changeOwnership does nothing in {territory}, which has no territoryAttachment."
            subject.add(source.at, "idle-option", Impact.IGNORED, message, "Give it one, with production 0.")
