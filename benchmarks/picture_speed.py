"""Trace a picture the size of Global 1940's, beside the engine loading that game from a cold start.

python benchmarks/picture_speed.py GLOBAL_1940.xml POLYGONS.txt --triplea FOLDER_OF_TODAYS_ENGINE

The picture is painted from the map's polygons.txt: white land, blue sea and black lines, 7,705 by 3,213. Our side is
all of `triplea-gen check` on a variant of that picture. Times are CPU seconds of whole processes, which take turns.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

from PIL import Image, ImageDraw
from speed import OURS, PEER

from triplea_gen.board.tracing.seas import is_sea_zone
from triplea_gen.language.board.files import lines_in

SIZE = (7705, 3213)
# A child's peak memory starts at its parent's, so each is started from a Python that holds nothing.
LAUNCHER = """
import os, sys
_, status, usage = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ), 0)
print(f"\\n{status} {usage.ru_utime + usage.ru_stime} {usage.ru_maxrss}")
"""


def paint(polygons, file):
    draw = ImageDraw.Draw(image := Image.new("RGB", SIZE, "white"))
    for line in sorted(lines_in(polygons.read_bytes(), "<"), key=lambda line: not is_sea_zone(line.name)):
        for ring in (ring for ring in line.outlines() if len(ring) > 2):
            draw.polygon(ring, (130, 190, 230) if is_sea_zone(line.name) else "white", "black")
    image.save(file)


def measured(command, cache):
    """CPU seconds and peak MiB."""
    launch = [sys.executable, "-S", "-c", LAUNCHER, *map(str, command)]
    done = subprocess.run(launch, capture_output=True, text=True, env={**os.environ, "TRIPLEA_GEN_CACHE": str(cache)})
    status, seconds, peak = done.stdout.splitlines()[-1].split()
    if int(status):
        sys.exit(done.stdout + done.stderr)
    return float(seconds), int(peak) / (2**20 if sys.platform == "darwin" else 2**10)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("game", type=Path)
    parser.add_argument("polygons", type=Path)
    parser.add_argument("--triplea", type=Path, required=True)
    parser.add_argument("--runs", type=int, default=5)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        paint(arguments.polygons, scratch / "board.png")
        measured([*OURS, "new", scratch / "world", "--board", scratch / "board.png"], scratch / "cache")
        python = [sys.executable, "-c", PEER, arguments.triplea.resolve(), scratch]
        commands = {
            "traced": [*OURS, "check", scratch / "world"],
            "unchanged": [*OURS, "check", scratch / "world"],
            "built with art": [*OURS, "build", scratch / "world", "-o", scratch / "output"],
            "engine": [*python, arguments.game.resolve()],
            "python": python,
        }
        rounds = []
        for _ in range(arguments.runs):
            shutil.rmtree(scratch / "cache")
            rounds.append({name: measured(command, scratch / "cache") for name, command in commands.items()})
    found = {name: [median(each[name][index] for each in rounds) for index in (0, 1)] for name in commands}
    engine = found.pop("engine")[0] - found.pop("python")[0]
    print(f"engine: {engine:.2f} s")
    for name, (seconds, memory) in found.items():
        print(f"{name}: {seconds:.2f} s, {seconds / engine:.1f} times the engine's; {memory:.0f} MiB")


if __name__ == "__main__":
    main()
