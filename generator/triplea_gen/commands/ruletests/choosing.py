"""From a command line to the tests that it means."""

from collections.abc import Sequence
from pathlib import Path

from triplea_gen.commands.ruletests.always import FOLDER
from triplea_gen.commands.ruletests.reading import RuleTest, Suite, read_suite
from triplea_gen.diagnostics.findings import Failed, Finding, UsageError
from triplea_gen.pipeline import compile_variant, find_variants
from triplea_gen.system.file_names import is_yaml, variant_files_in
from triplea_gen.system.parallel import cores

_TESTS_WORTH_AN_ENGINE = 25  # Starting one and warming it up costs about as much as playing so many.
_MOST_JOBS = 4


def usual_jobs(tests: int) -> int:
    return max(1, min(cores(), _MOST_JOBS, tests // _TESTS_WORTH_AN_ENGINE))


def choose_tests(
    paths: Sequence[str], words: Sequence[str], require_whole: bool = False
) -> tuple[list[tuple[Suite, RuleTest]], list[Suite]]:
    """The tests to run, and the suites that run whole, of which coverage can be told. Raises `Failed`."""
    variants: dict[Path, list[Path] | None] = {}
    for argument in paths:
        file = Path(argument)
        if (folder := _variant_above(file)) is None:
            variants.update(dict.fromkeys(find_variants([argument])))
        elif (files := variants.setdefault(find_variants([str(folder)])[0], [])) is not None:
            files.append(file)
    if require_whole and (words or any(variants.values())):
        raise UsageError("--require-coverage needs all of a variant's tests. Leave out -k, and name no single file.")
    suites: dict[Suite, bool] = {}
    faults: list[Finding] = []
    for variant, files in variants.items():
        try:
            suites[read_suite(compile_variant(variant), files)] = files is None and not words
        except Failed as failure:
            faults += failure.findings
    if faults:
        raise Failed(dict.fromkeys(faults))
    tests = [(suite, test) for suite in suites for test in suite.tests if _fits(test, words)]
    if not tests:
        raise UsageError(f"no test has '{' or '.join(words)}' in its name or its file's. Run with -v to list them all.")
    return tests, [suite for suite, whole in suites.items() if whole]


def _variant_above(file: Path) -> Path | None:
    """The variant's folder, if this is a file in its tests folder."""
    if not is_yaml(file) or file.stem.lower() == "variant" or not file.is_file():
        return None
    for parents in (file.parents, file.resolve().parents):
        for folder in parents:
            if folder.name == FOLDER and variant_files_in(folder.parent):
                return folder.parent
    return None


def _fits(test: RuleTest, words: Sequence[str]) -> bool:
    text = f"{Path(test.at.file).name} {test.name}".casefold()
    return not words or any(word.casefold() in text for word in words)
