"""Helper units and boxes serve a rule, but to the engine they are units and land like any other. This reins them in."""

from collections.abc import Iterator
from dataclasses import replace

from triplea_gen.compiler.context import Lowering, option, slug
from triplea_gen.diagnostics.findings import Impact, Position
from triplea_gen.game.loaded.option_values import fields_of
from triplea_gen.game.model import Attachment, Option
from triplea_gen.language.meaning import MARKER
from triplea_gen.language.spec.world import Unit
from triplea_gen.language.tree.nodes import Text

MOVES = ("combat move", "airborne move", "noncombat move")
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
    for name, unit in _harmless_helpers(lowering).items():
        at, written = unit.where("helper"), {each.name for each in unit.options}
        if not written & {"isInfrastructure", "isFactory", "isAA"}:
            lowering.attach("UnitAttachment", name, at, [option("isInfrastructure", True, at)])
        if _walks(lowering, name, unit) and "attackingLimit" not in written:
            lowering.attach("UnitAttachment", name, at, [option("attackingLimit", "total", at, 0)])
    for name, at in free_helpers(lowering).items():
        if gap := next(_unfenced_land(lowering), None):
            message = f"the helper {name} can move, and TripleA lets any land unit take {gap}"
            hint = "give it the option `requiresUnitsToMove`, with a unit that stands only where it may go"
            lowering.scope.reader.findings.add(at, "loose-helper", Impact.SUSPECT, message, hint)


def free_helpers(lowering: Lowering) -> dict[str, Position]:
    """Those that move on land, and that the variant does not itself keep to a track."""
    return {
        name: unit.where("helper")
        for name, unit in _harmless_helpers(lowering).items()
        if _walks(lowering, name, unit) and all(each.name != "requiresUnitsToMove" for each in unit.options)
    }


def takeover_relationships(lowering: Lowering) -> list[str]:
    """Those under which walking in takes the land. No stacking limit tells that from a move at home."""
    return [
        str(name)
        for name, kind in lowering.variant.relationships.types.items()
        if kind.is_ != "war" and any(o.name == "canTakeOverOwnedTerritory" and o.value == "true" for o in kind.options)
    ]


def fence_name(territory: str) -> str:
    return f"Neutral_{slug(territory)}"


def _harmless_helpers(lowering: Lowering) -> dict[str, Unit]:
    units = lowering.variant.units.items()
    return {name: unit for name, unit in units if unit.helper and not (unit.attack or unit.defense or unit.hit_points)}


def _walks(lowering: Lowering, name: str, unit: Unit) -> bool:
    changes = [*lowering.pending.changes, *(each.write for each in lowering.pending.narrowed)]
    return unit.kind == "land" and (
        bool(unit.move)
        or any(each.name in ("transportCost", "movement") for each in unit.options)
        or any(key[1:] == (name, "movement") for write in changes for key in write.values)
        or any(each.value == "movement" for each in changed_options(lowering, name))
    )


def _unfenced_land(lowering: Lowering) -> Iterator[str]:
    """The land that `fences` cannot keep helpers out of, in words."""
    game, friendships = lowering.game, takeover_relationships(lowering)
    movers = {step.player for step in lowering.scope.sequence.of_phase(*MOVES)}
    lines = [(each.name, fields_of(each.text)) for attachment in game.attachments for each in attachment.options]
    standings = [[each.first, each.second, each.type] for each in game.relationships]
    standings += [list(fields) for name, fields in lines if name == "relationshipChange"]
    pairs = [each[:2] for each in standings if each[-1] in friendships]
    friends = dict.fromkeys(owner for pair in pairs for mover, owner in (pair, pair[::-1]) if mover in movers)
    for player in friends:
        if player in movers:
            yield f"the land of {player} by walking in; the build closes only the land of players who never move"
    seas = {each.name for each in game.territories if each.water}
    for each in game.owners:
        fenced = fence_name(each.territory) in lowering.pending.terrains
        if each.player in friends and each.territory not in seas and not fenced:
            yield f"{each.territory} by walking in; the build cannot close it, since a rule replaces its terrain"
    starts = {(each.territory, each.player) for each in game.owners}
    for place, _, heir, *_ in (fields for name, fields in lines if name == "changeOwnership" and len(fields) > 2):
        if heir in friends and (place, heir) not in starts:
            yield f"{place} once a rule has given it to {heir}; the build closes only the land that they start with"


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
