"""The games of a map, with the texts and notes that go with each."""

import html
import re
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING

from triplea_gen.diagnostics.findings import Findings
from triplea_gen.formats.maps.properties import read_properties
from triplea_gen.formats.maps.source import MapSource, folder_of, stays_in
from triplea_gen.game.texts import OBJECTIVES_TITLE, TEXT_FILES, renamed_objectives
from triplea_gen.language.tree.nodes import Items, Table, Text

if TYPE_CHECKING:
    from triplea_gen.game.model import Game
    from triplea_gen.game.texts import Texts

_INFO_NAME = re.compile(rb"""<info\b[^<>]*?\bname\s*=\s*(["'])([^<]*?)\1""")


@dataclass(slots=True)
class GameFile:
    """A game XML in its map. In a zip it has no path of its own: use `read` and `label`."""

    source: MapSource
    name: str
    listed_name: str | None = None  # Its `game_name` in map.yml, which today's engine prefers to the XML's own.
    map_name: str | None = None

    @property
    def label(self) -> str:
        return self.source.label(self.name)

    @property
    def notes_name(self) -> str:
        return self.name[: -len(".xml")] + ".notes.html"

    def read(self) -> bytes:
        return self.source.read(self.name)

    def title(self) -> str:
        """The name that a player picks it by, without reading the whole game."""
        if self.listed_name:
            return self.listed_name
        match = _INFO_NAME.search(self.read())
        return html.unescape(decoded(match[2])) if match else PurePosixPath(self.name).stem

    def texts(self, game: "Game") -> "tuple[Texts, str]":
        """The map's texts, and the game's notes as HTML. Objectives are this game's only, keyed under `game.name`."""
        from triplea_gen.game.texts import Texts

        source = self.source
        names = {field: source.art_root + file for field, file in TEXT_FILES.items()}
        texts = Texts(**{field: read_properties(source.read(name)) for field, name in names.items() if name in source})
        own = (renamed_objectives(texts.objectives, name, game.name) for name in (self.listed_name, game.name) if name)
        texts.objectives = next((entries for entries in own if entries.keys() - {OBJECTIVES_TITLE}), {})
        notes = decoded(source.read(self.notes_name)) if self.notes_name in source else game.setting("notes")
        return texts, notes or ""


def decoded(data: bytes) -> str:
    """UTF-8, or else Latin-1, as the engine reads notes."""
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("latin-1")


def read_listing(source: MapSource) -> tuple[str | None, dict[str, str]]:
    """The map's name and each file's game name, from as much of map.yml as can be read."""
    if source.map_yml is None:
        return None, {}
    from triplea_gen.language.tree.load import parse_yaml

    root = parse_yaml(decoded(source.read(source.map_yml)), source.label(source.map_yml), Findings())
    if not isinstance(root, Table):
        return None, {}
    games, map_name = root.get("games"), root.get("map_name")
    entries = [game for game in games if isinstance(game, Table)] if isinstance(games, Items) else []
    pairs = [(entry.get("file_name"), entry.get("game_name")) for entry in reversed(entries)]
    listed = {
        PurePosixPath(file).name: str(game) for file, game in pairs if isinstance(file, Text) and isinstance(game, Text)
    }
    return str(map_name) if isinstance(map_name, Text) else None, listed


def games_in(source: MapSource) -> list[GameFile]:
    """Every XML file in the map's `games` folder, listed in map.yml or not."""
    map_name, listed = read_listing(source)
    names = source.under(source.games_folder) if source.games_folder else []
    return [
        GameFile(source, name, listed.get(PurePosixPath(name).name), map_name)
        for name in names
        if name.lower().endswith(".xml") and not PurePosixPath(name).name.startswith("._")
    ]


def game_file(path: Path) -> GameFile:
    """A game XML on disk, with only the few files of its map that belong to it: the rest is never walked."""
    path = path.resolve()
    games = next((folder for folder in path.parents[:3] if folder.name == "games"), None)
    art = games.parent if games else path.parent
    root = next((folder for folder in (art, art.parent) if games and (folder / "map.yml").is_file()), art)
    wanted = [path, path.with_suffix(".notes.html"), root / "map.yml", *(art / file for file in TEXT_FILES.values())]
    inside = [each for each in wanted if each.is_file() and stays_in(each, root)]
    source = MapSource(root, {each.relative_to(root).as_posix(): each.stat().st_size for each in inside})
    source.art_root = folder_of((art / "polygons.txt").relative_to(root).as_posix())
    map_name, listed = read_listing(source)
    name = path.relative_to(root).as_posix()
    return GameFile(source, name, listed.get(path.name), map_name if path.name in listed else None)
