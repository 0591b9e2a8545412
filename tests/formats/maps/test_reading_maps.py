import plistlib
import sys
import zipfile

import pytest

from fixtures.maps import files_in, serving, write_map
from triplea_gen.diagnostics.findings import Failed, UsageError
from triplea_gen.formats import maps
from triplea_gen.formats.maps import client_settings
from triplea_gen.formats.maps.download import download, sha256_of
from triplea_gen.game.model import Game


def code_of(failure):
    return failure.value.findings[0].code


@pytest.mark.parametrize(
    ("text", "entries"),
    [
        (b"a=1\nb : 2\n  c\t3\nd", {"a": "1", "b": "2", "c": "3", "d": ""}),
        (b"# x=1\\\n! y=2\nz=# not a comment ", {"z": "# not a comment "}),
        (b"a=one \\\r\n    two\\\\\rb==2", {"a": "one two\\", "b": "=2"}),
        (b"a\\ b\\:c\\=d=\\t\\n\\q", {"a b:c=d": "\t\nq"}),
        (b"a=\xf6\\u041c\\ud83c\\udfb2\x85b", {"a": "öМ🎲\x85b"}),
        (b"a=1\na=2\\", {"a": "2"}),
    ],
)
def test_properties_follow_the_rules_of_java(text, entries):
    assert maps.read_properties(text) == entries


@pytest.mark.parametrize("name", ["../x", "/etc/x", "a/../../x", "..\\x", "C:/x"])
def test_a_zip_that_reaches_outside_is_refused(name, tmp_path):
    with pytest.raises(Failed) as failure:
        maps.open_map(write_map(tmp_path / "m.zip", {name: b"x"}))
    assert code_of(failure) == "zip-escapes"


def test_a_zip_bomb_is_refused_unread(tmp_path):
    with zipfile.ZipFile(tmp_path / "m.zip", "w") as archive:
        archive.writestr("big", b"x")
        archive.getinfo("big").file_size = 1 << 30
    with pytest.raises(Failed) as failure:
        maps.open_map(tmp_path / "m.zip")
    assert code_of(failure) == "map-too-large"


def test_any_damage_to_a_zip_is_a_finding(tmp_path):
    whole = write_map(tmp_path / "m.zip", {"map.yml": b"map_name: m\n" * 9, "games/é.xml": b"<game/>"}).read_bytes()
    refused = 0
    for index in range(len(whole)):
        for data in (whole[:index], whole[:index] + bytes([whole[index] ^ 0xFF]) + whole[index + 1 :]):
            (tmp_path / "m.zip").write_bytes(data)
            try:
                with maps.open_map(tmp_path / "m.zip") as source:
                    assert {source.read(name) for name in source.sizes} <= {b"map_name: m\n" * 9, b"<game/>"}
            except Failed:
                refused += 1
    assert refused > len(whole)


@pytest.mark.usefixtures("can_link")
def test_links_never_lead_out_of_a_folder(tiny_map, tmp_path):
    folder = write_map(tmp_path / "tiny", tiny_map)
    write_map(tmp_path / "private", {"key": b"secret"})
    (folder / "file").symlink_to(tmp_path / "private" / "key")
    (folder / "folder").symlink_to(tmp_path / "private")
    (folder / "loop").symlink_to(folder)
    (folder / "inside").symlink_to("map.yml")
    source = maps.open_map(folder)
    assert source.links_out == ["file", "folder"]
    assert set(source.sizes) == {*tiny_map, "inside"}


def test_texts_come_under_the_games_own_name(tiny_map, tmp_path):
    tiny_map["map/objectives.properties"] += b"Other.Red;objectiveAttachment_x=no\n"
    texts, notes = maps.game_file(write_map(tmp_path, tiny_map) / "map/games/tiny.xml").texts(Game("Old: Tiny"))
    assert list(texts.objectives) == ["Old__Tiny.TABLEGROUP.01;Red", "Old__Tiny.Red;objectiveAttachment_hold"]
    assert (texts.notifications, notes) == ({"RED_WINS": "Red holds Midland"}, "<p>Take Midland.</p>\n")


def test_the_maps_folder_is_where_the_engine_looks(player_home):
    assert maps.maps_folder() == player_home / "triplea" / "downloadedMaps"
    (player_home / "Documents" / "triplea").mkdir(parents=True)
    assert maps.maps_folder() == player_home / "Documents" / "triplea" / "downloadedMaps"


@pytest.mark.skipif(sys.platform != "linux", reason="Java keeps preferences elsewhere")
def test_the_players_own_setting_wins_while_that_folder_exists(player_home):
    chosen = player_home / "A & B"
    entry = f'<map><entry key="MAP_FOLDER_OVERRIDE" value="{player_home}/A &amp; B"/></map>'
    write_map(player_home, {".java/.userPrefs/games/strategy/triplea/settings/prefs.xml": entry.encode()})
    assert maps.maps_folder() != chosen
    chosen.mkdir()
    assert maps.maps_folder() == chosen


def test_the_setting_is_read_as_windows_and_macos_store_it(tmp_path):
    assert client_settings.registry_name("MAP_X") == "/M/A/P_/X"
    assert client_settings.registry_text("/D:///Maps///u00e9") == "D:\\Maps\\é"
    stored = plistlib.dumps({"/games/strategy/triplea/": {"settings/": {"MAP_FOLDER_OVERRIDE": "/maps"}}})
    write_map(tmp_path, {"Library/Preferences/games.strategy.triplea.plist": stored})
    assert client_settings.from_property_lists(tmp_path) == "/maps"


@pytest.mark.parametrize(("name", "wrapper"), [("tiny", ""), ("tiny-master.zip", "tiny-master/"), ("renamed", "x/")])
@pytest.mark.parametrize("reference", ["installed:tiny/Tiny", "installed:Ti ny/tiny.xml", "installed:TINY"])
def test_an_installed_game_is_found_in_a_folder_or_zip(name, wrapper, reference, tiny_map, player_home):
    write_map(maps.maps_folder() / name, {wrapper + path: data for path, data in tiny_map.items()})
    found = maps.installed_game(reference)
    assert found.read() == tiny_map["map/games/tiny.xml"]
    assert found.texts(Game("Tiny"))[0].notifications == {"RED_WINS": "Red holds Midland"}


@pytest.mark.parametrize(("reference", "offer"), [("installed:tinny/Tiny", '"tiny"'), ("installed:tiny/Big", '"Tiny"')])
def test_a_wrong_name_gets_an_offer(reference, offer, tiny_map, player_home):
    write_map(maps.maps_folder() / "tiny", tiny_map)
    with pytest.raises(UsageError, match=offer):
        maps.installed_game(reference)


def test_a_download_is_cached_and_a_damaged_cache_is_not_trusted(tiny_map, tmp_path, player_home):
    served = write_map(tmp_path / "www" / "tiny.zip", tiny_map)
    with serving(served.parent) as address:
        download(f"{address}/tiny.zip", sha256_of(served)).write_bytes(b"rot")
        assert download(f"{address}/tiny.zip", sha256_of(served)).read_bytes() == served.read_bytes()
        whole, checksum = served.read_bytes(), sha256_of(served)
        served.unlink()
        assert download(f"{address}/tiny.zip", checksum).read_bytes() == whole


@pytest.mark.parametrize(
    ("name", "code"), [("cut.zip", "download-failed"), ("gone.zip", "download-failed"), ("tiny.zip", "wrong-checksum")]
)
def test_a_failed_download_leaves_nothing(name, code, tiny_map, tmp_path, player_home):
    for each in ("cut.zip", "tiny.zip"):
        write_map(tmp_path / "www" / each, tiny_map)
    with serving(tmp_path / "www") as address, pytest.raises(Failed) as failure:
        download(f"{address}/{name}", "0" * 64)
    assert code_of(failure) == code
    assert files_in(tmp_path / "cache") == {}
