"""A board of known borders must be read rightly however it was drawn and saved."""

import importlib.util
import json
import re
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from fixtures._pictures import COUNTRIES, World, saved
from triplea_gen.diagnostics.findings import Findings
from triplea_gen.language.board.reading import read_board
from triplea_gen.language.tree.load import parse_yaml

CLEAR = (0, 0, 0, 0)
KINDS = {
    "one pixel": (lambda world: saved(world.picture(1)), {}),
    "palette": (lambda world: saved(world.picture(smooth=3).convert("RGB").quantize(16)), {}),
    "GIF": (lambda world: saved(world.picture().convert("RGB"), "GIF"), {}),
    "smooth and thin": (lambda world: saved(world.picture(1, smooth=4)), {}),
    "blurred": (lambda world: saved(world.picture(2, blur=1.5)), {}),
    "blurred and thick": (lambda world: saved(world.picture(6, blur=2.5)), {}),
    "thick": (lambda world: saved(world.picture(12)), {}),
    "thick and grey": (lambda world: saved(world.picture(8, ink=(90, 90, 90))), {}),
    "brown ink": (lambda world: saved(world.picture(3, ink=(90, 55, 30), lands=[(225, 205, 160)], smooth=2)), {}),
    "pale lines": (lambda world: saved(world.picture(2, ink=(140, 140, 140))), {}),
    "dark sea": (lambda world: saved(world.picture(2, sea=(15, 30, 70), smooth=2)), {}),
    "JPEG": (lambda world: saved(world.picture(1), "JPEG", quality=75), {}),
    "poor JPEG": (lambda world: saved(world.picture(2, lands=COUNTRIES, smooth=2), "JPEG", quality=30), {}),
    "a blue country": (lambda world: saved(world.picture(lands=[*COUNTRIES, (70, 70, 200)])), {}),
    "textured": (lambda world: saved(world.picture(lands=COUNTRIES, grain=12)), {}),
    "lettered": (lambda world: saved(world.picture(lettered=True)), {}),
    "all at once": (
        lambda world: saved(world.picture(3, lands=COUNTRIES, smooth=2, grain=14, lettered=True), "JPEG", quality=60),
        {},
    ),
    "transparent land": (lambda world: saved(world.picture(lands=[CLEAR])), {}),
    "transparent sea": (lambda world: saved(world.picture(sea=CLEAR)), {}),
    "white lines": (lambda world: saved(world.picture(ink="white", lands=COUNTRIES)), {"line_colour": "white"}),
    "red lines": (lambda world: saved(world.picture(3, "red", lettered=True), "JPEG"), {"line_colour": "FF0000"}),
    "grey sea": (lambda world: saved(world.picture(sea="silver")), {"sea_colour": "C0C0C0"}),
    "16 bits of grey": (
        lambda world: saved(Image.fromarray(np.asarray(world.picture(ink="#222").convert("L"), np.uint16) * 257)),
        {"sea_colour": "A0A0A0"},
    ),
    "turned by the camera": (lambda world: saved(world.picture().rotate(90, expand=True), "JPEG", exif=turned()), {}),
}


def turned():
    exif = Image.Exif()
    exif[0x0112] = 6
    return exif


@pytest.mark.parametrize("kind", KINDS)
def test_borders_and_seas_are_found(kind, tmp_path):
    world, (save, keys), findings = World(seed=len(kind)), KINDS[kind], Findings()
    (tmp_path / "board.png").write_bytes(save(world))
    section = json.dumps({"picture": "board.png", "points": world.points, **keys})

    board = read_board(parse_yaml(section, str(tmp_path / "variant.yaml"), findings), findings)

    assert [each.message for each in findings] == []
    assert world.borders <= set(map(frozenset, board.borders)) <= world.possible_borders
    assert {name for name, keys in board.territories.items() if keys["sea"] == "true"} == world.seas


def test_community_boards_are_read_as_their_games_have_them(shared):
    script = Path(__file__).parents[3] / "benchmarks" / "picture_accuracy.py"
    accuracy = importlib.util.module_from_spec(spec := importlib.util.spec_from_file_location("accuracy", script))
    spec.loader.exec_module(accuracy)
    names = ("diplomacy", "napoleonic_empires", "the_pact_of_steel", "world_war_ii_v3")

    scores = [accuracy.score(shared / "corpus" / "boards" / name) for name in names]
    score = accuracy.pooled(scores)

    assert score.errors == []
    assert max(len(score.missed), len(score.invented)) <= 0.02 * score.borders
    # Diplomacy's game file calls every territory land, its 19 seas included.
    seas = r"Sea|Ocean|Gulf|Channel|Bight|Mediterranean|Skagerrack"
    painted_as_sea = [name for name in scores[0].mistaken if re.search(seas, name)]
    assert len(painted_as_sea) == 19
    assert len(score.mistaken) - len(painted_as_sea) <= 0.02 * score.territories
