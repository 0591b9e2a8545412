"""Two limits of a unit type that an engine would load and then not keep."""

from typing import NamedTuple

from triplea_gen.compiler.context import Lowering, option
from triplea_gen.compiler.helpers import changed_options
from triplea_gen.compiler.world import attach_to_player
from triplea_gen.diagnostics.findings import Impact, Position
from triplea_gen.game.values import NOBODY
from triplea_gen.language.spec.world import Unit
from triplea_gen.language.tree.nodes import Text

_UNIT_DAMAGE = "Damage From Bombing Done To Units Instead Of Territories"


class _Size(NamedTuple):
    name: str  # Of what gives it.
    at: Position


def move_stacking_limits(lowering: Lowering) -> None:
    """Today's engine reads a unit's `movementLimit` as its `placementLimit`. Every engine keeps a player's."""
    for name, unit in lowering.variant.units.items():
        limits = [each for each in unit.options if each.name == "movementLimit" and not lowering.is_exact(each.at)]
        attachment = lowering.find("UnitAttachment", name)
        if not limits or not attachment or any(o.value == "movementLimit" for o in changed_options(lowering, name)):
            continue
        attachment.options = [each for each in attachment.options if each.name != "movementLimit"]
        at, moving = limits[-1].at, {step.player for step in lowering.scope.sequence.steps}
        for player in lowering.variant.players:
            if player in moving and player != NOBODY:
                attach_to_player(lowering, player, [option("movementLimit", [limits[-1].text, name], at)], at)


def keep_factory_sizes(lowering: Lowering) -> None:
    """Unless bombing damages units, the engine builds as many units as the territory is worth, whatever the factory."""
    units = lowering.variant.units
    sizes = [size for unit in units.values() if (size := _size(unit)) and not lowering.is_exact(size.at)]
    changes = [*lowering.pending.changes, *(each.write for each in lowering.pending.narrowed)]
    resizing = [each.at for each in changes if any(key[2] == "canProduceXUnits" for key in each.values)]
    sizes += [_Size("canProduceXUnits", at) for at in resizing if not lowering.is_exact(at)]
    switch = lowering.variant.options.get(Text(_UNIT_DAMAGE))
    if not sizes or (switch and str(switch.value).lower() != "false"):
        return
    producers = [
        name for name in units if units[name].produces or lowering.unit_is(name, "isFactory", "canProduceUnits")
    ]
    unsized = any(not _size(units[name]) for name in producers)
    if not (switch or unsized or any(lowering.unit_is(name, "isStrategicBomber", "isRocket") for name in units)):
        lowering.need(_UNIT_DAMAGE, sizes[0].at)  # It changes nothing else in this game.
        return
    hint = f"add `{_UNIT_DAMAGE}: true` under `options`; bombing then damages factories instead of taking money"
    for size in sizes:
        message = f"{size.name} is ignored: this factory builds as many units as its territory is worth"
        lowering.scope.reader.findings.add(size.at, "factory-size", Impact.IGNORED, message, hint)
        for entry in [each for each in lowering.rulebook.entries if each.at == size.at]:
            entry.status, entry.differs = "approximated", "TripleA lets each build as many as its territory is worth."


def _size(unit: Unit) -> _Size | None:
    if unit.produces and unit.produces.number is not None:
        return _Size("the number in `produces`", unit.where("produces"))
    sizes = (each for each in unit.options if each.name == "canProduceXUnits" and each.value.isdecimal())
    return next((_Size(each.name, each.at) for each in sizes), None)
