"""Try the download in dist/ as somebody who has no Python: python -m pytest downloads

It is unpacked under a name with a space and an accent, and run with only Java and git on the PATH.
"""

import hashlib
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import openpyxl
import pytest

from fixtures.manual import DOCS, follow
from fixtures.release import commit_all, edit, git
from triplea_gen.cli import COMMANDS

DIST = Path(__file__).resolve().parents[1] / "dist"


@pytest.fixture(scope="session")
def program(tmp_path_factory):
    (checksum,) = DIST.glob("triplea-gen-*.sha256")
    archive = checksum.with_suffix("")
    assert checksum.read_text(encoding="utf-8").startswith(hashlib.sha256(archive.read_bytes()).hexdigest())
    folder = tmp_path_factory.mktemp("download") / "José's programs"
    shutil.unpack_archive(archive, folder)
    return folder / ("triplea-gen.exe" if sys.platform == "win32" else "triplea-gen/triplea-gen")


@pytest.fixture(scope="session")
def bare_path(tmp_path_factory):
    found = [Path(place) for name in ("java", "git") if (place := shutil.which(name))]
    if sys.platform == "win32":
        return os.pathsep.join(str(place.parent) for place in found)
    links = tmp_path_factory.mktemp("bin")  # Their own folder holds Python too.
    for place in found:
        (links / place.name).symlink_to(place)
    return str(links)


@pytest.fixture
def environment(bare_path, tmp_path, tmp_path_factory, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    kept = {name: value for name, value in os.environ.items() if "PYTHON" not in name and name != "LD_LIBRARY_PATH"}
    return kept | {"PATH": bare_path, "TRIPLEA_GEN_CACHE": str(tmp_path_factory.getbasetemp() / "cache")}


@pytest.fixture
def run(program, environment):
    """Gives the exit status. Output goes to pytest's capture."""
    return lambda *arguments: subprocess.run([program, *arguments], env=environment, timeout=900).returncode


@pytest.mark.engine
def test_the_tutorial(run, capfd):
    follow("tutorial.md", capfd, run=run)
    assert Path("triplea/downloadedMaps/desert_war/map/polygons.txt").exists()


@pytest.mark.engine
def test_the_tutorial_from_a_picture(run, capfd):
    shutil.copy(DOCS / "island.png", ".")
    follow("tutorial.md", capfd, part=1, file=Path("island-war/variant.yaml"), run=run)
    assert Path("triplea/downloadedMaps/island_war/map/polygons.txt").exists()


@pytest.mark.engine
def test_a_playtest(run, capfd):
    assert run("new", "duel") == 0
    assert run("playtest", "duel", "--games", "2", "--rounds", "1") == 0
    assert "2 games" in capfd.readouterr().out


def test_the_session_of_commands(run, capfd):
    follow("commands.md", capfd, run=run)


def test_every_command_is_there(run, capfd):
    assert run("--help") == 0
    assert set(COMMANDS) <= set(capfd.readouterr().out.split())


def test_inputs_are_spread_over_processes(run):
    assert run("build", "classic", "invasion-america-mini", "--art", "none") == 0
    assert len(list(Path("output").glob("*/map/games/*.xml"))) == 2


def test_a_set_up_is_read_from_a_workbook(run, capfd):
    workbook = openpyxl.Workbook()
    for row in (["Player", "Territory", "infantry"], ["Germans", "Libya", 17]):
        workbook.active.append(row)
    workbook.save("setup.xlsx")
    Path("variant.yaml").write_text("name: Sheet\nextends: classic\ninclude: [./setup.xlsx]\n", encoding="utf-8")
    assert run("diff", "classic", "variant.yaml") == 0
    assert "17 infantry" in capfd.readouterr().out


def test_publishing_runs_git(run, tmp_path):
    assert run("new", "duel") == 0
    git(tmp_path, "init", "--bare", "far.git")
    commit_all(tmp_path / "duel")
    git("duel", "remote", "add", "origin", tmp_path / "far.git")
    os.chdir("duel")
    assert run("publish", ".", "--branch", "listing") == 0
    assert "map.yml" in git(tmp_path / "far.git", "ls-tree", "listing")


def page_at(address):
    with build_opener(ProxyHandler({})).open(address, timeout=60) as answer:
        return answer.read().decode()


def test_the_preview_follows_a_save(run, program, environment):
    assert run("new", "duel") == 0
    command = [program, "preview", "duel", "--port", "0"]
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            address = server.stdout.readline().strip()
            assert "Duel" in page_at(address)
            edit(Path("duel/variant.yaml"), "Duel", "Joust")
            for _ in range(60):
                if "Joust" in page_at(address):
                    return
                time.sleep(1)
            pytest.fail("the page never changed")
        finally:
            server.kill()
