"""Research that throws, and political actions that the engine never offers."""

from triplea_gen.checks.checked_game import CheckedGame
from triplea_gen.checks.steps import delegate_kinds
from triplea_gen.diagnostics.findings import Impact
from triplea_gen.game.loaded.option_values import fields_of

_TOKEN_MODEL = "WW2V3 Tech Model"


def check(subject: CheckedGame) -> None:
    _check_tech_tokens(subject)
    _check_politics(subject)


def _check_tech_tokens(subject: CheckedGame) -> None:
    kinds = delegate_kinds(subject)
    researches = any(kinds.get(step.delegate) == "TechnologyDelegate" for step in subject.game.steps)
    has_tokens = any(each.name == "techTokens" for each in subject.game.resources)
    if researches and subject.is_on(_TOKEN_MODEL) and subject.may_be_on("Tech Development") and not has_tokens:
        message = f'"{_TOKEN_MODEL}" keeps research dice in the resource "techTokens", which this game lacks.'
        effect = Impact.CRASH if subject.is_on("Tech Development") else Impact.SUSPECT
        subject.add(subject.properties[_TOKEN_MODEL].at, "no-tech-tokens", effect, message, "Declare that resource.")


def _check_politics(subject: CheckedGame) -> None:
    """An action is offered only if it touches a living player: one with a factory, or land units that attack."""
    actions = list(subject.sound("PoliticalActionAttachment"))
    if not actions:
        return
    game, living = subject.game, set()
    for unit in game.placements:
        values = subject.attachment("unitType", unit.unit, "unitAttachment")
        if values is None or values.faulty or subject.is_changed(values, "attack", "movement"):
            return
        is_land = not values.flag("isAir") and not values.flag("isSea")
        fights = is_land and values.number("attack") > 0 and values.number("movement") > 0
        if fights or values.flag("isFactory") or values.flag("canProduceUnits"):
            living.add(unit.owner)
    # Others may be given an army in play.
    living |= {each.player for each in game.held_units}
    for trigger in subject.every("TriggerAttachment"):
        if "placement" in trigger or "purchase" in trigger:
            living.update(trigger.names("players") or [trigger.target])
    for action in actions:
        lines = [each.text for each in action.source.options if each.name == "relationshipChange"]
        others = sorted({name for line in lines for name in fields_of(line)[:2]} - {action.target})
        if others and living.isdisjoint(others):
            message = f"This action is not offered while {others[0]} has no factory and no land unit that can attack."
            hint = "Give that player such a unit, or make this a player action that changes the relationship."
            subject.add(action.source.at, "never-offered", Impact.SUSPECT, message, hint)
