"""Compare two whole games."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import fields

from triplea_gen.compare import economy, position
from triplea_gen.compare.attachments import attachments
from triplea_gen.compare.difference import SECTIONS, Difference, Section, change_of, shown, unequal
from triplea_gen.compare.held import Held, Setting
from triplea_gen.compare.turns import turns
from triplea_gen.game.compiled import CompiledGame, Entry, Texts
from triplea_gen.game.model import Game
from triplea_gen.maps.properties import renamed_objectives

_STATUS = {"enforced": "enforced", "approximated": "approximated", "players": "left to the players"}
_NOTES_CHANGE = Difference("Texts", "notes", "The game notes change")


def compare(old: CompiledGame, new: CompiledGame) -> list[Difference]:
    """Everything that differs between two games as they would be shipped, texts and notes included."""
    entries = [*old.rulebook.entries, *new.rulebook.entries]
    titles = {name: entry.label for entry in entries for name in (*entry.conditions, *entry.triggers)}
    if old.rulebook.entries and new.rulebook.entries:  # Their notes and texts follow from these.
        return _in_order([*_rulebooks(old, new), *compare_games(old.game, new.game, titles), *_texts(old, new)])
    from triplea_gen.render.folder import as_shipped

    old_game, new_game = (each.game if _is_xml(each) else as_shipped(each) for each in (old, new))
    return _in_order([*compare_games(old_game, new_game, titles), *_texts(old, new), *_notes_files(old, new)])


def compare_games(old: Game, new: Game, titles: Mapping[str, str] | None = None) -> list[Difference]:
    """What differs in the two game files. The list is empty when the engine holds the same from both."""
    before, after = Held(old), Held(new)
    subjects = (
        _header,
        position.declarations,
        position.board,
        position.players,
        position.relationships,
        position.set_up,
        turns,
        economy.prices,
        economy.technology,
        _settings,
    )
    found = [difference for subject in subjects for difference in subject(before, after)]
    return _in_order([*found, *attachments(before, after, titles or {})])


def _in_order(differences: list[Difference]) -> list[Difference]:
    return sorted(dict.fromkeys(differences), key=lambda difference: SECTIONS.index(difference.section))


def _is_xml(compiled: CompiledGame) -> bool:
    return bool(compiled.sources) and compiled.sources[0].suffix.lower() in (".xml", ".zip")


def _header(before: Held, after: Held) -> Iterator[Difference]:
    old, new = before.game, after.game
    old_map, new_map = old.setting("mapName"), new.setting("mapName")
    if old.name != new.name:  # A new game has a map folder of its own as a matter of course.
        yield Difference("Game", "name", f"The name is now {shown(new.name)} (was {shown(old.name)})")
    elif old_map and new_map and old_map != new_map:
        yield Difference("Game", "mapName", f"The map folder is now {shown(new_map)} (was {shown(old_map)})")
    if re.sub(r"(\.0)+$", "", old.version) != re.sub(r"(\.0)+$", "", new.version):
        yield Difference("Game", "version", f"The version is now {new.version} (was {old.version})")
    if old.dice_sides != new.dice_sides:
        yield Difference("Game", "diceSides", f"Dice now have {new.dice_sides} sides (was {old.dice_sides})")


def _settings(old: Held, new: Held) -> Iterator[Difference]:
    for name, was, now in unequal(old.settings, new.settings):
        if name == "notes":
            yield _NOTES_CHANGE
        elif name == "mapName" and not (was and now and was.editable != now.editable):
            continue
        elif was and now and was.value == now.value:
            yield Difference("Options", name, f"{name} is now {_freedom(now)} (was {_freedom(was)})")
        else:
            before, after = (_value(each) for each in (was, now))
            yield Difference("Options", name, f"{shown(name)} is now {after} (was {before})", change_of(was, now))


def _value(setting: Setting | None) -> str:
    return "not set" if setting is None else {"true": "on", "false": "off"}.get(setting.value, shown(setting.value))


def _freedom(setting: Setting) -> str:
    bounds = (("from", setting.minimum), ("up to", setting.maximum))
    limits = "".join(f" {word} {bound}" for word, bound in bounds if bound is not None)
    return f"the players' choice{limits}" if setting.editable else "fixed"


def _rulebooks(old: CompiledGame, new: CompiledGame) -> Iterator[Difference]:
    def told(entry: Entry) -> tuple[str, str, str]:
        return entry.text, _STATUS[entry.status], entry.differs

    before, after = ({entry.title: told(entry) for entry in each.rulebook.entries} for each in (old, new))
    for title, was, now in unequal(before, after):
        words = f"{now[0]} ({'; '.join(filter(None, now[1:]))})" if now else ""
        message = "is removed" if not now else f"now reads: {words}" if was else f"is new: {words}"
        section: Section = "Objectives" if title.startswith("objectives") else "Rules"
        yield Difference(section, title, f"{title[0].upper()}{title[1:]} {message}", change_of(was, now))
    books = ((book.summary, book.notes, book.credits, book.authored_html) for book in (old.rulebook, new.rulebook))
    if next(books) != next(books):
        yield _NOTES_CHANGE


def _texts(old: CompiledGame, new: CompiledGame) -> Iterator[Difference]:
    """A game file outside its map folder has no texts, which is no difference."""
    if Texts() in (old.texts, new.texts):
        return
    in_both = _text_keys(old.game) & _text_keys(new.game)
    for field in fields(Texts):
        before, after = (getattr(each.texts, field.name) for each in (old, new))
        if field.name == "objectives":
            before, after = renamed_objectives(before, old.game.name, ""), renamed_objectives(after, new.game.name, "")
        for key, was, now in unequal(before, after):
            key = key.lstrip(".")
            # A text that comes or goes with its rule is no news, nor is one that belongs to another game of the map.
            if None not in (was, now) or in_both & {key, key.rpartition(".")[0], key.rpartition(";")[2]}:
                words = "is removed" if now is None else f"now reads: {shown(' '.join(now.split()))}"
                yield Difference("Texts", key, f"The text {key} ({field.name}) {words}", change_of(was, now))


def _text_keys(game: Game) -> set[str]:
    options = (option for attachment in game.attachments for option in attachment.options)
    keys = {option.text for option in options if option.name in ("notification", "victory", "text")}
    return keys | {attachment.name for attachment in game.attachments}


def _notes_files(old: CompiledGame, new: CompiledGame) -> Iterator[Difference]:
    notes = [each.rulebook.authored_html.split() for each in (old, new)]
    in_files = all(
        text and text != (each.game.setting("notes") or "").split()
        for text, each in zip(notes, (old, new), strict=True)
    )
    if in_files and notes[0] != notes[1]:
        yield _NOTES_CHANGE
