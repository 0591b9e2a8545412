"""Take a map over, build it again, and publish it to its own repository."""

import shutil
from pathlib import Path

import pytest

from fixtures.manual import follow
from fixtures.maps import files_in, write_map
from fixtures.release import commit_all, edit, git, run_in_process
from triplea_gen.engine.dump import differences
from triplea_gen.formats.maps import read_properties
from triplea_gen.system.writing import WRITTEN_LIST

GAME = "map/games/tiny.xml"
ODD_FILES = {
    "map/dice/1.png": b"no picture",
    "map/art.xcf": b"\0\1",
    "README.md": b"Ours\r\n",
    ".gitignore": b"*.bak\n",
}
TOO_NEW_FOR_1_9 = {"pact_of_steel_2.xml"}


@pytest.fixture
def two_games(tiny_map):
    """The second has dearer infantry, a file name that is no id, and another name in the list than inside."""
    dearer = tiny_map[GAME].replace(b'"Tiny"', b'"Dear"').replace(b'"PUs" quantity="3"', b'"PUs" quantity="4"')
    listing = tiny_map["map.yml"] + b"  - {game_name: Dear Tiny, file_name: Dear-1.0.xml}  # The second.\n"
    return tiny_map | ODD_FILES | {"map/games/Dear-1.0.xml": dearer, "map.yml": listing}


@pytest.fixture
def sources(two_games, tmp_path):
    assert run_in_process("import", write_map(tmp_path / "tiny", two_games), "-o", tmp_path / "sources") == 0
    return tmp_path / "sources"


def built(sources):
    assert run_in_process("build", sources, "-o", sources.with_name("output")) == 0
    (folder,) = (each for each in sources.with_name("output").iterdir() if each.is_dir())
    return folder, {name: data for name, data in files_in(folder).items() if name != WRITTEN_LIST}


def changed(before, after):
    return {name for name in before.keys() | after.keys() if before.get(name) != after.get(name)}


@pytest.mark.parametrize("form", ["folder", "zip", "flat zip", "checkout", "bare repository"])
def test_every_file_but_the_games_comes_back_byte_for_byte(two_games, tmp_path, form):
    source = write_map(tmp_path / "tiny", two_games)
    if form == "zip":
        source = write_map(tmp_path / "a.zip", {f"tiny-master/{name}": data for name, data in two_games.items()})
    elif form == "flat zip":
        source = write_map(tmp_path / "a.zip", {name.removeprefix("map/"): data for name, data in two_games.items()})
    elif form != "folder":
        commit_all(source)
    if form == "bare repository":
        git(tmp_path, "clone", "--bare", source, source := tmp_path / "tiny.git")

    assert run_in_process("import", source, "-o", tmp_path / "sources") == 0

    _, files = built(tmp_path / "sources")
    assert files.keys() == two_games.keys()
    assert changed(two_games, files) == {GAME, "map/games/Dear-1.0.xml"}
    assert two_games.items() <= files_in(tmp_path / "tiny").items()


@pytest.mark.parametrize(
    "name",
    [
        "whole/the_pact_of_steel",
        "maps/capture_the_flag",
        "maps/minimap",
        "maps/world_war_ii_classic",
        "maps/world_war_ii_global",
    ],
)
def test_a_published_map_comes_back_with_the_same_files_and_games(shared, engine, tmp_path, capfd, name):
    source = shared / "corpus" / name
    assert run_in_process("import", source, "-o", tmp_path / "sources") == 0
    assert "warning" not in capfd.readouterr().err

    (folder, files), original = built(tmp_path / "sources"), files_in(source)

    games = {name for name in original if name.endswith(".xml")}
    assert files.keys() == original.keys() and changed(original, files) == games
    for game in games:
        if engine.installation.engine != "1.9" or Path(game).name not in TOO_NEW_FOR_1_9:
            assert differences(engine.dump(source / game), engine.dump(folder / game)) == []


def test_a_game_says_only_how_it_differs_and_the_base_reaches_both(sources):
    assert {path.name for path in (sources / "dear_1_0").iterdir()} == {"variant.yaml", "units.yaml"}
    assert "infantry: {cost: 4}" in (sources / "dear_1_0/units.yaml").read_text(encoding="utf-8")

    edit(sources / "base/units.yaml", "defense: 2", "defense: 5")

    _, files = built(sources)
    assert all(b'name="defense" value="5"' in files[game] for game in (GAME, "map/games/Dear-1.0.xml"))


def test_only_what_the_maker_adds_is_drawn(sources, two_games):
    edit(sources / "tiny/units.yaml", "units:\n", "units:\n  tank: {attack: 3, move: 2, cost: 5, bought_by: Red}\n")
    _, files = built(sources)
    assert files.keys() - two_games.keys() == {"map/units/Red/tank.png"}


def test_a_picture_that_the_map_never_had_is_not_drawn(tiny_map, tmp_path):
    del tiny_map["map/units/Blue/infantry.png"]
    assert run_in_process("import", write_map(tmp_path / "tiny", tiny_map), "-o", tmp_path / "sources") == 0
    assert built(tmp_path / "sources")[1].keys() == tiny_map.keys()


def test_new_texts_follow_the_authors_and_a_renamed_game_keeps_its_tab(sources, two_games):
    objective = "name: Wee\nobjectives: {Blue: {Raid: {pays: 1, when: {controls: Redmark}}}}\n"
    edit(sources / "tiny/variant.yaml", "name: Tiny\n", objective)

    _, files = built(sources)

    tab = files["map/objectives.properties"]
    assert tab.startswith(two_games["map/objectives.properties"])
    assert read_properties(tab)["Wee.Red;objectiveAttachment_hold"] == "Hold Midland"
    assert "Raid" in read_properties(tab)["Wee.Blue;objectiveAttachment_Blue_Raid"]
    assert b'"Wee"' in files["map.yml"] and b'"Dear Tiny"' in files["map.yml"]


def test_a_game_that_the_author_did_not_list_stays_unlisted(tiny_map, tmp_path):
    tiny_map["map/games/old/tiny.xml"] = tiny_map[GAME]
    assert run_in_process("import", write_map(tmp_path / "tiny", tiny_map) / "map", "-o", tmp_path / "sources") == 0
    assert changed(tiny_map, built(tmp_path / "sources")[1]) == {GAME, "map/games/old/tiny.xml"}


def test_a_package_of_ones_own_map_borrows_nothing(sources, tmp_path, capfd):
    assert run_in_process("package", sources, "-o", tmp_path / "dist") == 0
    assert "borrowed" not in "".join(capfd.readouterr())
    assert run_in_process("check", sources) == 0


def test_a_crash_that_the_map_had_is_a_warning_and_a_new_one_stops_the_package(tiny_map, tmp_path, capfd):
    tiny_map["map/centers.txt"] += b"Midland (1,1)\n"
    sources = tmp_path / "sources"
    assert run_in_process("import", write_map(tmp_path / "tiny", tiny_map), "-o", sources) == 0
    assert run_in_process("package", sources, "-o", tmp_path / "dist") == 0
    assert "board-repeated-name" in "".join(capfd.readouterr())

    edit(sources / "files/map/centers.txt", "Midland (1,1)\n", "Midland (1,1)\nRedmark (1,1)\n")
    assert run_in_process("package", sources, "-o", tmp_path / "dist") == 1

    edit(sources / "files/map/centers.txt", "Redmark (1,1)\n", "")
    edit(sources / "files/map/map.properties", "map.width=400", "map.width=wide")
    assert run_in_process("package", sources, "-o", tmp_path / "dist") == 1


def test_a_refused_game_is_named_and_the_others_are_imported(two_games, tmp_path, capfd):
    two_games[GAME] = two_games[GAME].replace(b't2="Midland"', b't2="Nowhere"')

    assert run_in_process("import", write_map(tmp_path / "tiny", two_games), "-o", tmp_path / "sources") == 0

    assert "Left out tiny.xml" in capfd.readouterr().out
    assert (tmp_path / "sources/left-out/tiny.xml").read_bytes() == two_games[GAME]
    _, files = built(tmp_path / "sources")
    assert GAME not in files and b"tiny.xml" not in files["map.yml"] and b"Dear-1.0.xml" in files["map.yml"]


def test_a_zip_that_leads_out_of_its_folder_is_refused(two_games, tmp_path):
    source = write_map(tmp_path / "in/a.zip", two_games | {"../../stray.txt": b"x"})
    assert run_in_process("import", source, "-o", tmp_path / "in/sources") == 1
    assert list(files_in(tmp_path)) == ["in/a.zip"]


@pytest.fixture
def checkout(two_games, tmp_path, monkeypatch):
    """Of the map's own repository, with its sources imported, committed and pushed."""
    commit_all(write_map(tmp_path / "tiny", two_games | {"description.html": b"Old words"}))
    git(tmp_path, "clone", "--bare", "tiny", "remote.git")
    git(tmp_path, "clone", "remote.git", "work")
    monkeypatch.chdir(tmp_path / "work")
    assert run_in_process("import", ".", "-o", "sources") == 0
    assert run_in_process("publish", "sources", "--adopt") == 2  # They are not committed yet.
    pushed(Path.cwd())
    return Path.cwd()


def pushed(folder):
    commit_all(folder)
    git(folder, "push")


def test_adopting_shows_the_changes_first(checkout, capfd):
    remote = checkout.with_name("remote.git")
    tip = git(remote, "rev-parse", "trunk")
    assert run_in_process("publish", "sources") == 2 and "--adopt" in capfd.readouterr().err

    assert run_in_process("publish", "sources", "--adopt") == 0
    assert f"replace {GAME}" in capfd.readouterr().out and git(remote, "rev-parse", "trunk") == tip

    assert run_in_process("publish", "sources", "--adopt", "--yes") == 0 and "git pull" in capfd.readouterr().out
    assert set(git(remote, "diff", "--name-only", tip, "trunk").splitlines()) == {
        *(GAME, "map/games/Dear-1.0.xml", "preview.png", "description/TripleA_tiny_mini.png", WRITTEN_LIST)
    }


def test_an_edited_description_stays_and_newer_sources_must_be_pulled(checkout, capfd):
    assert run_in_process("publish", "sources", "--adopt", "--yes") == 0
    git(checkout.parent, "clone", "remote.git", "other")
    other = checkout.with_name("other")
    edit(other / "description.html", "Old", "New")
    edit(other / "sources/base/units.yaml", "defense: 2", "defense: 5")
    pushed(other)

    assert run_in_process("publish", "sources") == 2 and "git pull" in capfd.readouterr().err

    git(checkout, "pull", "--no-rebase")
    assert run_in_process("publish", "sources") == 0
    assert git(checkout.with_name("remote.git"), "show", "trunk:description.html") == "New words"


@pytest.fixture
def other(checkout):
    """Somebody else's checkout of the published map."""
    assert run_in_process("publish", "sources", "--adopt", "--yes") == 0
    git(checkout.parent, "clone", "remote.git", "other")
    return checkout.with_name("other")


def test_a_change_to_the_published_map_is_undone_only_on_request(checkout, other, capfd):
    remote = checkout.with_name("remote.git")
    edit(other / "map/map.properties", "CC3333", "FF0000")
    edit(other / "README.md", "Ours", "Theirs")
    (other / "map/art.xcf").unlink()
    pushed(other)
    tip = git(remote, "rev-parse", "trunk")
    capfd.readouterr()

    assert run_in_process("publish", "sources") == 2 and git(remote, "rev-parse", "trunk") == tip
    refusal = capfd.readouterr().err
    assert "map/map.properties" in refusal and "map/art.xcf" in refusal and "README" not in refusal

    assert run_in_process("publish", "sources", "--adopt", "--yes") == 0
    assert "replace map/map.properties, which undoes somebody's change" in capfd.readouterr().out
    assert "CC3333" in git(remote, "show", "trunk:map/map.properties")
    assert git(remote, "show", "trunk:README.md") == "Theirs"


def test_a_change_that_the_sources_have_too_is_no_obstacle(checkout, other):
    for folder in (other, other / "sources/files"):
        edit(folder / "map/map.properties", "CC3333", "FF0000")
    pushed(other)
    git(checkout, "pull", "--no-rebase")
    assert run_in_process("publish", "sources") == 0


@pytest.mark.parametrize("rival", ["games/draft.xml", "art/polygons.txt"])
def test_a_shorter_path_than_ours_stops_publishing_unless_players_do_not_get_it(checkout, capfd, rival):
    pushed(write_map(checkout, {rival: b"x"}))
    assert run_in_process("publish", "sources", "--adopt", "--yes") == 2
    assert "in place of map/" in capfd.readouterr().err

    pushed(write_map(checkout, {".gitattributes": f"/{rival.partition('/')[0]} export-ignore\n".encode()}))
    assert run_in_process("publish", "sources", "--adopt", "--yes") == 0


def test_the_manual(shared, engine, tmp_path, monkeypatch, capfd):
    commit_all(write_map(tmp_path / "the_pact_of_steel", files_in(shared / "corpus/whole/the_pact_of_steel")))
    monkeypatch.chdir(tmp_path)
    follow("taking-over.md", capfd, file=Path("sources/base/units.yaml"))

    git(tmp_path, "clone", "practice.git", "player")
    shutil.rmtree(tmp_path / "player/sources")
    assert "militia" in str(engine.dump(tmp_path / "player/map/games/pact_of_steel.xml"))
    assert (tmp_path / "player/map/units/Russians/militia.png").is_file()
