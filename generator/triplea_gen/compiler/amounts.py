"""An effect by a number that is known only in play, as effects by fixed numbers that add up to it."""

from collections.abc import Callable, Sequence

from triplea_gen.compiler import luck
from triplea_gen.compiler.context import option
from triplea_gen.compiler.effects.planning import Planning
from triplea_gen.compiler.plan import Branch, Operation, OperationKind, Plan, SetFlag, size_of
from triplea_gen.diagnostics import limits
from triplea_gen.language import facts, readings
from triplea_gen.language.logic import Flag, any_of
from triplea_gen.language.varying import Read, Rolled

ByNumber = Callable[[int], list[Plan]]
_LOW_PARTS, _HIGH_PARTS = (16, 8, 4, 2, 1), tuple(1 << power for power in range(13, 4, -1))


def so_much(planning: Planning, amount: int, each: ByNumber, first: Sequence[Plan] = ()) -> list[Plan]:
    """`first` runs once the number has been read, so it may wipe the track that the number comes from."""
    if not isinstance(amount, Read | Rolled):
        return [*first, *each(amount)]
    lowering, at = planning.lowering, amount.at

    def counted(number: int) -> list[Plan]:
        plans = each(number) if number else []
        lowering.spend(limits.EFFECTS, size_of(plans) + 1, at)
        return plans

    if isinstance(amount, Rolled):
        faces, sign = range(1, amount.sides + 1), int(amount)
        dice = [luck.one_of(planning, [counted(sign * face) for face in faces]) for _ in range(amount.dice)]
        return [*first, *(plan for die in dice for plan in die), *counted(amount.plus)]
    if amount.source.kind != "track":
        cases = readings.cases(lowering.variant, lowering.scope.reader, amount)
        return [*first, *(Branch(test, counted(number)) for test, number in cases)]
    if amount.up_to is None:
        return _counted_off(planning, amount, counted, first)
    return _searched(planning, amount, range(amount.up_to + 1), lambda number: [*first, *counted(number)])


def _searched(planning: Planning, read: Read, among: range, each: ByNumber) -> list[Plan]:
    if len(among) == 1:
        return each(among[0])
    low, high = among[: len(among) // 2], among[len(among) // 2 :]
    reached = readings.stands_at_least(planning.lowering.variant, read, high[0])
    return luck.either(reached, _searched(planning, read, high, each), _searched(planning, read, low, each))


def _counted_off(planning: Planning, read: Read, each: ByNumber, first: Sequence[Plan]) -> list[Plan]:
    """The markers are taken off in powers of two, and put back."""
    variant, name = planning.lowering.variant, planning.next_name("counted")
    reached = {part: readings.stands_at_least(variant, read, part) for part in (*_HIGH_PARTS, *_LOW_PARTS)}
    taken = {part: f"{name} {part}" for part in reached}

    def markers(kind: OperationKind, number: int) -> Plan:
        line = option(kind, [read.source, readings.MARKER], read.at, number)
        return Operation(kind, [line], (str(variant.tracks[read.source].owner),), writes=facts.units([readings.MARKER]))

    def for_those_taken(plans: ByNumber) -> list[Plan]:
        high, low = ([Branch(Flag(taken[part]), plans(part)) for part in parts] for parts in (_HIGH_PARTS, _LOW_PARTS))
        return [Branch(any_of(Flag(taken[part]) for part in _HIGH_PARTS), [*high]), *low]

    taking = {
        part: Branch(test, [SetFlag(taken[part], True), markers("removeUnits", part)]) for part, test in reached.items()
    }
    return [
        Branch(reached[_HIGH_PARTS[-1]], [taking[part] for part in _HIGH_PARTS]),
        *(taking[part] for part in _LOW_PARTS),
        *for_those_taken(lambda part: [markers("placement", part)]),
        *first,
        *for_those_taken(lambda part: [SetFlag(taken[part], False), *each(part)]),
    ]
