import errno
import os
from concurrent.futures import ThreadPoolExecutor

import pytest

from triplea_gen.diagnostics.findings import UsageError
from triplea_gen.system import writing
from triplea_gen.system.writing import WRITTEN_LIST, write_file, write_folder

OLD = {"map.yml": b"old", "map/games/a.xml": b"old game", "map/art.png": b"art", "map/gone/x.png": b"stale"}
NEW = {"map.yml": b"new", "map/games/a.xml": b"new game", "map/art.png": b"art", "map/more/y.png": b"fresh"}
MINE = {"map/games/mine.txt": b"my work"}


def held(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != WRITTEN_LIST)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


@pytest.fixture
def folder(tmp_path):
    """An earlier output, to which the user has added a file."""
    folder = tmp_path / "out" / "my map é"
    write_folder(folder, OLD)
    (folder / "map/games/mine.txt").write_bytes(b"my work")
    return folder


def test_stale_files_go_and_the_users_stay(folder):
    (folder / "empty").mkdir()
    write_folder(folder, NEW)
    assert held(folder) == NEW | MINE
    assert (folder / "empty").is_dir()
    assert not (folder / "map/gone").exists()
    assert list(folder.parent.iterdir()) == [folder]


def test_a_stale_file_that_the_user_edited_stays(folder):
    (folder / "map/gone/x.png").write_bytes(b"repainted")
    write_folder(folder, NEW)
    assert held(folder)["map/gone/x.png"] == b"repainted"


def test_unchanged_files_are_not_rewritten(folder):
    before = (folder / "map/art.png").stat()
    write_folder(folder, NEW)
    after = (folder / "map/art.png").stat()
    assert (after.st_ino, after.st_mtime_ns) == (before.st_ino, before.st_mtime_ns)


@pytest.mark.parametrize("name", ["map/games/mine.txt", "map/games/mine.txt/below", "map/games"])
def test_a_file_that_we_did_not_write_is_never_overwritten(folder, name):
    with pytest.raises(UsageError, match="did not write it"):
        write_folder(folder, {name: b"ours"})
    assert held(folder) == OLD | MINE


@pytest.mark.parametrize("damaged", [list(OLD), [WRITTEN_LIST]])
def test_damaged_output_is_mended(folder, damaged):
    for name in damaged:
        (folder / name).write_bytes(b"\xff damaged")
    write_folder(folder, OLD)
    assert held(folder) == OLD | MINE


@pytest.mark.parametrize("name", ["../x", "/x", "map/../../x", "map\\..\\..\\x", "", "a//b", WRITTEN_LIST])
def test_no_name_leads_out_of_the_folder(folder, name):
    with pytest.raises(UsageError, match="cannot be the name"):
        write_folder(folder, {name: b"x"})
    assert held(folder) == OLD | MINE


@pytest.mark.usefixtures("can_link")
def test_nothing_is_written_through_a_link_in_the_folder(folder, tmp_path):
    (tmp_path / "elsewhere").mkdir()
    (folder / "map/more").symlink_to(tmp_path / "elsewhere")
    with pytest.raises(UsageError, match="did not write it"):
        write_folder(folder, NEW)
    assert not held(tmp_path / "elsewhere")


def test_a_disk_without_hard_links_or_an_atomic_swap_works(folder, monkeypatch):
    def refuse(*arguments):
        raise OSError(errno.EPERM, "not supported")

    monkeypatch.setattr(os, "link", refuse)
    monkeypatch.setattr(writing, "exchange", lambda first, second: False)
    write_folder(folder, NEW)
    assert held(folder) == NEW | MINE


def test_runs_at_once_take_turns(folder):
    versions = [dict.fromkeys([*OLD, f"only-{number}"], bytes([number])) for number in range(24)]
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda files: write_folder(folder, files), versions))
    assert held(folder) in [files | MINE for files in versions]
    assert list(folder.parent.iterdir()) == [folder]


def test_one_file_is_replaced_and_nothing_is_left_beside_it(tmp_path):
    for data in (b"first", b"second"):
        write_file(tmp_path / "new" / "map.zip", data)
        assert held(tmp_path) == {"new/map.zip": data}
