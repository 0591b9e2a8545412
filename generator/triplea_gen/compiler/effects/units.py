"""Effects that make units and take them away, the markers of tracks included."""

from collections.abc import Sequence
from functools import partial

from triplea_gen.compiler.amounts import so_much
from triplea_gen.compiler.context import option
from triplea_gen.compiler.effects.planning import Planning
from triplea_gen.compiler.plan import Branch, Operation, OperationKind, Plan
from triplea_gen.diagnostics import limits
from triplea_gen.diagnostics.findings import Position
from triplea_gen.game.model import Option
from triplea_gen.language import facts, logic
from triplea_gen.language.meaning import MARKER
from triplea_gen.language.selectors import Selection
from triplea_gen.language.shapes import Skip
from triplea_gen.language.spec.effects import Effect, Garrisons, Replace, Targeted
from triplea_gen.language.tree.nodes import Text
from triplea_gen.language.unit_lines import EVERY

_USUAL_STACK, _ANY_STACK = 15, 1023
_MOST_WHOLE_STACKS = 100  # In one game. Each costs about thirty attachments.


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
    return [_units("purchase", players, None, each.unit, each.count, each.at) for each in effect.give.units]


def replace(planning: Planning, effect: Effect) -> list[Plan]:
    """A stack is counted off in powers of two: 8 if there are 8, then 4, 2 and 1."""
    swap = effect.replace
    assert swap
    if not (swap.with_ or swap.to or swap.into_hand):
        raise planning.lowering.fail(swap.position, "this replaces units with themselves", "add `with` or `to`")
    sizes = [1 << power for power in reversed(range(_largest_stack(planning, swap).bit_length()))]

    def stack(player: str, place: str, unit: str) -> list[Plan]:
        heir, new = (str(swap.to or player),), str(swap.with_ or unit)
        arrival: OperationKind = "purchase" if swap.into_hand else "placement"
        where = None if swap.into_hand else place
        steps: list[Plan] = [
            Branch(
                logic.Present((player,), "direct", (place,), (unit,), size, 1),
                [
                    _units("removeUnits", (player,), place, unit, size, swap.position),
                    _units(arrival, heir, where, new, size, swap.position),
                ],
            )
            for size in sizes
        ]
        if swap.up_to is None and (rare := sum(size > _USUAL_STACK for size in sizes)):
            large = logic.Present((player,), "direct", (place,), (unit,), _USUAL_STACK + 1, 1)
            steps[:rare] = [Branch(large, steps[:rare])]
        return _only_if_present([player], [place], [unit], steps)

    plans: list[Plan] = []
    for player in planning.players(swap):
        changed = [
            unit for unit in swap.units if swap.into_hand or (swap.to or player, swap.with_ or unit) != (player, unit)
        ]
        planning.lowering.spend(limits.EFFECTS, 3 * len(swap.in_) * len(changed) * len(sizes), swap.position)
        for place in swap.in_:
            stacks = [plan for unit in changed for plan in stack(player, place, unit)]
            plans += _only_if_present([player], [place], changed, stacks)
    return plans


def _largest_stack(planning: Planning, swap: Replace) -> int:
    if swap.up_to is not None:
        return swap.up_to
    lowering, stacks = planning.lowering, len(planning.players(swap)) * len(swap.in_) * len(swap.units)
    if lowering.stacks_replaced_whole + stacks <= _MOST_WHOLE_STACKS:
        lowering.stacks_replaced_whole += stacks
        return _ANY_STACK
    message = f"with so many kinds of stack to replace, only {_USUAL_STACK} units of each are replaced at a time"
    lowering.warn(swap.position, message, "say how large a stack can be with `up_to`")
    return _USUAL_STACK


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
    return [_units(kind, players, place, stack.unit, stack.count, stack.at) for place, stack in stacks]


def _markers(planning: Planning, track: Text, step: int) -> list[Plan]:
    if track not in planning.lowering.variant.tracks:
        raise Skip
    owner = (str(planning.lowering.variant.tracks[track].owner),)
    kind: OperationKind = "placement" if step > 0 else "removeUnits"
    return [_units(kind, owner, track, MARKER, abs(step), track.at)] if step else []


def _units(
    kind: OperationKind, players: tuple[str, ...], place: str | None, unit: str, count: int, at: Position
) -> Operation:
    line: Option = option(kind, [unit] if place is None else [place, unit], at, count)
    return Operation(kind, [line], players, writes=facts.NONE if place is None else facts.units([unit]))


def _only_if_present(
    players: Sequence[str], places: Sequence[str], units: Sequence[str], plans: list[Plan]
) -> list[Plan]:
    """One cheap test in front of many spares the engine the rest."""
    if len(plans) < 2:
        return plans
    return [Branch(logic.Present(tuple(players), "direct", tuple(places), tuple(units), 1, 1), plans)]
