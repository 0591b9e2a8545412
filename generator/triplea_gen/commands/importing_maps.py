"""A whole map as a folder of variants, the bases that they share, and the map's own files."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePosixPath

from triplea_gen.art.own_map import gaps
from triplea_gen.commands.importing import (
    ABOUT,
    apart,
    built_from,
    header_of,
    lifted_as_written,
    subject_files,
    yaml_file,
)
from triplea_gen.commands.release.map_faults import count_crashes, faults_around
from triplea_gen.describe.compare import Difference, compare
from triplea_gen.diagnostics.findings import Failed, Finding, Impact, UsageError
from triplea_gen.diagnostics.prose import printable, spoken_list
from triplea_gen.formats.maps.games import GameFile, games_in, read_listing
from triplea_gen.formats.maps.installed import map_name_of
from triplea_gen.formats.maps.relaid import open_relaid
from triplea_gen.formats.maps.source import MapSource, ViewSource
from triplea_gen.formats.render.folder import map_yml
from triplea_gen.formats.xmlread.authored import Authored, read_authored
from triplea_gen.game.compiled import CompiledGame, OwnFiles
from triplea_gen.importer.sharing import share
from triplea_gen.language.tree.nodes import Table, Text, table_in
from triplea_gen.pipeline import check_compiled, crashes_by_code
from triplea_gen.pipeline.game_files import open_checked
from triplea_gen.pipeline.paths import LEFT_OUT, OWN_FILES
from triplea_gen.system.file_names import id_from, is_file_name
from triplea_gen.system.parallel import in_parallel

_BASE = "base"


@dataclass
class TakenGame:
    """One game on its way in. Everything here can be sent to another process."""

    file: str  # From the games folder.
    listed_name: str | None
    original: CompiledGame
    authored: Authored
    has_notes_file: bool
    art: dict[str, bytes]  # The map's art. Pictures are there by name alone.
    is_listed: bool  # True in a map with no list, for which the engine makes one.
    map_faults: dict[str, int] = field(default_factory=dict)  # Crash findings in the files around the games.
    id: str = ""
    map_name: str = ""
    own: Table = field(default_factory=Table)
    sections: Table = field(default_factory=Table)
    texts: Table = field(default_factory=Table)  # What a build will read from the map's own files.
    attachments: int = 0
    raw_attachments: int = 0
    written_out: bool = False  # Its variables and loops could not be kept.
    bases: dict[str, dict[str, bytes]] = field(default_factory=dict)
    files: dict[str, bytes] = field(default_factory=dict)
    differences: list[Difference] = field(default_factory=list)
    errors: list[Finding] = field(default_factory=list)


@dataclass
class ImportedMap:
    name: str
    files: dict[str, bytes] = field(default_factory=dict)
    games: list[TakenGame] = field(default_factory=list)
    refused: dict[str, list[Finding]] = field(default_factory=dict)  # By file: games that the engine does not load.
    carried: dict[str, list[Finding]] = field(default_factory=dict)  # Those that it may, but that we cannot say.
    outside: list[str] = field(default_factory=list)  # What lay beside the map, or was a link that leads out of it.


def import_map(path: Path) -> ImportedMap:
    """Raises `Failed` if no game can be imported."""
    if path.resolve().name == "map" and (path.resolve().parent / "map.yml").is_file():
        path = path.resolve().parent
    with open_relaid(path) as (source, outside):
        files = {name: source.read(name) for name in source.sizes}
        source = ViewSource(path, source.sizes, files.__getitem__, {name: source.label(name) for name in files})
    if not games_in(source):
        raise UsageError(
            f'{path} holds no game XML in a folder called "games". Name a map\'s folder or zip, or a game.'
        )
    result = ImportedMap("", outside=outside)
    games = _opened(source, result)
    names = (read_listing(source)[0], *(each.original.map_name for each in games), map_name_of(path.resolve()), "map")
    result.name = next(name for name in names if name and is_file_name(name))
    _name(games, result.name)
    _note_map_faults(games, source)
    for game in _said(games):
        if game.errors:
            result.carried[game.file] = game.errors
        else:
            result.games.append(game)
    if not result.games:
        raise Failed(each for errors in (result.refused | result.carried).values() for each in errors)
    _lay_out(result, files)
    return result


def _opened(source: MapSource, result: ImportedMap) -> list[TakenGame]:
    art = {name: source.read(f"map/{name}") if "/" not in name else b"" for name in source.art_files()}
    unclaimed = read_listing(source)[1]
    games, has_list = [], bool(unclaimed)
    # Of two files with one name, the engine lists the one that lies higher.
    for file in sorted(games_in(source), key=lambda each: (not each.listed_name, each.name.count("/"))):
        is_listed = not has_list or unclaimed.pop(PurePosixPath(file.name).name, None) is not None
        name = file.name.removeprefix("map/games/")
        try:
            original = open_checked(file)
        except Failed as failure:
            if not _is_other_xml(file, failure.findings):
                is_refused = any(each.effect is Impact.REFUSED for each in failure.findings)
                (result.refused if is_refused else result.carried)[name] = failure.findings
            continue
        authored = read_authored(file.read(), file.label)
        games.append(TakenGame(name, file.listed_name, original, authored, file.notes_name in source, art, is_listed))
    return games


def _is_other_xml(file: GameFile, findings: list[Finding]) -> bool:
    return not file.listed_name and all(each.code == "not-a-game" for each in findings)


def _name(games: Sequence[TakenGame], map_name: str) -> None:
    ids: set[str] = set()
    titles: set[str] = set()
    for number, game in enumerate(games, 1):
        stem = PurePosixPath(game.file).stem
        wanted = id_from(stem) or id_from(game.original.game.name) or "game"
        is_kept = (
            wanted in (OWN_FILES, "map", "description")
            or wanted.rstrip("_0123456789") == _BASE
            or not is_file_name(wanted)
        )
        game.id = f"{wanted[:80]}_game_{number}" if is_kept or wanted in ids else wanted
        if (title := game.listed_name or game.original.game.name) in titles:
            game.listed_name = f"{title} ({game.id})"
        game.map_name = map_name
        ids.add(game.id)
        titles.add(title)


def _note_map_faults(games: Sequence[TakenGame], source: MapSource) -> None:
    if games:
        faults = count_crashes(faults_around(source, {f"map/games/{game.file}": game.original for game in games}))
        for game in games:
            game.map_faults = dict(faults)


def _said(games: list[TakenGame]) -> list[TakenGame]:
    games = in_parallel(_lifted, games)
    sound = [game for game in games if not game.errors]
    bases, rests = share([game.sections for game in sound])
    for number, base in enumerate(bases, 1):
        files = subject_files(base.tree)
        users = printable(spoken_list(sound[place].id for place in base.games))
        about = f"What these games have in common: {users}. A change here reaches them all."
        files = {"base.yaml": yaml_file(about, {"include": [f"./{name}" for name in files]})} | files
        for place in base.games:
            sound[place].bases[_BASE if number == 1 else f"{_BASE}_{number}"] = files
    for game, rest in zip(sound, rests, strict=True):
        game.files = subject_files(rest)
    return in_parallel(_proved, games)


def _lifted(game: TakenGame) -> TakenGame:
    try:
        lifted = lifted_as_written(game.original, game.authored)
    except Failed as failure:
        return replace(game, errors=failure.findings)
    own, sections = apart(lifted.tree)
    own.pop("art", None)
    texts = table_in(sections.pop("texts", None))
    notes, in_game_file = texts.pop("notes", None), game.original.game.setting("notes")
    options = table_in(sections.setdefault("options", Table()))
    if game.has_notes_file:
        texts["notes"] = Text(game.original.rulebook.authored_html)
        if in_game_file and in_game_file != texts["notes"]:
            options.setdefault("notes", Text(in_game_file))
    elif notes:
        sections["texts"] = Table([("notes", notes)])
    if (spelt := game.original.game.setting("mapName")) and spelt != game.map_name:
        options["mapName"] = Text(spelt)
    counts = lifted.attachments, len(lifted.raw)
    return replace(game, own=own, sections=sections, texts=texts, attachments=counts[0], raw_attachments=counts[1])


def _proved(game: TakenGame) -> TakenGame:
    """As it is if it builds the same game; or else with no base; or else with its variables written out too."""
    if game.errors:
        return game
    tries = [_built(game)]
    if (tries[-1].errors or tries[-1].differences) and game.bases:
        tries.append(_built(_alone(game)))
    if (tries[-1].errors or tries[-1].differences) and game.authored.variables:
        plain = _lifted(replace(game, authored=Authored(comments=game.authored.comments), written_out=True))
        tries.append(_built(_alone(plain)))
    return min(tries, key=lambda each: (bool(each.errors), len(each.differences)))


def _alone(game: TakenGame) -> TakenGame:
    return replace(game, bases={}, files=subject_files(game.sections))


def _built(game: TakenGame) -> TakenGame:
    includes = [*(f"../{base}/base.yaml" for base in game.bases), *(f"./{name}" for name in game.files)]
    header = header_of(game.own, game.id, game.map_name, includes)
    shared = {f"{base}/{name}": data for base, files in game.bases.items() for name, data in files.items()}
    texts = {f"{OWN_FILES}/{name}": data for name, data in subject_files(Table([("texts", game.texts)])).items()}
    try:
        built = built_from(header, texts | shared | game.files)
    except Failed as failure:
        return replace(game, errors=failure.findings)
    built.art.own_map = OwnFiles(Path(), game.file)
    own_map: dict[str, object] = {"folder": f"../{OWN_FILES}", "game": game.file}
    own_map |= {"listed_as": game.listed_name} if game.listed_name not in (None, built.game.name) else {}
    own_map |= {} if game.is_listed else {"listed": False}
    header["own_map"] = own_map | ({"undrawn": undrawn} if (undrawn := gaps(game.art, built)) else {})
    if faults := crashes_by_code(check_compiled(built)) + Counter(game.map_faults):
        header["imported_faults"] = dict(faults)
    files = {"variant.yaml": yaml_file(ABOUT, header)} | game.files
    return replace(game, files=files, differences=compare(game.original, built, by_name=True))


def _lay_out(result: ImportedMap, files: dict[str, bytes]) -> None:
    for game in result.games:
        del files[f"map/games/{game.file}"]
        for folder, inside in {game.id: game.files, **game.bases}.items():
            result.files |= {f"{folder}/{name}": data for name, data in inside.items()}
    for name in result.refused:
        result.files[f"{LEFT_OUT}/{name}"] = files.pop(f"map/games/{name}")
    if "map.yml" not in files:
        listed = [(game.listed_name or game.original.game.name, PurePosixPath(game.file).name) for game in result.games]
        files["map.yml"] = map_yml(result.name, listed)
    result.files |= {f"{OWN_FILES}/{name}": data for name, data in files.items()}
