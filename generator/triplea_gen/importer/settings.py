"""Game options, the game's own ways to win, and texts."""

from dataclasses import fields

from triplea_gen.compiler.settings import property_kind
from triplea_gen.game import vocabulary
from triplea_gen.game.loaded.survivors import surviving_properties
from triplea_gen.game.model import Property
from triplea_gen.game.texts import Texts, objectives_prefix
from triplea_gen.game.values import whole_number
from triplea_gen.importer.stock import Plain, Stock, without_empty
from triplea_gen.language.tree.nodes import Text

_WAYS_TO_WIN = ("Total Victory", "Honorable Surrender", "Projection of Power", "Economic Victory")


def options(stock: Stock, notes_html: str) -> Plain:
    properties = surviving_properties(stock.game.properties, stock.engine)
    properties.pop("mapName", None)
    # A build puts the notes into the game file too, unless this option says otherwise.
    notes = properties.pop("notes", Property("notes", "", at=stock.game.at))
    if notes.value != notes_html or notes.editable or not notes_html:
        properties["notes"] = notes
    return {Text(name, each.at): _option(name, each) for name, each in properties.items()}


def _option(name: str, written: Property) -> object:
    is_number = whole_number(written.value) is not None
    # With no type, 1.9 holds "true" as text and throws when it reads it. Later engines infer the type, and so do we.
    kind = written.kind or (
        "number" if is_number else "boolean" if written.value.lower() in ("true", "false") else "string"
    )
    kind = "string" if kind == "number" and not is_number else kind
    has_bounds = written.editable and kind == "number"
    entry = {
        "editable": written.editable,
        "min": max(written.minimum, 1 - 2**31) if has_bounds and written.minimum is not None else None,
        "max": written.maximum if has_bounds else None,
        "type": None if kind == property_kind(name, written.value) else kind,
    }
    return {"value": written.value} | without_empty(entry) if without_empty(entry) else written.value


def victory(stock: Stock, game_options: Plain) -> Plain:
    """Takes the options and triggers that end the game, so that a variant can remove them all at once."""
    switched_on = [
        name for name in game_options if name in _WAYS_TO_WIN and (stock.game.setting(name) or "").lower() == "true"
    ]
    triggers: Plain = {}
    for key in stock.free("TriggerAttachment"):
        attachment = stock.attachments[key]
        if any(vocabulary.canonical_option(each) and each.name.lower() == "victory" for each in attachment.options):
            triggers.setdefault(Text(key.holder, attachment.at), {})[Text(key.name, attachment.at)] = stock.raw(key)
            stock.taken.add(key)
            stock.taken_raw.add(key)
    return without_empty({"options": {name: game_options.pop(name) for name in switched_on}, "triggers": triggers})


def texts(game_name: str, entries: Texts, notes_html: str) -> Plain:
    prefix = objectives_prefix(game_name)
    files = {field.name: dict(getattr(entries, field.name)) for field in fields(Texts)}
    files["objectives"] = {key.removeprefix(prefix): text for key, text in entries.objectives.items()}
    return without_empty(files | {"notes": notes_html or None})
