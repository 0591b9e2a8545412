"""What each shipped variant costs the engine, beside Global 1940: loading it, and a round in which nobody acts.

python benchmarks/variant_speed.py                     every shipped variant, on the installed engine
python benchmarks/variant_speed.py siredblood --limit 3     fails if anything takes over 3 times Global 1940's

Times are the CPU seconds of the engine's own thread. On a shared machine even those can double from one moment to the
next. That only ever adds time, so each figure is the fastest run. The last column gives the median round beside it.
"First load" is in a fresh JVM, which is what a player waits for. For "reload" and "round" the games take turns in one
JVM that has warmed up.
"""

import argparse
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from triplea_gen.commands.building import NO_ART, build_maps, compile_arguments
from triplea_gen.engine.locate import find_installation
from triplea_gen.engine.worker import Worker
from triplea_gen.language.sources import shipped_variants

BASE = "global-1940"
WARM_UPS = 2


def build(variant, folder):
    [built] = build_maps(compile_arguments([variant]), folder, NO_ART)
    return next(built.folder.glob("map/games/*.xml"))


def cpu_seconds(worker, work):
    start = worker.call(time.thread_time)
    work()
    return worker.call(time.thread_time) - start


def first_load(installation, xml):
    with Worker(installation) as worker:
        return cpu_seconds(worker, lambda: worker.verdict(xml))


def reload_and_round(worker, xml):
    reload = cpu_seconds(worker, lambda: worker.verdict(xml))
    game = worker.open(xml)
    game.play_round()  # Round 1 also holds the set-up and the bids.
    return reload, cpu_seconds(worker, game.play_round)


def measure(installation, games, runs):
    """For each game: the fastest first load, reload and round, and the median round."""
    with Worker(installation) as worker:
        warm = [{name: reload_and_round(worker, xml) for name, xml in games.items()} for _ in range(WARM_UPS + runs)]
    times = {}
    for name, xml in games.items():
        reloads, rounds = zip(*(run[name] for run in warm[WARM_UPS:]), strict=True)
        first = min(first_load(installation, xml) for _ in range(runs))
        times[name] = [first, min(reloads), min(rounds), median(rounds)]
    return times


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("variants", nargs="*", help="shipped names or paths; every shipped variant by default")
    parser.add_argument("--runs", type=int, default=15)
    parser.add_argument("--limit", type=float, help="fail if a ratio is above this")
    parser.add_argument("--triplea", type=Path, help="the engine's folder")
    arguments = parser.parse_args()
    names = dict.fromkeys([BASE, *(arguments.variants or shipped_variants())])
    installation = find_installation(arguments.triplea)
    with tempfile.TemporaryDirectory() as folder:
        games = {name: build(name, Path(folder, str(number))) for number, name in enumerate(names)}
        times = measure(installation, games, arguments.runs)
    ratios = {name: [own / base for own, base in zip(row, times[BASE], strict=True)] for name, row in times.items()}
    print(f"{installation}\n\n{'variant':24}{'first load':>16}{'reload':>16}{'round':>16}{'median round':>16}")
    for name in names:
        cells = (f"{seconds:8.3f} s{ratio:5.1f}x" for seconds, ratio in zip(times[name], ratios[name], strict=True))
        print(f"{name:24}{''.join(cells)}")
    return int(arguments.limit is not None and max(map(max, ratios.values())) > arguments.limit)


if __name__ == "__main__":
    sys.exit(main())
