"""A hint names the mend for the slip that was made."""

import pytest

from fixtures.checks import findings_for, small_game

STEP = '<step name="redPlace" delegate="place" player="Red"/>'
TRIGGERS = '<property name="Use Triggers" value="true">'


def line_of(text):
    return small_game().partition(text)[0].count("\n") + 1


@pytest.mark.parametrize(
    ("written", "words"),
    [
        ('<step name="R&D"/>', "Write & as &amp;."),
        ('<step name="Süd & Ost"/>', "Write & as &amp;."),
        ("<step name=\u201cred\u201d/>", "curly quote"),
        ('<step name="red\u201d delegate="place"/>', "curly quote"),
        ('<step name="red\u201d/>', "curly quote"),
        ("<!-- Red -- the first -->", "two hyphens"),
        ("<!-- Red\n<!-- Blue -->", f"The comment of line {line_of(STEP)} is still open"),
        ('<step name="Côte d\u2019Or delegate="place"/>', "missing quote"),
    ],
)
def test_an_unexpected_character_is_explained(written, words):
    (finding,) = findings_for(small_game(replace=[(STEP, written)]))
    assert finding.code == "malformed-xml" and words in finding.hint


def test_a_name_like_no_other_is_answered_with_the_few_that_there_are():
    (finding,) = findings_for(small_game(replace=[(STEP, STEP.replace('"Red"', '"Soviets"'))]))
    assert '"Red" or "Blue"' in finding.hint


def test_a_copy_that_kept_its_target_is_pointed_out():
    findings = findings_for(small_game(replace=[('attachTo="factory"', 'attachTo="infantry"')]))
    (hint,) = (each.hint for each in findings if each.code == "missing-attachment")
    assert '"infantry" has two' in hint and str(line_of('attachTo="factory"')) in hint


def test_a_property_that_is_off_is_found_for_the_maker():
    (finding,) = findings_for(small_game(replace=[(TRIGGERS, TRIGGERS.replace("true", "false"))]))
    assert f"at line {line_of(TRIGGERS)}" in finding.hint


def test_a_variant_is_told_in_its_own_language_how_to_switch_rules_on(compile_yaml):
    compiled = compile_yaml("options: {Use Triggers: false}\nrules: {Hello: {at: {after: round}, do: {message: Hi}}}")
    assert "Write `Use Triggers: true` under `options:`." in [each.hint for each in compiled.warnings]


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        ("{at: start of turn, do: {message: Hi}}", "{before: turn}"),
        ("{at: {after: round}, do: {place: {Spain: 1 infantry}}}", "place: {units: {"),
        ("{at: {after: round}, do: {remove: {Spain: 1 infantry}}}", "remove: {units: {"),
    ],
)
def test_a_rule_in_the_wrong_form_is_shown_the_right_one(rule, words, errors_of):
    assert words in errors_of(f"rules: {{Mine: {rule}}}")[0].hint
