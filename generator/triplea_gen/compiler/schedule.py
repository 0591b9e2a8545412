"""When each job runs. Jobs of one moment run in the order given."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import assert_never

from triplea_gen.compiler.context import Lowering
from triplea_gen.compiler.plan import Branch, Job, Operation, Plan, SetFlag, every_part, rolls_dice, writes_of
from triplea_gen.compiler.triggers import TriggerWriter
from triplea_gen.diagnostics import limits
from triplea_gen.diagnostics.findings import Position
from triplea_gen.language import facts, logic
from triplea_gen.language.facts import Aspect, Fact, Facts
from triplea_gen.language.logic import Predicate
from triplea_gen.language.sequence import TurnSequence
from triplea_gen.language.shapes import Skip
from triplea_gen.language.steps import Slot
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


class _LastKnown(logic.Flag):
    """A flag whose earlier answer will do, so it needs no copies. Setting a latch twice does no harm."""

    def _reads_itself(self) -> Facts:
        return facts.NONE


def latches(tests: Iterable[tuple[Predicate, Position]]) -> list[Job]:
    """A job for each "has ever", which sets its flag. Inner ones come first."""
    jobs: dict[str, Job] = {}
    for test, at in tests:
        if any(fact.aspect is Aspect.FLAG and fact.of.startswith("ever ") for fact in test.reads):
            for part in logic.walk(test):
                if isinstance(part, logic.Ever) and part.flag not in jobs:
                    is_news = logic.all_of([logic.not_(_LastKnown(part.flag)), part.test])
                    name = f"triggerAttachment_ever_{part.test.digest}"
                    deaf_to = facts.ESTRANGEMENT if _gains_only_by_allies(part.test) else facts.NONE
                    jobs[part.flag] = Job(name, at, is_news, [SetFlag(part.flag, True)], deaf_to=deaf_to)
    return list(jobs.values())


def latches_after(body: Sequence[Plan], every_latch: Sequence[Job]) -> list[Plan]:
    """Another try of each latch that these effects can make true: the next rule or move may undo what they did."""
    written, again = writes_of(body) if every_latch else facts.NONE, []
    for latch in every_latch:
        if facts.disturb(written, latch.woken_by):
            again.append(latch)
            written |= writes_of(latch.body)
    return [Branch(latch.test, latch.body) for latch in again]


def _gains_only_by_allies(test: Predicate) -> bool:
    """Of all changes of relationships, only a new alliance can make it true."""
    match test:
        case logic.AllOf() | logic.AnyOf():
            return all(map(_gains_only_by_allies, test.parts))
        case logic.Controls(stance="allied") | logic.Present(stance="allied"):
            return True
        case _:
            return not facts.disturb(facts.RELATIONSHIPS, test.reads)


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
    slots = [Slot("after", step) for step in steps if step.phase != "start game"]
    slots += sequence.find("after", "setup", None)
    # Each turn's start catches the rest: a new round, an edit, or what a later rule changed.
    slots += sequence.find("before", "turn", None) + sequence.find("after", "round", None)
    watched = [seen_at[fact] for fact in facts.disturbing(seen_at.keys(), job.woken_by)]
    sequence.reader.spend(limits.NAMES, len(sequence.steps) + sum(map(len, watched)), job.at)
    return sequence.in_order(set(slots).union(*watched))


def _with_a_player(slot: Slot, sequence: TurnSequence) -> list[Slot]:
    """The engine shows a roll to the step's player, and throws where there is none. So the moment gets a step with one.

    Where anybody may be switched off, it gets one for each player, of which only the first does the work.
    """
    players = sorted(sequence.variant.players, key=lambda name: name not in sequence.turn_order)
    hosts = [name for name in players if not sequence.can_be_switched_off(name)][:1] or players
    steps = [
        sequence.idle_step(f"{slot.side} {slot.step.name} {player}", slot, str(player), slot.step.times)
        for player in hosts
    ]
    return sequence.in_order(Slot(slot.side, step) for step in steps if step) or [slot]


def _would_lose_its_gift(job: Job, slot: Slot, sequence: TurnSequence) -> bool:
    """The engine throws unplaced units away only after the rules that follow a place step have run."""
    if slot.side != "after" or slot.step.phase not in ("place", "deploy") or job.stands_alone:
        return False
    kept = sequence.variant.options.get(Text("Unplaced units live when not placed"))
    if kept and kept.value.lower() == "true" and not kept.editable:
        return False
    gifts = [part for part in every_part(job.body) if isinstance(part, Operation) and part.kind == "purchase"]
    return any(slot.step.player in (gift.players or ()) for gift in gifts)


def _once_the_hand_is_cleared(slot: Slot, sequence: TurnSequence) -> list[Slot]:
    step = slot.step
    idle = sequence.idle_step(f"after {step.name}", slot, step.player, step.times, turn_of=step.turn_of)
    return [Slot("after", idle or step)]


def _unseen_seat(lowering: Lowering) -> str | None:
    """A hidden seat that the computer plays. A roll in a step of its own opens no dialog that a player must close."""
    for name, player in lowering.variant.players.items():
        is_unseen = player.hidden and player.played_by == "DoesNothing" and not player.can_be_disabled
        if is_unseen and not lowering.is_exact(name.at):
            return str(name)
    return None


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
        slots_of[job.name] = list(dict.fromkeys(slots)) if job.stands_alone else sequence.in_order(slots)
    rolling = [job for job in jobs if rolls_dice(job.body)]
    playerless = sequence.in_order(slot for job in rolling for slot in slots_of[job.name] if not slot.step.player)
    hosted = {slot: _with_a_player(slot, sequence) for slot in playerless}
    timed = [slot for job in rolling if job.slots and not job.stands_alone for slot in slots_of[job.name]]
    if timed and (host := _unseen_seat(writer.lowering)):
        writer.lowering.rulebook.roll_host = host
        # The moments of a player that is switched off must go with its steps.
        for slot in sequence.in_order(each for each in timed if not sequence.can_be_switched_off(each.step.player)):
            if step := sequence.idle_step(f"{slot.side} {slot.step.name} {host}", slot, host, slot.step.times):
                hosted[slot] = [Slot(slot.side, step)]
                writer.lowering.scope.roll_steps[slot.side, slot.step.name] = step.name
    giving = (slot for job in jobs for slot in slots_of[job.name] if _would_lose_its_gift(job, slot, sequence))
    hosted |= {slot: _once_the_hand_is_cleared(slot, sequence) for slot in sequence.in_order(giving)}
    called_at: dict[Slot, list[Job]] = {}
    for job in jobs:
        for slot in () if job.stands_alone else slots_of[job.name]:
            called_at.setdefault(slot, []).append(job)
    for job in jobs:
        writer.conditions.at, writer.conditions.moments = job.at, frozenset(slots_of[job.name])
        writer.conditions.keeps_raw_names = job.stands_alone
        if job.stands_alone:
            own = [hosted.get(slot, [slot])[0] if rolls_dice(job.body) else slot for slot in slots_of[job.name]]
        else:
            own = [slot for slot in slots_of[job.name] if len(called_at[slot]) == 1 and slot not in hosted]
        with suppress(Skip):
            writer.write(job, own)
    writer.conditions.keeps_raw_names = False
    _dispatch(called_at, hosted, writer)


def _dispatch(called_at: dict[Slot, list[Job]], hosted: dict[Slot, list[Slot]], writer: TriggerWriter) -> None:
    """All the jobs of a moment move together to a step with a player, so they keep their order."""
    alike: dict[tuple[str, ...], list[Slot]] = {}
    for slot in writer.lowering.scope.sequence.in_order(called_at):
        if slot in hosted:
            with suppress(Skip):
                writer.dispatch_at_first(hosted[slot], called_at[slot], slot)
        elif len(called_at[slot]) > 1:
            alike.setdefault(tuple(job.name for job in called_at[slot]), []).append(slot)
    for slots in alike.values():
        with suppress(Skip):
            writer.dispatch(slots, called_at[slots[0]])
