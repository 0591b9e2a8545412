"""Plans as trigger attachments.

The engine fires the triggers of one moment in no set order, and a trigger's options in an order of its own. Only
`activateTrigger` lines run as written, so each moment gets one trigger that calls the others. A trigger that is only
ever called has `uses=0`: it then never fires by itself, and costs nothing until it is called.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

from triplea_gen.compiler.conditions import ConditionWriter
from triplea_gen.compiler.context import Lowering, option, slug
from triplea_gen.compiler.guards import Guards
from triplea_gen.compiler.plan import OPERATION_ORDER, Branch, Job, Operation, OperationKind, Plan, SetFlag, writes_of
from triplea_gen.compiler.raw_copies import mirror
from triplea_gen.compiler.stand_ins import is_unread_figure
from triplea_gen.diagnostics import limits
from triplea_gen.diagnostics.findings import Position
from triplea_gen.game.model import Attachment, Option
from triplea_gen.language.logic import FALSE, TRUE, Predicate, any_of, not_
from triplea_gen.language.steps import Slot

_REPEATABLE = ("relationshipChange", "productionRule", "changeOwnership", "removeUnits", "purchase", "placement")
_WORTH_A_GUARD = 4  # Jobs in a row at one moment.


@dataclass
class _Trigger:
    name: str
    holder: str
    options: list[Option] = field(default_factory=list)
    players: tuple[str, ...] | None = None
    last_kind: OperationKind | None = None
    calls: int = 0
    names_players: bool = False
    last_stands_apart: bool = False

    def takes(self, operation: Operation) -> bool:
        if None not in (self.players, operation.players) and self.players != operation.players:
            return False
        if self.last_kind is None:
            return True
        if self.last_kind == operation.kind:
            if operation.kind == "productionRule" and _sales(self.options) & _sales(operation.options):
                return False  # The engine judges all of a trigger's lines against the list as it was before.
            if operation.kind == "relationshipChange" and _asks_after_a_change(operation, self.options):
                return False  # Likewise against the relationships as they were.
            return operation.kind in _REPEATABLE and not (operation.stands_apart or self.last_stands_apart)
        return OPERATION_ORDER.index(operation.kind) > OPERATION_ORDER.index(self.last_kind)


def _sales(options: Sequence[Option]) -> set[str]:
    return {each.value.replace(":-", ":") for each in options if each.name == "productionRule"}


def _asks_after_a_change(operation: Operation, earlier: Sequence[Option]) -> bool:
    changed = {frozenset(each.value.split(":")[:2]) for each in earlier if each.name == operation.kind}
    lines = [each.value.split(":") for each in operation.options]
    return any(if_now != "any" and frozenset(pair) in changed for *pair, if_now, _ in lines)


class TriggerWriter:
    def __init__(self, lowering: Lowering, conditions: ConditionWriter) -> None:
        self.lowering, self.conditions = lowering, conditions
        self.made: list[Attachment] = []
        self.kept: set[str] = set()  # Triggers whose names, and so whose holders, raw options may rely on.
        self._switch_setters: set[str] = set()
        self._flag_setters: list[tuple[str, SetFlag]] = []
        self._guards = Guards(lowering.game)
        self._modest_tests: dict[str, Predicate] = {}  # By job.
        self._runs: dict[tuple[str, ...], str] = {}  # The trigger that calls these jobs, behind these conditions.

    def call(self, name: str, *, tested: bool, times: int = 1) -> Option:
        """Fire a trigger, whatever its uses, with its chance."""
        fields = [name, times, "false", "false", str(tested).lower(), "true"]
        return option("activateTrigger", fields, self.conditions.at)

    def _new(self, name: str, holder: str | None = None) -> _Trigger:
        self.lowering.spend(limits.TRIGGERS, 1, self.conditions.at)
        return _Trigger(self.lowering.claim(name, self.conditions.at), holder or self.lowering.host)

    def _attach(self, trigger: _Trigger, gate: Sequence[Option], timing: Sequence[Option] | None = None) -> None:
        at = self.conditions.at
        implied = [None] if trigger.names_players else [None, (trigger.holder,)]
        whose = [option("players", trigger.players, at)] if trigger.players not in implied else []
        options = [*gate, *trigger.options, *whose, *(timing or [option("uses", 0, at)])]
        self.made.append(self.lowering.attach("TriggerAttachment", trigger.holder, at, options, trigger.name))

    def write(self, job: Job, own_slots: Sequence[Slot]) -> None:
        """The job's trigger, which fires by itself at `own_slots`, and the triggers that it calls."""
        start, job = len(self.made), self._guards.guarded(job)
        if self._guards.is_modest(job.test):
            self._modest_tests[job.name] = job.test
        gate = self.conditions.options_for(job.test)
        trigger = self._new(job.name, job.holder)
        trigger.names_players = job.names_players
        self._fill(trigger, job.body)
        timing = [option("when", str(slot), job.at) for slot in own_slots]
        self._attach(trigger, gate, timing + ([option("uses", job.uses, job.at)] if job.uses else []))
        self.lowering.need("Use Triggers", job.at)
        if job.entry:
            job.entry.triggers.append(job.name)
            job.entry.helpers += [each.name for each in self.made[start:-1] if each.name not in self._switch_setters]
        if job.stands_alone:
            self.kept.add(job.name)

    def _fill(self, trigger: _Trigger, plans: Sequence[Plan]) -> None:
        """Put operations on the trigger while the engine would keep their order, and the rest on ones that it calls."""
        current = trigger

        def close() -> None:
            if current is not trigger:
                self._attach(current, self.conditions.options_for(TRUE))

        for plan in _flattened(plans):
            if isinstance(plan, SetFlag) and is_unread_figure(self.lowering, plan.flag):
                continue
            if isinstance(plan, Branch):
                close()
                current = trigger
                self._branch(trigger, plan)
                continue
            operation = self._flag_operation(plan) if isinstance(plan, SetFlag) else plan
            if not current.takes(operation):
                close()
                if isinstance(plan, SetFlag):
                    current = trigger
                    self._call_flag_setter(trigger, plan, operation)
                    continue
                current = self._called(trigger, tested=False)
            current.options += operation.options
            current.players, current.last_kind = current.players or operation.players, operation.kind
            current.last_stands_apart = operation.stands_apart
            self.conditions.wrote(operation.writes, current.name)
            if isinstance(plan, SetFlag):
                self._flag_setters.append((current.name, plan))
        close()

    def _called(self, caller: _Trigger, *, tested: bool, times: int = 1) -> _Trigger:
        called = self._new(f"{caller.name}__{caller.calls + 1}", caller.holder)
        self._add_call(caller, called.name, tested=tested, times=times)
        return called

    def _add_call(self, caller: _Trigger, name: str, *, tested: bool, times: int = 1) -> None:
        caller.calls += 1
        caller.options.append(self.call(name, tested=tested, times=times))
        caller.last_kind = "activateTrigger" if caller.last_kind != "victory" else "victory"

    def _call_flag_setter(self, caller: _Trigger, plan: SetFlag, operation: Operation) -> None:
        name, is_new = self._switch_setter(self.conditions.switch(plan.flag), plan.value)
        if is_new:
            self._flag_setters.append((name, plan))
        self._add_call(caller, name, tested=False)
        self.conditions.wrote(operation.writes, f"{caller.name}__{caller.calls}")

    def _switch_setter(self, switch: str, value: bool) -> tuple[str, bool]:
        """The one trigger that gives a switch this value, and whether it was made just now."""
        name = f"{switch.replace('conditionAttachment', 'triggerAttachment', 1)}_{'on' if value else 'off'}"
        is_new = name not in self._switch_setters
        if is_new:
            self._switch_setters.add(name)
            setter = self._new(name)
            setter.options = self._switch_options(switch, value)
            self._attach(setter, self.conditions.options_for(TRUE))
        return name, is_new

    def _branch(self, caller: _Trigger, branch: Branch) -> None:
        at = self.conditions.at
        # Both arms depend on one attachment, tested once, so the first cannot switch the second on.
        gate = self.conditions.options_for(branch.test)
        trigger = self._called(caller, tested=branch.test is not TRUE or branch.each is not None, times=branch.times)
        if branch.each is not None:
            counter = trigger.name.replace("triggerAttachment", "conditionAttachment", 1)
            self.conditions.write(counter, trigger.holder, TRUE, each=branch.each)
            gate = [option("conditions", counter, at)]
        if branch.each is None or _is_one_payment(branch.body):
            self._fill(trigger, branch.body)
        else:
            body = self._called(trigger, tested=False)
            self._fill(body, branch.body)
            self._attach(body, self.conditions.options_for(TRUE))
        self._attach(trigger, [*gate, *([option("chance", branch.chance, at)] if branch.chance else [])])
        if branch.otherwise:
            other = self._called(caller, tested=True)
            self._fill(other, branch.otherwise)
            self._attach(other, _inverted(gate, at))

    def _switch_options(self, attachment: str, value: bool) -> list[Option]:
        at = self.conditions.at
        return [
            option("playerAttachmentName", "RulesAttachment", at, attachment),
            option("playerProperty", "switch", at, str(value).lower()),
        ]

    def _flag_operation(self, plan: SetFlag) -> Operation:
        options = self._switch_options(self.conditions.switch(plan.flag), plan.value)
        return Operation("playerProperty", options, (self.lowering.host,), writes=plan.writes)

    def dispatch(self, slots: Sequence[Slot], jobs: Sequence[Job]) -> None:
        self.conditions.at = at = jobs[0].at
        trigger = self._new(f"triggerAttachment_at_{slug(str(slots[0]))}")
        trigger.options = self._calls(trigger, jobs)
        self._attach(trigger, self.conditions.options_for(TRUE), [option("when", str(slot), at) for slot in slots])

    def dispatch_at_first(self, slots: Sequence[Slot], jobs: Sequence[Job], reset_at: Slot) -> None:
        """Run the jobs at whichever of the slots comes first in a round. The others may have been switched off."""
        if len(slots) == 1:
            self.dispatch(slots, jobs)
            return
        self.conditions.at = at = jobs[0].at
        passed = self.conditions.switch(f"passed {reset_at}")
        trigger = self._new(f"triggerAttachment_at_{slug(str(slots[0]))}")
        trigger.options = self._switch_options(passed, True)
        trigger.options += self._calls(trigger, jobs)
        gate = [option("conditions", passed, at), option("invert", True, at)]
        self._attach(trigger, gate, [option("when", str(slot), at) for slot in slots])
        reset = self._new(f"{trigger.name}_reset")
        reset.options = self._switch_options(passed, False)
        self._attach(reset, self.conditions.options_for(TRUE), [option("when", str(reset_at), at)])

    def _calls(self, dispatcher: _Trigger, jobs: Sequence[Job]) -> list[Option]:
        """A call costs the engine more than a small test does, and most jobs find nothing to do. So a run of them
        stands behind one test: if none of theirs holds as the run begins, none can come to hold within it.
        """
        calls = []
        self.conditions.moments = frozenset([dispatcher.name])
        for number, (is_modest, grouped) in enumerate(groupby(jobs, lambda job: job.name in self._modest_tests)):
            run = list(grouped)
            own = [self.call(job.name, tested=job.test is not TRUE) for job in run]
            if is_modest and len(run) >= _WORTH_A_GUARD:
                gate = self.conditions.options_for(any_of(self._modest_tests[job.name] for job in run))
                key = tuple(each.value for each in (*gate, *own))
                if key not in self._runs:
                    trigger = self._new(f"{dispatcher.name}__{number + 1}")
                    trigger.options, self._runs[key] = own, trigger.name
                    self._attach(trigger, gate)
                own = [self.call(self._runs[key], tested=True)]
            calls += own
            self.conditions.wrote(writes_of([plan for job in run for plan in job.body]), f"run {number}")
        return calls

    def finish(self) -> None:
        """Whatever sets a flag sets its copies too, before it calls anything else."""
        by_name = {attachment.name: attachment for attachment in self.made}
        for setter, plan in self._flag_setters:
            self.conditions.at = by_name[setter].at
            for _, copy in self.lowering.scope.switches[plan.flag][1:]:
                name, _ = self._switch_setter(copy, plan.value)
                by_name[setter].options.insert(0, self.call(name, tested=False))
        self._mirror_raw_setters(by_name.keys() - self.kept)

    def _mirror_raw_setters(self, generated: set[str]) -> None:
        """A hand-written trigger that changes a condition changes its copies too."""
        copies = dict(self.conditions.raw_copies)
        made = filter(None, self.lowering.scope.switches.values())  # A flag whose name clashed has no switch.
        copies |= {first: [name for _, name in rest] for (_, first), *rest in made}
        done = generated | {setter for setter, _ in self._flag_setters}
        for setter in [each for each in self.lowering.game.attachments if each.kind == "TriggerAttachment"]:
            target = setter.value("playerAttachmentName") or ""
            for copy in () if setter.name in done else copies.get(target.rpartition(":")[0], ()):
                mirror(self.lowering, setter, copy)


def _flattened(plans: Sequence[Plan]) -> list[Plan]:
    """Without the branches whose outcome is known."""
    flat: list[Plan] = []
    for plan in plans:
        if not isinstance(plan, Branch):
            flat += _one_by_one(plan) if isinstance(plan, Operation) else [plan]
        elif plan.test is FALSE or _is_certain(plan.test, plan):
            flat += _flattened(plan.otherwise if plan.test is FALSE else plan.body)
        elif body := _flattened(plan.body):
            flat.append(replace(plan, body=body))
        elif otherwise := _flattened(plan.otherwise):
            flat.append(Branch(not_(plan.test), otherwise))
    return flat


def _one_by_one(operation: Operation) -> list[Operation]:
    """Of the players that one trigger adds to a support, the engine keeps only the last."""
    if operation.kind != "support" or not operation.players:
        return [operation]
    return [replace(operation, players=(player,)) for player in operation.players]


def _is_one_payment(plans: Sequence[Plan]) -> bool:
    """The engine repeats that by itself for each territory that is counted."""
    return len(plans) == 1 and isinstance(plans[0], Operation) and plans[0].kind == "resource"


def _inverted(gate: Sequence[Option], at: Position) -> list[Option]:
    """A second `invert` would not undo the first."""
    plain = [each for each in gate if each.name != "invert"]
    return plain if len(plain) < len(gate) else [*plain, option("invert", True, at)]


def _is_certain(test: Predicate, branch: Branch) -> bool:
    return test is TRUE and not branch.chance and branch.each is None and branch.times == 1
