import gc
import os
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]
SHARED = ROOT.parent / "shared"
NO_COMMUNITY_FILES = "community maps carry no licence, so they are read from ../shared, which is absent"
gc.set_threshold(200_000, 50, 50)  # As on the command line. It takes a third off the time for a large game.

pytest_plugins = [f"fixtures.{path.stem}" for path in sorted((ROOT / "tests" / "fixtures").glob("[!_]*.py"))]


def pytest_terminal_summary(terminalreporter):
    """Say how many tests were skipped for each reason."""
    reasons = Counter(report.longrepr[2] for report in terminalreporter.stats.get("skipped", []))
    for reason, count in reasons.most_common():
        terminalreporter.write_line(f"{count} skipped: {reason.removeprefix('Skipped: ')}")


@pytest.fixture(scope="session")
def lacking():
    """Call with what is missing: that skips on a developer's machine and fails in CI."""
    return pytest.fail if os.environ.get("CI") else pytest.skip


@pytest.fixture(scope="session")
def shared():
    """The folder of community games beside the checkout. Where it exists, a file missing from it fails the test."""
    if not SHARED.exists():
        pytest.skip(NO_COMMUNITY_FILES)
    assert (SHARED / "corpus").is_dir(), f"{SHARED} has no corpus"
    return SHARED


@pytest.fixture(scope="session")
def fault_samples():
    """A folder of small games of our own: `healthy.xml`, others one edit from it, and their `expected.tsv`."""
    return ROOT / "tests" / "fixtures" / "faults"


@pytest.fixture(scope="session")
def cli():
    """Run the real command line in a process of its own."""

    def run(*arguments, cwd=None, env=None, timeout=600):
        return subprocess.run(
            [sys.executable, "-m", "triplea_gen", *map(str, arguments)],
            capture_output=True,
            encoding="utf-8",
            cwd=cwd,
            env={**os.environ, **(env or {})},
            timeout=timeout,
        )

    return run
