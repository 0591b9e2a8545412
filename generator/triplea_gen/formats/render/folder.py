"""The text files of one map folder, which several games may share."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from triplea_gen.diagnostics.findings import Findings
from triplea_gen.formats.render.escaping import properties_key
from triplea_gen.formats.render.game_file import game_xml
from triplea_gen.formats.render.notes import has_own_notes, notes_html
from triplea_gen.formats.render.templates import template
from triplea_gen.formats.render.tooltips import unit_tooltips
from triplea_gen.game.compiled import CompiledGame
from triplea_gen.game.model import Game, Property
from triplea_gen.game.texts import TEXT_FILES


def map_files(compiled_games: Sequence[CompiledGame]) -> dict[str, bytes]:
    """Everything but the art, by path inside the map folder. Raises `Failed` where the games cannot share it."""
    games = sorted(compiled_games, key=lambda compiled: compiled.id)
    findings = Findings()
    _report_twins(games, findings)
    texts = {file: _merged_texts(games, kind, findings) for kind, file in TEXT_FILES.items()}
    findings.stop_on_errors()
    accounts = {compiled.id: compiled.account for compiled in games if has_own_notes(compiled)}
    texts[TEXT_FILES["tooltips"]] |= unit_tooltips(games, accounts)

    files = {"map.yml": map_yml(games[0].map_name, [(each.listed_name, file_name(each)) for each in games])}
    for compiled in games:
        notes = notes_html(compiled, accounts.get(compiled.id))
        files[compiled.xml_path] = game_xml(as_shipped(compiled, notes), compiled.engine)
        files[compiled.notes_path] = notes.encode()
    return files | {f"map/{file}": properties_file(entries) for file, entries in texts.items() if entries}


def file_name(compiled: CompiledGame) -> str:
    return compiled.xml_path.rpartition("/")[2]


def map_yml(map_name: str, games: Iterable[tuple[str, str]]) -> bytes:
    """`games` holds each game's name and the name of its file."""
    return template("map.yml.j2").render(map_name=map_name, games=games).encode("ascii")


def listed_games(listing: bytes) -> dict[str, str]:
    """Each file and its game's name, from what `map_yml` wrote."""
    pairs = re.findall(r'game_name: "(.*)"\n +file_name: "([^"\\]+\.xml)"', listing.decode("ascii", "replace"))
    return {file: name.encode().decode("unicode_escape", "replace") for name, file in pairs}


def properties_file(entries: Mapping[str, str]) -> bytes:
    layout = template("texts.properties.j2")
    return layout.render(entries=entries.items(), properties_key=properties_key).encode("ascii")


def as_shipped(compiled: CompiledGame, notes: str | None = None) -> Game:
    """The game with the two properties through which 1.9 and 2.5 find their art and their notes."""
    own = compiled.art.own_map
    authors_spelling = compiled.game.setting("mapName") if own and own.game_file else None
    settings = {"mapName": authors_spelling or compiled.map_name}
    if has_own_notes(compiled):
        settings["notes"] = notes or notes_html(compiled)
    game = compiled.game
    if game.setting("notes") is None and compiled.rulebook.authored_html:
        settings.setdefault("notes", compiled.rulebook.authored_html)
    changed = {name: value for name, value in settings.items() if game.setting(name) != value}
    kept = [each for each in game.properties if each.name not in changed and (each.value or each.name != "notes")]
    return replace(
        game, properties=[*kept, *(Property(name, value, kind="string", at=game.at) for name, value in changed.items())]
    )


def _report_twins(games: Sequence[CompiledGame], findings: Findings) -> None:
    first: dict[tuple[str, str], CompiledGame] = {}
    for compiled in games:
        for what, value in (("id", compiled.id), ("name", compiled.listed_name), ("file", compiled.xml_path)):
            other = first.setdefault((what, value), compiled)
            if other is not compiled:
                message = f"the map '{compiled.map_name}' already has a game with the {what} '{value}', {other.game.at}"
                findings.invalid(compiled.game.at, "game-collision", message, f"give one of them another {what}")
                break


def _merged_texts(games: Sequence[CompiledGame], kind: str, findings: Findings) -> dict[str, str]:
    """Games that inherit a text from one base may both bring it; two different texts under one key are an error."""
    merged: dict[str, str] = {}
    brought_by: dict[str, Game] = {}
    for compiled in games:
        for key, text in getattr(compiled.texts, kind).items():
            other = brought_by.setdefault(key, compiled.game)
            if merged.setdefault(key, text) != text:
                findings.invalid(
                    compiled.game.at,
                    "text-collision",
                    f"'{compiled.game.name}' and '{other.name}' ({other.at}) share the map '{compiled.map_name}' "
                    f"but give different texts to the key '{key}' of {TEXT_FILES[kind]}",
                    "rename that key in one of them, or give each game a `map` of its own",
                )
    return merged
