"""What `explain --cost` shows."""

import pytest

from fixtures.release import run_in_process


@pytest.mark.parametrize("keys", [[], ["rules", "spoils"]])
def test_explain_shows_what_a_rule_costs(small_variant, capsys, keys):
    variant = small_variant("rules: {Spoils: {who: Red, at: {after: round}, when: {controls: Kiel}, do: {pay: 1}}}")
    assert run_in_process("explain", variant, *keys, "--cost") == 0
    (row,) = (line for line in capsys.readouterr().out.splitlines() if "rules: Spoils" in line)
    assert row.split()[:3] == ["2", "1", "1"]  # A trigger and its one condition, tried once a round.
    assert row.endswith("variant.yaml:3")
