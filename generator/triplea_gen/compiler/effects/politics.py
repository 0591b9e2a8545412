"""Effects on relationships, and on who owns land."""

from triplea_gen.compiler.context import option
from triplea_gen.compiler.effects.planning import Planning
from triplea_gen.compiler.plan import Operation, Plan
from triplea_gen.diagnostics import limits
from triplea_gen.language import facts, logic
from triplea_gen.language.spec.effects import Effect, Relate, Targeted


def pairs(planning: Planning, change: Relate) -> list[tuple[str, str]]:
    firsts = planning.players(Targeted(for_=change.between, position=change.position))
    planning.lowering.spend(limits.EFFECTS, len(firsts) * len(change.and_), change.position)
    pairs = {frozenset((first, second)): (first, second) for first in firsts for second in change.and_}
    return [pair for members, pair in pairs.items() if len(members) == 2]


def relationship(planning: Planning, effect: Effect) -> list[Plan]:
    plans: list[Plan] = []
    for change in effect.relationship:
        now = logic.relationship_name(change.if_now.kind, change.if_now) if change.if_now else "any"
        lines = [
            option("relationshipChange", [*pair, now, change.become], change.position)
            for pair in pairs(planning, change)
        ]
        plans += [Operation("relationshipChange", lines, writes=facts.RELATIONSHIPS)] if lines else []
    return plans


def transfer(planning: Planning, effect: Effect) -> list[Plan]:
    transfer, at = effect.transfer, effect.where("transfer")
    assert transfer
    writes = facts.owners(transfer.territories)
    if transfer.captured:  # A capital's liberation hands back other land, and units go along with theirs.
        writes |= facts.owners(planning.lowering.variant.territories)
        writes |= facts.units(planning.lowering.variant.units)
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
