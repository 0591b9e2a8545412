"""A relationship for a while.

Players change relationships too, and no rule is told. So the earlier one is looked up when the while begins, and a pair
that no longer stands as it was put is left alone.
"""

from collections.abc import Sequence
from functools import partial

from triplea_gen.compiler.context import Lowering, option
from triplea_gen.compiler.layers import Cell, Key, Write
from triplea_gen.compiler.pending import Standing
from triplea_gen.compiler.plan import Branch, Operation, Plan, SetFlag
from triplea_gen.diagnostics import limits
from triplea_gen.language import facts
from triplea_gen.language.declare import DEFAULT_RELATIONSHIPS
from triplea_gen.language.logic import TRUE, Flag, Related, all_of, any_of, not_


def settle_relationships(lowering: Lowering) -> None:
    writes = lowering.pending.relationships
    for pair in dict.fromkeys(key for write in writes if write.until for key in write.values):
        _settle(lowering, pair, [write for write in writes if pair in write.values])


def _kinds(lowering: Lowering, pair: Key) -> list[str]:
    game = lowering.game
    first = [each.type for each in game.relationships if {each.first, each.second} == set(pair)]
    put = [write.values[pair].become for write in lowering.pending.relationships if pair in write.values]
    declared = [each.name for each in game.relationship_types] or list(DEFAULT_RELATIONSHIPS.values())
    return list(dict.fromkeys([*first, *put, *declared]))


def _settle(lowering: Lowering, pair: Key, writes: Sequence[Write[Standing]]) -> None:
    cell, (first, second) = Cell([pair], [write for write in writes if write.until]), pair
    earlier = {kind: f"{first} and {second} were {kind}" for kind in _kinds(lowering, pair)}
    lowering.spend(limits.EFFECTS, len(cell.writes) * (3 * len(earlier) + len(writes)), cell.writes[0].at)
    broken = any_of(
        all_of([cell.counts(write), not_(Related(first, second, write.values[pair].become))]) for write in cell.writes
    )
    catching_up = Branch(broken, cell.cleared(cell.writes))
    looking_up: list[Plan] = [SetFlag(flag, False) for flag in earlier.values()]
    looking_up += [Branch(Related(first, second, kind), [SetFlag(flag, True)]) for kind, flag in earlier.items()]
    for write in writes:
        now = write.values[pair].if_now
        beginning = [catching_up, Branch(cell.counts(None), looking_up), *cell.marking(write)] if write.until else []
        applies = TRUE if now == "any" else Related(first, second, now)
        write.gap.body.append(Branch(applies, beginning or cell.cleared(cell.writes)))
    lowering.pending.first += cell.endings(partial(_restoring, cell, earlier), [catching_up])


def _restoring(cell: Cell[Standing], earlier: dict[str, str], others: Sequence[Write[Standing]]) -> list[Plan]:
    [pair], at = cell.keys, cell.writes[0].at

    def becoming(kind: str) -> list[Plan]:
        line = option("relationshipChange", [*pair, "any", kind], at)
        return [Operation("relationshipChange", [line], writes=facts.RELATIONSHIPS)]

    as_before: list[Plan] = [Branch(Flag(flag), becoming(kind)) for kind, flag in earlier.items()]
    still = [Branch(cell.counts(write), becoming(write.values[pair].become)) for write in others]
    return [Branch(cell.counts(None), as_before), *still]
