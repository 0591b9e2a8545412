"""`publish` and the Action's own scripts, against a git remote on this disk and a stand-in for `gh`."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from fixtures.maps import files_in, write_map
from fixtures.release import commit_all, edit, git, run_in_process
from triplea_gen.checks.map_folder import check_map
from triplea_gen.commands.release.publish import Repository

ROOT = Path(__file__).resolve().parents[3]
ACTION = yaml.safe_load((ROOT / "action.yml").read_text(encoding="utf-8"))

# Keeps each release as a folder, named after its tag. A workflow that is started notes what gh-pages is by then.
FAKE_GH = """#!/usr/bin/env bash
set -eu
verb=$2
while [ $# -gt 0 ] && [ "$1" != -- ]; do
  case $1 in --dir) dir=$2 ;; --notes-file) notes=$2 ;; esac
  shift
done
case $verb in
  list) ls -r "$RELEASES" ;;
  view) test -d "$RELEASES/$2" ;;
  download) mkdir -p "$dir"; cp "$RELEASES/$2"/*.zip "$dir" ;;
  create) mkdir "$RELEASES/$2"; cp "$notes" "$RELEASES/$2/NOTES"; cp "${@:3}" "$RELEASES/$2" ;;
  upload) cp "${@:3}" "$RELEASES/$2" ;;
  run) test -f ".github/workflows/$2"; git ls-remote origin gh-pages > "$RELEASES/../deployed" ;;
esac
"""


@pytest.fixture
def remote(starter, tmp_path, player_home):
    commit_all(starter.parent)
    git(tmp_path, "clone", "--bare", starter.parent, "remote.git")
    git(starter.parent, "remote", "add", "origin", tmp_path / "remote.git")
    return tmp_path / "remote.git"


def branch_of(remote, name):
    clone = remote.with_name("looked-at")
    shutil.rmtree(clone, ignore_errors=True)
    git(remote.parent, "clone", "-b", name, remote, clone)
    shutil.rmtree(clone / ".git")
    return clone


def test_publish_replaces_only_its_own_files_and_leaves_the_checkout_alone(starter, remote, monkeypatch):
    work = starter.parent
    write_map(work, {"description.html": b"My own words", "map/README": b"mine"})
    commit_all(work)
    git(work, "push", "origin", "trunk")
    monkeypatch.chdir(work)
    assert run_in_process("publish", ".") == 0
    assert (branch_of(remote, "trunk") / "map/units/West/tank.png").exists()

    edit(starter, "tank", "knight")
    before = (git(work, "status", "--porcelain"), git(work, "show-ref", "--head", "--heads"))
    assert run_in_process("publish", ".") == 2
    assert run_in_process("publish", ".", "--uncommitted") == 0
    tip = git(remote, "rev-parse", "trunk")
    assert run_in_process("publish", ".", "--uncommitted") == 0 and git(remote, "rev-parse", "trunk") == tip
    assert (git(work, "status", "--porcelain"), git(work, "show-ref", "--head", "--heads")) == before
    files = files_in(branch_of(remote, "trunk"))
    assert "map/units/West/knight.png" in files and "map/units/West/tank.png" not in files
    assert (files["description.html"], files["map/README"]) == (b"My own words", b"mine")
    assert files["preview.png"].startswith(b"\x89PNG")


def test_publish_says_which_edit_it_undoes_and_where_that_is_kept(starter, remote, monkeypatch, caplog):
    work = starter.parent
    monkeypatch.chdir(work)
    assert run_in_process("publish", ".") == 0
    git(work, "pull", "origin", "trunk")
    commit_all(write_map(work, {"map/centers.txt": b"moved by hand"}))
    git(work, "push", "origin", "trunk")

    assert run_in_process("publish", starter) == 0

    warning = caplog.text
    assert "map/centers.txt" in warning and git(work, "rev-parse", "HEAD")[:10] in warning


def test_publish_refuses_to_overwrite_a_hand_made_map(starter, remote, monkeypatch):
    write_map(starter.parent, {"map/polygons.txt": b"drawn by hand"})
    commit_all(starter.parent)
    git(starter.parent, "push", "origin", "trunk")
    monkeypatch.chdir(starter.parent)
    assert run_in_process("publish", ".") == 2
    assert git(remote, "show", "trunk:map/polygons.txt") == "drawn by hand"


def test_publish_keeps_a_commit_that_lands_while_it_works(starter, remote, monkeypatch):
    commit = Repository._commit

    def raced(self, *arguments):
        made = commit(self, *arguments)
        if not (starter.parent / "late.txt").exists():
            commit_all(write_map(starter.parent, {"late.txt": b"late"}))
            git(starter.parent, "push", "origin", "trunk")
        return made

    monkeypatch.setattr(Repository, "_commit", raced)
    Repository(starter.parent, "origin").publish("trunk", {"map.yml": b"x"}, "Publish")
    assert {"late.txt", "map.yml"} <= files_in(branch_of(remote, "trunk")).keys()


def run_action(remote, ref, **given):
    """Run the Action's steps in a shallow checkout, as a runner would, but for those that install software.

    Gives "passed" and any warnings, or else the step that failed and what it printed.
    """
    scratch = remote.with_name(f"run-{len(list(remote.parent.glob('run-*')))}")
    write_map(scratch, {"bin/gh": FAKE_GH.encode(), "temp/output": b""})
    (scratch / "bin" / "gh").chmod(0o755)
    remote.with_name("releases").mkdir(exist_ok=True)
    git(scratch, "clone", "--depth", "1", "-b", ref, remote.as_uri(), "work")
    context = {f"inputs.{name}": given.get(name, each["default"]) for name, each in ACTION["inputs"].items()}
    context["github.ref_type"] = "branch" if ref == "trunk" else "tag"
    environment = {
        "PATH": os.pathsep.join([str(scratch / "bin"), str(Path(sys.executable).parent), os.environ["PATH"]]),
        "RELEASES": str(remote.with_name("releases")),
        "RUNNER_TEMP": str(scratch / "temp"),
        "GITHUB_OUTPUT": str(scratch / "temp" / "output"),
        "GITHUB_WORKSPACE": str(scratch / "work"),
        "GITHUB_REF_NAME": ref,
    }
    warnings = []
    for step in ACTION["runs"]["steps"]:
        tests = [
            re.fullmatch(r"(\S+) ([=!])= '(.*)'", each).groups() for each in step.get("if", "").split(" && ") if each
        ]
        if (
            "uses" in step
            or step["name"].startswith("Install")
            or any((context[a] == b) != (op == "=") for a, op, b in tests)
        ):
            continue
        assert "${{" not in step["run"]
        own = {name: context[value.strip("${} ")] for name, value in step.get("env", {}).items()}
        run = subprocess.run(
            ["bash", "-eo", "pipefail", "-c", step["run"]],
            cwd=scratch / "work",
            env=os.environ | environment | own,
            capture_output=True,
            encoding="utf-8",
        )
        if run.returncode:
            return f"{step['name']}: {run.stdout}{run.stderr}"
        warnings += [line for line in run.stdout.splitlines() if line.startswith("::warning")]
    return "\n".join(["passed", *warnings])


def test_the_action_releases_on_tags_and_stops_at_errors(starter, remote, installation):
    work, releases, hostile = starter.parent, remote.with_name("releases"), 'v1.0$(touch${IFS}x)"'
    git(work, "push", "origin", f"trunk:refs/tags/{hostile}")
    assert run_action(remote, hostile, triplea="none", pages="false") == "passed"
    assert git(remote, "branch", "--format=%(refname:short)") == "trunk"

    edit(starter, "cost: 6", "cost: 5")
    commit_all(work)
    git(work, "push", "origin", "trunk", "trunk:refs/tags/v1.1")
    assert run_action(remote, "v1.1", **{"commit-map": "true", "page-workflow": "page.yml"}) == "passed"
    assert remote.with_name("deployed").read_text().split()[0] == git(remote, "rev-parse", "gh-pages")
    assert sorted(each.name for each in releases.iterdir()) == [hostile, "v1.1"]
    released = files_in(releases / "v1.1")
    assert released.keys() == {"NOTES", "river_war.zip", "river_war.zip.sha256", "river_war.manifest.json"}
    assert b"tank" in released["NOTES"]
    assert files_in(branch_of(remote, "gh-pages"))["downloads/river_war.zip"] == released["river_war.zip"]
    served = branch_of(remote, "trunk")
    assert check_map(served) == []
    assert "Two realms" in (served / "description.html").read_text(encoding="utf-8")

    git(work, "pull", "--ff-only", "origin", "trunk")
    edit(starter, "controls: Eastgate", "controls: Atlantis")
    commit_all(work)
    git(work, "push", "origin", "trunk:refs/tags/v1.2")
    assert run_action(remote, "v1.2").startswith("Check: ::error file=variant.yaml,line=")
    assert not (releases / "v1.2").exists()


def test_a_pipeline_of_release_1_still_gets_its_branch_and_is_told_how_to_move_on(starter, remote):
    work = starter.parent
    git(work, "push", "origin", "trunk:refs/tags/v1.0")
    Repository(work, "origin").publish("gh-pages", {"index.html": b"old"}, "An earlier release")

    verdict, warning = run_action(remote, "v1.0", triplea="none").splitlines()

    assert verdict == "passed" and not remote.with_name("deployed").exists()
    assert "actions: write" in warning and "page-workflow: page.yml" in warning
    assert (ROOT / re.search(r"Copy (\S+)", warning)[1]).is_file()
    assert b"River War" in files_in(branch_of(remote, "gh-pages"))["index.html"]

    failure = run_action(remote, "v1.0", triplea="none", **{"page-workflow": "lost.yml"})
    assert failure.startswith("Deploy the download page: ::error") and "lost.yml could not be started" in failure


def test_actionlint_passes_our_workflows_the_action_and_a_new_variants_workflow(starter, tmp_path):
    if not shutil.which("actionlint"):
        pytest.skip("actionlint is not installed")
    # actionlint reads only workflows, so the Action's steps are shown to it as one.
    inputs = {name: {"type": "string"} for name in ACTION["inputs"]}
    job = {"runs-on": "ubuntu-24.04", "steps": ACTION["runs"]["steps"]}
    steps = yaml.safe_dump({"on": {"workflow_call": {"inputs": inputs}}, "jobs": {"action": job}})
    write_map(
        starter.parent,
        {".github/workflows/steps.yml": steps.encode(), ".triplea-gen/action.yml": (ROOT / "action.yml").read_bytes()},
    )
    git(starter.parent, "init")
    for folder in (ROOT, starter.parent):
        run = subprocess.run(
            ["actionlint", *folder.glob(".github/workflows/*")], cwd=folder, capture_output=True, encoding="utf-8"
        )
        assert run.returncode == 0, run.stdout + run.stderr
