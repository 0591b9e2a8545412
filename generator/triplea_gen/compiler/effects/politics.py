"""Effects on relationships, and on who owns land."""

from triplea_gen.compiler.context import option
from triplea_gen.compiler.effects.planning import Planning
from triplea_gen.compiler.layers import Key, Write
from triplea_gen.compiler.like_players import following
from triplea_gen.compiler.pending import Capture, Standing, WarMove
from triplea_gen.compiler.plan import Branch, Operation, Plan
from triplea_gen.diagnostics import limits
from triplea_gen.language import facts, logic
from triplea_gen.language.spec.effects import Effect, Relate, Targeted


def _as_written(planning: Planning, change: Relate) -> list[tuple[str, str]]:
    """Two players that are both in `between` and in `and` come twice, once in each order."""
    firsts = planning.players(Targeted(for_=change.between, position=change.position))
    planning.lowering.spend(limits.EFFECTS, len(firsts) * len(change.and_), change.position)
    named = [(first, second) for first in firsts for second in change.and_]
    copied = [each for pair in named for each in following(planning.lowering, [pair])]
    return [(first, second) for first, second in (*named, *copied) if first != second]


def pairs(planning: Planning, change: Relate) -> list[tuple[str, str]]:
    return list({frozenset(pair): pair for pair in _as_written(planning, change)}.values())


def relationship(planning: Planning, effect: Effect) -> list[Plan]:
    plans: list[Plan] = []
    for change in effect.relationship:
        now = logic.relationship_name(change.if_now.kind, change.if_now) if change.if_now else "any"
        lines = [
            option("relationshipChange", [*pair, now, change.become], change.position)
            for pair in pairs(planning, change)
        ]
        moves = _war_moves(planning, change)
        standing = Standing(str(change.become), now)
        values: dict[Key, Standing] = {tuple(sorted((move.declarer, move.other))): standing for move in moves}
        write = Write(
            planning.next_name("relationship"), values, planning.ends(change.until), Branch(), change.position
        )
        planning.lowering.pending.relationships.append(write)
        plans.append(write.gap)
        plans += [move.before for move in moves]
        writes = facts.RELATIONSHIPS if planning.lowering.archetype(change.become) == "allied" else facts.ESTRANGEMENT
        plans += [Operation("relationshipChange", lines, writes=writes)] if lines else []
        plans += [move.after for move in moves]
    return plans


def _war_moves(planning: Planning, change: Relate) -> list[WarMove]:
    """A war is started by the one of the two that the rule is about, or else by the one in `between`."""
    who = planning.who or ()
    ordered = [
        (second, first) if second in who and first not in who else (first, second)
        for first, second in _as_written(planning, change)
    ]
    moves = [WarMove(*pair, Branch(), Branch()) for pair in dict.fromkeys(ordered)]
    planning.lowering.pending.wars += moves
    return moves


def transfer(planning: Planning, effect: Effect) -> list[Plan]:
    transfer, at = effect.transfer, effect.where("transfer")
    assert transfer
    # A capital's liberation hands back other land, and units go along with theirs.
    land = planning.lowering.variant.territories if transfer.captured else transfer.territories
    writes = facts.NONE if list(transfer.from_ or ()) == [transfer.to] else facts.owners(land)
    if transfer.captured:
        writes |= facts.units(planning.lowering.variant.units)
        planning.lowering.pending.captures.append(Capture(transfer, at, planning.approximate))
    losers = ["any"] if transfer.from_ is None else transfer.from_
    planning.lowering.spend(limits.EFFECTS, len(transfer.territories) * len(losers), at)
    planning.lowering.spend(limits.NAMES, len(writes), at)
    lines = []
    for place in transfer.territories:
        if not planning.lowering.find("TerritoryAttachment", place):  # The engine passes over a territory without one.
            planning.lowering.attach("TerritoryAttachment", place, at, [option("production", 0, at)])
        for loser in losers:
            lines.append(option("changeOwnership", [place, loser, transfer.to, str(transfer.captured).lower()], at))
    return [Operation("changeOwnership", lines, writes=writes)] if lines else []
