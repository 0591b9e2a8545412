"""The two games of a comparison, either of which may be given as a map's folder or zip."""

from collections.abc import Sequence
from pathlib import Path

from triplea_gen.diagnostics.findings import UsageError
from triplea_gen.formats.maps import GameFile, games_in, open_map
from triplea_gen.game.compiled import CompiledGame
from triplea_gen.game.engines import ENGINES, Engine
from triplea_gen.pipeline import open_game
from triplea_gen.pipeline.game_files import open_checked
from triplea_gen.pipeline.paths import names_a_map


def open_pair(old: str, new: str, engines: Sequence[Engine] = ENGINES) -> tuple[CompiledGame, CompiledGame]:
    """Of a map with several games, the one is taken that goes by the other game's name."""
    if names_a_map(old) and not names_a_map(new):
        second = open_game(new, engines)
        return _open(old, engines, second), second
    first = _open(old, engines, None)
    return first, _open(new, engines, first)


def _open(argument: str, engines: Sequence[Engine], other: CompiledGame | None) -> CompiledGame:
    if not names_a_map(argument):
        return open_game(argument, engines)
    with open_map(Path(argument)) as source:
        games = games_in(source)
        if not games:
            raise UsageError(f"{argument} holds no TripleA game. Name a map, a game XML or a variant.")
        meant = games if len(games) == 1 else [each for each in games if other and _is_namesake(each, other)]
        if len(meant) != 1:
            advice = "Name" if Path(argument).is_dir() else "Unzip it, and name"
            example = games[0].label if Path(argument).is_dir() else games[0].name
            raise UsageError(f"{argument} holds {len(games)} games. {advice} the XML of one, such as {example}.")
        return open_checked(meant[0], engines)


def _is_namesake(file: GameFile, game: CompiledGame) -> bool:
    return file.title() == game.game.name or Path(file.name).name == Path(game.xml_path).name
