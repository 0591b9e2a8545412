"""Damage to factories and bases, as from a bombing raid.

No trigger deals damage, but newer engines can damage a unit that is captured. So its owner captures it from itself.
"""

from triplea_gen.compiler.context import Lowering, option
from triplea_gen.compiler.effects.hand_over import set_player, set_units
from triplea_gen.compiler.effects.planning import Planning
from triplea_gen.compiler.plan import Branch, Operation, Plan
from triplea_gen.diagnostics import limits
from triplea_gen.diagnostics.findings import Position
from triplea_gen.game import vocabulary
from triplea_gen.game.engines import first_later
from triplea_gen.language import facts, logic
from triplea_gen.language.counted import Counted
from triplea_gen.language.selectors import Selection
from triplea_gen.language.spec.effects import Effect
from triplea_gen.language.tree.nodes import Text

_SUSTAINS, _CHANGES = "whenCapturedSustainsDamage", "whenCapturedChangesInto"
_TYPE_ALLOWS, _ALLOWS = "canBeCapturedOnEnteringBy", "captureUnitOnEnteringBy"
_INFRASTRUCTURE = "isInfrastructure"
_ON_UNITS = "Damage From Bombing Done To Units Instead Of Territories"


def damage(planning: Planning, effect: Effect) -> list[Plan]:
    lowering, at = planning.lowering, effect.where("damage")
    spec, engine = vocabulary.option_spec("UnitAttachment", _SUSTAINS), lowering.variant.engine
    assert spec and effect.damage
    if engine not in spec.engines:
        hint = f'write engine: "{first_later(engine, spec.engines.__contains__)}", or `charge` the price of the repair'
        raise lowering.fail(at, f"a rule cannot damage units in engine {engine}, but can in later ones", hint)
    setting = lowering.variant.options.get(Text(_ON_UNITS))
    if setting is None or setting.value.lower() not in ("true", "yes", "on"):
        hint = f"`charge` their owner instead, or turn on the option '{_ON_UNITS}'"
        raise lowering.fail(at, "in this game bombing costs money, and units keep no damage", hint)
    lowering.need("Capture Units On Entering Territory", at)
    owners = lowering.variant.players if effect.damage.for_ is None else planning.players(effect.damage)
    return [
        plan
        for places, harm in effect.damage.units
        for plan in _harm(lowering, list(map(str, owners)), places, harm, at)
    ]


def _harm(lowering: Lowering, owners: list[str], places: Selection, harm: Counted, at: Position) -> list[Plan]:
    types = tuple(unit for unit in harm.units if lowering.unit_is(unit, "isFactory", "canBeDamaged"))
    if not types:
        hint = "only factories and bases take damage, and no engine lets a rule hit a ship; `remove` or `replace` it"
        raise lowering.fail(harm.units.at, f"{harm.units.words} cannot be damaged", hint)
    lowering.spend(limits.EFFECTS, len(owners) * (3 * len(places) + 2), at)
    points = str(1 if harm.number is None else harm.number)
    every_type = list(map(str, lowering.variant.units))
    during: dict[str, dict[str, list[str]]] = {
        _TYPE_ALLOWS: {unit: owners if unit in types else [] for unit in every_type},
        _CHANGES: {unit: [] for unit in types},
        _SUSTAINS: {unit: [points] for unit in types},
    }
    after = {
        name: {unit: lowering.written("UnitAttachment", unit, name) for unit in units} for name, units in during.items()
    }
    # A capture also takes any infrastructure of an enemy that stands there, so for the moment there is none.
    buildings = [unit for unit in every_type if lowering.unit_is(unit, "isFactory", _INFRASTRUCTURE)]
    during[_INFRASTRUCTURE] = {unit: ["false"] for unit in buildings}
    after[_INFRASTRUCTURE] = {unit: ["true"] for unit in buildings}
    for place in places:
        if not lowering.find("TerritoryAttachment", place):
            lowering.attach("TerritoryAttachment", place, at, [option("production", 0, at)])
    return [
        *(plan for name, values in during.items() for plan in set_units(name, values, at)),
        *(_of_one_owner(lowering, owner, tuple(places), types, at) for owner in owners),
        *(plan for name, values in after.items() for plan in set_units(name, values, at)),
    ]


def _of_one_owner(
    lowering: Lowering, owner: str, places: tuple[str, ...], types: tuple[str, ...], at: Position
) -> Plan:
    def holds(among: tuple[str, ...]) -> logic.Predicate:
        return logic.all_of(
            [logic.Controls((owner,), "direct", among, 1), logic.Present((owner,), "direct", among, types, 1, 1)]
        )

    def capture(place: str) -> list[Plan]:
        # This permission stays. It does nothing once the owner has withdrawn its own.
        permit = [option("territories", place, at), option("territoryProperty", _ALLOWS, at, owner)]
        line = option("changeOwnership", [place, owner, owner, "true"], at)
        return [
            Operation("territoryProperty", permit, writes=facts.NONE),
            Operation("changeOwnership", [line], writes=facts.units(types)),
        ]

    allowing = set_player(lowering, owner, [owner], at)
    as_before = set_player(lowering, owner, lowering.written("PlayerAttachment", owner, _ALLOWS), at)
    return Branch(holds(places), [allowing, *(Branch(holds((place,)), capture(place)) for place in places), as_before])
