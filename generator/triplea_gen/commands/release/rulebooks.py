"""Each game's rules in its maker's words, kept in the zip so that the next release's notes can use them."""

import json
from collections.abc import Sequence
from typing import Any, get_args

from triplea_gen.formats.maps import MapSource
from triplea_gen.game.compiled import CompiledGame, Entry, Section, Status

RULEBOOKS = "rulebooks.json"

_NAMES = ("triggers", "conditions", "helpers")
_KEPT = ("section", "owner", "label", "text", "status", "differs", "actions", *_NAMES)


def rulebooks_file(games: Sequence[CompiledGame]) -> bytes:
    books = {
        game.id: [{name: getattr(entry, name) for name in _KEPT} for entry in game.rulebook.entries] for game in games
    }
    return json.dumps(books, indent=0).encode()


def read_rulebooks(source: MapSource) -> dict[str, list[Entry]]:
    """By game id. Empty for a map that we did not pack, or whose record is damaged."""
    try:
        books = json.loads(source.read(RULEBOOKS))
        return {game: [_entry(record) for record in records] for game, records in books.items()}
    except (KeyError, ValueError, TypeError, AttributeError, RecursionError):
        return {}


def _entry(record: dict[str, Any]) -> Entry:
    if record["section"] not in get_args(Section) or record["status"] not in get_args(Status):
        raise ValueError(record)
    owner = None if record["owner"] is None else str(record["owner"])
    entry = Entry(record["section"], owner, str(record["label"]), str(record["text"]), record["status"])
    entry.differs = str(record["differs"])
    entry.triggers, entry.conditions, entry.helpers = (list(map(str, record[name])) for name in _NAMES)
    entry.actions = [(str(player), str(name)) for player, name in record["actions"]]
    return entry
