"""A step that gives units their movement back can make today's engine throw."""

from itertools import takewhile

from triplea_gen.compiler.context import Lowering

_RESET = "resetUnitStateAtStart"


def report_resets_after_politics(lowering: Lowering) -> None:
    """A declaration of war enters units in battle and stops them. Freed, they can move in and be entered again."""
    steps = lowering.scope.sequence.steps
    if not lowering.variant.politics or _battles_are_put_off(lowering):
        return
    message = (
        f"{_RESET} frees units that a declaration of war has put in a battle; "
        "today's TripleA stops with an error if one leaves that battle and comes back"
    )
    hint = "put politics after the battles, or copy the rule 'Ships beside a new enemy' from global-1940"
    for index, step in enumerate(steps):
        if step.phase != "combat move" or step.properties.get(_RESET) != "true" or lowering.is_exact(step.at):
            continue
        earlier = (each.phase for each in reversed(steps[:index]) if each.player == step.player)
        if "politics" in takewhile(lambda phase: phase != "battle", earlier):
            lowering.warn(step.at, message, hint)


def _battles_are_put_off(lowering: Lowering) -> bool:
    """The engine sets up no battle for infrastructure, so a rule can make every unit that for the politics step."""
    changed = {key[1] for write in lowering.pending.changes for key in write.values if key[2] == "isInfrastructure"}
    return all(name in changed for name, unit in lowering.variant.units.items() if unit.move and unit.attack)
