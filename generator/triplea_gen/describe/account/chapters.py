"""Objectives, rules, actions and politics, by section and by whose they are."""

from collections.abc import Iterable, Iterator

from triplea_gen.describe.account.subject import Subject
from triplea_gen.describe.overview.goals import inherited_objectives
from triplea_gen.game.account import Chapter, Group, Section
from triplea_gen.game.compiled import Entry

TITLES: dict[Section, str] = {
    "victory": "How to win",
    "tokens": "Victory tokens",
    "points": "Victory points",
    "objectives": "National objectives",
    "rules": "Special rules",
    "actions": "Player actions",
    "politics": "Politics",
}


def chapters_of(subject: Subject) -> list[Chapter]:
    entries = [*_objectives_of_the_xml(subject), *subject.book.entries]
    leads: dict[Section, str] = {
        "objectives": "Each adds to a power's income whenever it holds as that power collects.",
        "rules": "",
        "actions": "",
        "politics": "",
    }
    chapters = (
        chapter(subject, section, [entry for entry in entries if entry.section == section], lead)
        for section, lead in leads.items()
    )
    return [each for each in chapters if each.groups]


def _objectives_of_the_xml(subject: Subject) -> Iterator[Entry]:
    """Those that pay, and the triggers on its objectives tab that hand out units."""
    triggers = subject.loaded.every("TriggerAttachment")
    giving = {each.name for each in triggers if "placement" in each or "purchase" in each}
    for entry in inherited_objectives(subject.compiled):
        if entry.worth or giving.intersection(entry.triggers):
            entry.is_inherited = bool(subject.base)
            entry.text = entry.text or _unexplained(subject, entry)
            yield entry


def _unexplained(subject: Subject, entry: Entry) -> str:
    about = f" It concerns {', '.join(dict.fromkeys(entry.territories))}." if entry.territories else ""
    return f"{subject.sum(entry.worth)}, on conditions that the game's author has not put into words.{about}"


def chapter(subject: Subject, section: Section, entries: Iterable[Entry], lead: str = "") -> Chapter:
    """Those of nobody come first, then the sides', then the players' in turn order."""
    seats = list(dict.fromkeys(step.player for step in subject.game.steps if step.max_run_count is None))
    turn = {player: index for index, player in enumerate(seats, 1)}
    groups: dict[str | None, Group] = {}
    for entry in sorted(entries, key=lambda each: turn.get(each.owner, 0) if each.owner else -1):
        group = groups.setdefault(entry.owner, Group(entry.owner, subject.heading(entry.owner or "")))
        group.rules.append(subject.teller.tell(entry))
    return Chapter(section, TITLES[section], list(groups.values()), lead)
