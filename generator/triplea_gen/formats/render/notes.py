"""The game notes: every rule in a player's words, and whether the engine enforces it."""

import re
from typing import get_args

from triplea_gen.diagnostics.prose import NOT_XML
from triplea_gen.formats.render.escaping import Escaped
from triplea_gen.formats.render.templates import template
from triplea_gen.game.compiled import CompiledGame, Entry, Section, Status

SECTION_TITLES: dict[Section, str] = {
    "victory": "Victory",
    "tokens": "Victory tokens",
    "points": "Victory points",
    "objectives": "National objectives",
    "rules": "Special rules",
    "actions": "Player actions",
    "politics": "Politics",
}


def has_own_notes(compiled: CompiledGame) -> bool:
    """False for a game XML that was imported or extended with nothing to add: it keeps its author's notes as is."""
    book = compiled.rulebook
    from_xml = book.authored_html or compiled.game.setting("notes") is not None
    return bool(book.entries or book.summary or book.notes or book.credits or not from_xml)


def notes_html(compiled: CompiledGame) -> str:
    """An HTML fragment, without the outer page tags."""
    book = compiled.rulebook
    authored = NOT_XML.sub("\ufffd", book.authored_html)
    if not has_own_notes(compiled):
        return authored
    by_section: dict[Section, dict[str | None, list[Entry]]] = {section: {None: []} for section in SECTION_TITLES}
    by_status: dict[Status, list[Entry]] = {status: [] for status in get_args(Status)}
    for entry in book.entries:
        by_section[entry.section].setdefault(entry.owner, []).append(entry)
        by_status[entry.status].append(entry)
    return template("notes.html.j2").render(
        name=compiled.game.name,
        version=compiled.version,
        book=book,
        sections=[(SECTION_TITLES[section], owners) for section, owners in by_section.items() if any(owners.values())],
        tally={status: entries for status, entries in by_status.items() if entries},
        authored=Escaped(re.sub(r"(?i)</?(html|body)\b[^<>]*>", "", authored)),
        paragraphs=paragraphs,
        html=Escaped,
    )


def paragraphs(text: str) -> list[list[str]]:
    """A blank line parts paragraphs, and a line that starts as a list item does starts a new line."""
    parts = (part.strip() for part in re.split(r"\n[ \t]*\n", text))
    return [re.split(r"\n[ \t]*(?=(?:[-*\u2022]|\d+[.)]) )", part) for part in parts if part]
