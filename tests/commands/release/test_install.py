import hashlib

import pytest

from fixtures.maps import files_in, serving, tiny_map_files, write_map
from fixtures.release import interrupted, run_in_process
from triplea_gen.checks.map_folder import check_map
from triplea_gen.commands.release import slots
from triplea_gen.commands.release.slots import RECEIPT
from triplea_gen.formats.maps import maps_folder


def version(number):
    return tiny_map_files() | {f"map/only-in-{number}.txt": b"x", "map/games/tiny.notes.html": b"%d" % number}


@pytest.fixture
def release(tmp_path, player_home):
    def write(number):
        at_top = {name.removeprefix("map/"): data for name, data in version(number).items()}
        return write_map(tmp_path / str(number) / "tiny.zip", at_top)

    return write


def installed():
    return {name: data for name, data in files_in(maps_folder() / "tiny").items() if name != RECEIPT}


def listed():
    return sorted(each.name for each in maps_folder().iterdir())


def install(*arguments):
    return run_in_process("install", *arguments)


def test_install_update_and_undo(release):
    assert install(release(1)) == 0
    assert installed() == version(1)
    assert [check_map(maps_folder() / "tiny", engine) for engine in ("1.9", "2.5", "current")] == [[], [], []]
    assert install(release(2)) == install(release(2)) == 0
    assert (installed(), listed()) == (version(2), ["tiny"])
    assert install("--undo", "tiny") == 0
    assert installed() == version(1)
    assert install("--undo", release(1)) == 0
    assert listed() == []
    assert install("--undo", "tiny") == 2


def test_a_renamed_community_zip_goes_under_its_maps_name(tmp_path, player_home):
    wrapped = {f"tiny-master/{name}": data for name, data in version(1).items()}
    assert install(write_map(tmp_path / "tiny-master (1).zip", wrapped)) == 0
    assert installed() == version(1)


@pytest.mark.parametrize("name", ["tiny", "tiny.zip", "Tiny-master.zip", "called otherwise"])
def test_a_strangers_map_is_replaced_only_when_told_and_never_lost(name, release, capsys):
    write_map(maps_folder() / name, version(0))
    before = files_in(maps_folder())
    assert install(release(1)) == 2
    assert "--force" in capsys.readouterr().err
    assert files_in(maps_folder()) == before
    assert install(release(1), "--force") == install(release(2)) == install(release(3)) == 0
    assert (installed(), listed()) == (version(3), ["tiny"])
    assert install("--undo", "tiny") == install("--undo", "tiny") == 0
    assert files_in(maps_folder()) == before


def test_a_players_edits_are_kept_through_updates_and_undo(release, player_home):
    install(release(1))
    (maps_folder() / "tiny" / "mine.txt").write_bytes(b"first edit")
    for number in (2, 3, 4):
        install(release(number))
    (maps_folder() / "tiny" / "map" / "place.txt").write_bytes(b"second edit")
    install("--undo", "tiny")
    assert installed() == version(3)
    assert {b"first edit", b"second edit"} <= set(files_in(player_home).values())


def spoil(kind, path):
    files = version(2)
    if kind == "cut short":
        path.write_bytes(path.read_bytes()[:-200])
    elif kind == "a flipped bit":
        data = bytearray(path.read_bytes())
        data[data.index(b"only-in-2.txt") + len("only-in-2.txt") + 1] ^= 1
        path.write_bytes(data)
    elif kind == "wrong checksum":
        path.with_name("tiny.zip.sha256").write_bytes(b"0" * 64 + b"  tiny.zip\n")
    elif kind == "a broken game":
        write_map(path, files | {"map/games/tiny.xml": files["map/games/tiny.xml"][:900]})
    elif kind == "an entry outside":
        write_map(path, files | {"../../evil": b"x"})
    elif kind == "a name outside":
        write_map(path, files | {"map.yml": files["map.yml"].replace(b": tiny\n", b": ../evil\n")})
    else:
        write_map(path, {"holiday.jpg": b"x"})
    return path


@pytest.mark.parametrize(
    "kind",
    ["cut short", "a flipped bit", "wrong checksum", "a broken game", "an entry outside", "a name outside", "no map"],
)
def test_a_bad_zip_changes_nothing(kind, release, player_home):
    install(release(1))
    before = files_in(player_home)
    assert install(spoil(kind, release(2))) == 1
    assert files_in(player_home) == before


def test_an_address_is_verified_by_the_checksum_beside_it(release, tmp_path):
    beside = release(1).with_name("tiny.zip.sha256")
    with serving(tmp_path) as address:
        beside.write_bytes(b"0" * 64)
        assert install(f"{address}/1/tiny.zip") == 1
        beside.write_text(hashlib.sha256((tmp_path / "1/tiny.zip").read_bytes()).hexdigest(), encoding="ascii")
        assert install(f"{address}/1/tiny.zip") == 0
        release(2)
        assert install(f"{address}/2/tiny.zip", "--sha256", "1" * 64) == 1
        assert installed() == version(1)
        assert install(f"{address}/2/tiny.zip") == 0
    assert installed() == version(2)


@pytest.mark.parametrize("fault", ["kill -9", "one call fails"])
@pytest.mark.parametrize("can_exchange", [True, False], ids=["one step", "as on Windows"])
def test_an_update_or_undo_cut_short_at_any_point_leaves_a_whole_map(fault, can_exchange, release, monkeypatch):
    if not can_exchange:
        monkeypatch.setattr(slots, "exchange", lambda *_: False)
    old, new = release(1), release(2)
    whole = [version(1), version(2)] + ([{}] if fault == "kill -9" and not can_exchange else [])
    install(old)
    points = 0
    for _ in interrupted(fault, "install", new):
        assert installed() in whole and set(listed()) <= {"tiny"}
        assert install(new) == 0 and installed() == version(2)
        assert install("--undo", "tiny") == 0 and installed() == version(1)
        points += 1
    assert points > 5
    for _ in interrupted(fault, "install", "--undo", "tiny"):
        assert installed() in whole
        assert install(old) == install(new) == 0 and installed() == version(2)
    assert installed() == version(1)
