"""`optional`, `once` on an action, and `declared_war_on`."""

import pytest

PEACE = """
        relationships:
          types: {War: war, Allied: allied, Peace: neutral}
          start: {Axis: {Allies: Peace}}
"""


def test_optional_entries_and_buttons_that_work_once(plays):
    plays(
        """
        rules:
          Gift: {optional: true, who: Red, at: {before: turn}, do: {pay: 5}}
          Loan: {optional: Easy money, who: Red, parts: [{at: {before: turn}, do: {pay: 100}}]}
        objectives: {Red: {Home: {optional: Easy money, pays: 20}}}
        options: {Bonds: true}
        actions:
          Bonds: {optional: true, by: Axis, once: true, tries: 3, chance: 3 in 6, do: {pay: 7}}
        """,
        """
        Nothing happens unticked:
          who: Red
          options: {Bonds: false}
          play: turn
          expect: {gained: 8, not_offered: Bonds}
        Each box brings its own entries:
          who: Red
          for_each: [{box: Gift, gain: 13}, {box: Easy money, gain: 128}]
          options: {$box: true}
          play: turn
          expect: {gained: $gain}
        A button is spent when it works, for that player only:
          who: Red
          dice: [6, 1]
          act: [Bonds, Bonds]
          expect: {gained: 7, not_offered: Bonds}
          then:
            - {who: Black, expect: {offered: Bonds}}
            - {who: Red, expect: {not_offered: Bonds}}
        """,
    )


def test_the_notes_name_the_box(compile_yaml):
    compiled = compile_yaml("rules: {Fog: {text: No peeking., optional: true}}")
    assert [(each.value, each.editable) for each in compiled.game.properties if each.name == "Fog"] == [("false", True)]
    assert any('"Fog" is ticked' in each.text for each in compiled.rulebook.entries)


def test_who_started_a_war(plays):
    plays(
        PEACE
        + """
        politics:
          Attack: {by: [Red, Blue], once: true, do: {relationship: {between: Red, and: Blue, become: War}}}
          Make up: {by: Red, do: {relationship: {and: Blue, become: Peace}}}
        actions: {Raid: {by: Black, do: {relationship: {between: Blue, and: Black, become: War}}}}
        objectives:
          Blue: {Victim: {pays: 3, when: {who: Axis, declared_war_on: Blue}}}
          Red: {Victim: {pays: 4, when: {who: Blue, declared_war_on: Axis}}}
        """,
        """
        Red strikes first:
          who: Red
          act: Attack
          expect: {declared_war_on: Blue}
          play: round
          then:
            - expect: {paid: {"Blue: Victim": 3, "Red: Victim": 0}}
            - {act: Make up, play: round, expect: {declared_war_on: Blue, not_offered: Attack}}
        Blue strikes first:
          who: Blue
          act: Attack
          play: {round: 2, after: turn, of: Blue}
          expect: {paid: {"Blue: Victim": 0, "Red: Victim": 4}}
        An effect counts for the player that the entry is about:
          who: Black
          act: Raid
          expect: [{declared_war_on: Blue}, {who: Blue, not: {declared_war_on: Black}}]
        """,
    )


@pytest.mark.parametrize(
    ("entry", "hint"),
    [
        ("do: {place: {units: {Ruby: 1 infantry}, until: {before: turn}}}", "`until` goes with"),
        ("until: {before: turn}, do: {pay: 1}", "under `do`"),
        ("do: {pay: 1, until: {before: turn}}", "`until` ends only"),
        ("do: {change: {units: infantry, for: Red, hit_points: 2}}", "`like`"),
        ("do: {change: {units: infantry, in: Ruby, move: 2}}", "givesMovement"),
        ("do: {change: {units: infantry, attack: +1}}", "the new value itself"),
        ("do: {give: 1d6 infantry}", "times: 1d6"),
        ("when: {round: {at_least: 2d6}}, do: {pay: 1}", "set_track"),
        ("when: {round: {option: Neutral Charge}}, do: {pay: 1}", "write options"),
    ],
)
def test_an_error_offers_the_nearest_thing(errors_of, entry, hint):
    [error] = errors_of(f"rules: {{R: {{who: Red, at: {{before: turn}}, {entry}}}}}")
    assert error.at.line == 3
    assert hint in error.hint
