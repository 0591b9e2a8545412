"""Two authors give the same things different names."""

from pathlib import Path

import pytest

from fixtures.release import run_in_process
from triplea_gen import api

TINY = (Path(__file__).parents[1] / "fixtures/tiny_map.xml").read_text(encoding="utf-8")
HOLD = '<option name="directOwnershipTerritories" value="Midland" count="1"/>'
HELPER = (
    '<attachment name="conditionAttachment_x" attachTo="Red" type="player" '
    f'javaClass="games.strategy.triplea.attachments.RulesAttachment">{HOLD}</attachment>'
)
RENAMED = {
    "buyInf": "buy_infantry",
    '"f"': '"production"',
    "redEndTurn": "redsEndTurn",
    "objectiveAttachment_hold": "objectiveAttachment_Midland",
    "triggerAttachment_win": "triggerAttachment_end",
    HOLD: '<option name="conditions" value="conditionAttachment_x"/>',
    "<attachmentList>": f"<attachmentList>{HELPER}",
}


@pytest.fixture
def messages(tmp_path):
    def after(edits):
        text = TINY
        for old, new in (RENAMED | edits).items():
            text = text.replace(old, new)
        (tmp_path / "a.xml").write_text(TINY, encoding="utf-8")
        (tmp_path / "b.xml").write_text(text, encoding="utf-8")
        return [each.message for each in api.diff(tmp_path / "a.xml", tmp_path / "b.xml")]

    return after


def test_other_names_and_helpers_are_no_difference(messages):
    assert messages({}) == []


def test_a_renamed_buying_rule_still_shows_its_new_price(messages):
    assert messages({'"PUs" quantity="3"': '"PUs" quantity="4"'}) == ["infantry now costs 4 PUs (was 3 PUs)"]


def test_a_renamed_objective_is_paired_and_only_its_change_is_told(messages):
    assert messages({'"objectiveValue" value="2"': '"objectiveValue" value="3"'}) == [
        "Red, objective 'Midland' (was 'hold'): now: pay 3. no longer: pay 2"
    ]


def test_a_change_inside_a_helper_is_told_of_its_rules(messages):
    told = messages({'value="Midland" count': 'value="Bluevale" count'})
    assert any("objective 'Midland'" in each and "must own Bluevale" in each for each in told)
    assert not any("condition" in each for each in told)


def test_a_variants_new_rule_is_one_line(tmp_path):
    (tmp_path / "a.xml").write_text(TINY, encoding="utf-8")
    rule = "{text: Aid comes., who: Red, when: {any: [{controls: Midland}, {round: 3}]}, do: {pay: 5}}"
    (tmp_path / "b.yaml").write_text(f"name: Tiny\nextends: ./a.xml\nrules: {{Aid: {rule}}}", encoding="utf-8")
    told = [each.message for each in api.diff(tmp_path / "a.xml", tmp_path / "b.yaml") if each.section == "Rules"]
    assert told == ["New rule 'Aid': Aid comes."]


def test_the_command_opens_with_a_summary_and_filters_by_section(messages, tmp_path, capfd):
    messages({'"PUs" quantity="3"': '"PUs" quantity="4"', 'quantity="5"': 'quantity="7"'})
    games = tmp_path / "a.xml", tmp_path / "b.xml"
    assert run_in_process("diff", *games) == 0
    assert capfd.readouterr().out.startswith("2 differences: Prices 1, Set-up 1.\n")
    assert run_in_process("diff", *games, "--section", "setup") == 0
    assert "Prices" not in capfd.readouterr().out
    assert run_in_process("diff", *games, "--section", "board", "--exit-code") == 0
    assert run_in_process("diff", *games, "--section", "bored") == 2
