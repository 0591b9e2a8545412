"""Two variants word the same rules under other labels."""

import shutil
from pathlib import Path

import pytest

from triplea_gen import api

ORIGINAL = """
name: Port
extends: ./tiny.xml
conditions:
  Middle held: {who: Red, controls: Midland}
objectives:
  Blue:
    Raid: {pays: 2, when: {controls: [Redmark, Midland]}}
rules:
  Reserves:
    who: Red
    at: {before: purchase}
    when: {is: Middle held}
    do: {place: {units: {Redmark: 2 infantry}}}
  Winter:
    who: Blue
    at: {before: turn}
    when: {round: 3}
    do: {change: {units: infantry, for: Blue, defense: 3}, until: {after: place}}
  Bounty:
    who: Red
    at: {before: purchase}
    when: {has_ever: {controls: Bluevale}}
    do: {pay: 4}
"""
LABELS = {"Raid": "Deep strike", "Reserves": "Levy", "Winter": "Frost", "Bounty": "Prize", "Middle held": "Centre"}


@pytest.fixture
def messages(tmp_path):
    shutil.copy(Path(__file__).parents[1] / "fixtures/tiny_map.xml", tmp_path / "tiny.xml")
    (tmp_path / "a.yaml").write_text(ORIGINAL, encoding="utf-8")

    def after(edits):
        text = ORIGINAL
        for old, new in edits.items():
            assert old in text
            text = text.replace(old, new)
        (tmp_path / "b.yaml").write_text(text, encoding="utf-8")
        return [each.message for each in api.diff(tmp_path / "a.yaml", tmp_path / "b.yaml")]

    return after


@pytest.mark.parametrize("labels", [LABELS, {"Middle held": "Centre"}], ids=["all", "a condition"])
def test_other_labels_are_no_difference(messages, labels):
    assert messages(labels) == []


def test_a_relabelled_objective_is_paired_and_only_its_change_is_told(messages):
    assert messages(LABELS | {"pays: 2": "pays: 3"}) == [
        "Blue, objective 'Deep strike' (was 'Raid'): now: pay 3. no longer: pay 2"
    ]


@pytest.mark.parametrize(
    ("old", "new", "label"),
    [
        ("2 infantry", "3 infantry", "Levy"),
        ("controls: Midland}", "controls: Bluevale}", "Levy"),
        ("until: {after: place}", "until: {after: battle}", "Frost"),
        ("has_ever: {controls: Bluevale}", "has_ever: {controls: Midland}", "Prize"),
    ],
)
def test_a_change_in_any_part_of_a_relabelled_rule_is_told_of_that_rule_alone(messages, old, new, label):
    told = " ".join(messages(LABELS | {old: new}))
    assert [each for each in LABELS.values() if f"'{each}'" in told] == [label]
