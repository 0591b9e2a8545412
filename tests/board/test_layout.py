from itertools import combinations

import pytest
import shapely

from triplea_gen.board.layout import lay_out
from triplea_gen.diagnostics.findings import Failed, Findings
from triplea_gen.formats.xmlread import read_game
from triplea_gen.game.compiled import ArtWishes
from triplea_gen.game.model import Connection, Game, Placement, Territory

ROW = "hexes: {grid: a a a, legend: {a: {}}}"


@pytest.fixture
def drawn(read_section, game_on):
    def make(text):
        board, findings = read_section(text)
        assert findings == []
        return board, game_on(board)

    return make


def graph(borders, alone=()):
    names = dict.fromkeys([*(str(node) for pair in borders for node in pair), *alone])
    return Game(
        "Game", territories=list(map(Territory, names)), connections=[Connection(*map(str, b)) for b in borders]
    )


def lattice(columns, rows, wrap=False):
    steps = ((x, y, x + dx, y + dy) for x in range(columns) for y in range(rows) for dx, dy in ((1, 0), (0, 1), (1, 1)))
    return [((x, y), (x2 % columns, y2)) for x, y, x2, y2 in steps if y2 < rows and (wrap or x2 < columns)]


def test_a_hex_holds_its_name_and_six_stacks(drawn):
    layout = lay_out(*drawn(ROW), ArtWishes(labels={"0301": "Denver"}))
    assert len(layout.places["0101"].spots) >= 6
    assert layout.places["0301"].label_lines == ["0301", "Denver"]
    assert (layout.links, layout.walls, layout.tray_top) == ([], [], None)


def test_the_picture_follows_a_game_whose_borders_differ_from_its_board(drawn, assert_playable):
    board, game = drawn(ROW)
    game.connections[0] = Connection("0101", "0301")
    layout = lay_out(board, game, ArtWishes())
    assert [(link.first, link.second) for link in layout.links] == [("0101", "0301")]
    wall = shapely.MultiLineString(layout.walls)
    assert wall.distance(shapely.LineString([layout.places[name].centre for name in ("0101", "0201")])) == 0
    assert_playable(layout, game)


def test_territories_with_no_position_get_boxes_under_the_board(drawn, assert_playable):
    board, game = drawn(ROW)
    game.territories += [Territory(f"Track {number}") for number in range(9)]
    game.connections.append(Connection("Track 0", "0101"))
    game.placements = [Placement(f"unit {number}", "Track 3", 1) for number in range(14)]
    layout = lay_out(board, game, ArtWishes())
    assert layout.tray_top == board.height
    assert {place.form for place in layout.places.values() if place.centre[1] > board.height} == {"box"}
    assert len(layout.places["Track 3"].spots) >= 14
    assert_playable(layout, game)


def test_land_that_the_game_lacks_becomes_scenery(drawn):
    board, game = drawn(ROW)
    del game.territories[1]
    assert [each.kind for each in lay_out(board, game, ArtWishes()).scenery] == ["land"]


def test_a_link_goes_round_a_dot_in_its_way(drawn):
    layout = lay_out(*drawn("dots: {A: [100, 300], B: [400, 300], C: [700, 300]}\nlinks: {A: C}"), ArtWishes())
    assert not shapely.MultiLineString(layout.links[0].strokes).intersects(
        shapely.Polygon(layout.places["B"].polygons[0])
    )


def test_a_link_takes_the_short_way_round_the_world(drawn):
    text = "size: [2000, 400]\nwrap: east-west\ndots: {A: [150, 200], B: [1850, 200]}\nlinks: {A: B}"
    strokes = lay_out(*drawn(text), ArtWishes()).links[0].strokes
    assert sorted(sorted(x for x, _ in stroke) for stroke in strokes) == [[0, 80], [1920, 2000]]


@pytest.mark.parametrize("sea", ["true", "false"])
def test_a_territory_does_not_cover_one_of_its_kind_that_it_surrounds(drawn, sea):
    legend = f"{{o: {{name: Ring, sea: {sea}}}, i: {{name: Inner, sea: {sea}}}}}"
    places = lay_out(*drawn(f"hexes: {{grid: [o o o, o i o, o o o], legend: {legend}}}"), ArtWishes()).places
    assert not any(
        shapely.Polygon(ring).covers(shapely.Point(places["Inner"].centre)) for ring in places["Ring"].polygons
    )


def test_a_name_goes_where_its_maker_asks(drawn):
    board, game = drawn("areas: {A: {outline: '0,0 400,0 400,400 0,400', name_at: [90, 330]}}")
    assert lay_out(board, game, ArtWishes()).places["A"].label == pytest.approx((90, 330), abs=6)


@pytest.mark.parametrize(
    "game",
    [
        graph([]),
        graph([], alone=["Only"]),
        graph([(0, 1)]),
        graph([(node, node + 1) for node in range(40)]),
        graph([(node, (node + 1) % 40) for node in range(40)]),
        graph([(0, node) for node in range(1, 40)]),
        graph(list(combinations(range(9), 2))),
        graph([(node, -node) for node in range(1, 12)] + lattice(4, 4), alone=["名前" * 30]),
    ],
    ids=["empty", "one", "pair", "path", "ring", "star", "complete", "parts"],
)
def test_any_graph_is_laid_out(game, assert_playable):
    layout = lay_out(None, game, ArtWishes())
    assert_playable(layout, game)
    assert layout.walls == []


@pytest.mark.parametrize("wrap", [False, True])
def test_a_regular_world_is_recognised(wrap):
    layout = lay_out(None, graph(lattice(14, 6, wrap)), ArtWishes())
    assert (layout.wrap_x, layout.links) == (wrap, [])


@pytest.mark.parametrize("file", ["Battle_For_Arda.xml", "big_world_1942.xml"])
def test_a_map_of_small_lands_and_large_seas_is_not_folded(shared, file):
    game = read_game(shared / "corpus" / "games" / file, Findings())
    assert len(lay_out(None, game, ArtWishes()).links) < len(game.connections) / 4


def test_helpers_stay_off_an_automatic_board():
    layout = lay_out(None, graph([(0, 1), (1, 2)]), ArtWishes(helper_territories=["2"]))
    assert [place.form for place in layout.places.values()] == ["area", "area", "box"]


def test_a_game_with_no_board_is_laid_out_the_same_each_time(built_game, assert_playable):
    game = read_game(built_game("classic"), Findings())
    layout = lay_out(None, game, ArtWishes())
    assert_playable(layout, game)
    assert layout == lay_out(None, game, ArtWishes())


@pytest.mark.parametrize("file", ["Diplomacy.xml", "1941.xml"])
def test_a_community_game_is_laid_out_the_same_each_time(shared, file, assert_playable):
    game = read_game(shared / "corpus" / "games" / file, Findings())
    layout = lay_out(None, game, ArtWishes())
    assert_playable(layout, game)
    assert layout == lay_out(None, game, ArtWishes())


@pytest.mark.parametrize(
    "borders", [[(node, node + 1) for node in range(4000)], list(combinations(range(202), 2))], ids=["long", "dense"]
)
def test_a_game_past_the_limits_is_refused(borders):
    with pytest.raises(Failed, match="the limit is"):
        lay_out(None, graph(borders), ArtWishes())
