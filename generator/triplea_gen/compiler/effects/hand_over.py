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
    allowed = {unit: lowering.written("UnitAttachment", unit, _TYPE_ALLOWS) for unit in every_type}
    changing = {unit: lines for unit in types if (lines := lowering.written("UnitAttachment", unit, _CHANGES))}
    plans: list[Plan] = [
        *set_units(_TYPE_ALLOWS, {unit: [heir] if unit in types else [] for unit in every_type}, at),
        *set_units(_CHANGES, {unit: [] for unit in changing}, at),
        *(set_player(lowering, giver, [heir], at) for giver in givers),
    ]
    plans += [_one_territory(lowering, spec, givers, tuple(types), place) for place in spec.in_]
    if spec.joining is None:  # No test stands in front of these, so one trigger passes all the land.
        plans += [plan for place in spec.in_ for plan in _land(lowering, spec, givers, place)]
    for giver in givers:
        plans.append(set_player(lowering, giver, lowering.written("PlayerAttachment", giver, _ALLOWS), at))
    return [*plans, *set_units(_TYPE_ALLOWS, allowed, at), *set_units(_CHANGES, changing, at)]


def _one_territory(
    lowering: Lowering, spec: HandOver, givers: tuple[str, ...], types: tuple[str, ...], place: str
) -> Branch:
    at, heir = spec.position, str(spec.to)
    if not lowering.find("TerritoryAttachment", place):  # The engine passes over a territory without one.
        lowering.attach("TerritoryAttachment", place, at, [option("production", 0, at)])
    # This permission stays. It does nothing once the givers have withdrawn theirs.
    permit = Operation(
        "territoryProperty",
        [option("territories", place, at), option("territoryProperty", _ALLOWS, at, heir)],
        writes=facts.NONE,
    )
    units: list[Plan] = [permit, *_captures(lowering, spec, givers, facts.units(types), place)]
    if spec.joining is None:
        return Branch(logic.Present(givers, "direct", (place,), types, 1, 1), units)
    joined = logic.Present((heir,), "direct", (place,), tuple(spec.joining), 1, 1)
    return Branch(joined, [*units, *_land(lowering, spec, givers, place)])


def _captures(
    lowering: Lowering, spec: HandOver, givers: tuple[str, ...], units: facts.Facts, place: str
) -> list[Plan]:
    """At sea the units pass whoever holds the zone. The heir borrows it, or the capture might be a liberation."""
    at, heir, everyone = spec.position, str(spec.to), tuple(map(str, lowering.variant.players))

    def and_back_to(holder: str) -> Operation:
        return _ownership(place, [("any", heir, False), (heir, heir, True), (heir, holder, False)], units, at)

    if _is_open_water(lowering, place):
        return [and_back_to(NOBODY)]
    if not lowering.variant.territories[Text(place)].sea:
        friends = dict.fromkeys([*givers, *friends_of(lowering, heir)])
        return [_ownership(place, [(owner, heir, True) for owner in friends], units, at)]
    lowering.spend(limits.EFFECTS, len(everyone), at)
    held: list[Plan] = [
        Branch(logic.Controls((each,), "direct", (place,), 1), [and_back_to(each)]) for each in everyone
    ]
    return [Branch(logic.Controls(everyone, "direct", (place,), 1), held, otherwise=[and_back_to(NOBODY)])]


def _is_open_water(lowering: Lowering, place: str) -> bool:
    territory = lowering.variant.territories[Text(place)]
    return bool(territory.sea) and str(territory.owner or NOBODY) == NOBODY


def _land(lowering: Lowering, spec: HandOver, givers: tuple[str, ...], place: str) -> list[Plan]:
    if _is_open_water(lowering, place):
        return []
    return [_ownership(place, [(giver, str(spec.to), False) for giver in givers], facts.NONE, spec.position)]


def _ownership(place: str, lines: Iterable[tuple[str, str, bool]], units: facts.Facts, at: Position) -> Operation:
    options = [option("changeOwnership", [place, old, new, str(taken).lower()], at) for old, new, taken in lines]
    return Operation("changeOwnership", options, writes=facts.owners([place]) | units)


def friends_of(lowering: Lowering, player: str) -> list[str]:
    """The player, and those on its side."""
    return [player, *(name for side in lowering.scope.sides.values() if player in side for name in side)]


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
