"""No command overwrites or deletes what a user wrote."""

import json
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest

from triplea_gen import api
from triplea_gen.system.writing import WRITTEN_LIST, write_folder, write_markup

GAME = """\
name: {name}
map: shared
territories: {{A: {{value: 2, owner: Red}}, B: {{value: 2, owner: Blue}}, {extra}: {{value: 1}}}}
borders: {{B: [A, {extra}]}}
players: {{Red: {{capital: A}}, Blue: {{capital: B}}}}
units: {{infantry: {{attack: 1, defense: 2, move: 1, cost: {cost}}}}}
"""


@pytest.fixture
def variant(tmp_path):
    def write(name="One", extra="C", cost=3):
        path = tmp_path / f"{name}.yaml"
        path.write_text(GAME.format(name=name, extra=extra, cost=cost), encoding="utf-8")
        return path

    return write


def test_a_damaged_list_makes_no_file_ours(tmp_path):
    write_folder(tmp_path / "map", {"polygons.txt": b"ours"})
    (tmp_path / "map" / "polygons.txt").write_bytes(b"mine")
    (tmp_path / "map" / WRITTEN_LIST).write_bytes(b"{")
    with pytest.raises(api.UsageError, match="damaged"):
        write_folder(tmp_path / "map", {"polygons.txt": b"ours"})
    assert (tmp_path / "map" / "polygons.txt").read_bytes() == b"mine"


def test_an_edited_file_is_copied_aside_before_it_is_replaced(tmp_path, caplog):
    write_folder(tmp_path / "map", {"a/b.txt": b"ours"})
    for number, edit in enumerate((b"first", b"second"), 1):
        (tmp_path / "map/a/b.txt").write_bytes(edit)
        write_folder(tmp_path / "map", {"a/b.txt": b"ours"})
        assert (tmp_path / f"map.edited/{number}/a/b.txt").read_bytes() == edit
    assert "map.edited" in caplog.text


def test_a_lone_page_replaces_only_one_of_its_own_kind(tmp_path):
    page = tmp_path / "page.html"
    write_markup(page, b"<ours>1", b"<ours>")
    write_markup(page, b"<ours>2", b"<ours>")
    assert [each.name for each in tmp_path.iterdir()] == ["page.html"]
    page.write_bytes(edited := b"Hello " + page.read_bytes())
    write_markup(page, b"<ours>3", b"<ours>")
    assert (tmp_path / "page.html.edited/1/page.html").read_bytes() == edited
    page.write_bytes(b"my home page")
    with pytest.raises(api.UsageError, match="did not write it"):
        write_markup(page, b"<ours>4", b"<ours>")
    assert page.read_bytes() == b"my home page"


@pytest.mark.parametrize("name", ["shared.release-notes.md", "shared.manifest.json", "shared.zip.sha256"])
def test_package_overwrites_nothing_that_it_did_not_write(variant, tmp_path, name):
    (old,) = api.package(variant(), output=tmp_path / "old", art="none")
    (tmp_path / "dist").mkdir()
    (tmp_path / "dist" / name).write_bytes(b"{}")
    with pytest.raises(api.UsageError, match="did not write it"):
        api.package(variant(cost=4), output=tmp_path / "dist", art="none", previous=old)
    assert [(each.name, each.read_bytes()) for each in (tmp_path / "dist").iterdir()] == [(name, b"{}")]


def test_edited_release_notes_outlive_later_runs(variant, tmp_path):
    (old,) = api.package(variant(), output=tmp_path / "old", art="none")
    package = partial(api.package, output=tmp_path / "dist", art="none")
    notes = tmp_path / "dist" / "shared.release-notes.md"
    package(variant(cost=4), previous=old)
    notes.write_bytes(b"In my own words")
    package(variant(cost=4), previous=old)
    assert notes.read_bytes() == b"In my own words"
    package(variant(cost=5), previous=old)
    assert (tmp_path / "dist/shared.edited/1" / notes.name).read_bytes() == b"In my own words"
    notes.write_bytes(b"Again")
    package(variant(cost=6))
    assert notes.read_bytes() == b"Again"
    assert json.loads((tmp_path / "dist/shared.manifest.json").read_bytes())["release_notes"] is None


def test_rebuilding_one_game_never_takes_anothers_territories_off_the_board(variant, tmp_path):
    (folder,) = api.build(variant(), variant("Two", "Island"), output=tmp_path / "out")
    board = (folder / "map/polygons.txt").read_bytes()
    api.build(variant(cost=4), output=tmp_path / "out")
    assert (folder / "map/polygons.txt").read_bytes() == board
    assert [each for each in api.check(folder) if each.severity == "error"] == []
    with pytest.raises(api.UsageError, match="also holds Two"):
        api.build(variant(extra="D"), output=tmp_path / "out")
    assert (folder / "map/polygons.txt").read_bytes() == board


def test_an_edit_is_still_an_edit_after_another_game_of_the_map_is_built(variant, tmp_path):
    build = partial(api.build, output=tmp_path / "out", art="none")
    (folder,) = build(variant())
    game = folder / "map/games/one.xml"
    game.write_bytes(edited := game.read_bytes() + b"<!-- mine -->")
    build(variant("Two"))
    assert game.read_bytes() == edited
    build(variant())
    assert (tmp_path / "out/shared.edited/1/map/games/one.xml").read_bytes() == edited


def test_an_output_folder_that_is_a_file_is_named_as_one(variant, cli, tmp_path):
    (tmp_path / "mine").write_bytes(b"mine")
    result = cli("build", variant(), "-o", tmp_path / "mine", "--art", "none")
    assert (result.returncode, "mine: This is a file" in result.stdout + result.stderr) == (1, True)


def test_install_takes_a_maps_games_together_and_says_which_it_removes(variant, cli, tmp_path):
    options = ("--art", "none", "--maps-folder", tmp_path / "maps")
    assert cli("install", variant(), variant("Two"), *options).returncode == 0
    assert sorted(each.name for each in (tmp_path / "maps").rglob("*.xml")) == ["one.xml", "two.xml"]
    assert "no longer has: Two" in cli("install", variant(), *options).stdout


@pytest.mark.parametrize("kept", [0, 40])
def test_a_cut_off_checksum_on_a_server_stops_the_install(variant, cli, tmp_path, kept):
    (archive,) = api.package(variant(), output=tmp_path / "site", art="none")
    checksum = archive.with_suffix(".zip.sha256")
    checksum.write_bytes(checksum.read_bytes()[:kept])
    with HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=archive.parent)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        address = f"http://127.0.0.1:{server.server_port}/{archive.name}"
        result = cli("install", address, "--maps-folder", tmp_path / "maps")
        server.shutdown()
    assert (result.returncode, "holds no checksum" in result.stdout) == (1, True)
    assert not list(tmp_path.glob("maps/*"))


def test_package_says_which_games_the_zip_no_longer_has(variant, tmp_path, caplog):
    api.package(variant(), variant("Two"), output=tmp_path / "dist", art="none")
    api.package(variant(), output=tmp_path / "dist", art="none")
    assert "no longer has: Two" in caplog.text
