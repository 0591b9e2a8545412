"""How many slips in a variant's rules its tests catch.

    python benchmarks/rule_test_slips.py grasshopper-3g40 --count 40

Each slip is one seeded edit to a copy of the variant: a number raised by one, or a territory swapped for a neighbour.
It is caught when a rule test fails, so that `triplea-gen test` exits 1. One that no longer builds is not counted.
"""

import argparse
import random
import re
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from triplea_gen.commands.ruletests.reading import read_suite
from triplea_gen.commands.ruletests.running import run_tests
from triplea_gen.diagnostics.findings import Failed, Findings, Position
from triplea_gen.engine.locate import find_installation
from triplea_gen.engine.worker import DEFAULT_TIMEOUT, Worker
from triplea_gen.game.compiled import CompiledGame
from triplea_gen.language.selectors import neighbours
from triplea_gen.language.tree.load import load_yaml
from triplea_gen.language.tree.nodes import Node, Table, Text, table_in
from triplea_gen.pipeline import compile_variant, find_variants

SECTIONS = ("objectives", "victory", "rules", "actions", "politics", "conditions", "regions")
PROSE = ("text", "differs", "message", "button")


class Slip(NamedTuple):
    at: Position
    old: str
    new: str
    label: str


def values_in(node: Node, path: tuple[str, ...] = ()) -> Iterator[tuple[Text, tuple[str, ...]]]:
    if isinstance(node, Text):
        yield node, path
    elif isinstance(node, Table):
        for key in (key for key in node if key not in PROSE):
            yield from values_in(node[key], (*path, key))
    else:
        for item in node:
            yield from values_in(item, path)


def slips_of(compiled: CompiledGame, chance: random.Random) -> tuple[list[Slip], list[Slip]]:
    """Those that change a number, and those that change a territory."""
    reader, folder = compiled.scope.reader, compiled.sources[0].parent
    labels = {entry.label for entry in compiled.rulebook.entries}
    numbers, territories = [], []
    for file in (file for file in compiled.sources if file.is_relative_to(folder) and file.suffix == ".yaml"):
        tree = load_yaml(file, Findings())
        for text, path in (found for name in SECTIONS for found in values_in(table_in(tree, name))):
            label = next((key for key in path if key in labels), path[0])
            if named := reader.names.matches(["territory"], text):
                sea = compiled.scope.variant.territories[Text(named[0][1])].sea
                near = neighbours(reader.tree, named[0][1])
                if alike := [name for name in near if compiled.scope.variant.territories[Text(name)].sea == sea]:
                    territories.append(Slip(text.at, text, chance.choice(alike), label))
            elif number := re.match(r"[0-9]+\b", text):
                numbers.append(Slip(text.at, number[0], str(int(number[0]) + 1), label))
    return numbers, territories


def catcher(slip: Slip, folder: Path, worker: Worker) -> str | None:
    """The first test that fails on the slip. Raises `Failed` if the variant or its tests no longer read."""
    with tempfile.TemporaryDirectory() as scratch:
        copy = shutil.copytree(folder, Path(scratch, folder.name))
        file = copy / Path(slip.at.file).relative_to(folder)
        lines = file.read_text(encoding="utf-8").split("\n")
        line, start = lines[slip.at.line - 1], slip.at.column - 1
        lines[slip.at.line - 1] = line[:start] + line[start:].replace(slip.old, slip.new, 1)
        file.write_text("\n".join(lines), encoding="utf-8")
        suite = read_suite(compile_variant(copy))
        words = set(slip.label.casefold().split())
        likeliest_first = sorted(suite.tests, key=lambda test: -len(words.intersection(test.name.casefold().split())))
        for batch in (likeliest_first[:8], likeliest_first[8:]):
            outcomes = list(run_tests([(suite, test) for test in batch], [worker], DEFAULT_TIMEOUT))
            if failed := [outcome.test.name for outcome in outcomes if not outcome.passed]:
                return failed[0]
    return None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("variant")
    parser.add_argument("--count", type=int, default=40)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    chance = random.Random(arguments.seed)
    compiled = compile_variant(find_variants([arguments.variant])[0].resolve())
    numbers, territories = slips_of(compiled, chance)
    slips = chance.sample(numbers, min(len(numbers), arguments.count // 2))
    slips += chance.sample(territories, min(len(territories), arguments.count - len(slips)))
    caught = tried = 0
    with Worker(find_installation()) as worker:
        suite = read_suite(compiled)
        if not all(
            each.passed for each in run_tests([(suite, test) for test in suite.tests], [worker], DEFAULT_TIMEOUT)
        ):
            raise SystemExit("The variant's tests fail as it stands.")
        for slip in slips:
            try:
                test = catcher(slip, compiled.sources[0].parent, worker)
                tried, caught = tried + 1, caught + bool(test)
                verdict = f"caught by '{test}'" if test else "MISSED"
            except Failed:
                verdict = "does not build"
            print(
                f"{Path(slip.at.file).name}:{slip.at.line} {slip.label}: {slip.old} -> {slip.new}: {verdict}",
                flush=True,
            )
    print(f"{caught} of {tried} slips caught")


if __name__ == "__main__":
    main()
