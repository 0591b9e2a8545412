"""The one way to open a game XML, whether it lies alone, in a map folder or zip, or among the installed maps."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from triplea_gen import checks
from triplea_gen.diagnostics.findings import Failed, Findings, Impact
from triplea_gen.game.compiled import CompiledGame, Rulebook
from triplea_gen.game.engines import ENGINES, Engine
from triplea_gen.game.model import Game
from triplea_gen.pipeline.describing import describer
from triplea_gen.system.file_names import id_from

# The readers are imported where they are used, since most builds open no XML.
if TYPE_CHECKING:
    from triplea_gen.formats.maps import GameFile


def find_game_file(name: str) -> "GameFile":
    """The file that a path or installed:<map>/<game> names. `formats.maps.games_in` lists those of a whole map."""
    from triplea_gen.formats import maps

    return maps.installed_game(name) if name.startswith("installed:") else maps.game_file(Path(name))


def open_unchecked(file: "GameFile") -> CompiledGame:
    """The game and its texts, as today's engine reads them, faults and all. Raises `Failed` if there is no game."""
    from triplea_gen.formats.xmlread import read_game

    findings = Findings()
    game = read_game(file.read(), findings, file.label)
    if game is None:
        raise Failed(findings)
    game_id = Path(file.label).stem
    texts = file.texts(game)[0]
    return CompiledGame(game_id, file.map_name or "", game.version, findings.engine, game, texts, describer=describer)


def open_checked(file: "GameFile", engines: Sequence[Engine] = ENGINES) -> CompiledGame:
    """As the oldest of these engines reads it, of those from which on every one loads it. Raises `Failed` if none."""
    from triplea_gen.formats.xmlread import read_game

    content = file.read()
    loaded: tuple[Game, Engine] | None = None
    found = Findings()
    for engine in reversed(engines):
        findings = Findings(engine)
        if game := read_game(content, findings, file.label):
            checks.check_game(game, findings)
        if game is None or any(finding.effect in (Impact.REFUSED, Impact.INVALID) for finding in findings):
            if loaded is None:
                raise Failed(finding for finding in findings if finding.severity == "error")
            break
        loaded = game, engine
        found.extend(findings)
    assert loaded
    compiled = _with_its_map(file, *loaded)
    compiled.warnings = list(found)
    return compiled


def _with_its_map(file: "GameFile", game: Game, engine: Engine) -> CompiledGame:
    """With the notes and names that a variant on top of it, or an import, carries over."""
    texts, notes = file.texts(game)
    game_id = id_from(game.name) or "game"
    map_name = game.setting("mapName") or file.map_name or game_id
    compiled = CompiledGame(game_id, map_name, game.version, engine, game, texts, Rulebook(authored_html=notes))
    compiled.describer = describer
    compiled.art.source = file.map_name or game.setting("mapName")
    compiled.sources = [Path(file.label)] if Path(file.label).is_file() else []
    return compiled
