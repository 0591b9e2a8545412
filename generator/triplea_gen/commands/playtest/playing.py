"""Have the AI play games, one to a worker at a time."""

import time
from collections.abc import Callable, Generator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, cast

from triplea_gen.commands.playtest.results import Played, Trouble
from triplea_gen.commands.playtest.watched_game import WatchedGame
from triplea_gen.engine.pool import game_folder, on_workers
from triplea_gen.engine.records import AiLevel, EngineError, GameRefused, Turn
from triplea_gen.engine.worker import Worker

if TYPE_CHECKING:
    from triplea_gen.engine.ai_game import AiGame


def play_games(
    subject: WatchedGame, seeds: Sequence[int], workers: Sequence[Worker], on_rounds: Callable[[int], None]
) -> Generator[tuple[Played, bytes | None], None, None]:
    """Each game as it ends, with a saved game if it threw. `on_rounds` hears of rounds played or no longer needed."""
    with game_folder(subject.files) as folder:
        yield from on_workers(lambda worker, seed: _play(subject, folder, worker, seed, on_rounds), seeds, workers)


def _play(
    subject: WatchedGame, folder: Path, worker: Worker, seed: int, on_rounds: Callable[[int], None]
) -> tuple[Played, bytes | None]:
    setting, saved = subject.setting, folder / f"{seed}.tsvg"
    played = Played(seed, worker.installation.engine, income={player: [] for player in setting.colours})
    worker.start()
    started, whole_rounds, game = time.perf_counter(), 0, None
    try:
        game = worker.open_for_ai(folder / subject.xml, cast(AiLevel, setting.ai), seed)
        played.unit_value = {player: [value] for player, value in subject.unit_values(game.snapshot()).items()}
        while whole_rounds < setting.round_limit and played.winner is None:
            played.rounds = whole_rounds + 1
            if _play_round(subject, game, played, saved):
                whole_rounds += 1
                on_rounds(1)
        game.finish()
    except GameRefused:
        raise
    except EngineError as error:
        cause = subject.rules.behind(error.suspects)
        now = setting.first_round + whole_rounds
        played.exception = Trouble(error.message, now, error.step, cause, error.stack, None)
        worker.close()  # The AI keeps things in static fields, and may have left them half done.
    on_rounds(setting.round_limit - whole_rounds)
    played.seconds = round(time.perf_counter() - started, 2)
    content = None
    with suppress(OSError):
        content = saved.read_bytes() if played.exception else None
        saved.unlink()
    return played, content


def _play_round(subject: WatchedGame, game: "AiGame", played: Played, saved: Path) -> bool:
    """False if a victory cut it short."""
    income = dict.fromkeys(played.income, 0)
    while True:
        turn = game.play_turn(saved)
        _note_rules(subject, game, played, turn)
        for player, amount in turn.income.items():
            income[player] += amount
        if turn.winners is not None:
            played.winner = subject.side_of(turn.winners)
        if turn.ends_round:
            for player, value in subject.unit_values(game.snapshot()).items():
                played.income[player].append(income[player])
                played.unit_value[player].append(value)
        if turn.ends_round or played.winner:
            return turn.ends_round


def _note_rules(subject: WatchedGame, game: "AiGame", played: Played, turn: Turn) -> None:
    titles = [title for event in turn.happenings for title in subject.rules.titles_of(event)]
    if turn.ends_round:
        points = {
            str(name): entry.title
            for entry in subject.rules.entries
            if entry.section == "points" and entry.title not in played.reached
            for name in entry.conditions
        }
        titles += [points[name] for name, met in game.holds(list(points)).items() if met]
    for title in titles:
        played.reached.setdefault(str(title), turn.round)
