"""Whole processes side by side: our commands, and the engine loading the same game from a cold start.

python benchmarks/speed.py GAME.xml --triplea FOLDER_OF_TODAYS_ENGINE     against the engines
python benchmarks/speed.py GAME.xml --scaling                              against a game ten times the size
python benchmarks/speed.py GAME.xml --map FOLDER --triplea ...             the whole map of that game, with its pictures

GAME.xml is the community's Global 1940. Each figure is the median of --runs, taken in turns after one warm-up.
The engine is started through JPype, so the time and memory of a Python that only imports that are taken off.
Needs Linux or macOS, for each process's peak memory.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from dataclasses import replace
from pathlib import Path
from statistics import median

from triplea_gen.engine.locate import find_installation
from triplea_gen.formats import render
from triplea_gen.game import vocabulary
from triplea_gen.pipeline import open_game
from triplea_gen.system.data import VARIANTS

OURS = [sys.executable, "-m", "triplea_gen"]
VARIANT = "grasshopper-3g40"
PEER = """
import os, sys
from pathlib import Path
from triplea_gen.engine import java, loading, locate, dialects
installation = locate.find_installation(Path(sys.argv[1]))
if sys.argv[3:]:
    os.chdir(installation.jar.parent)
    java.start(installation, Path(sys.argv[2]))
    dialects.prepare(installation)
    loading.parse(Path(sys.argv[3]))
os._exit(0)
"""
# A child's peak memory starts at its parent's, so each is started from a Python that holds nothing.
LAUNCHER = """
import os, sys, time
start = time.perf_counter()
_, status, usage = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ), 0)
print(f"\\n{status} {time.perf_counter() - start} {usage.ru_maxrss}")
"""


def timed(command, scratch):
    """Seconds and peak MiB of one process."""
    environment = {
        **os.environ,
        "TRIPLEA_GEN_CACHE": str(scratch / "cache"),
        "PYTHONPYCACHEPREFIX": str(scratch / "pyc"),
    }
    environment.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed package has its bytecode.
    launch = [sys.executable, "-S", "-c", LAUNCHER, *map(str, command)]
    done = subprocess.run(launch, capture_output=True, encoding="utf-8", env=environment, check=True)
    status, seconds, peak = done.stdout.splitlines()[-1].split()
    if int(status):
        sys.exit(done.stdout + done.stderr)
    return float(seconds), int(peak) / (2**20 if sys.platform == "darwin" else 2**10)


def medians(commands, runs, scratch):
    """Each command is a function, so that it can prepare its own run."""
    rounds = [{name: timed(command(), scratch) for name, command in commands.items()} for _ in range(runs + 1)][1:]
    return {name: tuple(median(each[name][index] for each in rounds) for index in (0, 1)) for name in commands}


def emptied(folder):
    shutil.rmtree(folder, ignore_errors=True)
    return folder


def against_engines(game, engines, runs, scratch):
    variant = shutil.copytree(VARIANTS / VARIANT, scratch / VARIANT) / "variant.yaml"
    source, changes = variant.read_text(encoding="utf-8"), iter(range(100, 1000))

    def rebuild():
        variant.write_text(source.replace("at_least: 144", f"at_least: {next(changes)}"), encoding="utf-8")
        return [*OURS, "build", variant, "-o", scratch / "drawn"]

    commands = {
        "check": lambda: [*OURS, "check", game],
        "build, no art": lambda: [*OURS, "build", VARIANT, "--art", "none", "-o", emptied(scratch / "plain")],
        "rebuild, drawn art": rebuild,
        "python": lambda: [sys.executable, "-c", PEER, engines[0].root, scratch],
    }
    built = scratch / "plain" / "grasshopper_3g40" / "map" / "games" / "grasshopper_3g40.xml"
    for engine in engines:
        for job, xml in (("check", game), ("build, no art", built)):
            command = [sys.executable, "-c", PEER, engine.root, scratch, xml]
            commands[f"{engine.engine}: {job}"] = lambda command=command: command
    found = medians(commands, runs, scratch)
    for job in ("check", "build, no art"):
        seconds, memory = found[job]
        print(f"{job}: {seconds:.2f} s, {memory:.0f} MiB")
        for engine in engines:
            peer, peak = (
                own - base for own, base in zip(found[f"{engine.engine}: {job}"], found["python"], strict=True)
            )
            print(f"  engine {engine.engine}: {peer:.2f} s, {peak:.0f} MiB; ours is {seconds / peer:.2f} of its time")
    seconds = found["rebuild, drawn art"][0]
    print(f"rebuild, drawn art: {seconds:.2f} s, {seconds / found['build, no art'][0]:.2f} times the build with no art")


def whole_map(folder, game, engines, runs, scratch):
    commands = {
        "check": lambda: [*OURS, "check", folder],
        "python": lambda: [sys.executable, "-c", PEER, engines[0].root, scratch],
    }
    for engine in engines:
        commands[engine.engine] = lambda engine=engine: [sys.executable, "-c", PEER, engine.root, scratch, game]
    found = medians(commands, runs, scratch)
    seconds, memory = found["check"]
    print(f"check, whole map: {seconds:.2f} s, {memory:.0f} MiB")
    for engine in engines:
        peer = found[engine.engine][0] - found["python"][0]
        print(f"  engine {engine.engine}, one game: {peer:.2f} s; ours is {seconds / peer:.2f} of its time")


def tiled(game, copies):
    """The game with its board, set-up and rules so many times over."""
    big = replace(game, territories=[], connections=[], owners=[], placements=[], attachments=[])
    repeats = ("conditionAttachment", "triggerAttachment", "objectiveAttachment", "politicalAction")
    for copy in range(copies):

        def renamed(kind, name, suffix=f"_{copy}" if copy else ""):
            return name + suffix if kind == "territory" or name.startswith(repeats) else name

        def place(name):
            return renamed("territory", name)

        big.territories += [replace(each, name=place(each.name)) for each in game.territories]
        big.connections += [
            replace(each, first=place(each.first), second=place(each.second)) for each in game.connections
        ]
        big.owners += [replace(each, territory=place(each.territory)) for each in game.owners]
        big.placements += [replace(each, territory=place(each.territory)) for each in game.placements]
        for each in game.attachments:
            if not copy or each.kind == "TerritoryAttachment" or each.name.startswith(repeats):
                options = [vocabulary.rewrite(each.kind, option, renamed) or option for option in each.options]
                options = [option for option in options if not (copy and option.name == "capital")]
                name, target = renamed("", each.name), renamed(each.type, each.attach_to)
                big.attachments.append(replace(each, name=name, attach_to=target, options=options))
    return big


def scaling(game, runs, scratch):
    subprocess.run([*OURS, "new", "tiny"], cwd=scratch, check=True, capture_output=True)
    whole = open_game(game).game
    games = {"tiny": open_game(scratch / "tiny").game, "once": tiled(whole, 1), "ten times": tiled(whole, 10)}
    commands = {}
    for size, model in games.items():
        xml, imported = scratch / f"{size}.xml", scratch / f"{size} imported"
        xml.write_bytes(render.game_xml(model, "1.9"))
        commands |= {
            ("check", size): lambda xml=xml: [*OURS, "check", xml],
            ("import", size): lambda xml=xml, to=imported: [*OURS, "import", xml, "-o", emptied(to)],
            ("build", size): lambda at=imported: [*OURS, "build", at, "--art", "none", "-o", emptied(scratch / "out")],
            ("diff", size): lambda xml=xml, at=imported: [*OURS, "diff", xml, at],
        }
    found = medians(commands, runs, scratch)
    for job in ("check", "build", "import", "diff"):
        start, once, ten = (found[job, size] for size in games)
        time_ratio, memory_ratio = ((ten[index] - start[index]) / (once[index] - start[index]) for index in (0, 1))
        print(f"{job}: " + "; ".join(f"{seconds:.2f} s, {memory:.0f} MiB" for seconds, memory in (start, once, ten)))
        print(f"  above start-up: {time_ratio:.1f} times the time, and {memory_ratio:.1f} times the memory")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("game", type=Path)
    parser.add_argument("--triplea", type=Path, action="append", help="an engine's folder; may be repeated")
    parser.add_argument("--scaling", action="store_true")
    parser.add_argument("--map", type=Path, help="the folder of GAME.xml's map")
    parser.add_argument("--runs", type=int, default=7)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        if arguments.scaling:
            scaling(arguments.game.resolve(), arguments.runs, Path(scratch))
        else:
            engines = [find_installation(folder) for folder in arguments.triplea or [None]]
            if arguments.map:
                whole_map(arguments.map.resolve(), arguments.game.resolve(), engines, arguments.runs, Path(scratch))
            else:
                against_engines(arguments.game.resolve(), engines, arguments.runs, Path(scratch))


if __name__ == "__main__":
    main()
