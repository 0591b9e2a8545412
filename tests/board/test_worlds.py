"""The shipped world boards, against the territories and borders of the games that they are for."""

import subprocess
import sys
from collections import Counter

import pytest
import shapely

from triplea_gen.board.layout import lay_out
from triplea_gen.board.model import UNIT
from triplea_gen.board.surface import Surface
from triplea_gen.diagnostics.findings import Findings
from triplea_gen.formats.xmlread import read_game
from triplea_gen.game.compiled import ArtWishes
from triplea_gen.language.board.reading import read_board
from triplea_gen.language.tree.load import load_yaml

# Each game's canals, and places from west to east and from north to south.
WORLDS = {
    "global-1940": (
        [("64", "89"), ("81", "98"), ("99", "100")],
        ["Hawaiian Islands", "Mexico", "Brazil", "Spain", "Germany", "Egypt", "India", "Siam", "Japan", "Wake Island"],
        ["Iceland", "United Kingdom", "France", "Sicily", "Egypt", "Kenya", "Queensland", "New Zealand"],
    ),
    "classic": (
        [("West Panama", "Carribean"), ("East Mediteranean", "Red")],
        ["Hawaiian Islands", "Mexico", "Brazil", "Spain", "Germany", "Turkey", "India", "Japan", "Wake Island"],
        ["Sweden", "Germany", "Spain", "Libya", "Congo", "Australia"],
    ),
}


@pytest.fixture(scope="module", params=WORLDS)
def world(request, built_game):
    findings = Findings()
    board = read_board(
        load_yaml(request.config.rootpath / "variants" / request.param / "board.yaml", findings)["board"], findings
    )
    assert list(findings) == []
    game = read_game(built_game(request.param), Findings())
    return board, game, lay_out(board, game, ArtWishes()), WORLDS[request.param]


def test_outlines_touch_where_the_game_has_a_border_and_nowhere_else(world):
    board, game, layout, (canals, _, _) = world
    assert {name: figure.sea for name, figure in board.figures.items()} == {t.name: t.water for t in game.territories}
    borders = {frozenset((border.first, border.second)) for border in game.connections}
    touching = {frozenset(contact[:2]) for contact in Surface(board, board.figures).contacts()}
    assert borders - touching == {frozenset(f"{zone} Sea Zone" for zone in canal) for canal in canals}
    # The marshes have no border at all, and are walled in.
    assert {pair for pair in touching - borders if "Pripet Marshes" not in pair} == set()
    assert layout.wrap_x


def test_no_two_outlines_of_a_kind_overlap_by_exact_geometry(world):
    for sea in (False, True):
        pieces = [shapely.Polygon(ring) for f in world[0].figures.values() if f.sea == sea for ring in f.rings]
        assert all(shapely.is_valid(pieces))
        inner = shapely.buffer(pieces, -1)
        assert [(a, b) for a, b in shapely.STRtree(inner).query(inner, "intersects").T if a != b] == []


def test_places_lie_as_on_a_globe(world):
    _, _, layout, (_, eastwards, southwards) = world
    assert sorted(eastwards, key=lambda name: layout.places[name].centre[0]) == eastwards
    assert sorted(southwards, key=lambda name: layout.places[name].centre[1]) == southwards


def test_every_name_and_starting_stack_has_room_at_its_territory(world, assert_playable):
    _, game, layout, _ = world
    assert_playable(layout, game)
    stacks = Counter(territory for territory, _, _ in {(p.territory, p.owner, p.unit) for p in game.placements})
    for name, place in layout.places.items():
        assert len(place.spots) >= max(stacks[name], 3), name
        ground = shapely.MultiPolygon([shapely.Polygon(ring) for ring in place.polygons])
        middles = [place.label, *((x + UNIT / 2, y + UNIT / 2) for x, y in place.spots)]
        assert max(ground.distance(shapely.points(middles))) < 1.25 * UNIT, name


def test_reading_a_world_loads_no_geometry_library(request):
    script = (
        "import sys, pathlib; from triplea_gen.language.board.reading import read_board;"
        "from triplea_gen.diagnostics.findings import Findings; from triplea_gen.language.tree.load import load_yaml;"
        "board = read_board(load_yaml(pathlib.Path(sys.argv[1]), Findings())['board'], Findings());"
        "print(len(board.figures), {'numpy', 'shapely', 'PIL'} & set(sys.modules))"
    )
    file = request.config.rootpath / "variants" / "classic" / "board.yaml"
    assert subprocess.check_output([sys.executable, "-c", script, file], encoding="utf-8").strip() == "128 set()"
