"""Compare two games as they would be shipped: with their texts, notes and rules in words."""

import re
from collections.abc import Iterator
from dataclasses import fields, replace

from triplea_gen.describe.compare.difference import Difference, change_of, shown, unequal
from triplea_gen.describe.compare.games import NOTES_CHANGE, compare_games, in_order
from triplea_gen.describe.compare.pairing import paired
from triplea_gen.describe.compare.renaming import under_old_names
from triplea_gen.describe.compare.retelling import as_told, each_once, in_plain_names
from triplea_gen.describe.compare.rulebooks import told_by_rule
from triplea_gen.describe.overview.plain_text import plain_paragraphs
from triplea_gen.game.compiled import CompiledGame
from triplea_gen.game.model import Attachment, Game
from triplea_gen.game.texts import Texts, renamed_objectives
from triplea_gen.language.nouns import label_of_attachment

_TEXT_OPTIONS = ("notification", "victory", "text")


def compare(old: CompiledGame, new: CompiledGame, by_name: bool = False) -> list[Difference]:
    """Everything that differs between two games as they would be shipped, texts and notes included.

    `by_name` counts a new name as a difference even where it is that of a rule or a step that does the same.
    """
    old, new = as_told(old), as_told(new)
    return in_plain_names(each_once(_differences(old, new, by_name), new), old, new)


def _differences(old: CompiledGame, new: CompiledGame, by_name: bool) -> list[Difference]:
    if not by_name:
        new = replace(new, game=under_old_names(old.game, new.game))
    if old.id != new.id:
        old, new = (_without_ids(each, (old.id, new.id)) for each in (old, new))
    entries = [*old.rulebook.entries, *new.rulebook.entries]
    titles = {name: entry.label for entry in entries for name in (*entry.conditions, *entry.triggers)}
    if old.rulebook.entries and new.rulebook.entries:  # Their notes and texts follow from these.
        found = told_by_rule(old, new, titles, by_name)
        notes = [NOTES_CHANGE] if _own_words(old) != _own_words(new) else []
        return in_order([*found, *_texts(old, new), *notes])
    from triplea_gen.formats.render.folder import as_shipped

    old_game, new_game = (each.game if _is_xml(each) else as_shipped(each) for each in (old, new))
    told: list[Difference] = []
    if not by_name:
        old_game, new_game, told = paired(old_game, new_game, (old.rulebook.entries, new.rulebook.entries), titles)
    return in_order([*compare_games(old_game, new_game, titles), *told, *_texts(old, new), *_notes_files(old, new)])


def _without_ids(compiled: CompiledGame, ids: tuple[str, str]) -> CompiledGame:
    """Generated text keys start with the game's id, so that games can share a map. That alone is no difference."""
    prefix = re.compile(f"^({'|'.join(map(re.escape, sorted(ids, key=len, reverse=True)))})_")

    def bare(attachment: Attachment) -> Attachment:
        if not any(each.name in _TEXT_OPTIONS for each in attachment.options):
            return attachment
        options = [
            replace(each, value=prefix.sub("", each.value)) if each.name in _TEXT_OPTIONS else each
            for each in attachment.options
        ]
        return replace(attachment, options=options)

    texts = {
        name: {prefix.sub("", key): text for key, text in getattr(compiled.texts, name).items()}
        for name in ("notifications", "politics", "actions")
    }
    game = replace(compiled.game, attachments=list(map(bare, compiled.game.attachments)))
    return replace(compiled, game=game, texts=replace(compiled.texts, **texts))


def _own_words(compiled: CompiledGame) -> tuple[object, ...]:
    book = compiled.rulebook
    return book.summary, book.notes, book.credits, book.authored_html


def _is_xml(compiled: CompiledGame) -> bool:
    file = compiled.game.at.file
    return not file or file.lower().endswith(".xml")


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
            if key.startswith("TABLEGROUP"):  # A list of names, which follows from the objectives themselves.
                continue
            # A text that comes or goes with its rule is no news, nor is one that belongs to another game of the map.
            if None not in (was, now) or in_both & {key, key.rpartition(".")[0], key.rpartition(";")[2]}:
                words = "is removed" if now is None else f"now reads: {shown(' '.join(plain_paragraphs(now)))}"
                if was and now and plain_paragraphs(was) == plain_paragraphs(now):
                    words = "is laid out differently"
                yield Difference(
                    "Texts", key, f"The text {_text_title(key)} ({field.name}) {words}", change_of(was, now)
                )


def _text_title(key: str) -> str:
    player, _, name = key.rpartition(";")
    label = label_of_attachment(name, player)
    return f"'{label}' of {player}" if player and label != name else key


def _text_keys(game: Game) -> set[str]:
    options = (option for attachment in game.attachments for option in attachment.options)
    keys = {option.text for option in options if option.name in _TEXT_OPTIONS}
    return keys | {attachment.name for attachment in game.attachments}


def _notes_files(old: CompiledGame, new: CompiledGame) -> Iterator[Difference]:
    notes = [each.rulebook.authored_html.split() for each in (old, new)]
    in_files = all(
        text and text != (each.game.setting("notes") or "").split()
        for text, each in zip(notes, (old, new), strict=True)
    )
    if in_files and notes[0] != notes[1]:
        yield NOTES_CHANGE
