"""A saved game holds its own rules, but takes its texts and pictures from whichever map is installed now."""

import json
from functools import cache
from pathlib import Path

import pytest

from triplea_gen.art.cast import cast_of
from triplea_gen.formats.maps.properties import read_properties
from triplea_gen.formats.render import map_files
from triplea_gen.pipeline import compile_variant
from triplea_gen.system.data import VARIANTS

HERE = Path(__file__).parent
RELEASE_1 = json.loads((HERE / "release_1.json").read_text(encoding="utf-8"))
PARTS = [
    *("BUTTON", "DESCRIPTION", "ACCEPT_QUESTION", "NOTIFICATION_SUCCESS", "OTHER_NOTIFICATION_SUCCESS"),
    *("NOTIFICATION_FAILURE", "OTHER_NOTIFICATION_FAILURE"),
]
each_game = pytest.mark.parametrize("game", RELEASE_1)


@cache
def today(game):
    return compile_variant(VARIANTS / game.replace("_", "-"))


@cache
def texts_today(game):
    files = map_files([today(game)])
    kinds = ("notifications", "actionstext", "politicstext", "objectives")
    return {kind: read_properties(files.get(f"map/{kind}.properties", b"")) for kind in kinds}


def lacking(asked, present):
    return sorted(set(asked) - set(present))


def test_every_game_of_release_1_is_held():
    assert len(RELEASE_1) == 7 and all(facts["counters"] and facts["territories"] for facts in RELEASE_1.values())


@each_game
def test_a_save_finds_its_map_its_texts_and_its_victories(game):
    old, texts = RELEASE_1[game], texts_today(game)

    assert (today(game).map_name, today(game).game.name) == (old["map"], old["game"])
    assert lacking(old["victories"] + old["notifications"], texts["notifications"]) == []
    for kind in ("actions", "politics"):
        assert lacking([f"{key}.{part}" for key in old[kind] for part in PARTS], texts[f"{kind}text"]) == []


@each_game
def test_a_save_has_the_same_rows_on_its_objectives_tab(game):
    """A lost row would be missed, and the engine reports an error for a new one, whose condition the save lacks."""
    rows = [key for key in texts_today(game)["objectives"] if ";" in key and ".TABLEGROUP." not in key]

    assert sorted(rows) == RELEASE_1[game]["tab"]


@each_game
def test_a_save_finds_its_pictures(game):
    """The cast is what a build draws, for every player."""
    old, cast = RELEASE_1[game], cast_of([today(game).game], today(game).art, {})
    drawn = {
        "players": cast.owners,
        "counters": [state.file for piece in cast.pieces.values() for state in piece.states],
        "territories": cast.grounds,
        "terrain": cast.effects,
        "resources": cast.resources,
        "incomes": [income for ground in cast.grounds.values() for income in ground.incomes],
    }

    assert {kind: lost for kind, names in drawn.items() if (lost := lacking(old[kind], names))} == {}


def test_a_real_save_is_told_the_season_and_is_won_with_todays_map(engine, built_game):
    if engine.installation.engine != "1.9":
        pytest.skip("only the engine that wrote a save can read it")
    game = engine.open_saved(HERE / "tomorrow_the_world.tsvg", built_game("tomorrow-the-world").parents[1])

    game.play_round()
    game.play_to("germansCombatMove")
    assert game.winners() is None
    game.clear("Japan")
    game.set_owner("Japan", "Germans")
    game.play_round()

    assert game.winners() == ["Germans"]
    told = " ".join(each.text for each in game.happenings())
    assert "It is summer." in told and "Tokyo falls" in told
