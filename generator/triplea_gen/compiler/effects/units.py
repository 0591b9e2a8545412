"""Effects that make units and take them away, the markers of tracks included."""

from functools import partial

from triplea_gen.compiler.amounts import so_much
from triplea_gen.compiler.context import option
from triplea_gen.compiler.effects.planning import Planning
from triplea_gen.compiler.plan import Operation, OperationKind, Plan
from triplea_gen.diagnostics import limits
from triplea_gen.diagnostics.findings import Position
from triplea_gen.game.model import Option
from triplea_gen.language import facts
from triplea_gen.language.meaning import MARKER
from triplea_gen.language.selectors import Selection
from triplea_gen.language.shapes import Skip
from triplea_gen.language.spec.effects import Effect, Garrisons, Targeted
from triplea_gen.language.tree.nodes import Text
from triplea_gen.language.unit_lines import EVERY


def place(planning: Planning, effect: Effect) -> list[Plan]:
    assert effect.place
    return _garrisons(planning, "placement", effect.place, effect.place.units)


def remove(planning: Planning, effect: Effect) -> list[Plan]:
    assert effect.remove
    (places, line), *others = effect.remove.units or [(Selection(), [])]
    if (
        not others
        and len(places) == len(planning.lowering.variant.territories)
        and {each.count for each in line} == {EVERY}
    ):
        # One line for the whole board. The engine multiplies its counts if another follows.
        units = [each.unit for each in line]
        sweep = option("removeUnits", ["all", *units], effect.remove.position, EVERY)
        writes = facts.units(units)
        return [Operation("removeUnits", [sweep], planning.players(effect.remove), writes=writes, stands_apart=True)]
    return _garrisons(planning, "removeUnits", effect.remove, effect.remove.units)


def give(planning: Planning, effect: Effect) -> list[Plan]:
    assert effect.give
    players = planning.players(effect.give)
    return [units_operation("purchase", players, None, each.unit, each.count, each.at) for each in effect.give.units]


def move_track(planning: Planning, effect: Effect) -> list[Plan]:
    return [
        plan
        for track, step in effect.move_track.items()
        for plan in so_much(planning, step, partial(_markers, planning, track))
    ]


def set_track(planning: Planning, effect: Effect) -> list[Plan]:
    plans = []
    for track, number in effect.set_track.items():
        moving = partial(_markers, planning, track)
        plans += so_much(planning, number, moving, moving(-EVERY))
    return plans


def _garrisons(planning: Planning, kind: OperationKind, effect: Targeted, garrisons: Garrisons) -> list[Plan]:
    players = planning.players(effect)
    planning.lowering.spend(limits.EFFECTS, sum(len(places) * len(line) for places, line in garrisons), effect.position)
    stacks = [(place, stack) for places, line in garrisons for place in places for stack in line if stack.count]
    return [units_operation(kind, players, place, stack.unit, stack.count, stack.at) for place, stack in stacks]


def _markers(planning: Planning, track: Text, step: int) -> list[Plan]:
    if track not in planning.lowering.variant.tracks:
        raise Skip
    owner = (str(planning.lowering.variant.tracks[track].owner),)
    kind: OperationKind = "placement" if step > 0 else "removeUnits"
    return [units_operation(kind, owner, track, MARKER, abs(step), track.at)] if step else []


def units_operation(
    kind: OperationKind, players: tuple[str, ...], place: str | None, unit: str, count: int, at: Position
) -> Operation:
    line: Option = option(kind, [unit] if place is None else [place, unit], at, count)
    return Operation(kind, [line], players, writes=facts.NONE if place is None else facts.units([unit]))
