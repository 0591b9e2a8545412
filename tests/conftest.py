import gc
import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]
gc.set_threshold(200_000, 50, 50)  # As on the command line. It takes a third off the time for a large game.

pytest_plugins = [f"fixtures.{path.stem}" for path in sorted((ROOT / "tests" / "fixtures").glob("[!_]*.py"))]


@pytest.fixture(scope="session")
def lacking():
    """Call with what is missing: that skips on a developer's machine and fails in CI."""
    return pytest.fail if os.environ.get("CI") else pytest.skip


@pytest.fixture(scope="session")
def shared(lacking):
    """The folder of community games and fault samples that lies beside the checkout."""
    folder = ROOT.parent / "shared"
    if not (folder / "corpus").is_dir():
        lacking(f"the community corpus is not at {folder}")
    return folder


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
