"""Can random play find the holes that release 1's variants had, with nothing to tell it where to look?

    python benchmarks/known_holes.py [--games 3] [--seed 1]

It takes those variants from the repository's history, so it needs a full clone. Exits 1 if a hole is missed.
"""

import argparse
import io
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

from triplea_gen.commands.playtest.running import playtest
from triplea_gen.commands.playtest.watched_game import open_subject
from triplea_gen.engine.locate import find_installation

RELEASE_1 = "180d766"
HOLES = {"invasion-america-mini": "port_counter", "siredblood": "train"}  # The unit that takes land alone.


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, default=3)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    installation, seeds = find_installation(), range(options.seed, options.seed + options.games)
    command = ["git", "archive", RELEASE_1, "variants"]
    archive = subprocess.run(command, cwd=Path(__file__).parents[1], check=True, capture_output=True).stdout
    missed = 0
    with tempfile.TemporaryDirectory() as folder, tarfile.open(fileobj=io.BytesIO(archive)) as variants:
        variants.extractall(folder, filter="data")
        for name, unit in HOLES.items():
            subject = open_subject(str(Path(folder, "variants", name)), "random", 4)
            results = playtest(subject, installation, seeds, 1, 900, Path(folder, name))
            found = [each for game in results.games for each in game.breaches if f"{unit} of" in each.found]
            tests = [results.tests[each.test].decode() for each in found if each.test]
            print(f"{name}: a {unit} took land in {len(found)} of {len(seeds)} games", *tests, sep="\n", flush=True)
            missed += not tests
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
