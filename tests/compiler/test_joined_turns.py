"""Over a game file, where players share turns and each has opening steps, each still does everything once."""

import pytest

from fixtures.plays import FOUR_POWERS
from triplea_gen.formats.render import map_files
from triplea_gen.pipeline import compile_variant

SHARED_TURNS = """
players: {Colony: {new: true, side: Allies, capital: Nice, part_of: Blue, covers: Nice}}
turns: {bids: [Blue, Green]}
"""
WHOLE_TURN = ["purchase", "move", "battle", "move", "place", "endTurn"]


@pytest.fixture
def game_file(small_variant, tmp_path):
    base = compile_variant(small_variant(SHARED_TURNS, base=FOUR_POWERS))
    (file := tmp_path / "base.xml").write_bytes(map_files([base])[base.xml_path])
    return file


@pytest.mark.parametrize(
    ("heir", "absorbed"), [("Blue", "Colony"), ("Colony", "Blue"), ("Green", "Blue"), ("Green", "Colony")]
)
def test_an_heir_bids_once_and_takes_one_turn(small_variant, game_file, heir, absorbed):
    game = compile_variant(small_variant(f"players: {{{heir}: {{absorbs: {absorbed}}}}}", base=game_file)).game

    assert [step.delegate for step in game.steps if step.player == heir] == ["bid", "placeBid", *WHOLE_TURN]


def test_a_second_economy_keeps_its_steps_when_its_power_is_absorbed(small_variant, game_file):
    game = compile_variant(small_variant("players: {Green: {absorbs: Blue}}", base=game_file)).game

    assert [step.delegate for step in game.steps if step.player == "Colony"] == ["purchase", "place", "endTurn"]


def test_a_power_that_absorbs_its_second_economy_collects_once(plays, game_file):
    """Paris, Lyon and Nice are worth 6, 2 and 1."""
    plays(
        "players: {Blue: {absorbs: Colony}}",
        "t: {who: Blue, start: {before: turn}, play: {before: turn, of: Black}, expect: {gained: 9}}",
        base=game_file,
    )


@pytest.mark.parametrize("power", ["Blue", "Black"])
def test_a_new_second_economy_plays_once_with_a_power_that_shares_its_turn(small_variant, tmp_path, power):
    base = compile_variant(small_variant("turns: {closing: [{phase: place, of: Blue, name: lastPlace}]}"))
    (file := tmp_path / "base.xml").write_bytes(map_files([base])[base.xml_path])
    colony = f"players: {{Colony: {{new: true, capital: Alps, part_of: {power}, covers: Alps}}}}"

    game = compile_variant(small_variant(colony, base=file)).game

    delegates = [step.delegate for step in game.steps if step.player == "Colony"]
    assert [each for each in delegates if each != "place"] == ["purchase", "endTurn"]
