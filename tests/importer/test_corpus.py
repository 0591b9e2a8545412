"""Import and extend community games."""

import json
from pathlib import Path

import pytest

from triplea_gen.commands.importing import import_game
from triplea_gen.describe.compare import compare, compare_games
from triplea_gen.diagnostics.findings import Findings
from triplea_gen.engine.dump import differences
from triplea_gen.formats.render import map_files
from triplea_gen.formats.xmlread import read_game
from triplea_gen.pipeline import compile_variant, open_game
from triplea_gen.system.writing import create_folder

CORPUS = Path(__file__).resolve().parents[3] / "shared" / "corpus"
GAMES = sorted(path.name for path in CORPUS.glob("games/*.xml")) or ["(no corpus)"]
TOO_NEW_FOR_1_9 = [
    "A_Song_of_Ice_and_Fire.xml",
    "Age_of_Tribes_Cold_War.xml",
    "Battle_For_Arda.xml",
    "Civil_War.xml",
    "Civil_War_Eastern_Campaigns.xml",
    "Domination_1914_No_Mans_Land.xml",
    "Empire.xml",
    "Global_40_House_Rules.xml",
    "Greyhawk_Wars.xml",
    "Invasion_USA.xml",
    "Oztea_1939_Global.xml",
    "Red_Sun_Over_China.xml",
    "crazygs_ww1.xml",
    "imperialism_1974_board_game.xml",
    "iron_war.xml",
    "iron_war_europe.xml",
    "the_grand_war.xml",
]

# Between them: notes as an attribute, a number for a map name, an owner given twice, "attatchment", artillery support
# with no artillery, names defined twice, an empty technology list, variables, and a map's own texts.
AWKWARD = [
    "games/1941.xml",
    "games/pacific.xml",
    "games/Neuschwabenland.xml",
    "games/FirstPunicWar.xml",
    "games/Rise_of_the_Axis.xml",
    "games/command_and_conquer.xml",
    "maps/world_war_ii_global/map/games/ww2global40_2nd_edition.xml",
]


def built_xml(compiled):
    return map_files([compiled])[f"map/games/{compiled.id}.xml"]


@pytest.mark.parametrize("name", GAMES)
def test_an_import_builds_the_same_game(shared, engine, name, tmp_path):
    """`import_game` compiles the very bytes that it returns, and compares the result with the original."""
    source = shared / "corpus/games" / name
    imported = import_game(open_game(source))
    assert imported.differences == [] and not imported.written_out
    assert sum(map(len, imported.files.values())) <= source.stat().st_size
    if engine.installation.engine != "1.9" or name not in TOO_NEW_FOR_1_9:
        (tmp_path / "built.xml").write_bytes(built_xml(imported.built))
        assert differences(engine.dump(source), engine.dump(tmp_path / "built.xml")) == []


@pytest.mark.parametrize("name", AWKWARD)
def test_an_import_that_is_written_out_builds_the_same_game(shared, name, tmp_path):
    source = shared / "corpus" / name
    create_folder(tmp_path / "import", import_game(open_game(source)).files)
    xml = built_xml(compile_variant(tmp_path / "import"))
    assert compare_games(read_game(source, Findings()), read_game(xml, Findings())) == []


@pytest.mark.parametrize("name", AWKWARD)
def test_an_empty_variant_changes_only_the_name(shared, name, tmp_path):
    source = shared / "corpus" / name
    (tmp_path / "variant.yaml").write_text(f"name: Mine\nextends: {json.dumps(str(source))}", encoding="utf-8")
    compiled = compile_variant(tmp_path)
    assert [each.subject for each in compare(open_game(source, ["current"]), compiled)] == ["name"]
    assert all(warning.inherited for warning in compiled.warnings)
