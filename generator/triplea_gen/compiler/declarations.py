"""What players did in their politics steps, and who started each war.

A political action fires no trigger, so it is known by its result: what was not so when the step began, and is so now.
"""

from triplea_gen.compiler.context import Lowering, slug
from triplea_gen.compiler.plan import Branch, Job, Plan, SetFlag
from triplea_gen.diagnostics.findings import Position
from triplea_gen.language import logic
from triplea_gen.language.logic import Brought, Flag, all_of, not_
from triplea_gen.language.steps import Slot


def _arm(change: Brought) -> list[Plan]:
    return [Branch(not_(change.result), [SetFlag(change.watching, True)])]


def _settle(change: Brought) -> list[Plan]:
    noted = Branch(change.result, [SetFlag(change.flag, True)])
    return [Branch(Flag(change.watching), [noted, SetFlag(change.watching, False)])]


def watch_politics(lowering: Lowering, player: str, change: Brought, at: Position) -> None:
    steps = [step for step in lowering.scope.sequence.of_phase("politics") if step.player == player]
    if steps:
        name, waiting = f"triggerAttachment_{slug(change.flag)}", not_(Flag(change.flag))
        before, after = ([Slot(side, step) for step in steps] for side in ("before", "after"))
        arming = all_of([waiting, not_(change.result)])
        lowering.pending.last.append(Job(f"{name}_watch", at, arming, [SetFlag(change.watching, True)], before))
        lowering.pending.first.append(Job(f"{name}_note", at, logic.TRUE, _settle(change), after))


def note_declarations(lowering: Lowering) -> None:
    """Keep track of just those wars that some condition asks about."""
    meaning = lowering.scope.meaning
    for (player, other), at in meaning.wars_asked.items():
        watch_politics(lowering, player, logic.declaration(player, other), at)
    for move in lowering.pending.wars:
        if (move.declarer, move.other) in meaning.wars_asked:
            declaration = logic.declaration(move.declarer, move.other)
            move.before.body += _arm(declaration)
            move.after.body += _settle(declaration)
    meaning.is_lowered = True
