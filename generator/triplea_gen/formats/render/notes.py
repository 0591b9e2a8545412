"""The game notes: the game's account, laid out for TripleA's own window."""

import re
from typing import get_args

from triplea_gen.diagnostics.prose import NOT_XML
from triplea_gen.formats.render.escaping import Escaped
from triplea_gen.formats.render.templates import template
from triplea_gen.game.account import Account
from triplea_gen.game.compiled import CompiledGame, Status


def has_own_notes(compiled: CompiledGame) -> bool:
    """False for a game XML that was imported or extended with nothing to add: it keeps its author's notes as is."""
    book = compiled.rulebook
    from_xml = book.authored_html or compiled.game.setting("notes") is not None
    return bool(book.entries or book.departures or book.summary or book.notes or book.credits or not from_xml)


def notes_html(compiled: CompiledGame, account: Account | None = None) -> str:
    """An HTML fragment, without the outer page tags."""
    book = compiled.rulebook
    authored = NOT_XML.sub("\ufffd", book.authored_html)
    if not has_own_notes(compiled):
        return authored
    account = account or compiled.account
    rules = account.rules
    by_status = {status: [rule for rule in rules if rule.status == status] for status in get_args(Status)}
    return template("notes.html.j2").render(
        name=compiled.game.name,
        version=compiled.version,
        book=book,
        account=account,
        tally={status: rules for status, rules in by_status.items() if rules},
        authored=Escaped(re.sub(r"(?i)</?(html|body)\b[^<>]*>", "", authored)),
        paragraphs=paragraphs,
        html=Escaped,
    )


def paragraphs(text: str) -> list[list[str]]:
    """A blank line parts paragraphs, and a line that starts as a list item does starts a new line."""
    parts = (part.strip() for part in re.split(r"\n[ \t]*\n", text))
    return [re.split(r"\n[ \t]*(?=(?:[-*\u2022]|\d+[.)]) )", part) for part in parts if part]
