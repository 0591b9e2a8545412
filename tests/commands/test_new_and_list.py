import json
import re
import sys

import jsonschema
import pytest
import yaml

from fixtures.maps import files_in, write_map
from fixtures.release import run_in_process
from triplea_gen import api
from triplea_gen.formats.maps import maps_folder

RESERVED = "con-" if sys.platform == "win32" else "con"  # Either makes the id "con", which Windows keeps for a device.


@pytest.mark.parametrize("name", ["river-war", "Война", "1941", "no", "a #b & 'c'", f"deep/er/{RESERVED}"])
def test_a_new_game_builds_whatever_its_name(name, tmp_path):
    assert run_in_process("new", tmp_path / name) == 0
    assert api.check(tmp_path / name) == []


@pytest.mark.skipif(sys.platform != "win32", reason="other systems allow these names")
@pytest.mark.parametrize("name", ["con", "aux/duel", "war: two"])
def test_a_name_that_windows_refuses_is_told_so(name, tmp_path, capsys):
    assert run_in_process("new", tmp_path / name) == 2
    assert f'Windows allows no file or folder called "{name.partition("/")[0]}"' in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


def test_a_new_game_fits_the_schema_that_it_points_to(starter):
    text = starter.read_text(encoding="utf-8")
    schema = json.loads((starter.parent / re.search(r"\$schema=(\S+)", text)[1]).read_bytes())
    jsonschema.validate(yaml.safe_load(text), schema)


@pytest.mark.parametrize("base", ["global-1940", "river-war", "tiny/map/games/tiny.xml", "installed:tiny/Tiny"])
def test_any_base_is_unchanged_until_the_examples_are_switched_on(base, starter, tiny_map, player_home, monkeypatch):
    monkeypatch.chdir(player_home.parent)
    for folder in (player_home.parent, maps_folder()):
        write_map(folder / "tiny", tiny_map)
    assert run_in_process("new", "mods/mine", "--from", base) == 0
    theirs, mine = api.load(base).game, api.load("mods/mine").game
    assert (mine.name, len(mine.placements), mine.steps) == ("Mine", len(theirs.placements), theirs.steps)

    variant = player_home.parent / "mods/mine/variant.yaml"
    head, examples = variant.read_text(encoding="utf-8").split("# setup:")
    variant.write_text(head + "setup:" + examples.replace("\n# ", "\n"), encoding="utf-8")
    assert {"Home front", "Reserves"} <= {entry.label for entry in api.load(variant).rulebook.entries}


def test_the_test_of_a_variant_on_a_game_xml_passes(tiny_map, tmp_path, installation):
    xml = write_map(tmp_path / "tiny", tiny_map) / "map/games/tiny.xml"
    assert run_in_process("new", tmp_path / "mine", "--from", xml) == 0
    assert run_in_process("test", tmp_path / "mine") == 0


@pytest.mark.parametrize("there", ["variant.yaml", "ideas.txt", ".github/workflows/release.yml"])
def test_work_is_never_overwritten(there, tmp_path):
    write_map(tmp_path, {there: b"mine"})
    assert run_in_process("new", tmp_path) == 2
    assert files_in(tmp_path) == {there: b"mine"}


@pytest.mark.parametrize(("base", "status"), [("global-1941", 2), ("installed:gone/x", 2), ("broken.xml", 1)])
def test_a_bad_base_writes_nothing(base, status, player_home, monkeypatch):
    monkeypatch.chdir(write_map(player_home, {"broken.xml": b"<game>"}))
    assert run_in_process("new", "mine", "--from", base) == status
    assert not (player_home / "mine").exists()


def test_list_gives_the_names_of_a_variant(starter, capsys):
    assert run_in_process("list", starter, "--format", "json") == 0
    names = json.loads(capsys.readouterr().out)
    assert names["territories"]["Westhold"] == "West, value 8"
    assert names["units"]["tank"] == "attack 3, defense 3, move 2, cost 6"
    assert {"combat move, West", "noncombat move, East"} <= set(names["steps"].values())
