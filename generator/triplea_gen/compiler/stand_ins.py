"""Flags that stand for what the engine's conditions cannot see: changed figures, and whether an attack was opposed."""

from triplea_gen.compiler.context import Lowering, slug
from triplea_gen.compiler.plan import Branch, Job, Plan, SetFlag
from triplea_gen.game.loaded import LoadedGame
from triplea_gen.language import logic
from triplea_gen.language.printed import PRODUCTION, Figure
from triplea_gen.language.steps import Slot


def plan_contests(lowering: Lowering) -> list[Job]:
    """These come last before a battle step, when every rule has placed its defenders."""
    jobs, battles = [], lowering.scope.sequence.of_phase("battle")
    for flag, (attacker, recorded, opposed, at) in lowering.scope.meaning.contests.items():
        # A battle in an earlier step of this round still counts.
        body: list[Plan] = [
            Branch(logic.not_(recorded), [SetFlag(flag, False)]),
            Branch(opposed, [SetFlag(flag, True)]),
        ]
        steps = [step for step in battles if step.player == attacker] or battles
        slots = [Slot("before", step) for step in steps]
        jobs += [Job(f"triggerAttachment_{slug(flag)}", at, logic.TRUE, body, slots)] if slots else []
    return jobs


def is_unread_figure(lowering: Lowering, flag: str) -> bool:
    """Most changes are to figures that no condition reads, and need no flag."""
    meaning = lowering.scope.meaning
    return flag in meaning.printed.flags and meaning.printed.flags[flag][0] not in meaning.figures_read


def report_raw_changes(lowering: Lowering) -> None:
    """Runs before any trigger is generated."""
    if not (read := lowering.scope.meaning.figures_read):
        return
    loaded = LoadedGame(lowering.game)
    for kind, options in (("TerritoryAttachment", [PRODUCTION]), ("UnitAttachment", ["attack", "defense"])):
        for target, edit in loaded.edits(kind):
            if edit.option in options and (at := read.get(Figure(target, edit.option))):
                message = f"this does not see the {edit.option} values that raw triggers set"
                lowering.warn(at, message, "write those triggers as rules with `change`")
