"""Land and units pass to an ally as they are, with their damage and cargo.

No trigger changes a unit's owner, but a capture does where the unit's type, its owner and its territory all allow it.
Between allies a capture moves only those units, so the land follows in a line of its own.
"""

from collections.abc import Iterable, Iterator, Sequence

from triplea_gen.compiler.context import Lowering, option
from triplea_gen.compiler.effects.planning import Planning
from triplea_gen.compiler.pending import Capture
from triplea_gen.compiler.plan import Branch, Operation, Plan
from triplea_gen.compiler.world import attach_to_player
from triplea_gen.diagnostics import limits
from triplea_gen.diagnostics.findings import Position
from triplea_gen.game.model import Option
from triplea_gen.game.values import NOBODY
from triplea_gen.language import facts, logic
from triplea_gen.language.spec.effects import Effect, HandOver
from triplea_gen.language.tree.nodes import Text

_TYPE_ALLOWS, _ALLOWS, _CHANGES = "canBeCapturedOnEnteringBy", "captureUnitOnEnteringBy", "whenCapturedChangesInto"
_GROUP = 16  # Territories behind one test. The engine is slow to load a long list of calls.


def hand_over(planning: Planning, effect: Effect) -> list[Plan]:
    lowering, spec = planning.lowering, effect.hand_over
    assert spec
    givers = planning.players(spec)
    at, heir = spec.position, str(spec.to)
    if heir in givers:
        raise lowering.fail(spec.where("to"), f"{heir} would hand over to itself", "name the giver with `for`")
    lowering.need("Capture Units On Entering Territory", at)
    lowering.pending.captures.append(Capture(spec, at, planning.approximate, givers))
    every_type = [str(name) for name in lowering.variant.units]
    types = every_type if spec.units is None else list(spec.units)
    lowering.spend(limits.EFFECTS, len(spec.in_) * (4 + len(givers)) + len(every_type), at)
    lowering.spend(limits.NAMES, len(spec.in_) * (len(types) + len(lowering.variant.players)), at)
    allowed = {unit: written(lowering, "UnitAttachment", unit, _TYPE_ALLOWS) for unit in every_type}
    changing = {unit: lines for unit in types if (lines := written(lowering, "UnitAttachment", unit, _CHANGES))}
    plans: list[Plan] = [
        *set_units(_TYPE_ALLOWS, {unit: [heir] if unit in types else [] for unit in every_type}, at),
        *set_units(_CHANGES, {unit: [] for unit in changing}, at),
        *(set_player(lowering, giver, [heir], at) for giver in givers),
    ]
    places = tuple(spec.in_)
    for group in (places[start : start + _GROUP] for start in range(0, len(places), _GROUP)):
        body = [plan for place in group for plan in _one_territory(lowering, spec, givers, tuple(types), place)]
        plans += [Branch(_joined(spec, group), body)] if spec.joining is not None and len(places) > _GROUP else body
    for giver in givers:
        plans.append(set_player(lowering, giver, written(lowering, "PlayerAttachment", giver, _ALLOWS), at))
    return [*plans, *set_units(_TYPE_ALLOWS, allowed, at), *set_units(_CHANGES, changing, at)]


def _one_territory(
    lowering: Lowering, spec: HandOver, givers: tuple[str, ...], types: tuple[str, ...], place: str
) -> list[Plan]:
    at, heir, territory = spec.position, str(spec.to), lowering.variant.territories[Text(place)]
    if not lowering.find("TerritoryAttachment", place):  # The engine passes over a territory without one.
        lowering.attach("TerritoryAttachment", place, at, [option("production", 0, at)])

    def ownership(lines: Iterable[tuple[str, str, bool]]) -> Operation:
        writes = facts.owners([place]) | facts.units(types)
        options = [option("changeOwnership", [place, old, new, str(taken).lower()], at) for old, new, taken in lines]
        return Operation("changeOwnership", options, writes=writes)

    captures = [(owner, heir, True) for owner in dict.fromkeys([*givers, *friends_of(lowering, heir)])]
    if territory.sea:  # A capture makes open water somebody's.
        captures = [("any", heir, True), (heir, str(territory.owner or NOBODY), False)]
    # This permission stays. It does nothing once the givers have withdrawn theirs.
    permit = Operation(
        "territoryProperty",
        [option("territories", place, at), option("territoryProperty", _ALLOWS, at, heir)],
        writes=facts.NONE,
    )
    units: list[Plan] = [permit, ownership(captures)]
    land: list[Plan] = [] if territory.sea else [ownership((giver, heir, False) for giver in givers)]
    if spec.joining is not None:
        return [Branch(_joined(spec, (place,)), [*units, *land])]
    return [Branch(logic.Present(givers, "direct", (place,), types, 1, 1), units), *land]


def friends_of(lowering: Lowering, player: str) -> list[str]:
    """The player, and those on its side."""
    return [player, *(name for side in lowering.scope.sides.values() if player in side for name in side)]


def _joined(spec: HandOver, places: tuple[str, ...]) -> logic.Predicate:
    return logic.Present((str(spec.to),), "direct", places, tuple(spec.joining or ()), 1, 1)


def written(lowering: Lowering, kind: str, target: str, name: str) -> list[str]:
    attachment = lowering.find(kind, target)
    return [each.text for each in attachment.options if each.name == name] if attachment else []


def _afresh(setter: str, name: str, values: Sequence[str], at: Position) -> list[Option]:
    first, *others = values or [""]
    return [option(setter, name, at, value) for value in (f"-reset-{first}", *others)]


def set_units(name: str, values: dict[str, list[str]], at: Position) -> Iterator[Operation]:
    alike: dict[tuple[str, ...], list[str]] = {}
    for unit, lines in values.items():
        alike.setdefault(tuple(lines), []).append(unit)
    for value, units in alike.items():
        yield Operation(
            "unitProperty",
            [option("unitType", units, at), *_afresh("unitProperty", name, value, at)],
            writes=facts.NONE,
        )


def set_player(lowering: Lowering, player: str, takers: Sequence[str], at: Position) -> Operation:
    if not lowering.find("PlayerAttachment", player):
        attach_to_player(lowering, player, [option("destroysPUs", False, at)], at)
    attachment = option("playerAttachmentName", "PlayerAttachment", at, "playerAttachment")
    return Operation(
        "playerProperty", [attachment, *_afresh("playerProperty", _ALLOWS, takers, at)], (player,), writes=facts.NONE
    )
