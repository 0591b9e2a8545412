"""Helper units and boxes serve a rule, but to the engine they are units and land like any other. This reins them in."""

from collections.abc import Iterator
from dataclasses import replace

from triplea_gen.compiler.context import Lowering, option
from triplea_gen.diagnostics.findings import Impact, Position
from triplea_gen.game.model import Attachment, Option
from triplea_gen.language.meaning import MARKER
from triplea_gen.language.spec.world import Unit
from triplea_gen.language.tree.nodes import Text

_BARRED, _ALLOWED, _RESET = "unitPlacementRestrictions", "unitPlacementOnlyAllowedIn", "-reset-"
_RESTRICTIONS = (_BARRED, _ALLOWED, "requiresUnits", "canOnlyBePlacedInTerritoryValuedAtX")
_SWITCH = "Unit Placement Restrictions"


def changed_options(lowering: Lowering, unit: str) -> Iterator[Option]:
    """The trigger lines that change an option of this unit type in play. Each has the option's name as its value."""
    for trigger in lowering.game.attachments:
        if any(each.name == "unitType" and unit in each.value.split(":") for each in trigger.options):
            yield from (each for each in trigger.options if each.name == "unitProperty")


def tame_helper_units(lowering: Lowering) -> None:
    """A helper with no strength blocks nobody, is never a casualty, and enters no enemy land. Its own options win."""
    for name, unit in lowering.variant.units.items():
        if not unit.helper or unit.attack or unit.defense or unit.hit_points:
            continue
        at, written = unit.where("helper"), {each.name for each in unit.options}
        if not written & {"isInfrastructure", "isFactory", "isAA"}:
            lowering.attach("UnitAttachment", name, at, [option("isInfrastructure", True, at)])
        if unit.kind == "land" and _can_move(lowering, name, unit):
            if "attackingLimit" not in written:
                lowering.attach("UnitAttachment", name, at, [option("attackingLimit", "total", at, 0)])
            if "requiresUnitsToMove" not in written and (friendship := _friendly_takeover(lowering)):
                message = f"the helper {name} can move, and would take over land whose owner is a {friendship}"
                hint = "give it the option `requiresUnitsToMove`, with a unit that stands only where it may go"
                lowering.scope.reader.findings.add(at, "loose-helper", Impact.SUSPECT, message, hint)


def _can_move(lowering: Lowering, name: str, unit: Unit) -> bool:
    carried = any(each.name in ("transportCost", "movement") for each in unit.options)
    return bool(unit.move) or carried or any(each.value == "movement" for each in changed_options(lowering, name))


def _friendly_takeover(lowering: Lowering) -> str | None:
    """A relationship under which walking in takes the land. No stacking limit tells that from a move at home."""
    for name, kind in lowering.variant.relationships.types.items():
        if kind.is_ != "war" and any(o.name == "canTakeOverOwnedTerritory" and o.value == "true" for o in kind.options):
            return str(name)
    return None


def close_boxes(lowering: Lowering, boxes: list[str]) -> None:
    """Being impassable stops moves, but not deploying or building, so every other unit is barred from the boxes."""
    placed = {each.name: each.at for each in lowering.game.territories}
    if not boxes or not _may_restrict(lowering, boxes[0], at := placed[boxes[0]]):
        return
    for unit in lowering.game.units:
        attachment = lowering.find("UnitAttachment", unit.name)
        if attachment and unit.name != MARKER:
            _bar(attachment, boxes, at)
    for trigger in lowering.game.attachments:
        if any(each.name == "unitProperty" for each in trigger.options):
            trigger.options = [_keeping_barred(each, boxes) for each in trigger.options]
    lowering.need(_SWITCH, at)


def _may_restrict(lowering: Lowering, box: str, at: Position) -> bool:
    """A game XML may hold restrictions that it never switches on. A box must not wake them."""
    switch = lowering.variant.options.get(Text(_SWITCH))
    if _SWITCH in lowering.needed_options or (switch and str(switch.value).lower() == "true"):
        return True
    options = (each for attachment in lowering.game.attachments for each in attachment.options)
    if not any(each.name in _RESTRICTIONS and lowering.is_exact(each.at) for each in options):
        return True
    message = f"players can place units in the box '{box}', since the base leaves its placement restrictions off"
    hint = f"add `{_SWITCH}: true` under `options`, which also switches on those of the base"
    lowering.scope.reader.findings.add(at, "loose-helper", Impact.SUSPECT, message, hint)
    return False


def _bar(attachment: Attachment, boxes: list[str], at: Position) -> None:
    """The last of the two options wins, and a list of allowed territories leaves the boxes out already."""
    options = attachment.options
    if any(each.name == "isSea" and each.value == "true" for each in options):
        return
    lists = [index for index, each in enumerate(options) if each.name in (_BARRED, _ALLOWED)]
    if not lists:
        options.append(option(_BARRED, boxes, at))
    elif (last := options[lists[-1]]).name == _BARRED:
        options[lists[-1]] = replace(last, value=_joined(last.value, boxes))


def _keeping_barred(line: Option, boxes: list[str]) -> Option:
    if line.name != "unitProperty" or not (line.value == _BARRED or (line.value, line.count) == (_ALLOWED, _RESET)):
        return line
    barred = (line.count or "").removeprefix(_RESET).removeprefix("-clear-")
    return replace(line, value=_BARRED, count=_RESET + _joined(barred, boxes))


def _joined(names: str, boxes: list[str]) -> str:
    return ":".join([names, *boxes] if names else boxes)
