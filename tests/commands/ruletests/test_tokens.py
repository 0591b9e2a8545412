"""Rules about tokens that random conditions seldom meet, played in the engine."""

RAID = """\
format: 1
name: Raid
territories:
  A: {value: 1, owner: Red}
  B: {value: 1, owner: Blue}
  C: {value: 1, owner: Green, points: 2}
borders: {B: [A, C]}
players:
  Red: {side: North, capital: A}
  Blue: {side: South, capital: B}
  Green: {side: North, capital: C}
units: {pike: {attack: 1, defense: 1, move: 1, cost: 3}}
setup: {Red: {A: 1 pike}, Blue: {B: 1 pike}}
objectives:
  Red:
    Memory: {pays: 5, when: {has_ever: {has_token: Raid, has_units: {in: B}}}}
    Allies: {pays: 1, when: {score: {at_least: 3}}}
victory:
  tokens: {North: {Raid: {has_units: {in: B}}}}
"""
TESTS = """\
A raid that wins the token and then dies is remembered, and the ally's land counts towards the score:
  who: Red
  dice: {Red: 6, Blue: 1}
  move: {units: 1 pike, from: A, to: B}
  play: turn
  expect: {paid: {Memory: 5, Allies: 1}}
"""


def test_what_holds_only_as_a_token_is_won(cli, installation, tmp_path):
    (tmp_path / "tests").mkdir()
    (tmp_path / "variant.yaml").write_text(RAID, encoding="utf-8")
    (tmp_path / "tests" / "raid.yaml").write_text(TESTS, encoding="utf-8")
    result = cli("test", tmp_path)
    assert result.stdout.endswith("1 passed, 0 failed\n"), result.stdout + result.stderr
