import pytest


@pytest.mark.parametrize(
    ("section", "entry", "opening"),
    [
        ("rules", "when: {round: 3}, do: {message: Hi}", "As soon as it is round 3"),
        ("rules", "parts: [{when: {round: 3}, do: {message: Hi}}]", "As soon as it is round 3"),
        ("rules", "do: {message: Hi}", "Once in the game"),
        ("actions", "by: Germans, when: {round: 3}, do: {pay: 1}", "Germans may choose this, if it is round 3:"),
    ],
)
def test_the_box_of_a_rule_with_no_text_has_a_sentence_of_its_own(section, entry, opening, compile_yaml):
    compiled = compile_yaml(f"{section}: {{Extra: {{optional: true, {entry}}}}}", base="classic")
    (text,) = (each.text for each in compiled.rulebook.entries if each.label == "Extra")
    assert text.startswith(opening) and text.count("Extra") == 1
    assert text.endswith('Optional: it applies only if "Extra" is ticked before the game.')
