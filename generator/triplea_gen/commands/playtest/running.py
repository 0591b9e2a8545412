"""A whole playtest: workers, a progress bar, and results on disk as the games come in."""

import sys
import time
from collections.abc import Sequence
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path

from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn, TimeRemainingColumn

from triplea_gen.commands.playtest.keeping import Lead, Leads, write_test
from triplea_gen.commands.playtest.playing import play_game
from triplea_gen.commands.playtest.report import result_files
from triplea_gen.commands.playtest.results import Played, Results
from triplea_gen.commands.playtest.summary import NO_WINNER
from triplea_gen.commands.playtest.watched_game import WatchedGame
from triplea_gen.diagnostics.findings import Failed, Finding, Impact
from triplea_gen.diagnostics.prose import counted, printable
from triplea_gen.engine.locate import Installation
from triplea_gen.engine.pool import game_folder, on_workers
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
            files, leads = stack.enter_context(game_folder(subject.files)), Leads()
            play = partial(play_game, subject, files, on_rounds=lambda rounds: bar.advance(task, rounds))
            for ending in stack.enter_context(closing(on_workers(play, seeds, workers))):
                results.add(ending.played, ending.saved_game)
                leads.add(ending)
                for broken in ending.left_out:
                    results.setting.left_out[broken.label] = f"it does not hold at the set-up: {broken.found}"
                if time.monotonic() - written > _WRITE_EVERY:
                    write_folder(folder, result_files(results))
                    written = time.monotonic()
                done = f"{len(results.games)} of {len(seeds)} games"
                bar.update(task, description=done)
                print(printable(f"{done}: {_in_words(ending.played)}"), file=sys.stderr, flush=True)
            _write_tests(subject, files, workers, list(leads), results)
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


def _in_words(game: Played) -> str:
    ending = "an exception" if game.exception else game.winner or NO_WINNER
    breaches = "".join(f", broke '{each.label}'" for each in game.breaches)
    return f"seed {game.seed}, {counted(game.rounds, 'round')}, {ending}{breaches}"


def _write_tests(
    subject: WatchedGame, files: Path, workers: Sequence[Worker], faults: list[list[Lead]], results: Results
) -> None:
    if faults:
        print(f"Cutting {counted(len(faults), 'fault')} down to rule tests", file=sys.stderr, flush=True)
    with closing(on_workers(partial(write_test, subject, files), faults, workers, in_order=True)) as tests:
        for lead, name, text in filter(None, tests):
            label, game = lead.lapse.broken.label, lead.played
            fault = game.exception if lead.thrown else next(each for each in game.breaches if each.label == label)
            assert fault
            results.keep_test(fault, name, text)
