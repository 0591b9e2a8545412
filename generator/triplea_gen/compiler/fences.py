"""Keep helper units out of the land of friendly neutrals.

Any land unit takes that land by walking in, and no option of a unit or a relationship makes an exception. So each such
territory gets a terrain, which bars the helpers while the player who moves could take it.
"""

from collections.abc import Sequence

from triplea_gen.compiler.context import Lowering, option, slug
from triplea_gen.compiler.helpers import MOVES, fence_name, free_helpers, takeover_relationships
from triplea_gen.compiler.plan import Branch, Job, Operation, Plan
from triplea_gen.diagnostics.findings import Position
from triplea_gen.game import model
from triplea_gen.language import facts, logic
from triplea_gen.language.steps import Slot


def fence_neutral_land(lowering: Lowering) -> None:
    helpers, friendships = free_helpers(lowering), takeover_relationships(lowering)
    steps = [step for step in lowering.scope.sequence.of_phase(*MOVES) if step.player]
    movers = list(dict.fromkeys(str(step.player) for step in steps))
    if not helpers or not friendships or not (lands := _neutral_lands(lowering, movers)):
        return
    at = next(iter(helpers.values()))
    places = [place for land in lands.values() for place in land]
    for place in places:
        _lay_terrain(lowering, place, list(helpers), at)
    for mover in movers:
        closing: list[Plan] = [
            Branch(
                logic.any_of(logic.Related(mover, neutral, each) for each in friendships),
                [
                    Branch(logic.Controls((neutral,), "direct", (place,), 1), [_bar([place], ":".join(helpers), at)])
                    for place in land
                ],
            )
            for neutral, land in lands.items()
        ]
        slots = [Slot("before", step) for step in steps if step.player == mover]
        lowering.pending.last.append(
            Job(f"triggerAttachment_{slug('fences for', mover)}", at, logic.TRUE, closing, slots)
        )
    # Today's engine would also bar placing a helper in land that has just been taken.
    slots = [Slot("after", step) for step in steps]
    lowering.pending.first.append(Job("triggerAttachment_fences_down", at, logic.TRUE, [_bar(places, "", at)], slots))


def _neutral_lands(lowering: Lowering, movers: Sequence[str]) -> dict[str, list[str]]:
    """The land of each player who never moves, but for that whose terrain a rule replaces."""
    changes = (key for write in lowering.pending.changes if not write.adds for key in write.values)
    replaced = {key[1] for key in changes if key[2] == "territoryEffect"}
    seas = {each.name for each in lowering.game.territories if each.water}
    lands: dict[str, list[str]] = {}
    for each in lowering.game.owners:
        if each.player not in movers and each.territory not in replaced and each.territory not in seas:
            lands.setdefault(each.player, []).append(each.territory)
    return lands


def _lay_terrain(lowering: Lowering, place: str, helpers: list[str], at: Position) -> None:
    name = fence_name(place)
    lowering.pending.terrains[name] = [place]
    lowering.game.territory_effects.append(model.Named(name, at=at))
    lowering.attach("TerritoryEffectAttachment", name, at, [option("combatDefenseEffect", helpers, at, 0)])
    bare = [] if lowering.find("TerritoryAttachment", place) else [option("production", 0, at)]
    lowering.attach("TerritoryAttachment", place, at, [*bare, option("territoryEffect", name, at)])


def _bar(places: Sequence[str], units: str, at: Position) -> Operation:
    terrains = option("territoryEffects", [fence_name(place) for place in places], at)
    setting = option("territoryEffectProperty", "unitsNotAllowed", at, f"-reset-{units}")
    return Operation("territoryEffectProperty", [terrains, setting], writes=facts.NONE)
