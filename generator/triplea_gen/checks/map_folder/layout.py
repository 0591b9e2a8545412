"""Where things lie in the folder or zip, against where each engine looks for them."""

import re
from collections import Counter
from pathlib import PurePosixPath

from triplea_gen.checks.map_folder.checked_map import CheckedMap, some
from triplea_gen.diagnostics.findings import Impact, Position
from triplea_gen.formats.maps.installed import loose, map_name_of
from triplea_gen.formats.maps.source import ZipSource, folder_of

BOARD_FILES = ("polygons.txt", "centers.txt", "place.txt", "map.properties")
_DEEPEST_UNPACKED = 10


def check_layout(subject: CheckedMap) -> bool:
    """False when the map has no board of its own to check."""
    source, add = subject.source, subject.findings.add
    whole = Position(str(source.path))
    if isinstance(source, ZipSource):
        _check_zip(subject, source)
    for name in source.links_out:
        message = "this link leads out of the map, so a zip of the map will not have what it points to"
        add(subject.at(name), "link-out-of-map", Impact.SUSPECT, message, "put a copy in its place")
    tied = _check_ties(subject)
    if not subject.files:
        if source.map_yml is None:
            hint = "a map has map.yml, and its games in map/games"
            add(whole, "map-layout", Impact.REFUSED, 'there is no game XML in a folder called "games"', hint)
        elif not subject.traits.lists_games_by_map_yml:
            add(whole, "map-layout", Impact.REFUSED, "this map holds no game", "put its XML in map/games")
        return False
    _check_copies(subject, tied)
    has_board = any(name.lower() in BOARD_FILES for name in subject.art)
    borrows = subject.traits.finds_art_by_map_name and _check_map_names(subject, has_board)
    if not has_board and not borrows:
        buried = source.nearest("polygons.txt", levels=99)
        message = "the engine cannot open a map without a board: it finds no polygons.txt, centers.txt or place.txt"
        hint = "copy in the board and art that the game is played on; for a variant, build with --art drawn"
        if buried:
            hint = f"move what is in {folder_of(buried)} up, beside the games folder"
        add(whole, "board-missing", Impact.REFUSED, message, hint)
    return has_board


def _check_zip(subject: CheckedMap, source: ZipSource) -> None:
    whole, add = Position(str(source.path)), subject.findings.add
    if source.badly_encoded:
        message = f"names in this zip are not UTF-8, so Java cannot open it: {some(source.badly_encoded)}"
        add(whole, "zip-name-encoding", Impact.REFUSED, message, "zip it with UTF-8 names, or rename those files")
    if slanted := [entry.orig_filename for entry in source.entries.values() if "\\" in entry.orig_filename]:
        message = f"names in this zip have backslashes, which the engine does not take for folders: {some(slanted, 2)}"
        add(whole, "map-layout", Impact.REFUSED, message, "zip it with a tool that writes forward slashes")
    for name in source.sizes:
        source.read(name)
        if subject.traits.unpacks_zips and name.count("/") >= _DEEPEST_UNPACKED:
            message = f"the engine unpacks only {_DEEPEST_UNPACKED} levels of a zip"
            add(subject.at(name), "map-layout", Impact.IGNORED, message, "move the file up")
    if not source.path.name.endswith(".zip"):
        add(whole, "map-layout", Impact.REFUSED, 'the name of a map\'s zip must end in ".zip"', "rename it")


def _check_ties(subject: CheckedMap) -> tuple[str, ...]:
    """Returns the folders that have been reported as rivals."""
    source, rivals = subject.source, []
    for first, *others in filter(None, (source.nearest_polygons, source.nearest_games_folders)):
        for other in others if subject.traits.lists_games_by_map_yml else ():
            message = (
                f'the engine takes the shortest path, and "{other}" ties with "{first}", '
                "so which of them a player gets depends on the player's disk"
            )
            hint = "take one out of the map, or give its folder a longer name"
            subject.findings.add(subject.at(other), "tied-paths", Impact.SUSPECT, message, hint)
            rivals.append(folder_of(other))
    return tuple(rivals)


def _check_copies(subject: CheckedMap, tied: tuple[str, ...]) -> None:
    source = subject.source

    def stray(name: str, message: str) -> None:
        subject.findings.add(subject.at(name), "stray-copy", Impact.SUSPECT, message, "take it out of the map")

    skins = tuple(folder_of(name) for name in source.sizes if name.endswith("/skin.yml"))
    games = {file.name for file in subject.files}
    for name in source.sizes:
        base = name.rpartition("/")[2]
        if name.startswith(("__MACOSX/", *skins, *tied)):
            continue
        if base in BOARD_FILES and base in subject.art and name != source.art_root + base:
            stray(name, f"the engine reads {source.art_root}{base}, and an edit to this copy does nothing")
        elif base == "map.yml" and source.map_yml not in (None, name):
            stray(name, f"this is a second map.yml; the engine lists the map by {source.map_yml}")
        elif (
            base.lower().endswith(".xml") and name not in games and re.search(rb"<game[\s>]", source.read(name)[:9999])
        ):
            stray(name, "this game lies outside the games folder: today's engine skips it, and 2.5 lists it from a zip")

    seen: dict[str, str] = {}
    for file in sorted(subject.files, key=lambda each: each.name.count("/")):
        if (first := seen.setdefault(PurePosixPath(file.name).name, file.name)) != file.name:
            stray(file.name, f"{first} has the same file name, and the engine opens only one of them")
    if not subject.traits.lists_games_by_map_yml:
        counts = Counter(game.name for _, game in subject.games)
        for _, game in subject.games:
            if counts[game.name] > 1:
                counts[game.name] -= 1
                message = f'another game of this map is called "{game.name}" too, and the engine lists only one'
                subject.findings.add(game.at, "game-name-repeated", Impact.IGNORED, message, "rename or remove one")


def _check_map_names(subject: CheckedMap, has_board: bool) -> bool:
    """For an engine that finds art by each game's `mapName`. True when every game names another map for it."""
    source, engine = subject.source, subject.findings.engine
    file_name = source.path.resolve().name
    own = map_name_of(source.path.resolve())
    borrowing = 0
    for _, game in subject.games:
        setting = next((each for each in reversed(game.properties) if each.name == "mapName"), None)
        if setting is None:
            continue
        name = setting.value
        plain = re.sub("(?<=[a-z])(?=[A-Z])", "_", name.replace(" ", "_")).lower()
        if isinstance(source, ZipSource):
            names = [f"{name}.zip", f"{plain}.zip", f"{plain}-master.zip"]
            roots = [f"{name}-master/map/", ""] if file_name.endswith("-master.zip") else [""]
        else:
            # A checkout or an unpacked download may become the zip, so the zip's spellings pass here too.
            names, roots = [name, plain, f"{plain}-master"], ["map/", ""]
        if file_name not in names and not has_board and loose(name) != loose(own):
            borrowing += 1
        elif file_name not in names:
            message = f'{engine} looks for the board in a map called "{name}", and this one is called "{own}"'
            # A folder may be a checkout that gets its right name when it is installed.
            effect = Impact.REFUSED if isinstance(source, ZipSource) else Impact.SUSPECT
            subject.findings.add(setting.at, "map-name-differs", effect, message, "make the two names the same")
        elif has_board and source.art_root not in roots:
            message = f'{engine} does not find the board in "{source.art_root}"'
            hint = "put map.yml, games and the board files at the very top of the zip, or under map/ in a folder"
            subject.findings.add(Position(str(source.path)), "map-layout", Impact.REFUSED, message, hint)
    return borrowing == len(subject.games)
