"""Effects that switch something on or off: technologies, supports, flags and raw triggers."""

from triplea_gen.compiler.context import option
from triplea_gen.compiler.effects.planning import Planning
from triplea_gen.compiler.plan import Operation, Plan, SetFlag
from triplea_gen.compiler.world import support_name
from triplea_gen.language import facts
from triplea_gen.language.shapes import Skip
from triplea_gen.language.spec.effects import Effect


def grant(planning: Planning, effect: Effect) -> list[Plan]:
    assert effect.grant
    granted = [option("tech", effect.grant.technology, effect.grant.position)]
    return [Operation("tech", granted, planning.players(effect.grant), writes=facts.TECHNOLOGY)]


def enable(planning: Planning, effect: Effect) -> list[Plan]:
    assert effect.enable
    label = effect.enable.support
    if label not in planning.lowering.variant.supports:
        raise Skip
    names = [support_name(label, giver) for giver in planning.lowering.variant.supports[label].from_]
    # One player at a time: the engine keeps only the last of one trigger's changes to a support.
    line = option("support", names, label.at)
    return [Operation("support", [line], (player,), writes=facts.NONE) for player in planning.players(effect.enable)]


def clear(planning: Planning, effect: Effect) -> list[Plan]:
    return [SetFlag(str(flag), False) for flag in effect.clear]


def activate(planning: Planning, effect: Effect) -> list[Plan]:
    calls = [option("activateTrigger", [name, 1, *["false"] * 4], name.at) for name in effect.activate]
    return [Operation("activateTrigger", calls, writes=facts.ANYTHING)]


def set_(planning: Planning, effect: Effect) -> list[Plan]:
    return [SetFlag(str(flag), True) for flag in effect.set]
