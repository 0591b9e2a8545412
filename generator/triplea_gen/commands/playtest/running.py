"""A whole playtest: workers, a progress bar, and results on disk as the games come in."""

import sys
import time
from collections.abc import Sequence
from contextlib import ExitStack, closing
from pathlib import Path

from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn, TimeRemainingColumn

from triplea_gen.commands.playtest.playing import play_games
from triplea_gen.commands.playtest.report import result_files
from triplea_gen.commands.playtest.results import Results
from triplea_gen.commands.playtest.summary import NO_WINNER
from triplea_gen.commands.playtest.watched_game import WatchedGame
from triplea_gen.diagnostics.findings import Failed, Finding, Impact
from triplea_gen.diagnostics.prose import counted, printable
from triplea_gen.engine.locate import Installation
from triplea_gen.engine.records import GameRefused
from triplea_gen.engine.worker import Worker
from triplea_gen.system.writing import write_folder

_WRITE_EVERY = 10  # Seconds. Even a run that is killed outright loses no more than that.


def playtest(
    subject: WatchedGame, installation: Installation, seeds: Sequence[int], jobs: int, timeout: float, folder: Path
) -> Results:
    """After Ctrl-C it returns, with fewer games than seeds. The folder is left alone until a game has finished."""
    results, written = Results(subject.setting), -float("inf")
    columns = TextColumn("{task.description}"), BarColumn(), TimeElapsedColumn(), TimeRemainingColumn()
    try:
        with ExitStack() as stack:
            bar = stack.enter_context(Progress(*columns, console=Console(stderr=True), disable=not sys.stderr.isatty()))
            task = bar.add_task(f"0 of {len(seeds)} games", total=len(seeds) * subject.setting.round_limit)
            workers = [stack.enter_context(Worker(installation, timeout)) for _ in range(min(jobs, len(seeds)))]
            games = play_games(subject, seeds, workers, lambda rounds: bar.advance(task, rounds))
            for game, saved in stack.enter_context(closing(games)):
                results.add(game, saved)
                if time.monotonic() - written > _WRITE_EVERY:
                    write_folder(folder, result_files(results))
                    written = time.monotonic()
                done = f"{len(results.games)} of {len(seeds)} games"
                bar.update(task, description=done)
                ending = "an exception" if game.exception else game.winner or NO_WINNER
                line = f"{done}: seed {game.seed}, {counted(game.rounds, 'round')}, {ending}"
                print(printable(line), file=sys.stderr, flush=True)
    except KeyboardInterrupt:
        pass
    except GameRefused as refusal:
        message = f"TripleA {installation.engine} would not load this game: {refusal}"
        hint = f"see why with `triplea-gen check --engine {installation.engine}`, or pass --triplea a newer game"
        finding = Finding(
            subject.compiled.game.at, "engine-refused", Impact.REFUSED, message, hint, installation.engine
        )
        raise Failed([finding]) from None
    finally:
        if results.games:
            write_folder(folder, result_files(results))
    return results
