"""What the report says of how games were won, of the score, and of what it did not see."""

import json
from dataclasses import replace

from fixtures.release import run_in_process
from triplea_gen.commands.playtest.report import result_files
from triplea_gen.commands.playtest.results import Circumstances, Played, Results, Watched

SETTING = Circumstances(
    name="Duel",
    version="1",
    digest="d",
    ai="easy",
    round_limit=2,
    first_round=1,
    currency="PUs",
    sides={"Red": ["Red"], "Blue": ["Blue"]},
    colours={"Red": "CC0000", "Blue": "0000CC"},
    rules=[Watched("Flood", "rules")],
)
DUEL = """
format: 1
name: Duel
engine: "1.9"
board:
  dots:
    Home: {at: [100, 100], value: 1, owner: Red, points: 3}
    Wall: {at: [300, 100], impassable: true}
    Keep: {at: [500, 100], value: 1, owner: Blue, points: 1}
  links: {Home: Wall, Wall: Keep}
units: {infantry: {attack: 1, defense: 2, move: 1, cost: 3}}
players: {Red: {capital: Home}, Blue: {capital: Keep}}
victory: {after_round: 2}
rules: {Courtesy: {text: Shake hands.}}
"""


def page_of(setting, *games):
    return result_files(Results(setting, list(games)))["report.html"].decode()


def test_a_game_tells_how_it_was_won_and_its_score(installation, tmp_path):
    (tmp_path / "variant.yaml").write_text(DUEL, encoding="utf-8")
    arguments = ("--ai", "random", "--games", 1, "--rounds", 3, "-j", 1, "-o", tmp_path / "out")
    assert run_in_process("playtest", tmp_path / "variant.yaml", *arguments) == 0

    (game,) = json.loads((tmp_path / "out/results.json").read_text(encoding="utf-8"))["games"]
    assert (game["winner"], game["won_by"]) == ("Red", "Score")
    assert game["score"] == {"Red": [3, 3, 3], "Blue": [1, 1, 1]}
    page = (tmp_path / "out/report.html").read_text(encoding="utf-8")
    assert all(words in page for words in ("Red: 1 game by Score", "Victory points by side", "rules: Courtesy"))


def test_the_report_claims_only_what_it_watched():
    page = page_of(replace(SETTING, unwatched=["Stacking"]), Played(1, "1.9", rounds=1, reached={"Flood": 1}))

    assert "Every rule" not in page
    assert "None of those that were watched" in page and "1 rule not watched" in page and "Stacking" in page


def test_a_missing_plot_is_explained():
    still = Played(1, "1.9", rounds=1, income={"Red": [0]}, unit_value={"Red": [0, 0]}, score={"Red": [0, 0]})
    page = page_of(replace(SETTING, score_title="Victory tokens"), still)

    assert "Victory tokens: every side stayed at 0" in page
    assert "no player collected any" in page and "none of the units in play has a price" in page
    assert "no game finished a round" in page_of(SETTING, Played(1, "1.9", rounds=1))
