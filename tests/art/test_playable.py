"""Whole maps, judged by `check`, by the real 1.9 client and by today's engine."""

from pathlib import Path

import pytest

from fixtures._map_classes import complaints_about
from triplea_gen.commands.building import build_files
from triplea_gen.commands.checking import Input, check_inputs
from triplea_gen.language.sources import shipped_variants
from triplea_gen.pipeline import compile_variant, open_game
from triplea_gen.system.writing import write_folder

BOARDS = Path(__file__).with_name("boards")
VARIANTS = shipped_variants() | {kind: BOARDS / f"{kind}.yaml" for kind in ("hexes", "dots", "areas")}


def built(compiled, art, maps_folder):
    write_folder(maps_folder / compiled.map_name, build_files([compiled], str(art))[0])
    return maps_folder / compiled.map_name


def opened(client, folder):
    visit = client(folder)
    assert (visit.exceptions, visit.missing_images) == ([], [])
    assert "MISSING IMAGE" not in visit.log
    return visit


@pytest.mark.parametrize("name", VARIANTS)
def test_drawn_art_alone_opens_in_the_client(name, client, tmp_path, picture):
    folder = built(compile_variant(VARIANTS[name]), "drawn", tmp_path)

    assert check_inputs([Input("map", folder)], "1.9") == []
    visit = opened(client, folder)
    assert len(picture(visit.screenshots["board"].read_bytes()).getcolors(1 << 24)) > 500


def test_a_game_xml_with_no_board_opens_in_the_client(client, built_game, tmp_path):
    opened(client, built(open_game(built_game("classic")), "drawn", tmp_path))


def test_grasshopper_opens_with_the_communitys_art(client, shared, tmp_path):
    source = shared / "corpus/maps/world_war_ii_global"
    folder = built(compile_variant(VARIANTS["grasshopper-3g40"]), source, tmp_path)

    visit = opened(client, folder)
    assert "Supremacy" in visit.tab_texts["objectives"] and "Grasshopper" in visit.tab_texts["notes"]
    assert (folder / "map/units/UK_Pacific/armour.png").read_bytes() == (
        source / "map/units/ANZAC/armour.png"
    ).read_bytes()
    assert [file.name for file in folder.rglob("*.xml")] == ["grasshopper_3g40.xml"]


@pytest.mark.parametrize("name", VARIANTS)
def test_todays_engine_loads_drawn_art_through_its_own_classes(name, installation, request, tmp_path):
    if installation.engine != "current":
        pytest.skip("set TRIPLEA_GEN_TRIPLEA to today's TripleA")
    compiled = compile_variant(VARIANTS[name])
    folder, engine = built(compiled, "drawn", tmp_path), request.getfixturevalue("engine")

    assert check_inputs([Input("map", folder)], "current") == []
    assert engine.call(complaints_about, tmp_path, compiled.map_name) == []
    lost = ["baseTiles/0_0.png"]
    if name not in shipped_variants():  # A whole installation has counters of its own for the usual nations.
        lost.append(f"units/{compiled.game.players[0].name}/{compiled.game.units[0].name}.png")
    for file in lost:
        (folder / "map" / file).unlink()
    assert set(engine.call(complaints_about, tmp_path, compiled.map_name)) >= set(lost)
