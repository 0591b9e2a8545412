"""Both constructs on other games than Tomorrow the World, whose rule tests play them too."""

from textwrap import dedent

import pytest

MONSOON = """
    seasons: [dry, dry, wet]
    turns: {first_round: 4}
    rules:
      Rice: {who: Red, at: {before: purchase}, when: {season: wet}, do: {pay: 1}}
"""
MONSOON_TESTS = """
    The cycle starts with the first round:
      who: Red
      then:
        - for_each: [{round: 5, pay: 0}, {round: 6, pay: 1}, {round: 7, pay: 0}, {round: 999, pay: 1}]
          start: {round: $round, before: purchase}
          play: {into: purchase}
          expect: {gained: $pay}
"""
SLOW_SHIPS = """
    units:
      cruiser: {arrives_after: 3, options: {maxBuiltPerPlayer: 5}}
"""
SLOW_SHIPS_TESTS = """
    Orders of different turns keep their own dates, and count towards the cap:
      who: Blue
      money: 200
      buy: 3 cruiser
      place: {Orders of Blue: 3 cruiser_due_in_3}
      then:
        - play: round
          refused: {buy: 2 cruiser}
          buy: 1 cruiser
          place: {Orders of Blue: 1 cruiser_due_in_3}
        - play: {round: 3, into: place}
          expect: {hand: none}
        - play: {round: 4, into: place}
          expect: {hand: 3 cruiser}
          place: {7 Sea Zone: 3 cruiser}
        - play: {round: 5, into: place}
          expect: {hand: 1 cruiser}
"""


def test_they_work_in_the_engine(compile_yaml, cli, installation, tmp_path):
    for name, lines, tests in (("monsoon", MONSOON, MONSOON_TESTS), ("ships", SLOW_SHIPS, SLOW_SHIPS_TESTS)):
        assert compile_yaml(lines).warnings == []
        (tmp_path / name / "tests").mkdir(parents=True)
        text = (tmp_path / "variant.yaml").read_text(encoding="utf-8").replace("name: Trial", f"name: {name}")
        (tmp_path / name / "variant.yaml").write_text(text, encoding="utf-8")
        (tmp_path / name / "tests" / "rules.yaml").write_text(dedent(tests), encoding="utf-8")
    result = cli("test", tmp_path / "monsoon", tmp_path / "ships", "--jobs", 1)
    assert result.returncode == 0, result.stdout + result.stderr


@pytest.mark.parametrize(("seasons", "hint"), [("seasons: [summer, winter]", "winter"), ("dice: 6", "`seasons`")])
def test_an_unknown_season_is_an_error_at_its_line(errors_of, seasons, hint):
    [error] = errors_of(f"{seasons}\nrules: {{R: {{when: {{season: wintre}}, do: {{win: Red}}}}}}")
    assert (error.at.line, error.code) == (4, "unknown-name")
    assert hint in error.hint


def test_a_name_that_a_delay_needs_is_not_taken_silently(errors_of):
    errors = errors_of("units: {armour: {arrives_after: 1}, armour_due_in_1: {like: infantry}}")
    assert "name-clash" in [error.code for error in errors]


def test_a_delayed_ship_leaves_global_1940_sound(compile_yaml):
    lines = "units: {battleship: {arrives_after: 2}, monitor: {like: cruiser, cost: 9, arrives_after: 1}}"
    compiled = compile_yaml(lines, base="global-1940")
    sold = {result.name for rule in compiled.game.production_rules for result in rule.results}
    assert compiled.warnings == []
    assert {"battleship_due_in_2", "monitor_due_in_1"} <= sold
    assert not {"battleship", "monitor"} & sold
