"""`replace`. No trigger can count units, so a stack is counted off in powers of two: 8 if there are 8, then 4, 2, 1."""

from collections import Counter
from typing import NamedTuple

from triplea_gen.compiler.context import Lowering
from triplea_gen.compiler.effects.planning import Planning
from triplea_gen.compiler.effects.units import units_operation
from triplea_gen.compiler.plan import Branch, Plan
from triplea_gen.diagnostics import limits
from triplea_gen.language import logic
from triplea_gen.language.spec.effects import Effect, Replace
from triplea_gen.language.tree.nodes import Text
from triplea_gen.language.unit_lines import EVERY

_USUAL_STACK, _USUAL_BUILDINGS = 15, 3
_MOST_WHOLE_STACKS = 100  # In one game. Each costs about thirty attachments.
_FEW_CALLS = 3  # These cost the engine less than one more test in front of them.


class _Stack(NamedTuple):
    player: str
    place: str
    unit: str

    def holds(self, count: int) -> logic.Predicate:
        return logic.Present((self.player,), "direct", (self.place,), (self.unit,), count, 1)


def replace(planning: Planning, effect: Effect) -> list[Plan]:
    swap, lowering = effect.replace, planning.lowering
    assert swap
    if not (swap.with_ or swap.to or swap.into_hand):
        raise lowering.fail(swap.position, "this replaces units with themselves", "add `with` or `to`")
    players = planning.players(swap)
    lowering.spend(limits.EFFECTS, len(players) * len(swap.in_) * len(swap.units), swap.position)
    at_first = _set_up(lowering, swap)
    stacks = [_Stack(player, place, unit) for player in players for place in swap.in_ for unit in swap.units]
    stacks = [each for each in stacks if _changes(swap, each) and (at_first[each] or not _is_aground(lowering, each))]
    largest = _largest(lowering, swap, stacks, at_first)
    lowering.spend(limits.EFFECTS, 3 * sum(size.bit_length() for size in largest.values()), swap.position)
    by_place: dict[tuple[str, str], dict[_Stack, int]] = {}
    for stack in stacks:
        by_place.setdefault((stack.player, stack.place), {})[stack] = largest[stack]
    return [plan for (player, place), here in by_place.items() for plan in _territory(swap, player, place, here)]


def _set_up(lowering: Lowering, swap: Replace) -> Counter[_Stack]:
    counts: Counter[_Stack] = Counter()
    places = set(swap.in_)
    lowering.spend(limits.NAMES, len(lowering.game.placements) // 10, swap.position)
    for each in lowering.game.placements:
        if each.territory in places:
            counts[_Stack(each.owner or "", each.territory, each.unit)] += each.quantity
    return counts


def _changes(swap: Replace, stack: _Stack) -> bool:
    return swap.into_hand or (swap.to or stack.player, swap.with_ or stack.unit) != (stack.player, stack.unit)


def _is_aground(lowering: Lowering, stack: _Stack) -> bool:
    unit, place = lowering.variant.units.get(Text(stack.unit)), lowering.variant.territories.get(Text(stack.place))
    return unit is not None and place is not None and unit.kind == "sea" and not place.sea


def _is_a_building(lowering: Lowering, name: str) -> bool:
    unit = lowering.variant.units.get(Text(name))
    return unit is not None and any((each.name, each.value) == ("isConstruction", "true") for each in unit.options)


def _largest(lowering: Lowering, swap: Replace, stacks: list[_Stack], at_first: Counter[_Stack]) -> dict[_Stack, int]:
    if swap.up_to is not None:
        return dict.fromkeys(stacks, swap.up_to)
    if lowering.stacks_replaced_whole + len(stacks) <= _MOST_WHOLE_STACKS:
        lowering.stacks_replaced_whole += len(stacks)
        return {stack: EVERY + at_first[stack] for stack in stacks}
    buildings = {unit for unit in {stack.unit for stack in stacks} if _is_a_building(lowering, unit)}
    message = f"with so many kinds of stack to replace, only {_USUAL_STACK} units of each are replaced at a time"
    message += f", and {_USUAL_BUILDINGS} of a factory or base" if buildings else ""
    lowering.warn(swap.position, message, "say how large a stack can be with `up_to`")
    return {stack: _USUAL_BUILDINGS if stack.unit in buildings else _USUAL_STACK for stack in stacks}


def _territory(swap: Replace, player: str, place: str, largest: dict[_Stack, int]) -> list[Plan]:
    # A trigger acts for one list of players, so a new owner's units take a trigger of their own. With several types,
    # the last unit of each is removed by one trigger for all.
    last_together = swap.to not in (None, player) and len(largest) > 1
    plans = [plan for stack, most in largest.items() for plan in _countdown(swap, stack, most, last_together)]
    units = tuple(stack.unit for stack in largest)
    if last_together:
        plans += [units_operation("removeUnits", (player,), place, unit, 1, swap.position) for unit in units]
    if len(plans) <= _FEW_CALLS and not last_together:
        return plans
    return [Branch(logic.Present((player,), "direct", (place,), units, 1, 1), plans)]


def _countdown(swap: Replace, stack: _Stack, largest: int, leaves_the_last: bool) -> list[Plan]:
    heir, new, at = str(swap.to or stack.player), str(swap.with_ or stack.unit), swap.position

    def arrive(count: int) -> Plan:
        if swap.into_hand:
            return units_operation("purchase", (heir,), None, new, count, at)
        return units_operation("placement", (heir,), stack.place, new, count, at)

    def step(size: int) -> Plan:
        if size == 1 and leaves_the_last:
            return Branch(stack.holds(1), [arrive(1)])
        # Repeating one arrival lets the steps share its trigger.
        lot = size if heir == stack.player else 1 if size <= _USUAL_STACK else _USUAL_STACK + 1
        arrival = arrive(size) if lot == size else Branch(body=[arrive(lot)], times=size // lot)
        removal = units_operation("removeUnits", (stack.player,), stack.place, stack.unit, size, at)
        return Branch(stack.holds(size), [removal, arrival])

    sizes = [1 << power for power in reversed(range(largest.bit_length()))]
    rare = [step(size) for size in sizes if size > _USUAL_STACK]
    usual = [step(size) for size in sizes if size <= _USUAL_STACK]
    return [Branch(stack.holds(_USUAL_STACK + 1), rare), *usual] if len(rare) > 1 else [*rare, *usual]
