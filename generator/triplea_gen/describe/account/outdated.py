"""What the notes of a game XML say that a variant has made untrue. They are their author's, and are not rewritten."""

import re
from collections.abc import Iterator

from triplea_gen.describe.account.subject import Subject
from triplea_gen.describe.overview.plain_text import plain_paragraphs
from triplea_gen.game.compiled import Departure
from triplea_gen.language.nouns import capitalised, label_of_attachment, plural, spoken

_GONE = ("players", "units", "territories")
_FIGURES = {
    ("units", "cost"): "the cost of {}",
    ("units", "attack"): "the attack of {}",
    ("units", "defense"): "the defence of {}",
    ("units", "move"): "the move of {}",
    ("players", "money"): "the money of {} at the start",
    ("territories", "value"): "the value of {}",
}
_PAYMENTS = ("pays", "amount", "objectiveValue", "resourceCount")


def outdated_in_authors_notes(subject: Subject) -> list[str]:
    """As corrections."""
    book = subject.book
    notes = plain_paragraphs(book.authored_html) if book.departures else []
    lines = (line for each in book.departures if notes for line in _corrections(subject, each, notes))
    return list(dict.fromkeys(map(capitalised, lines)))


def _corrections(subject: Subject, departure: Departure, notes: list[str]) -> Iterator[str]:
    path, old, new = departure.path, departure.old or "", departure.new
    quoting = [each for each in notes if re.search(rf"(?<![\d.]){old}(?!\d)", each)] if old.isdecimal() else []
    if path[0] in _GONE and len(path) == 2 and new is None and _names(notes, path[1]):
        heir = subject.book.absorbed.get(path[1]) if path[0] == "players" else None
        yield f"{spoken(path[1])}: {f'now part of {subject.title(heir)}' if heir else 'not in this game'}."
    elif len(path) == 3 and (figure := _FIGURES.get((path[0], path[2]))) and new and _names(quoting, path[1]):
        thing = plural(path[1]) if path[0] == "units" else spoken(path[1])
        yield f"{figure.format(thing)} is {new}, not {old}."
    elif name := next((key for key in path if key.startswith(("objectiveAtta", "triggerAtta"))), None):
        holder = next((key for key in path if key in subject.loaded.players), "")
        what = f"“{label_of_attachment(name, holder)}”" + (f" ({subject.title(holder)})" if holder else "")
        if path[-1] in _PAYMENTS and old.isdecimal() and new and new.isdecimal():
            yield from [f"{what} pays {subject.sum(int(new))}, not {old}."] if quoting else []
        elif path[-1] != "text":
            yield f"{what} {'no longer applies' if path[-1] == name and new is None else 'has changed'}."
    elif path == ("objectives",) and new is None and _names(notes, "objective"):
        yield "None of their national objectives applies."


def _names(paragraphs: list[str], name: str) -> bool:
    forms = "|".join(map(re.escape, (name, spoken(name), plural(name))))
    return any(re.search(rf"(?<!\w)(?:{forms})(?!\w)", each, re.IGNORECASE) for each in paragraphs)
