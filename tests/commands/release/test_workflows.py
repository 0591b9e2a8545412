"""The workflows that `new` writes: what GitHub asks of them, and what their own scripts say."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from fixtures.maps import write_map

ROOT = Path(__file__).resolve().parents[3]
OURS, NEW = ROOT / ".github" / "workflows", ROOT / "templates" / "new"

needs_bash = pytest.mark.skipif(sys.platform == "win32", reason="these workflows run on Ubuntu")


def read(path):
    return yaml.load(path.read_text(encoding="utf-8"), yaml.BaseLoader)


def run_guard(workflow, folder, **variables):
    (job,) = read(workflow)["jobs"].values()
    (script,) = [step["run"] for step in job["steps"] if "run" in step]
    path = f"{folder}{os.pathsep}{os.environ['PATH']}"
    return subprocess.run(
        ["bash", "-e", "-c", script],
        cwd=folder,
        env=os.environ | variables | {"PATH": path},
        capture_output=True,
        encoding="utf-8",
    )


@pytest.mark.parametrize("folder", [OURS, NEW])
def test_a_release_may_start_a_workflow_that_may_deploy(folder):
    release = read(folder / "release.yml")
    ((job, name),) = [
        (job, step["with"]["page-workflow"])
        for job in release["jobs"].values()
        for step in job.get("steps", [])
        if "page-workflow" in step.get("with", {})
    ]
    assert job.get("permissions", release["permissions"])["actions"] == "write"
    page = read(folder / name)
    assert page["on"] == "workflow_dispatch"
    assert page["permissions"]["pages"] == page["permissions"]["id-token"] == "write"
    assert page["jobs"]["deploy"]["environment"]["name"] == "github-pages"


def test_our_page_is_deployed_as_a_new_variants_is():
    assert read(OURS / "page.yml") == read(NEW / "page.yml")


@needs_bash
def test_the_workflow_says_what_to_set_when_triplea_gen_is_not_there(tmp_path):
    lost = run_guard(NEW / "release.yml", tmp_path, TRIPLEA_GEN="ann/triplea-gen", REF="")
    assert lost.returncode == 1 and lost.stdout.startswith("::error") and lost.stdout.count("\n") == 1
    assert "github.com/ann/triplea-gen. Fork" in lost.stdout and "set the variable TRIPLEA_GEN to" in lost.stdout

    pinned = run_guard(NEW / "release.yml", tmp_path, TRIPLEA_GEN="ann/triplea-gen", REF="v9")
    assert "v9, which the variable TRIPLEA_GEN_REF" in pinned.stdout

    write_map(tmp_path, {".triplea-gen/action.yml": b""})
    assert run_guard(NEW / "release.yml", tmp_path).returncode == 0


@needs_bash
@pytest.mark.parametrize(("gh", "is_ready"), [("echo workflow", True), ("echo legacy", False), ("exit 1", False)])
def test_the_pages_workflow_says_what_to_set_until_pages_takes_workflows(tmp_path, gh, is_ready):
    write_map(tmp_path, {"gh": f"#!/bin/sh\n{gh}\n".encode()})
    (tmp_path / "gh").chmod(0o755)
    run = run_guard(NEW / "page.yml", tmp_path)
    assert (run.returncode == 0) == is_ready
    assert ("set Source to GitHub Actions" in run.stdout) != is_ready
