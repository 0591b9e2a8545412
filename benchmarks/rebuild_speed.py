"""Rebuild a taken-over map after one changed price, beside the engine loading that map's games from a cold start.

python benchmarks/rebuild_speed.py MAP [--triplea PATH] [--java PATH] [--runs 5]
"""

import argparse
import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from triplea_gen.engine.locate import find_installation
from triplea_gen.engine.worker import Worker

OURS = [sys.executable, "-m", "triplea_gen"]


def timed(work, *arguments):
    """Seconds by the clock, and of CPU in the processes that it started."""
    start, before = time.perf_counter(), os.times()
    work(*arguments)
    after = os.times()
    return time.perf_counter() - start, sum(after[2:4]) - sum(before[2:4])


def run(*arguments):
    subprocess.run([*OURS, *map(str, arguments)], check=True, capture_output=True)


def raise_a_price(sources):
    file = next(file for file in sorted(sources.glob("*/units.yaml")) if re.search(rb"\bcost: \d", file.read_bytes()))
    file.write_bytes(
        re.sub(rb"\bcost: (\d+)", lambda found: b"cost: %d" % (int(found[1]) + 1), file.read_bytes(), count=1)
    )


def load(installation, games):
    with Worker(installation) as worker:
        assert all(worker.verdict(game).loaded for game in games)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("map", type=Path)
    parser.add_argument("--triplea", type=Path)
    parser.add_argument("--java", type=Path)
    parser.add_argument("--runs", type=int, default=5)
    asked = parser.parse_args()
    installation = find_installation(asked.triplea, asked.java)
    with tempfile.TemporaryDirectory() as scratch:
        sources, output = Path(scratch, "sources"), Path(scratch, "output")
        run("import", asked.map, "-o", sources)
        run("build", sources, "-o", output)
        builds, loads = [], []
        for _ in range(asked.runs):
            raise_a_price(sources)
            builds.append(timed(run, "build", sources, "-o", output))
            loads.append(timed(load, installation, sorted(asked.map.rglob("games/*.xml"))))
    for place, what in enumerate(("by the clock", "of CPU")):
        ours, theirs = (median(each[place] for each in times) for times in (builds, loads))
        print(f"rebuild {ours:.2f} s, engine {theirs:.2f} s {what}: {ours / theirs:.2f} times")
