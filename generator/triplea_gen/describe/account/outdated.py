"""What the notes of a game XML say that a variant has made untrue. They are their author's, and are not rewritten."""

import re
from collections.abc import Iterator

from triplea_gen.describe.account.subject import Subject
from triplea_gen.describe.overview.plain_text import plain_paragraphs
from triplea_gen.game.compiled import Departure
from triplea_gen.language.nouns import label_of_attachment, plural, spoken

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
    book = subject.book
    notes = " ".join(plain_paragraphs(book.authored_html)) if book.departures else ""
    return list(dict.fromkeys(line for each in book.departures if notes for line in _untrue(subject, each, notes)))


def _untrue(subject: Subject, departure: Departure, notes: str) -> Iterator[str]:
    path, old, new = departure.path, departure.old, departure.new
    is_quoted = bool(old and new and old.isdecimal() and re.search(rf"(?<![\d.]){old}(?!\d)", notes))
    if path[0] in _GONE and len(path) == 2 and new is None and _names(notes, path[1]):
        heir = subject.book.absorbed.get(path[1]) if path[0] == "players" else None
        fate = f"now part of {subject.title(heir)}" if heir else "not in this game"
        yield f"What they say of {spoken(path[1])}, which is {fate}."
    elif len(path) == 3 and (figure := _FIGURES.get((path[0], path[2]))) and is_quoted and _names(notes, path[1]):
        thing = plural(path[1]) if path[0] == "units" else spoken(path[1])
        yield f"{old} as {figure.format(thing)}. It is {new}."
    elif name := next((key for key in path if key.startswith(("objectiveAtta", "triggerAtta"))), None):
        holder = next((key for key in path if key in subject.loaded.players), "")
        what = f"“{label_of_attachment(name, holder)}”" + (f" ({subject.title(holder)})" if holder else "")
        if path[-1] in _PAYMENTS and old and new and old.isdecimal() and new.isdecimal():
            if is_quoted:
                yield f"{subject.sum(int(old))} for {what}. It pays {subject.sum(int(new))}."
        elif path[-1] != "text":
            yield f"Anything about {what}, which {'is gone' if path[-1] == name and new is None else 'has changed'}."
    elif path == ("objectives",) and new is None and "objective" in notes.lower():
        yield "Their national objectives."


def _names(notes: str, name: str) -> bool:
    forms = "|".join(map(re.escape, (name, spoken(name), plural(name))))
    return bool(re.search(rf"(?<!\w)(?:{forms})(?!\w)", notes, re.IGNORECASE))
