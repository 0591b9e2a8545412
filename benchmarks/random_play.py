"""Have random players look for holes in each shipped variant. Exits 1 if they find one.

    python benchmarks/random_play.py [NAME...] [--games 30] [--rounds 4] [--seed 1] [--jobs 1] [-o DIR]

Set TRIPLEA_GEN_TRIPLEA to choose the engine. Each variant's report, with a rule test for each breach, goes to DIR/NAME.
"""

import argparse
import os
import sys
from pathlib import Path

from triplea_gen.commands.playtest.report import summary_text
from triplea_gen.commands.playtest.running import playtest
from triplea_gen.commands.playtest.watched_game import open_subject
from triplea_gen.engine.locate import find_installation
from triplea_gen.language.sources import shipped_variants


def cpu_seconds():
    """Of this process and the engines that have ended."""
    return sum(os.times()[:4])


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("names", nargs="*", default=sorted(shipped_variants()))
    parser.add_argument("--games", type=int, default=30)
    parser.add_argument("--rounds", type=int, default=4)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("-o", "--output", type=Path, default=Path("output", "playtests"))
    options = parser.parse_args()
    installation, seeds = find_installation(), range(options.seed, options.seed + options.games)
    print(f"On {installation}", flush=True)
    is_sound = True
    for name in options.names:
        started, folder = cpu_seconds(), options.output / Path(name).name
        results = playtest(open_subject(name, "random", options.rounds), installation, seeds, options.jobs, 900, folder)
        if len(results.games) < len(seeds):
            return 130
        print(summary_text(results, folder))
        print(f"  {(cpu_seconds() - started) / len(seeds):.1f} s of CPU a game", flush=True)
        is_sound &= not any(game.faults() for game in results.games)
    return 0 if is_sound else 1


if __name__ == "__main__":
    sys.exit(main())
