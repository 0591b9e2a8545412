"""Import and extend community games. The largest take minutes: set TRIPLEA_GEN_WHOLE_CORPUS=1 to import them too."""

import json
import os
from pathlib import Path

import pytest

from triplea_gen.compare import compare, compare_games
from triplea_gen.findings import Findings
from triplea_gen.importing import import_game
from triplea_gen.pipeline import compile_variant, open_game
from triplea_gen.render import map_files
from triplea_gen.writing import create_folder
from triplea_gen.xmlread import read_game

CORPUS = Path(__file__).resolve().parents[3] / "shared" / "corpus"


def is_quick(path):
    return path.stat().st_size < 400_000 and path.read_bytes().count(b"foreach=") < 20


WHOLE = bool(os.environ.get("TRIPLEA_GEN_WHOLE_CORPUS"))
GAMES = sorted(path.name for path in CORPUS.glob("games/*.xml") if WHOLE or is_quick(path)) or ["(no corpus)"]

# Between them: notes as an attribute, a number for a map name, an owner given twice, "attatchment", artillery support
# with no artillery, names defined twice, an empty technology list, variables, and a map's own texts.
IN_THE_ENGINE = [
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
def test_an_import_builds_the_same_game(shared, name):
    """`import_game` compiles the very bytes that it returns, and compares the result with the original."""
    original = open_game(shared / "corpus/games" / name, ["current"])
    assert import_game(original).differences == []


@pytest.mark.parametrize("name", IN_THE_ENGINE)
def test_the_engine_holds_the_same_from_an_import(shared, engine, name, tmp_path):
    from triplea_gen.engine.dump import differences

    source = shared / "corpus" / name
    create_folder(tmp_path / "import", import_game(open_game(source)).files)
    (tmp_path / "built.xml").write_bytes(xml := built_xml(compile_variant(tmp_path / "import")))
    assert compare_games(read_game(source, Findings()), read_game(xml, Findings())) == []
    assert differences(engine.dump(source), engine.dump(tmp_path / "built.xml")) == []


@pytest.mark.parametrize("name", IN_THE_ENGINE)
def test_an_empty_variant_changes_only_the_name(shared, name, tmp_path):
    source = shared / "corpus" / name
    (tmp_path / "variant.yaml").write_text(f"name: Mine\nextends: {json.dumps(str(source))}", encoding="utf-8")
    compiled = compile_variant(tmp_path)
    assert [each.subject for each in compare(open_game(source, ["current"]), compiled)] == ["name"]
    assert all(warning.inherited for warning in compiled.warnings)
