"""Seeded random boards. Set BOARD_FUZZ to a number of boards for a longer run."""

import json
import os
import random

import shapely

from triplea_gen.board.layout import lay_out
from triplea_gen.game.compiled import ArtWishes

BOARDS = int(os.environ.get("BOARD_FUZZ", "200"))
JUNK = ["", " ", "-", "0", "-1", "0.001", "9999999", "1e9", "nan", "٣", "{row}", "{0.__class__}", "a\nb", [], {}, [[]]]
JUNK += [[{}], {"sea": "true"}, {"at": "5"}, "0,0 0,0 0,0", "0,0 9999999,0 0,9999999", ["1", "2"], "A", "true", "both"]


def outline(chance, left=0, top=0, side=300):
    return [(left + chance.randint(0, side), top + chance.randint(0, side)) for _ in range(chance.choice([3, 3, 4, 5]))]


def written(points):
    return " ".join(f"{x},{y}" for x, y in points)


def random_board(chance):
    board = {"wrap": chance.choice(["none", "none", "east-west", "north-south", "both"])}
    if chance.random() < 0.4:
        columns, legend = chance.randint(1, 4), {"a": {}, "b": "B", "o": {"name": "O", "sea": "true"}}
        board["hexes"] = {
            "grid": [" ".join(chance.choices("aabo#-", k=columns)) for _ in range(chance.randint(1, 4))],
            "legend": legend | {"#": {"scenery": "ice"}},
            "top": chance.choice(["flat", "pointed"]),
            "width": chance.choice([60, 101, 180]),
        }
        return board
    side = chance.choice([8, 60, 300])
    corners = [(x * side, y * side) for x in (-1, 0, 1, 2) for y in (0, 1) if x >= 0 or board["wrap"] == "both"]
    chance.shuffle(corners)
    return board | {
        "size": [4 * side + 80, 2 * side + 80],
        "areas": {name: written(outline(chance, *corners.pop(), side)) for name in "AB"},
        "seas": {"S": written(outline(chance, 0, 0, 2 * side))},
        "dots": {"D": {"at": [3 * side + 40, side], "width": chance.choice([24, 80])}, "E": {}},
        "scenery": {chance.choice(["land", "ice", "water"]): written(outline(chance))},
        "links": {"D": chance.sample("ABSE", 2)},
    }


def spoil(value, chance):
    if isinstance(value, dict | list) and value and chance.random() < 0.85:
        key = chance.choice(list(value) if isinstance(value, dict) else range(len(value)))
        value = value.copy()
        value[key] = spoil(value[key], chance)
        return value
    return chance.choice(JUNK)


def test_any_board_is_refused_with_a_hint_or_laid_out(read_section, game_on):
    laid_out = 0
    for seed in range(BOARDS):
        chance = random.Random(seed)
        section = random_board(chance)
        for _ in range(chance.choice([0, 0, 1, 3])):
            section = spoil(section, chance)
        board, findings = read_section(json.dumps(section, indent=1))
        assert all(finding.hint and finding.at.file for finding in findings), seed
        if not any(finding.severity == "error" for finding in findings):
            layout = lay_out(board, game_on(board), ArtWishes())
            assert list(layout.places) == list(board.territories), seed
            assert all(place.spots and place.polygons for place in layout.places.values()), seed
            laid_out += 1
    assert BOARDS / 10 < laid_out < BOARDS


def test_overlaps_and_crossings_are_found_as_exact_geometry_finds_them(read_section):
    for seed in range(BOARDS):
        chance = random.Random(seed)
        rings = outline(chance), outline(chance, 150, 100)
        _, findings = read_section(f"positions_only: true\nareas:\n  A: {written(rings[0])}\n  B: {written(rings[1])}")
        codes = {finding.code for finding in findings} - {"small-board", "empty-outline"}
        first, second = map(shapely.Polygon, rings)
        if first.is_valid and second.is_valid:
            shared = first.intersection(second)
            assert codes <= {"overlapping-outlines"}, seed
            assert not codes if shared.area == 0 else codes or shared.buffer(-3).is_empty, seed
        else:
            twisted = [ring for ring in (first, second) if not ring.is_valid]
            lobes = shapely.polygonize(shapely.get_parts(shapely.node(twisted[0].exterior))).geoms
            assert codes or len(lobes) < 2 or any(lobe.buffer(-3).is_empty for lobe in lobes), seed
