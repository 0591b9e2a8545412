"""A variant changes the board of its base."""

import pytest

TRIANGLE = """\
name: Triangle
players: {Red: {side: North, capital: X}, Blue: {side: South, capital: Y}}
units: {pike: {cost: 3, attack: 1, defense: 1, move: 1}}
board:
  dots:
    X: {at: [200, 200], owner: Red, value: 1}
    Y: {at: [500, 200], owner: Blue, value: 1}
    Z: {at: [500, 500], value: 1}
  links: {X: [Y, Z], Y: [Z]}
"""


@pytest.mark.parametrize(
    ("removal", "borders", "drawn"),
    [
        ("{board: {links: {X: [Z]}}}", {"XY", "YZ"}, "XYZ"),
        ("[{Board: {links: [Y]}}]", {"XY", "XZ"}, "XYZ"),
        ("{board: {dots: [Z], links: {X: [Z], Y: all}}}", {"XY"}, "XY"),
        ("[board]", {"XY", "XZ", "YZ"}, ""),
    ],
)
def test_what_is_removed_from_a_board_is_gone(compile_yaml, removal, borders, drawn):
    compiled = compile_yaml(f"remove: {removal}", base="./base.yaml", base_yaml=TRIANGLE)
    assert {"".join(sorted((each.first, each.second))) for each in compiled.game.connections} == borders
    assert {each.name for each in compiled.game.territories} == set("".join(borders))
    assert "".join(compiled.board.figures if compiled.board else ()) == drawn


def test_a_shipped_board_is_inherited_and_can_be_changed(compile_yaml):
    inherited = compile_yaml("", base="classic").board
    assert {"Germany", "Japan"} < inherited.figures.keys()
    changed = compile_yaml("remove: {board: {areas: [Japan]}}", base="classic").board
    assert inherited.figures.keys() - changed.figures.keys() == {"Japan"}
