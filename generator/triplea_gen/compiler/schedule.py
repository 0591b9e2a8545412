"""When each job runs. Jobs of one moment run in the order given."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import assert_never

from triplea_gen.compiler.plan import Job, rolls_dice, writes_of
from triplea_gen.compiler.triggers import TriggerWriter
from triplea_gen.diagnostics import limits
from triplea_gen.diagnostics.findings import Position
from triplea_gen.language import facts, logic
from triplea_gen.language.facts import Aspect, Fact, Facts
from triplea_gen.language.logic import Predicate
from triplea_gen.language.sequence import Slot, TurnSequence
from triplea_gen.language.shapes import Skip
from triplea_gen.language.tree.nodes import Text

_MOVES = ("combat move", "airborne move", "battle", "noncombat move")
_COSTLY = 40  # A test that reads more facts than this is not tried after steps that cannot make it true.
Disturbance = tuple[Facts, Sequence[Slot]]  # What a rule or an action may change, and when that can first be seen.


def _phases_that_change(aspect: Aspect) -> tuple[str, ...]:
    match aspect:
        case Aspect.OWNER:
            return _MOVES
        case Aspect.UNIT:
            return (*_MOVES, "place", "deploy")
        case Aspect.BATTLES:
            return ("battle",)
        case Aspect.RELATIONSHIPS:
            return ("politics",)
        case Aspect.TECHNOLOGY:
            return ("research", "activate research")
        case Aspect.ANYTHING:
            return (*_MOVES, "place", "politics", "actions")
        case Aspect.FLAG | Aspect.ROUND:  # No player's move changes these.
            return ()
        case _:
            assert_never(aspect)


def latches(tests: Iterable[tuple[Predicate, Position]]) -> list[Job]:
    """A job for each "has ever", which sets its flag. Inner ones come first."""
    jobs: dict[str, Job] = {}
    for test, at in tests:
        if any(fact.aspect is Aspect.FLAG and fact.of.startswith("ever ") for fact in test.reads):
            for part in logic.walk(test):
                if isinstance(part, logic.Ever) and part.flag not in jobs:
                    jobs[part.flag] = Job(f"triggerAttachment_ever_{part.test.digest}", at, part.test, []).only_once(
                        part.flag
                    )
    return list(jobs.values())


def latches_after(first: Sequence[Job], jobs: Sequence[Job]) -> list[Job]:
    """Another try of each latch that these jobs can make true: what they brought about may not last to the next."""
    written = {fact for job in jobs for fact in writes_of(job.body)}
    return [
        replace(latch, name=f"{latch.name}_again")
        for latch in first
        if not written.isdisjoint(latch.test.reads) or (written and latch.test.reads >= facts.ANYTHING)
    ]


def _only_by_gains_of(test: Predicate) -> set[str] | None:
    """The players whose gains of land are all that play can do to make the test true, if that is so."""
    gainers: set[str] = set()
    for part in logic.walk(test):
        match part:
            case logic.Controls(stance="direct"):
                gainers.update(part.players)
            case logic.Sum() if part.most == sum(term.weight for term in part.terms):
                continue
            case logic.AllOf() | logic.AnyOf() | logic.Flag() | logic.Not(logic.Flag()):
                continue
            case _:
                return None
    return gainers


def _watching(job: Job, sequence: TurnSequence, seen_at: dict[Fact, set[Slot]]) -> list[Slot]:
    reads = job.test.reads
    phases = {phase for aspect in {fact.aspect for fact in reads} for phase in _phases_that_change(aspect)}
    steps = sequence.of_phase("start game", *phases)
    if len(reads) > _COSTLY and (gainers := _only_by_gains_of(job.test)):
        players = sequence.variant.players
        sides = {side for name in gainers for side in players[Text(name)].side or ()}
        friends = gainers | {name for name, player in players.items() if sides.intersection(player.side or ())}
        steps = [step for step in steps if step.player is None or step.player in friends]
    slots = [Slot("after", step) for step in steps]
    # Each turn's start catches the rest: a new round, an edit, or what a later rule changed.
    slots += sequence.find("before", "turn", None) + sequence.find("after", "round", None)
    watched = [seen_at[fact] for fact in (seen_at if reads >= facts.ANYTHING else reads & seen_at.keys())]
    sequence.reader.spend(limits.NAMES, len(sequence.steps) + sum(map(len, watched)), job.at)
    return sequence.in_order(set(slots).union(*watched))


def _with_a_player(slot: Slot, sequence: TurnSequence) -> Slot:
    """The engine shows a roll to the step's player, and throws where there is none."""
    if slot.step.player:
        return slot
    index = sequence.steps.index(slot.step)
    earlier = [Slot("after", step) for step in sequence.steps[:index] if step.player and step.times == slot.step.times]
    later = [
        Slot("before", step) for step in sequence.steps[index:] if step.player and step.phase not in ("bid", "deploy")
    ]
    return earlier[-1] if earlier else later[0] if later else slot


def schedule(jobs: Sequence[Job], actions: Sequence[Disturbance], writer: TriggerWriter) -> None:
    sequence = writer.lowering.scope.sequence
    seen_at: dict[Fact, set[Slot]] = {}  # When a change that some rule or action makes can first be seen.

    def note(written: Facts, slots: Sequence[Slot]) -> None:
        for fact in written:
            seen_at.setdefault(fact, set()).update(slots)

    for change in (*actions, *((writes_of(job.body), job.slots) for job in jobs if job.slots is not None)):
        note(*change)
    slots_of: dict[str, list[Slot]] = {}
    for job in jobs:
        slots = _watching(job, sequence, seen_at) if job.slots is None else job.slots
        if job.slots is None:
            note(writes_of(job.body), slots)
        moved = [_with_a_player(slot, sequence) for slot in slots] if rolls_dice(job.body) else slots
        slots_of[job.name] = list(dict.fromkeys(moved)) if job.stands_alone else sequence.in_order(moved)
    called_at: dict[Slot, list[Job]] = {}
    for job in jobs:
        for slot in () if job.stands_alone else slots_of[job.name]:
            called_at.setdefault(slot, []).append(job)
    for job in jobs:
        writer.conditions.at, writer.conditions.moments = job.at, frozenset(slots_of[job.name])
        with suppress(Skip):
            writer.write(job, [slot for slot in slots_of[job.name] if job.stands_alone or len(called_at[slot]) == 1])
    alike: dict[tuple[str, ...], list[Slot]] = {}
    for slot in sequence.in_order(called_at):
        if len(called_at[slot]) > 1:
            alike.setdefault(tuple(job.name for job in called_at[slot]), []).append(slot)
    for slots in alike.values():
        with suppress(Skip):
            writer.dispatch(slots, called_at[slots[0]])
