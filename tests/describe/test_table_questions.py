"""What players at a table look up, and must find in plain words."""

import re
from functools import cache
from typing import get_args

from triplea_gen import api
from triplea_gen.describe.compare.games import compare_games
from triplea_gen.describe.compare.shipped import compare
from triplea_gen.game.account import Section
from triplea_gen.game.texts import Texts
from triplea_gen.system.data import TEMPLATES

TOMORROW, EVERY_MAN = "tomorrow-the-world", "every-man-for-himself"


@cache
def account(name):
    return api.load(name).account


def remarks(name, unit):
    (card,) = (card for card in account(name).units if card.name == unit)
    return "; ".join([*card.abilities, *card.limits])


def test_a_power_finds_all_its_ways_to_win_under_one_heading():
    ways = {group.name: {rule.label for rule in group.rules} for group in account(TOMORROW).victory[0].groups}
    assert ways == {
        None: {"Overthrow"},
        "Germans": {"Score", "Tokyo falls"},
        "Japanese": {"Score", "Berlin falls", "Tie"},
    }


def test_only_units_that_the_game_has_are_spoken_of():
    assert "strikes first, and" in remarks(TOMORROW, "submarine")
    assert any("placed at any industry" in limit for limit in account(TOMORROW).build_limits)


def test_a_unit_that_is_not_for_sale_points_to_its_rule():
    assert "see “Rebuild a minor ally”" in remarks(TOMORROW, "minor_ally")
    assert "“Repair”" in remarks(EVERY_MAN, "damaged_factory")


def test_the_american_free_units_are_not_said_to_come_before_the_free_set_up():
    (americans,) = (power for power in account(EVERY_MAN).powers if power.name == "Americans")
    assert americans.forces[-1].title == "In hand, for the free set-up"


def test_spellings_that_only_makers_type_are_left_out():
    names = account(EVERY_MAN).basics["Other names"]
    assert "Berlin is Germany" in names
    assert "Antartic" not in names


def test_no_chapter_is_hidden_in_print():
    """A chapter is a div with its section as a class, and the row of buttons is called actions too."""
    style = (TEMPLATES / "site" / "style.css").read_text("utf-8")
    hidden = {
        each.strip() for names in re.findall(r"([^{}]+)\{[^{}]*display: *none", style) for each in names.split(",")
    }
    assert "p.actions" in hidden
    assert not hidden & {f".{section}" for section in get_args(Section)}


def test_a_changed_text_is_told_without_tags_or_attachment_names(small_compiled):
    key = "Same.Red;objectiveAttachment_Red_Burma_Road"
    old, new = (small_compiled(name="Same", texts=Texts(objectives={key: f"<b>Road</b>: {n} IPCs"})) for n in (6, 3))
    messages = [each.message for each in compare(old, new) if each.subject.startswith("Red;")]
    assert messages == ["The text 'Burma Road' of Red (objectives) now reads: Road: 3 IPCs"]


def test_a_comparison_names_units_and_single_coins_in_words(tmp_path):
    (tmp_path / "mine.yaml").write_text(
        "format: 1\nname: Mine\nextends: classic\nunits: {aaGun: {cost: 1, move: 2}}\n"
        "setup: {Germans: {Libya: +1 aaGun}}",
        "utf-8",
    )
    found = compare_games(api.load("classic").game, api.load(tmp_path / "mine.yaml").game)
    told = "\n".join(each.message for each in found)
    assert "AA gun now costs 1 PU (was 5 PUs" in told
    assert "AA gun: movement is now 2 (was 1)" in told
    assert "Libya: 1 AA gun added (Germans)" in told


def test_a_small_change_of_the_set_up_says_where_to_look(tmp_path):
    text = "format: 1\nname: Mine\nextends: classic\nsetup: {Germans: {Libya: +1 tank, Algeria: +1 infantry}}"
    (tmp_path / "mine.yaml").write_text(text, "utf-8")
    (change,) = api.load(tmp_path / "mine.yaml").account.changes
    assert re.fullmatch(r"The set-up differs for Germans, in (Libya and Algeria|Algeria and Libya)\.", change)
