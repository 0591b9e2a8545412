"""`paid` reads the game's history, which each engine words in its own way."""

import shutil
from pathlib import Path

LOANS = """\
format: 1
name: Loans
extends: ./base
resources: {PUs: {}, oil: {}}
rules:
  Loan: {who: Red, at: {after: place}, do: [pay: 10, pay: 1, pay: {amount: 4, resource: oil}]}
  Interest: {who: Red, at: {after: place}, do: {charge: 2}}
"""
TESTS = """\
A rule's payments add up, a charge is negative, and only money counts:
  who: Red
  start: place
  play: place
  expect: {paid: {Loan: 11, Interest: -2}, gained: 9, resources: {Red: {oil: 4}}}
"""


def test_what_a_rule_paid(cli, installation, tmp_path):
    shutil.copytree(Path(__file__).with_name("skirmish"), tmp_path / "base")
    (tmp_path / "tests").mkdir()
    (tmp_path / "variant.yaml").write_text(LOANS, encoding="utf-8")
    (tmp_path / "tests" / "loans.yaml").write_text(TESTS, encoding="utf-8")
    result = cli("test", tmp_path)
    assert result.stdout.endswith("1 passed, 0 failed\n"), result.stdout + result.stderr
