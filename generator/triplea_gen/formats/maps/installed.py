"""The player's maps folder, and the maps and games in it."""

import re
from collections.abc import Iterable
from pathlib import Path, PurePosixPath

from triplea_gen.diagnostics.findings import Failed, UsageError
from triplea_gen.diagnostics.prose import spoken_list
from triplea_gen.diagnostics.suggest import near_matches
from triplea_gen.formats.maps.games import GameFile, games_in, read_listing
from triplea_gen.formats.maps.source import MapSource, open_map


def maps_folder() -> Path:
    """Where TripleA looks for maps: its own setting if the player made one, or else the default. It may not exist."""
    from triplea_gen.formats.maps.client_settings import chosen_maps_folder

    if chosen := chosen_maps_folder():
        return chosen
    in_documents = Path.home() / "Documents" / "triplea"
    return (in_documents if in_documents.exists() else Path.home() / "triplea") / "downloadedMaps"


def loose(name: str) -> str:
    """The engine matches map names without regard to case, spaces, hyphens and underscores."""
    return re.sub("[_ -]", "", name.lower())


def map_name_of(path: Path) -> str:
    """The name that a folder or zip goes by before its map.yml is read."""
    return re.sub(r"(?i)(-master)?(\.zip)?$", "", path.name)


def installed_maps(folder: Path | None = None) -> list[Path]:
    """Every folder and zip in the maps folder, folders first."""
    folder = folder or maps_folder()
    entries = [each for each in folder.iterdir() if not each.name.startswith(".")] if folder.is_dir() else []
    maps = [each for each in entries if each.is_dir() or each.suffix.lower() == ".zip"]
    return sorted(maps, key=lambda each: (not each.is_dir(), each.name))


def copies_of(name: str, folder: Path | None = None) -> list[Path]:
    """Each installed folder or zip that some engine would take for the map `name`, the likeliest first."""
    maps = installed_maps(folder)
    by_file_name = [each for each in maps if loose(map_name_of(each)) == loose(name)]
    return by_file_name + [
        each for each in maps if each not in by_file_name and loose(_listed_name(each)) == loose(name)
    ]


def _listed_name(path: Path) -> str:
    try:
        if path.is_dir():
            # Walking every picture of every installed map would take seconds.
            found = [each for each in (path / "map.yml", *sorted(path.glob("*/map.yml"))) if each.is_file()]
            sizes = {each.relative_to(path).as_posix(): each.stat().st_size for each in found}
            return read_listing(MapSource(path, sizes))[0] or ""
        with open_map(path) as source:
            return read_listing(source)[0] or ""
    except (Failed, OSError, UsageError):
        return ""


def find_installed_map(name: str, folder: Path | None = None) -> Path:
    """The folder or zip of an installed map. Raises `UsageError`, which says how to get it."""
    folder = folder or maps_folder()
    if name.strip() and (copies := copies_of(name, folder)):
        return copies[0]
    offer = _offer(near_matches(name, map(map_name_of, installed_maps(folder))))
    raise UsageError(f'the map "{name}" is not installed in {folder}.{offer} Get it with Download Maps in TripleA.')


def installed_game(reference: str, folder: Path | None = None) -> GameFile:
    """The game of `installed:<map>/<game>`, by its name or its file's. A map with one game needs no `/<game>`."""
    map_name, _, wanted = (part.strip() for part in reference.removeprefix("installed:").partition("/"))
    games = games_in(open_map(find_installed_map(map_name, folder)))
    titles = {game.name: game.title() for game in games}

    def spellings(game: GameFile) -> tuple[str, str, str]:
        return titles[game.name], PurePosixPath(game.name).name, PurePosixPath(game.name).stem

    exact = [game for game in games if not wanted or wanted in spellings(game)]
    matches = exact or [game for game in games if loose(wanted) in map(loose, spellings(game))]
    if len(matches) == 1:
        return matches[0]
    if not games:
        raise UsageError(f'the installed map "{map_name}" holds no game. Download it again in TripleA.')
    choices = spoken_list((f'"{titles[game.name]}" ({spellings(game)[2]})' for game in matches or games), "or")
    problem = "has several games that fit" if matches else f'has no game "{wanted}"'
    raise UsageError(f'the installed map "{map_name}" {problem}. After "installed:{map_name}/", write {choices}.')


def _offer(names: Iterable[str]) -> str:
    choices = spoken_list((f'"{name}"' for name in names), "or")
    return f" Did you mean {choices}?" if choices else ""
