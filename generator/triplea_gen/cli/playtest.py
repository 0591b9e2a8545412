import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from triplea_gen.cli.test import Java, Triplea
from triplea_gen.diagnostics.findings import UsageError
from triplea_gen.system.parallel import cores

_INTERRUPTED = 130


class Ai(StrEnum):
    EASY = "easy"
    FAST = "fast"
    HARD = "hard"
    RANDOM = "random"


def command(
    paths: Annotated[
        list[str],
        typer.Argument(metavar="PATH...", help="One variant or game XML; or with --merge, the results of playtests."),
    ],
    games: Annotated[int, typer.Option(min=1, max=100_000, metavar="N", help="How many games to play.")] = 10,
    rounds: Annotated[int, typer.Option(min=1, max=1000, metavar="N", help="Stop a game after so many rounds.")] = 10,
    jobs: Annotated[
        int | None, typer.Option("--jobs", "-j", min=1, max=64, metavar="N", help="Games at once. Default: one a core.")
    ] = None,
    seed: Annotated[int, typer.Option(min=0, max=10**12, metavar="N", help="The first game's seed; then N+1...")] = 1,
    ai: Annotated[
        Ai, typer.Option(help="Which of TripleA's AIs plays; or random players, who look for holes in the rules.")
    ] = Ai.EASY,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="DIR", help="Default: output/playtests/<game>.")
    ] = None,
    merge: Annotated[bool, typer.Option("--merge", help="Play nothing: join results into one report.")] = False,
    timeout: Annotated[float, typer.Option(min=0.001, metavar="SECONDS", help="How long one turn may take.")] = 900,
    triplea: Triplea = None,
    java: Java = None,
) -> None:
    """Have TripleA's AI, or random players, play a game many times, and write results.json and report.html.

    Example: triplea-gen playtest my-variant --games 20 --rounds 8
    """
    from triplea_gen.commands.playtest.report import REPORT_FILE, result_files, summary_text
    from triplea_gen.commands.playtest.results import merge as merged
    from triplea_gen.system.writing import write_folder

    if merge:
        results = merged([Path(path) for path in paths])
        folder = output or Path("output", "playtests", "merged")
        write_folder(folder, result_files(results))
    elif len(paths) > 1:
        raise UsageError("playtest plays one game. Name one, or add --merge to join the results of earlier playtests.")
    else:
        from triplea_gen.commands.playtest.running import playtest
        from triplea_gen.commands.playtest.watched_game import open_subject
        from triplea_gen.engine.locate import find_installation

        installation = find_installation(triplea, java)
        subject = open_subject(paths[0], ai.value, rounds)
        folder = output or Path("output", "playtests", subject.compiled.id)
        print(f"Playing on {installation}", file=sys.stderr)
        results = playtest(subject, installation, range(seed, seed + games), jobs or cores(), timeout, folder)
    if results.games:
        print(f"{summary_text(results, folder)}\nReport: {folder / REPORT_FILE}")
    if not merge and len(results.games) < games:
        print(f"Interrupted, with {len(results.games)} of {games} games kept.", file=sys.stderr)
        raise typer.Exit(_INTERRUPTED)
    if any(game.faults() for game in results.games):
        raise typer.Exit(1)
