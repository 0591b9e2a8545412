"""From variants to whole map folders: compile, render, add art, write."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from triplea_gen.diagnostics.findings import Failed, Finding, UsageError
from triplea_gen.formats.maps.properties import read_properties
from triplea_gen.formats.render import map_files
from triplea_gen.formats.render.folder import file_name, listed_games, map_yml, properties_file
from triplea_gen.game.compiled import CompiledGame
from triplea_gen.game.texts import TEXT_FILES, objectives_prefix
from triplea_gen.pipeline import compile_variant, find_variants, open_game
from triplea_gen.system.parallel import in_parallel
from triplea_gen.system.writing import Folder, replacing

NO_ART = "none"
_OUTLINES = "map/polygons.txt"


@dataclass(frozen=True, slots=True)
class BuiltMap:
    folder: Path
    games: list[str]  # The names of the games built.
    art: str  # Which art was used, in words.
    kept: list[str]  # The names of other games, which earlier runs built into the same map.


def compile_arguments(arguments: Sequence[str]) -> dict[str, list[CompiledGame]]:
    """The games of each map that command-line arguments name. Raises `Failed` with the errors of every variant."""
    results = in_parallel(_compile, find_variants(arguments))
    failures = [finding for result in results if isinstance(result, list) for finding in result]
    if failures:
        raise Failed(dict.fromkeys(failures))
    maps: dict[str, list[CompiledGame]] = {}
    for result in results:
        if isinstance(result, CompiledGame):
            maps.setdefault(result.map_name, []).append(result)
    return maps


def build_files(compiled_games: Sequence[CompiledGame], art: str) -> tuple[dict[str, bytes], str]:
    """Every file of the map folder that these games share, by its path there, and which art was used, in words."""
    files = map_files(compiled_games)
    if art == NO_ART:
        return files, "no art"
    from triplea_gen.art import art_files
    from triplea_gen.formats.render.own_files import over_own_files

    pictures, description = art_files(sorted(compiled_games, key=lambda compiled: compiled.id), art)
    return over_own_files(pictures, files, compiled_games), description


def build_maps(maps: dict[str, list[CompiledGame]], output: Path, art: str) -> list[BuiltMap]:
    """Write each map to its folder in `output`."""
    return in_parallel(partial(_build_map, output=output, art=art), list(maps.values()))


def _compile(variant: Path) -> CompiledGame | list[Finding]:
    try:
        return compile_variant(variant).without_scope()
    except Failed as failure:
        return failure.findings


def _build_map(compiled_games: list[CompiledGame], output: Path, art: str) -> BuiltMap:
    files, description = build_files(compiled_games, art)
    folder = output / compiled_games[0].map_name
    with replacing(folder) as previous:
        others = _other_games(previous, compiled_games)
        others = {file: name for file, name in others.items() if f"map/games/{file}" not in files}
        if others and art != NO_ART:
            files = _with_room_for(others, previous, compiled_games, art, files)
        whole = _beside(others, previous, compiled_games, files) if others else files
        previous.replace_with(whole, carried=[name for name, data in whole.items() if files.get(name) != data])
    return BuiltMap(folder, [compiled.game.name for compiled in compiled_games], description, list(others.values()))


def _listed(listing: bytes) -> dict[str, str]:
    """Each file and its game's name. A taken-over map's list is in its maker's own spelling."""
    if listed := listed_games(listing):
        return listed
    from triplea_gen.formats.maps.games import read_listing
    from triplea_gen.formats.maps.source import in_memory

    return read_listing(in_memory("", {"map.yml": listing}))[1] if listing else {}


def _other_games(previous: Folder, compiled_games: Sequence[CompiledGame]) -> dict[str, str]:
    """File and name of each game that an earlier run built into this map, and that this run does not replace."""
    built = {file_name(compiled): compiled.listed_name for compiled in compiled_games}
    listed = _listed(previous.written_before(["map.yml"]).get("map.yml", b""))
    return {
        file: name
        for file, name in listed.items()
        if file not in built and name not in built.values() and previous.written_before([f"map/games/{file}"])
    }


def _with_room_for(
    others: dict[str, str], previous: Folder, compiled_games: Sequence[CompiledGame], art: str, files: dict[str, bytes]
) -> dict[str, bytes]:
    """`files`, on a board that still has the other games' territories. Raises `UsageError` if there is none."""
    from triplea_gen.art import art_files

    earlier = previous.written_before([_OUTLINES]).get(_OUTLINES, b"")
    gone = _outlined(earlier) - _outlined(files.get(_OUTLINES, earlier))
    kept = [open_game(str(previous.path / "map" / "games" / file)) for file in others] if gone else []
    losing = [each for each in kept if any(territory.name in gone for territory in each.game.territories)]
    if not losing:
        return files
    # Only the others' game files are at hand, not their boards. That will do if it gives the board that they have.
    with suppress(Failed):
        pictures, _ = art_files(sorted([*compiled_games, *kept], key=lambda compiled: compiled.id), art)
        if pictures.get(_OUTLINES) == earlier:
            return pictures | map_files(compiled_games)
    raise UsageError(
        f"{previous.path} also holds {losing[0].game.name}, and a board drawn without that game would lack some of its "
        "territories. Name both variants in one command, or delete the folder to drop that game."
    )


def _outlined(outlines: bytes) -> set[str]:
    return {line.partition("<")[0].strip() for line in outlines.decode("utf-8", "replace").splitlines()}


def _beside(
    others: dict[str, str], previous: Folder, compiled_games: Sequence[CompiledGame], files: dict[str, bytes]
) -> dict[str, bytes]:
    """`files`, with what the other games need: their own files, their texts, and art that only they use."""
    stems = tuple(f"map/games/{file.removesuffix('xml')}" for file in others)
    earlier = previous.written_before()
    merged = {name: data for name, data in earlier.items() if name.startswith(stems) or "/games/" not in name} | files
    listing = others | _listed(files["map.yml"])
    merged["map.yml"] = map_yml(compiled_games[0].map_name, [(listing[file], file) for file in sorted(listing)])
    rebuilt_tabs = tuple(objectives_prefix(compiled.game.name) for compiled in compiled_games)
    for name in {f"map/{file}" for file in TEXT_FILES.values()} & earlier.keys():
        if earlier[name] == files.get(name):
            continue
        texts = {key: text for key, text in read_properties(earlier[name]).items() if not key.startswith(rebuilt_tabs)}
        merged[name] = properties_file(dict(sorted((texts | read_properties(files.get(name, b""))).items())))
    return merged
