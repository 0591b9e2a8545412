"""Real signals and real failed writes, at each step of `build`, `package` and `install`."""

import os
import shutil
import sys
from pathlib import Path

import pytest

from fixtures.maps import files_in
from fixtures.release import Forked, edit, interrupted, run_in_process
from triplea_gen.commands.release.slots import RECEIPT
from triplea_gen.system import writing

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="forks, and sends signals")

COMMANDS = ["build", "package", "install"]


class Place:
    """An output folder, and what the command leaves in it for each of two versions of a variant."""

    def __init__(self, command, starter, art="none"):
        self.command, self.art, self.home = command, art, starter.parent
        self.root = self.home.with_name("place")
        edit(Path(shutil.copy(starter, self.home / "old.yaml")), "tank", "armour")
        edit(Path(shutil.copy(starter, self.home / "new.yaml")), "cost: 6", "cost: 5")
        self.new, self.old = self._made("new"), self._made("old")
        assert self.new != self.old

    def _made(self, version):
        assert run_in_process(*self.arguments(version)) == 0
        files = self.files()
        self.root.rename(self.root.with_name(version))
        return files

    def arguments(self, version="new"):
        option = "--maps-folder" if self.command == "install" else "-o"
        return self.command, self.home / f"{version}.yaml", option, self.root / "out", "--art", self.art

    def start_over(self, is_first=False):
        shutil.rmtree(self.root, ignore_errors=True)
        if not is_first:
            shutil.copytree(self.root.with_name("old"), self.root)

    def files(self):
        found = files_in(self.root / "out")
        return {name: data for name, data in found.items() if not name.startswith(".") and RECEIPT not in name}

    def litter(self):
        return [*self.root.glob("*/.*"), *self.root.rglob("scratch")]

    def run_again(self):
        assert run_in_process(*self.arguments()) == 0
        assert (self.files(), self.litter()) == (self.new, [])


@pytest.mark.parametrize(
    ("fault", "is_first"), [("kill -9", True), ("kill -9", False), ("Ctrl-C", False), ("full disk", False)]
)
@pytest.mark.parametrize("command", COMMANDS)
def test_the_output_is_wholly_old_or_wholly_new_and_the_next_run_works(command, fault, is_first, starter):
    place = Place(command, starter)
    before, outcomes = {} if is_first else place.old, []
    place.start_over(is_first)
    for status in interrupted(fault, *place.arguments()):
        left = place.files()
        if left not in (before, place.new):
            assert (command, fault) == ("package", "kill -9")
            assert "river_war.zip" in left
            assert left.items() <= before.items() or left.items() <= place.new.items()
        if fault == "full disk":
            assert (left, place.litter()) == (before if status else place.new, [])
        outcomes.append(left)
        place.run_again()
        place.start_over(is_first)
    assert before in outcomes and place.new in outcomes


def test_where_a_swap_takes_two_steps_the_next_build_puts_the_old_folder_back(starter, monkeypatch):
    monkeypatch.setattr(writing, "exchange", lambda *_: False)
    place = Place("build", starter)
    place.start_over()
    was_aside = False
    for _ in interrupted("kill -9", *place.arguments()):
        was_aside |= not place.files()
        with writing.replacing(place.root / "out" / "river_war"):
            assert place.files() in (place.old, place.new)
        place.run_again()
        place.start_over()
    assert was_aside


def test_a_package_is_finished_before_a_request_to_stop_is_heeded(starter):
    place = Place("package", starter)
    place.start_over()
    outcomes = []
    for _ in interrupted("kill", *place.arguments()):
        outcomes.append(place.files())
        place.start_over()
    assert outcomes == [place.old] * outcomes.count(place.old) + [place.new] * outcomes.count(place.new)
    assert place.old in outcomes and place.new in outcomes


def test_a_zip_that_cannot_be_replaced_keeps_its_checksum(starter):
    place = Place("package", starter)
    place.start_over()
    beside_old_zip = []
    for _ in interrupted("one call fails", *place.arguments()):
        if (left := place.files())["river_war.zip"] == place.old["river_war.zip"]:
            beside_old_zip.append(left)
        place.start_over()
    assert beside_old_zip and all(left == place.old for left in beside_old_zip)


@pytest.mark.parametrize("fault", ["kill -9", "full disk"])
def test_a_cache_entry_that_was_cut_short_never_changes_the_output(fault, starter, empty_cache):
    place = Place("build", starter, art="drawn")
    place.run_again()
    entry = min((empty_cache / "art").iterdir(), key=lambda each: each.stat().st_size)
    entry.unlink()
    was_stored = []
    for _ in interrupted(fault, *place.arguments()):
        was_stored.append(entry.exists())
        place.run_again()
        if was_stored[-1]:
            break
        entry.unlink()
    assert was_stored[:2] == [False, False] and was_stored[-1]


def test_a_full_disk_leaves_the_previous_file(starter, tmp_path):
    page = tmp_path / "out" / "page.html"
    assert run_in_process("preview", starter, "-o", page) == 0
    before = files_in(page.parent)
    edit(starter, "name: River War", "name: Lake War")
    assert next(interrupted("full disk", "preview", starter, "-o", page)) == 1
    assert files_in(page.parent) == before


@pytest.mark.parametrize("command", COMMANDS)
def test_runs_at_once_take_turns(command, starter):
    place = Place(command, starter)
    gate, opener = os.pipe()

    def wait_for_the_others():
        os.close(opener)
        os.read(gate, 1)

    runs = [Forked(place.arguments(version), wait_for_the_others) for version in ("old", "new") * 3]
    os.close(opener)
    os.close(gate)
    assert [run.wait()[0] for run in runs] == [0] * 6
    assert place.files() in (place.old, place.new)
    assert place.litter() == []
