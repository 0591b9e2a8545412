"""A game's rules as tests name them and as play shows them."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from triplea_gen.compiler.compiled import scope_of
from triplea_gen.compiler.plan import OPERATION_ORDER
from triplea_gen.engine.records import Happening
from triplea_gen.game.compiled import CompiledGame, Entry
from triplea_gen.game.model import Attachment
from triplea_gen.language.shapes import key_form

_INSTANCE = re.compile(r" \([^()]*\)$")  # What `for_each` adds to a label.
_OPERATIONS = {*OPERATION_ORDER, "availableTech"} - {"activateTrigger"}
_EFFECTS = ("fired", "paid", "acted")


class Applied(NamedTuple):
    rule: int  # Its place among the rulebook's entries.
    event: Happening


@dataclass(slots=True)
class Sightings:
    """The rules that were seen to apply, and seen not to."""

    applied: set[int] = field(default_factory=set)
    passed_over: set[int] = field(default_factory=set)

    def note(self, rules: Iterable[int], applied: bool) -> None:
        (self.applied if applied else self.passed_over).update(rules)

    def join(self, other: "Sightings") -> None:
        self.applied |= other.applied
        self.passed_over |= other.passed_over


class Rules:
    """Rules are numbered by their place among the rulebook's entries."""

    def __init__(self, compiled: CompiledGame) -> None:
        self.entries = compiled.rulebook.entries
        self.texts = compiled.texts
        self.attachments = {each.name: each for each in compiled.game.attachments if each.type == "player"}
        self._steps = compiled.game.steps
        self._income_delegates = {each.name for each in compiled.game.delegates if "EndTurn" in each.java_class}
        self._shown_by: dict[str, list[int]] = defaultdict(list)
        self._made_for: dict[str, list[int]] = defaultdict(list)
        self._activators: dict[str, list[str]] = defaultdict(list)
        self._due: dict[tuple[str, str], set[int]] = defaultdict(set)
        self._labelled: dict[str, list[int]] = defaultdict(list)
        for attachment in self.attachments.values():
            for option in attachment.options:
                if option.name == "activateTrigger":
                    self._activators[option.text.partition(":")[0]].append(attachment.name)
        for number, entry in enumerate(self.entries):
            self._index(number, entry)
        # The rules that are in no entry, each with the section that it would belong to.
        self.handwritten = {
            str(name): section
            for name in _handwritten(compiled)
            if name not in self._made_for and (section := self._section_of(self.attachments[name]))
        }

    def _section_of(self, attachment: Attachment) -> str | None:
        if attachment.name.startswith("objectiveAtt"):
            return "objectives"
        if attachment.kind == "TriggerAttachment" and self._does_something(attachment.name):
            return "victory" if attachment.value("victory") else "rules"
        return {"PoliticalActionAttachment": "politics", "UserActionAttachment": "actions"}.get(attachment.kind)

    def _index(self, number: int, entry: Entry) -> None:
        paying = entry.conditions if entry.section == "objectives" else []
        # A trigger that only calls others may find that their `if` or `chance` fails, and then nothing has applied.
        doers = [name for name in (*entry.triggers, *entry.helpers) if self._does_something(name)]
        for name in (*doers, *paying, *(action for _, action in entry.actions)):
            self._shown_by[name].append(number)
        for name in attachments_of(entry):
            self._made_for[name].append(number)
        for name in (*entry.triggers, *paying):
            for moment in self._moments(name, set()):
                self._due[moment].add(number)
        for label in dict.fromkeys((entry.label, written_label(entry.label))):
            for prefix in ([], [entry.owner], [entry.section], [entry.section, entry.owner]):
                if None not in prefix:
                    self._labelled[key_form(": ".join([*map(str, prefix), label]))].append(number)

    def _does_something(self, name: str) -> bool:
        options = self.attachments[name].options if name in self.attachments else []
        return any(option.name in _OPERATIONS for option in options)

    def _moments(self, name: str, visited: set[str]) -> set[tuple[str, str]]:
        """The (edge, step) moments at which an attachment is tried, by itself or by way of another."""
        if name in visited or (attachment := self.attachments.get(name)) is None:
            return set()
        visited.add(name)
        timings = [option.text.partition(":") for option in attachment.options if option.name == "when"]
        moments = {(edge, step) for edge, _, step in timings}
        for activator in self._activators[name]:
            moments |= self._moments(activator, visited)
        return moments if moments or self._activators[name] else self._untimed(attachment)

    def _untimed(self, attachment: Attachment) -> set[tuple[str, str]]:
        """Objectives pay as income is collected, and by then a trigger with no `when` has had its chance too."""
        if attachment.kind not in ("RulesAttachment", "TriggerAttachment"):
            return set()
        if attachment.value("victory"):
            return {("before", step.name) for step in self._steps if step.delegate == "endRound"}
        own = [step for step in self._steps if step.player == attachment.attach_to]
        return {("before", step.name) for step in own if step.delegate in self._income_delegates}

    def button(self, action: str) -> str:
        key = f"{self.attachments[action].value('text')}.BUTTON"
        return self.texts.actions.get(key) or self.texts.politics.get(key) or action

    def named(self, label: str) -> list[int]:
        """The rules with a label. It may follow an owner or a section, and leave off what `for_each` added."""
        return list(dict.fromkeys(self._labelled.get(key_form(label), ())))

    def behind(self, attachments: Iterable[str]) -> list[str]:
        """In words, the rules that these attachments were made for. One written by hand goes by its own name."""
        titles = [self.entries[rule].title for name in attachments for rule in self._made_for.get(name, ())]
        return list(dict.fromkeys(titles or attachments))

    def applied(self, happenings: Iterable[Happening]) -> list[Applied]:
        effects = [event for event in happenings if event.kind in _EFFECTS]
        return [Applied(rule, event) for event in effects for rule in self._shown_by.get(event.name, ())]

    def titles_of(self, event: Happening) -> list[str]:
        """The rules that a happening shows applying."""
        if event.kind not in _EFFECTS:
            return []
        titles = [self.entries[rule].title for rule in self._shown_by.get(event.name, ())]
        return titles or ([event.name] if event.name in self.handwritten else [])

    def story(self, happenings: Sequence[Happening]) -> list[str]:
        """The rules that fired, each with its moment."""
        told = dict.fromkeys((title, event.moment) for event in happenings for title in self.titles_of(event))
        return [f"{title} ({moment})" for title, moment in told]

    def sightings(self, happenings: Sequence[Happening]) -> Sightings:
        """A rule is passed over when its moment comes and it does nothing, or when it loses its roll."""
        applied = {(rule, event.moment) for rule, event in self.applied(happenings)}
        seen = Sightings({rule for rule, _ in applied})
        for event in happenings:
            if event.kind == "moment":
                due = self._due.get((event.moment.edge, event.name), ())
                seen.passed_over.update(rule for rule in due if (rule, event.moment) not in applied)
            elif event.kind == "missed":
                seen.passed_over.update(self._made_for.get(event.name, ()))
        return seen


def _handwritten(compiled: CompiledGame) -> list[str]:
    attachments = [each for each in compiled.game.attachments if each.type == "player"]
    if scope := scope_of(compiled):
        raw = {name for names in scope.variant.attachments.players.values() for name in names}
        attachments = [each for each in attachments if each.name in raw or scope.merged.is_exact(each.at)]
    return [each.name for each in attachments]


def attachments_of(entry: Entry) -> list[str]:
    return [*entry.triggers, *entry.conditions, *(action for _, action in entry.actions), *entry.helpers]


def shows_itself(entry: Entry) -> bool:
    """False for a rule that units or game options enforce: nothing in play says when that applies."""
    return bool(entry.triggers or entry.conditions or entry.actions)


def written_label(label: str) -> str:
    return _INSTANCE.sub("", label)
