"""Our own board: laid out, painted and marked, each step cached."""

import json
from collections.abc import Sequence
from dataclasses import fields
from typing import Any

from triplea_gen.art.cast import Cast
from triplea_gen.art.marks import mark_files, marks_of
from triplea_gen.board.model import Layout, Link, Site
from triplea_gen.diagnostics.findings import Findings
from triplea_gen.game.board import Board, Point, Scenery, Traced
from triplea_gen.game.compiled import ArtWishes, CompiledGame
from triplea_gen.game.loaded import LoadedGame
from triplea_gen.game.model import Game
from triplea_gen.system.cache import Files, cached, digest_of, files_digest


def united(games: Sequence[Game]) -> Game:
    """One game with the territories, borders and set-ups of them all."""
    whole = Game(games[0].name, at=games[0].at)
    whole.territories = list({each.name: each for game in games for each in game.territories}.values())
    whole.connections = [each for game in games for each in game.connections]
    whole.placements = [each for game in games for each in game.placements]
    return whole


def laid_out(compiled_games: Sequence[CompiledGame], wishes: ArtWishes) -> tuple[Layout, str]:
    """The one layout of these games, and a digest that changes whenever it does."""
    game = united([compiled.game for compiled in compiled_games])
    stacks = LoadedGame(game).stacks_shown
    borders = [(each.first, each.second) for each in game.connections]
    boards = [compiled.board_source.fingerprint for compiled in compiled_games if compiled.board_source]
    shape = (boards, game.territories, borders, sorted(stacks.items()))

    def draw() -> Files:
        from triplea_gen.board.layout import lay_out

        return {"layout": json.dumps(lay_out(_shared_board(compiled_games), game, wishes), default=_fields).encode()}

    key = digest_of("layout", shape, wishes.helper_territories, wishes.labels)
    spelled = cached(key, draw)["layout"]
    return _read_layout(json.loads(spelled)), digest_of(spelled)


def _shared_board(compiled_games: Sequence[CompiledGame]) -> Board | None:
    boards = [board for compiled in compiled_games if (board := compiled.board)]
    largest = max(boards, key=lambda each: len(each.figures), default=None)
    findings = Findings()
    for board in boards:
        if largest and (strays := board.figures.keys() - largest.figures.keys()):
            message = (
                f'the games of the map "{compiled_games[0].map_name}" share one board, which lacks "{min(strays)}"'
            )
            findings.invalid(board.at, "art-boards-differ", message, "give this game a `map` of its own")
    findings.stop_on_errors()
    return largest


def traced_board(compiled_games: Sequence[CompiledGame]) -> Traced | None:
    is_traced = any(isinstance(each.board_source, Board) and each.board_source.traced for each in compiled_games)
    board = _shared_board(compiled_games) if is_traced else None
    return board.traced if board else None


def _fields(part: Any) -> dict[str, object]:
    return {each.name: getattr(part, each.name) for each in fields(part)}


def _read_layout(plain: dict[str, Any]) -> Layout:
    """Points stay lists, which serve as well as tuples and cost nothing to read."""
    layout = Layout(**plain)
    layout.places = {name: Site(**place) for name, place in plain["places"].items()}
    layout.links = [Link(**link) for link in plain["links"]]
    layout.scenery = [Scenery(**each) for each in plain["scenery"]]
    return layout


def drawn_board(layout: Layout, layout_digest: str, cast: Cast, pieces: Files, traced: Traced | None = None) -> Files:
    marks = marks_of(layout, cast.grounds)
    pictures: list[tuple[bytes, Point]] = [
        (pieces[mark.picture], mark.at) for mark in marks if mark.clipped and mark.picture in pieces
    ]
    details = {
        name: (ground.impassable, () if ground.effects_change else tuple(ground.effects), tuple(ground.canals))
        for name, ground in cast.grounds.items()
    }

    def draw() -> Files:
        from triplea_gen.art.painting import Detail
        from triplea_gen.art.tiles import board_files

        return board_files(layout, {name: Detail(*detail) for name, detail in details.items()}, pictures, traced)

    own = files_digest({"picture": traced.picture or b"", "relief": traced.relief or b""}) if traced else ""
    return cached(digest_of("board", layout_digest, details, pictures, own), draw) | mark_files(marks)
