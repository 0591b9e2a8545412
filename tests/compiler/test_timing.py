"""A rule happens at its moment and in its turn, whoever is switched off and whether or not it rolls."""

import pytest

EVERYONE_OPTIONAL = (
    "players: {" + ", ".join(f"{p}: {{can_be_disabled: true}}" for p in ("Red", "Blue", "Black", "Green")) + "}"
)


def test_a_roll_at_set_up_happens_once(plays):
    plays(
        "rules: {Start: {who: Red, at: {after: setup}, do: [{chance: 3 in 6, pay: 100}]}}",
        """
        once: {who: Red, dice: 1, play: {into: purchase, round: 3}, expect: {money: 126}}
        lost: {who: Red, dice: 6, play: {into: purchase, round: 3}, expect: {money: 26}}
        before a jump: {who: Red, dice: 1, start: {round: 2, before: place}, expect: {money: 110}}
        odds: {who: Red, odds: {of: {play: {before: purchase}}, that: {money: 110}, are: 1 in 2, tries: 40}}
        """,
    )


@pytest.mark.parametrize("seats", ["", EVERYONE_OPTIONAL], ids=["fixed seats", "optional seats"])
@pytest.mark.parametrize("moment", ["after: setup", "before: round", "after: round"])
def test_a_roll_keeps_its_place_among_the_rules(plays, moment, seats):
    gains = 0 if moment == "after: round" else 18 if moment == "after: setup" else 9
    plays(
        f"""
        {seats}
        resources: {{visits: {{}}}}
        rules:
          First: {{who: Blue, at: {{{moment}}}, do: [set_treasury: 1, pay: {{amount: 1, resource: visits}}]}}
          Second: {{who: Blue, at: {{{moment}}}, do: [{{chance: 3 in 6, pay: 100}}]}}
          Third: {{who: Blue, at: {{{moment}}}, do: [charge: 50]}}
        """,
        f"""
        all play: {{who: Blue, dice: 1, play: {{rounds: 2}}, expect: {{money: {51 + gains}}}}}
        """
        + (
            f"""
        two are off:
          who: Blue
          switched_off: [Red, Green]
          dice: 1
          play: {{rounds: 2}}
          expect: {{money: {51 + gains}, resources: {{visits: {1 if moment == "after: setup" else 2}}}}}
        """
            if seats
            else ""
        ),
    )


def test_a_rounds_rules_outlast_any_player(plays):
    plays(
        """
        players: {Red: {can_be_disabled: true}, Green: {can_be_disabled: true}}
        rules:
          Each round: {who: Blue, at: {before: round}, do: [pay: 100]}
          Roll after round: {who: Black, at: {after: round}, do: [{chance: 5 in 6, pay: 100}]}
        """,
        """
        both fire:
          for_each: [{off: Red}, {off: Green}, {off: [Red, Green]}]
          switched_off: $off
          dice: 1
          play: {rounds: 2}
          expect: {money: {Blue: 228, Black: 220}}
        """,
    )


def test_a_turn_ends_without_its_second_economy(plays):
    plays(
        """
        players: {Black: {part_of: Red, can_be_disabled: true}}
        rules: {Bonus: {who: Red, at: {after: turn}, do: [pay: 100]}}
        """,
        "t: {who: Red, switched_off: Black, play: turn, expect: {money: 118}}",
    )


def test_set_up_happens_once_where_the_start_step_repeats(plays):
    plays(
        """
        turns: {opening: [{phase: start game, times: -1}]}
        rules: {Gift: {who: Red, at: {after: setup}, do: [pay: 100]}}
        """,
        "t: {who: Red, expect: {money: 110}, play: {rounds: 2}, then: {expect: {money: 126}}}",
    )
