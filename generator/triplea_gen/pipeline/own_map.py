"""A taken-over map keeps its texts and notes in its own files. They lie under whatever the YAML says."""

from pathlib import Path

from triplea_gen.diagnostics.findings import Position
from triplea_gen.game.texts import TEXT_FILES, objectives_prefix
from triplea_gen.language.inherit import Merged
from triplea_gen.language.merge import merge
from triplea_gen.language.sources import beside
from triplea_gen.language.tree.nodes import Text, from_plain, table_in


def read_own_texts(merged: Merged) -> list[Path]:
    """Put them into the merged tree, and return the files that were read."""
    tree = merged.reader.tree
    written, game = (table_in(tree, "own_map").get(key) for key in ("folder", "game"))
    if not isinstance(written, Text) or not written:
        return []
    from triplea_gen.formats.maps.games import GameFile, decoded, read_listing
    from triplea_gen.formats.maps.properties import read_properties
    from triplea_gen.formats.maps.source import MapSource, stays_in

    home = Path(written.at.file).parent
    folder = beside(home, written)
    if not folder.resolve().is_relative_to(home.resolve().parent):
        return []  # The compiler reports it.
    notes = GameFile(MapSource(folder, {}), f"map/games/{game if isinstance(game, Text) else '.xml'}").notes_name
    wanted = ["map.yml", notes, *(f"map/{file}" for file in TEXT_FILES.values())]
    root = folder.resolve()
    there = [name for name in wanted if (folder / name).is_file() and stays_in(root / name, root)]
    source = MapSource(folder, {name: (folder / name).stat().st_size for name in there})
    texts = {
        kind: read_properties(source.read(f"map/{file}")) for kind, file in TEXT_FILES.items() if f"map/{file}" in there
    }
    # The tab's keys start with the game's name as it was, so that a renamed game keeps its tab.
    names = [
        read_listing(source)[1].get(Path(str(game)).name),
        tree.get("name"),
        *(name for name, _ in merged.built_on),
    ]
    tabs = (_tab(texts.get("objectives", {}), str(name)) for name in names if name)
    texts["objectives"] = next(filter(None, tabs), {})
    found = {**texts, "notes": decoded(source.read(notes))} if notes in there else texts
    tree[Text("texts", written.at)] = merge(from_plain(found, Position(written.at.file)), table_in(tree, "texts"))
    return [folder / name for name in there]


def _tab(entries: dict[str, str], game_name: str) -> dict[str, str]:
    prefix = objectives_prefix(game_name)
    return {key.removeprefix(prefix): text for key, text in entries.items() if key.startswith(prefix)}
