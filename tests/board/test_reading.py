import re
from pathlib import Path

import pytest

from triplea_gen.diagnostics.findings import Findings
from triplea_gen.language.board.reading import read_board
from triplea_gen.language.board.section import BOARD
from triplea_gen.language.shapes import Reader
from triplea_gen.language.tree.load import parse_yaml


@pytest.fixture
def sound(read_section):
    def read(text):
        board, findings = read_section(text)
        assert findings == []
        return board

    return read


def neighbours(board, name):
    return {other for pair in board.borders if name in pair for other in pair} - {name}


def hexes(keys="", rows=("a a a",) * 3, legend="{a: {}}"):
    return f"hexes: {{grid: [{', '.join(rows)}], legend: {legend}, {keys}}}\n"


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ("", "0102 0302 0201 0301 0203 0303"),
        ("shifted: odd", "0102 0302 0101 0201 0103 0203"),
        ("top: flat", "0201 0203 0102 0103 0302 0303"),
        ("top: flat, shifted: odd", "0201 0203 0101 0102 0301 0302"),
    ],
)
def test_a_hex_has_the_six_neighbours_of_its_grid(sound, keys, expected):
    assert neighbours(sound(hexes(keys)), "0202") == set(expected.split())


def test_indented_rows_are_the_shifted_ones(sound):
    board = sound("hexes:\n  first_row: 2\n  legend: {a: {}}\n  grid: |\n    a a a\n     a a a\n    a a a\n")
    assert neighbours(board, "0203") == {"0103", "0303", "0202", "0302", "0204", "0304"}


def test_rows_can_be_counted_northwards_and_written_first(sound):
    board = sound(hexes('number: "{row}{column}", rows_run: north, first_row: 18, first_column: 9, shifted: odd'))
    assert list(board.territories)[:3] == ["2009", "2010", "2011"]
    assert neighbours(board, "1910") == {"1909", "1911", "2010", "2011", "1810", "1811"}


def test_a_wrapping_grid_joins_its_edges(sound):
    board = sound(hexes(rows=["a a a a"] * 4) + "wrap: both")
    assert {len(neighbours(board, name)) for name in board.territories} == {6}


def test_details_override_the_legend_and_keys_pass_through_with_their_lines(sound):
    board = sound(
        "hexes:\n  grid: a b\n  legend:\n    a: {value: 1, owner: Red}\n    b: {Sea: yes}\n"
        '  details:\n    "0101": {name: "Denver {number}", value: 5}\n'
    )
    assert board.territories == {"Denver 0101": {"value": "5", "owner": "Red"}, "0201": {"sea": "true"}}
    assert board.territories["Denver 0101"]["value"].at.line == 7


def test_hexes_with_one_name_are_one_territory_and_scenery_is_none(sound):
    board = sound(
        hexes(rows=["o o o", "o a i", "o o -"], legend="{o: {name: Ocean, sea: true}, a: {}, i: {scenery: ice}}")
    )
    assert list(board.territories) == ["Ocean", "0202"]
    assert list(map(set, board.borders)) == [{"Ocean", "0202"}]
    assert [each.kind for each in board.scenery] == ["ice"]


def test_links_add_borders_and_walls_take_them_away(sound):
    board = sound(hexes(rows=["a a a"]) + 'walls: {"0101": "0201"}\nlinks: {"0101": "0301", "0301": "0101"}')
    assert board.borders == [("0201", "0301"), ("0101", "0301")]


def test_a_wall_takes_the_number_of_a_named_hex(sound):
    board = sound(hexes(rows=["a a a"], legend='{a: {name: "Plain {number}"}}') + 'walls: {"0101": "0201"}')
    assert board.borders == [("Plain 0201", "Plain 0301")]


def test_dots_are_joined_only_by_links_whatever_their_case(sound):
    board = sound("dots: {A b: [100, 100], C: '240,100', D: {at: [100, 400]}}\nlinks: {a B: d}")
    assert board.borders == [("A b", "D")]


def test_areas_border_along_edges_and_not_at_corners(sound):
    board = sound(
        "scale: 100\nareas:\n  NW: 0,0 1,0 1,1 0,1\n  NE: 1,0 2,0 2,1 1,1\n"
        "  SW: [[0, 1], [1, 1], [1, 2], [0, 2]]\n  SE: (1,1) (1,2) (2,2) (2,1)"
    )
    assert neighbours(board, "NW") == neighbours(board, "SE") == {"NE", "SW"}


def test_a_corner_may_lie_on_a_slanting_edge(sound):
    board = sound("areas:\n  A: 0,0 700,100 700,0\n  B: 0,0 300,42 300,300 0,300\n  C: 300,42 700,100 700,300 300,300")
    assert neighbours(board, "A") == {"B", "C"}


def test_seas_do_not_meet_under_land(sound):
    board = sound(
        "areas: {Isthmus: '150,0 250,0 250,200 150,200'}\n"
        "seas: {West: '0,0 200,0 200,200 0,200', East: '200,0 400,0 400,200 200,200'}"
    )
    assert neighbours(board, "West") == {"Isthmus"}
    assert board.territories["West"] == {"sea": "true"}


def test_an_outline_may_run_over_a_wrapping_edge(sound):
    board = sound(
        "size: [600, 200]\nwrap: east-west\nareas:\n  A: -100,0 100,0 100,200 -100,200\n"
        "  B: 100,0 300,0 300,200 100,200\n  C: 300,0 500,0 500,200 300,200"
    )
    assert neighbours(board, "A") == {"B", "C"}


def test_a_board_with_only_positions_declares_nothing(sound):
    board = sound("positions_only: true\nareas:\n  A: 0,0 200,0 200,200\n  B: 0,0 200,200 0,200")
    assert (board.territories, board.borders, list(board.figures)) == ({}, [], ["A", "B"])


def test_the_fingerprint_follows_the_picture_and_not_the_text(sound):
    first, moved_down, other = (sound(text) for text in (hexes(), "\n\n" + hexes(), hexes("width: 100")))
    assert first.fingerprint == moved_down.fingerprint != other.fingerprint


SQUARE = "areas:\n  A: 0,0 200,0 200,200 0,200\n"
GRID = "hexes:\n  legend: {a: {}}\n  grid: |\n    a a\n"


@pytest.mark.parametrize(
    ("text", "code", "line"),
    [
        (GRID + "\n    a a a\n    a a\n", "ragged-grid", 6),
        ("hexes:\n  legend: {a: {}}\n  grid:\n  - a a\n  - a\n  - a a", "ragged-grid", 5),
        (GRID + "wrap: north-south", "ragged-grid", 3),
        ("hexes: {grid: ''}", "ragged-grid", 1),
        (GRID + "    a b\n", "unknown-symbol", 5),
        (GRID + "  details:\n    '0909': Far", "unknown-hex", 6),
        (GRID + "  number: '{row}'", "repeated-hex", 5),
        (GRID + "dots:\n  '0101': {}", "repeated-territory", 6),
        (hexes(rows=["a b"], legend="{a: X, b: {name: X, sea: true}}"), "repeated-territory", 1),
        ("dots: {A: [100, 100]}\nlinks:\n  A:\n  - B", "link-to-nowhere", 4),
        ("dots: {A: [100, 100]}\nlinks:\n  B: A", "link-to-nowhere", 3),
        ("dots: {A: [100, 100]}\nlinks:\n  A: A", "link-to-nowhere", 3),
        ("dots: {A: [100, 100], B: [400, 100]}\nwalls:\n  A: B", "needless-wall", 3),
        ("dots:\n  A: [100, 100]\n  B: [180, 100]", "overlapping-outlines", 3),
        (SQUARE + "  B: 100,100 300,100 300,300 100,300", "overlapping-outlines", 3),
        (SQUARE + "  B: 100,0 300,0 300,200 100,200", "overlapping-outlines", 3),
        (SQUARE + "  B: 0,200 200,200 200,0 0,0", "overlapping-outlines", 3),
        (SQUARE + "  B: 50,50 90,50 90,90", "overlapping-outlines", 3),
        (SQUARE + "  B: 0,195 200,195 200,400 0,400", "overlapping-outlines", 3),
        (SQUARE + "  B: 300,0 550,0 550,200\nsize: [500, 200]\nwrap: east-west", "overlapping-outlines", 3),
        (SQUARE + "seas:\n  B: 50,50 90,50 90,90", "overlapping-outlines", 4),
        (SQUARE + "  B: 300,0 500,200 500,0 300,200", "crossed-outline", 3),
        (SQUARE + "  B: 400,0 460,190 300,70 500,70 340,190", "crossed-outline", 3),
        (SQUARE + "  B: " + " ".join(f"{300 + n * 37 % 900},{n % 2}" for n in range(3000)), "crossed-outline", 3),
        (SQUARE + "  B: 300,0 400,0 500,0", "empty-outline", 3),
        (SQUARE + "  B: -90,0 -10,0 -10,90", "off-the-board", 3),
        (SQUARE + "size: [100, 100]", "off-the-board", 2),
        (SQUARE + "  B: 300,0 400,0", "bad-value", 3),
        (SQUARE + "  B: 300,0 400,0 400", "bad-value", 3),
        (SQUARE + "  B: 300,0 400,0 nan,1e9", "bad-value", 3),
        (SQUARE + "scale: 0", "bad-value", 3),
        (SQUARE + "wrap: east-west", "missing-key", 3),
        (SQUARE + "  B: {value: 3}", "missing-key", 3),
        (SQUARE + "  B: {outline: '300,0 400,0 400,99', value: 3}\npositions_only: true", "unknown-key", 3),
        (SQUARE + "scale: 0.1", "small-board", 1),
        (SQUARE + "size: [30000, 300]", "board-too-large", 3),
        (SQUARE + "scale: 9999", "board-too-large", 1),
        (hexes(rows=["a " * 101] * 100), "board-too-large", 1),
        (hexes("width: 2000", rows=["a " * 20]), "board-too-large", 1),
        ("areas:\n  A: " + "1,1 2,5 9,3 " * 3_400, "board-too-large", 2),
        ("areas:\n  A: " + "1,1 2,5 9,3 " * 70_000, "board-too-large", 2),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_a_fault_is_reported_once_at_its_line(read_section, text, code, line):
    _, findings = read_section(text)
    assert [(finding.code, finding.at.line) for finding in findings] == [(code, line)]
    assert findings[0].hint


def test_a_point_cut_in_two_by_braces_says_how_to_write_it(read_section):
    _, findings = read_section("dots: {A: {at: 100,200}}")
    assert any("[x, y]" in finding.hint for finding in findings)


def test_the_manuals_examples_are_playable_and_survive_cleaning(game_on, assert_playable):
    from triplea_gen.board.layout import lay_out
    from triplea_gen.game.compiled import ArtWishes

    manual = (Path(__file__).parents[2] / "docs" / "boards.md").read_text(encoding="utf-8")
    examples = re.findall(r"```yaml\n(.*?)```", manual, re.DOTALL)
    assert len(examples) == 3
    for example in examples:
        findings = Findings()
        node = parse_yaml(example, "boards.md", findings)["board"]
        board = read_board(node, findings)
        assert read_board(BOARD.clean(node, Reader(findings)), findings) == board
        assert list(findings) == []
        assert_playable(lay_out(board, game_on(board), ArtWishes()), game_on(board))
