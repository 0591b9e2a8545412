"""A rule with no `text` is worded from its effects."""

import pytest


@pytest.mark.parametrize(
    ("effect", "words"),
    [
        ("{change: {units: infantry, for: Red, in: Rust, attack: 3}}", "infantry of Red attack at 3 in Rust"),
        ("{price: {infantry: 2}, until: {before: turn}}", "cost 2 PUs for Red, until the start of the next turn"),
        ("{pay: 2d6}", "gains 2d6 PUs"),
        ("{pay: {track: Bid}}", "as many PUs as the number on the track Bid"),
        ("{times: d3, give: 1 infantry}", "d3 times over"),
        ("{draw: {deck: [pay: 1, pay: 2]}}", "none twice (Red gains 1 PU; or Red gains 2 PUs)"),
        ("{if: {declared_war_on: Blue}, pay: 1}", "Red has declared war on Blue"),
    ],
)
def test_the_notes_say_what_it_does(compile_yaml, effect, words):
    rule = f"{{who: Red, at: {{after: place}}, do: {effect}}}"
    compiled = compile_yaml(f"tracks: {{Bid: {{owner: Red}}}}\nrules: {{R: {rule}}}")
    [text] = [entry.text for entry in compiled.rulebook.entries if entry.label == "R"]
    assert words in text
