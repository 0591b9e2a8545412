"""Objectives, named conditions and rules."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from triplea_gen.compiler.conditions import ConditionWriter
from triplea_gen.compiler.context import Lowering, as_html, option, slug
from triplea_gen.compiler.plan import Job
from triplea_gen.compiler.planner import Planner, counted
from triplea_gen.compiler.prices import Prices
from triplea_gen.diagnostics import limits
from triplea_gen.diagnostics.findings import Position
from triplea_gen.game.compiled import Entry, Section, Status
from triplea_gen.language import logic
from triplea_gen.language.logic import Predicate
from triplea_gen.language.meaning import KEPT_CONDITION, Who, label_of, readable, sentence
from triplea_gen.language.nouns import label_of_attachment, sum_in
from triplea_gen.language.readings import cases
from triplea_gen.language.repeat import Instance
from triplea_gen.language.rule_words import box_in_words
from triplea_gen.language.selectors import Selection
from triplea_gen.language.shapes import Skip
from triplea_gen.language.spec.effects import Targeted
from triplea_gen.language.spec.rules import Objective, Part, Rule, Worded
from triplea_gen.language.tree.nodes import Text
from triplea_gen.language.varying import Read
from triplea_gen.language.wording import agreeing

# A label that starts like this is the name of its attachment.
KEPT_OBJECTIVE, KEPT_TRIGGER = "objectiveAttachment", "triggerAttachment"
Tested = list[tuple[Predicate, Position]]


def entry_for(
    lowering: Lowering, section: Section, owner: str | None, label: str, worded: Worded, words: str, *tests: Predicate
) -> Entry:
    status: Status = "approximated" if worded.differs else "enforced"
    text = " ".join((worded.text or words).split())
    entry = Entry(section, owner, label, text, status, " ".join((worded.differs or "").split()), at=worded.position)
    if worded.box and f"the option {worded.box} is on".lower() not in entry.text.lower():
        entry.text += f" {box_in_words(worded.box)}"
    add_territories(lowering, entry, tests)
    # An imported rule has its author's words, in the notes and on the objectives tab.
    return entry if lowering.is_exact(worded.position) and _is_named(worded) else lowering.enter(entry)


def add_to_tab(lowering: Lowering, heading: str, holder: str, attachment: str, entry: Entry) -> None:
    """Its row has only its label, until describe/client_texts gives it its words."""
    entry.tab_row = f"{holder};{attachment}"
    lowering.tab.setdefault(heading, []).append((holder, attachment, as_html(entry.label)))


def _is_named(entry: Worded | Part) -> bool:
    return isinstance(entry, Objective | Rule) and bool(entry.name)


def add_territories(lowering: Lowering, entry: Entry, tests: Iterable[Predicate]) -> None:
    lists = [logic.territories_of(part) for test in tests for part in logic.walk(test)]
    lowering.spend(limits.NAMES, len(lists) + sum(map(len, lists)) + len(entry.territories), entry.at)
    known = lowering.variant.territories
    named = [name for names in lists if len(names) < len(known) for name in names if name in known]
    entry.territories = list(dict.fromkeys([*entry.territories, *named]))


def lower_named_conditions(lowering: Lowering, conditions: ConditionWriter) -> Tested:
    tested = []
    for name, condition in lowering.variant.conditions.items():
        if name.startswith(KEPT_CONDITION):
            with suppress(Skip):
                meaning = lowering.scope.meaning
                who, test = meaning.who_of(condition, None), meaning.of(condition, None).test
                conditions.at = name.at
                conditions.write(str(name), who.players[0] if who and who.players else lowering.host, test)
                tested.append((test, name.at))
    return tested


def lower_objectives(lowering: Lowering, conditions: ConditionWriter) -> Tested:
    tested = []
    for players, objectives in lowering.variant.objectives:
        for player in players:
            for label, instances in objectives.items():
                for each in instances:
                    _name_after_label(each, label, KEPT_OBJECTIVE)
                    with suppress(Skip):
                        test = _objective(lowering, conditions, player, label_of(label, each.values), each.record)
                        tested.append((test, label.at))
    return tested


def _name_after_label(instance: Instance[Objective] | Instance[Rule], label: Text, prefix: str) -> None:
    if label.startswith(prefix) and not instance.values and not instance.record.name:
        instance.record.name = label


def _objective(
    lowering: Lowering, conditions: ConditionWriter, player: str, label: str, objective: Objective
) -> Predicate:
    at, who, meaning = objective.position, Who.of(Selection.of([player])), lowering.scope.meaning
    meaning.spells_out = not lowering.is_exact(at)
    said = meaning.of(objective.when, who)
    meaning.spells_out = False
    each = counted(lowering, objective.per, who) if objective.per else None
    currency, pays = lowering.variant.currency, objective.pays
    words = f"as many {currency} as {pays}" if isinstance(pays, Read) else sum_in(pays, currency)
    if objective.per and isinstance(each, logic.Controls | logic.Present):
        holder = meaning.subject(objective.per, meaning.who_of(objective.per, who), "per")
        verb, rest = ("control", "") if isinstance(each, logic.Controls) else ("have", " units in")
        words += f" for each of these that {agreeing(holder.words, verb)}{rest}: {', '.join(each.territories)}"
    words += f"{',' if each else ''} if {said.words}" if objective.when else ""
    words += (
        "" if objective.times is None else f"; paid {'once' if objective.times == 1 else f'{objective.times} times'}"
    )
    name = str(objective.name or lowering.claim(f"objectiveAttachment_{slug(player, label)}", at))
    extra = [] if objective.times is None else [option("uses", objective.times, objective.where("times"))]
    rank = lowering.scope.merged.rank
    if objective.options and rank(objective.where("options")) >= rank(
        objective.given.get("when", objective.where("options"))
    ):
        extra += objective.options
        words += ", on the conditions that the original game sets"
    label = label_of_attachment(label, player) if label == objective.name else label
    conditions.at = at
    payments = _payments(lowering, name, objective)
    for attachment, (applies, amount) in payments.items():
        value = [] if amount is None else [option("objectiveValue", amount, objective.where("pays"))]
        conditions.write(attachment, player, logic.all_of([applies, said.test]), [*value, *extra], each)
    name = next(iter(payments))
    entry = entry_for(lowering, "objectives", player, label, objective, sentence(words), said.test, each or logic.TRUE)
    entry.worth, entry.conditions = 0 if isinstance(pays, Read) else pays, list(payments)
    entry.pays_for_each = each is not None
    if not (objective.name and lowering.is_exact(at)):
        add_to_tab(lowering, player, player, name, entry)
    lowering.need("National Objectives", at)
    return said.test


def _payments(lowering: Lowering, name: str, objective: Objective) -> dict[str, tuple[Predicate, int | None]]:
    """By attachment. A number known only in play takes one for each value, after one for the objectives tab."""
    if not isinstance(objective.pays, Read):
        return {name: (logic.TRUE, objective.pays)}
    if objective.times is not None and objective.pays.source.kind == "track":
        message = "the engine would count the times for each amount apart"
        raise lowering.fail(objective.where("times"), message, "pay it with a rule after `collect income`")
    found = cases(lowering.variant, lowering.scope.reader, objective.pays)
    shown = f"{KEPT_CONDITION}{name.removeprefix(KEPT_OBJECTIVE)}_met"
    return {shown: (logic.TRUE, None), **{f"{name}_{amount}": (test, amount) for test, amount in found if amount}}


class Entries:
    """One entry in the notes for all instances of a rule that are worded alike."""

    def __init__(self, lowering: Lowering, section: Section, label: Text, instances: Sequence[Worded]) -> None:
        self.lowering, self.section, self.label = lowering, section, label
        self._several = len({each.text for each in instances}) > 1
        self._by_text: dict[str | None, Entry] = {}

    def of(self, worded: Worded, values: Sequence[str], words: str) -> Entry:
        if worded.text not in self._by_text:
            label = label_of(self.label, values if self._several else ())
            self._by_text[worded.text] = entry_for(self.lowering, self.section, None, label, worded, words)
        return self._by_text[worded.text]


def plan_rules(lowering: Lowering, prices: Prices) -> list[Job]:
    jobs: list[Job] = []
    for label, instances in lowering.variant.rules.items():
        entries = Entries(lowering, "rules", label, [each.record for each in instances])
        for instance in instances:
            _name_after_label(instance, label, KEPT_TRIGGER)
            with suppress(Skip):
                jobs += _rule(lowering, prices, label, instance, entries)
    return jobs


def _rule(lowering: Lowering, prices: Prices, label: Text, instance: Instance[Rule], entries: Entries) -> list[Job]:
    rule = instance.record
    entry = entries.of(rule, instance.values, sentence(readable(label)))
    is_part = bool(rule.given.keys() & {"at", "when", "do"})
    parts: list[Part] = [*([rule] if is_part else []), *rule.parts]
    if rule.status == "players" and parts:
        hint = "take out `status`, or use `differs` to say what is left to them"
        raise lowering.fail(rule.where("status"), "this rule does something, so it is not left to the players", hint)
    if rule.status == "approximated" and not rule.differs:
        raise lowering.fail(
            rule.where("status"), "how does play differ from this rule?", "say so in `differs`", "missing-key"
        )
    if not parts and rule.status in (None, "players"):
        entry.status = "players"
    if not parts and rule.box:  # Only the players read this box, so a check would take it for a slip.
        name, ticked = f"{KEPT_CONDITION}_box_{slug(rule.box)}", option("gameProperty", rule.box, rule.position)
        if not lowering.find("RulesAttachment", lowering.host, name):
            lowering.attach("RulesAttachment", lowering.host, rule.position, [ticked], name)
    jobs, failed = [], False
    for index, part in enumerate(parts):
        name = slug("rule", label_of(label, instance.values)) + (f"_part_{index + 1}" if index else "")
        try:
            jobs.append(_job(Planner(lowering, prices, name, label, part.who or rule.who), part, entry))
        except Skip:
            failed = True
    if rule.name and jobs and not failed:
        _keep_name(lowering, jobs[0], rule)
    return jobs


def _job(planner: Planner, part: Part, entry: Entry) -> Job:
    lowering, who = planner.lowering, planner.who
    planner.entry = entry
    if "do" not in part.given:
        raise lowering.fail(
            part.position, "this rule has nothing to `do`", "add `do`, or keep only its text", "missing-key"
        )
    if not part.at and not part.when:
        hint = "add `at`, such as {after: setup}, or `when` and a condition"
        raise lowering.fail(part.position, "when does this rule apply?", hint, "missing-key")
    test: Predicate = logic.TRUE
    slots, failed = [], False
    # Each of the three is tried, so that one run reports them all.
    try:
        slots = [slot for moment in part.at for slot in lowering.scope.sequence.slots(moment, who)]
    except Skip:
        failed = True
    try:
        test = lowering.scope.meaning.of(part.when, None if who is None else Who.of(who)).test
    except Skip:
        failed = True
    planner.fires_at = slots
    body = planner.plan(part.do)
    if failed:
        raise Skip
    add_territories(lowering, entry, [test])
    holder = who[0] if who and len(who) == 1 else None
    job = Job(f"triggerAttachment_{planner.name}", part.position, test, body, slots if part.at else None, entry, holder)
    once = not part.at if part.once is None else part.once
    return job.only_once(f"done {planner.name}") if once and not _is_named(part) else job


def _keep_name(lowering: Lowering, job: Job, rule: Rule) -> None:
    if job.slots is None:
        raise lowering.fail(rule.where("name"), "a rule with a `name` needs `at`", "add `at`, or take `name` out")
    job.name, job.stands_alone, job.uses = str(rule.name), True, 1 if rule.once else None
    verbs = [verb for effect in rule.do for verb in effect.written().values()]
    job.names_players = any(isinstance(verb, Targeted) and verb.for_ is not None for verb in verbs)
