"""The pictures that messages, tooltips and notes show with <img>. The engine looks for them in doc/images."""

import posixpath
import re
from collections.abc import Iterator

from triplea_gen.checks.map_folder.checked_map import CheckedMap, some
from triplea_gen.checks.map_folder.gallery import Gallery
from triplea_gen.checks.map_folder.text_files import used_keys
from triplea_gen.diagnostics.findings import Impact, Position
from triplea_gen.formats.maps.games import decoded
from triplea_gen.formats.maps.properties import property_lines
from triplea_gen.game.texts import TEXT_FILES

_FOLDER = "doc/images"
_LINK = re.compile(r"""<img\b[^<>]*?\bsrc\s*=\s*(?:"([^"<>]+)"|'([^'<>]+)')""", re.IGNORECASE)
_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.DOTALL)


def check_linked_pictures(gallery: Gallery) -> None:
    subject = gallery.subject
    lacking: dict[str, dict[str, Position]] = {}  # By the file that shows them.
    for text, at in _shown_texts(subject):
        for match in _LINK.finditer(_COMMENT.sub("", text)):
            link = match[1] or match[2]
            if link.startswith("http"):
                continue
            link = link if subject.traits.keeps_folders_of_linked_pictures else link.rpartition("/")[2]
            name = posixpath.normpath(posixpath.join(_FOLDER, link))
            is_beside_art = posixpath.normpath(subject.source.art_root + name) in subject.source
            if not gallery.has([name], Impact.SUSPECT) and not is_beside_art:
                lacking.setdefault(at.file, {}).setdefault(name, at)
    for names in lacking.values():
        message = f"there is no picture {some(names, 3)}, so players see a broken one in this text"
        hint = f"put each picture that a text shows in {_FOLDER}, and link to it by its name alone"
        subject.findings.add(next(iter(names.values())), "picture-missing", Impact.SUSPECT, message, hint)


def _shown_texts(subject: CheckedMap) -> Iterator[tuple[str, Position]]:
    games = [game for _, game in subject.games]
    for field in ("notifications", "politics", "actions", "tooltips"):
        file = TEXT_FILES[field]
        if file not in subject.art or b"<img" not in (data := subject.read_art(file)).lower():
            continue
        used = None if field == "tooltips" else used_keys(games, field)
        for entry in {each.key: each for each in property_lines(data)}.values():
            if used is None or entry.key in used or entry.key.rpartition(".")[0] in used:
                yield entry.value, subject.art_at(file, entry.line)
    for game_file, game in subject.games:
        if subject.traits.reads_notes_files and game_file.notes_name in subject.source:
            yield decoded(subject.source.read(game_file.notes_name)), subject.at(game_file.notes_name)
        else:
            yield from ((each.value, each.at) for each in game.properties if each.name == "notes")
