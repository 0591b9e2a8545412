"""What the engine cannot do as written is said at its line, and nothing is said where it can."""

import pytest

from fixtures.plays import FOUR_POWERS
from triplea_gen.formats.render import map_files
from triplea_gen.pipeline import compile_variant

TAKE = "transfer: {territories: Lyon, to: Red, captured: true}"
SECOND_ECONOMY = "players: {Colony: {new: true, side: Allies, capital: Nice, part_of: Blue, covers: Nice}}"


def warnings_of(variant):
    return [(each.at.line, each.message) for each in compile_variant(variant).warnings if each.code == "rule-limit"]


@pytest.mark.parametrize(
    ("rule", "rest", "words"),
    [
        (f"at: {{after: battle}}, do: {{{TAKE}}}", "", "stops with an error"),
        (f"at: {{after: turn, of: Green}}, do: {{{TAKE}}}", "", "stops with an error"),
        (f"when: {{round: 2}}, do: {{{TAKE}}}", "", "stops with an error"),
        ("at: {before: round}, do: {transfer: {territories: Bonn, to: Red, captured: true}}", "", "only from an enemy"),
        (
            "at: {before: round}, do: {transfer: {territories: Lyon, from: Black, to: Red, captured: true}}",
            "",
            "only from an enemy",
        ),
        ("at: {before: round}, do: {hand_over: {for: Blue, to: Red, in: Paris}}", "", "always at war with Blue"),
        (
            "at: {before: round}, do: {hand_over: {for: Red, to: Black, in: Alps}}",
            "setup: {Red: {Alps: 1 tank}}",
            "units in Alps keep their owner",
        ),
        ("who: [Red, Colony], at: {before: turn}, do: {pay: 1}", SECOND_ECONOMY, "within the turn of Blue"),
    ],
)
def test_a_limit_is_said_at_its_line(small_variant, rule, rest, words):
    [(line, message)] = warnings_of(small_variant(f"rules: {{Rule: {{{rule}}}}}\n{rest}"))

    assert line == 3
    assert words in message


@pytest.mark.parametrize(
    ("rule", "rest"),
    [
        (f"at: {{before: combat move}}, do: {{{TAKE}}}", ""),
        (f"at: {{after: battle}}, do: {{{TAKE}}}", "engine: current"),
        (f"at: {{after: battle, of: Black}}, do: {{{TAKE}}}", ""),
        ("at: {after: battle}, do: {transfer: {territories: Paris, to: Red, captured: true}}", ""),
        ("at: {before: round}, do: {hand_over: {for: Red, to: Black, in: [Rome, Lyon]}}", ""),
        ("who: [Blue, Colony], at: {before: turn}, do: {pay: 1}", SECOND_ECONOMY),
    ],
)
def test_nothing_is_said_where_the_engine_can_do_it(small_variant, rule, rest):
    assert not warnings_of(small_variant(f"rules: {{Rule: {{{rule}}}}}\n{rest}"))


def test_a_player_amid_anothers_steps_in_a_game_file_has_its_turn(small_variant, plays, tmp_path):
    base = compile_variant(small_variant("turns: {closing: [{phase: purchase, of: Black}]}", base=FOUR_POWERS))
    (game_file := tmp_path / "base.xml").write_bytes(map_files([base])[base.xml_path])

    plays(
        "rules: {Aid: {at: {before: turn, of: [Red, Green]}, do: {pay: {for: Green, amount: 5}}}}",
        "t: {who: Green, start: {before: round}, play: {into: purchase}, expect: {gained: 10}}",
        base=game_file,
    )


def test_a_turn_amid_anothers_steps_ends_after_its_second_economy(small_variant, plays, tmp_path):
    base = compile_variant(small_variant("turns: {closing: [{phase: purchase, of: Black}]}", base=FOUR_POWERS))
    (game_file := tmp_path / "base.xml").write_bytes(map_files([base])[base.xml_path])

    plays(
        """
        players: {Colony: {side: Allies, capital: Alps, part_of: Green, covers: Alps}}
        territories: {Alps: {owner: Colony}}
        rules: {Tax: {at: {after: turn, of: Green}, do: {set_treasury: {for: Colony, amount: 7}}}}
        """,
        "t: {who: Red, play: {round: 2, into: purchase}, expect: {money: {Colony: 7}}}",
        base=game_file,
    )


WAR_AND_PEACE = """\
relationships: {types: {War: war, Peace: neutral, Allied: allied}, start: {Axis: {Axis: Allied}}, default: Peace}
politics:
  Attack: {by: Red, do: {relationship: {and: Blue, become: War}}}
  Relent: {by: %s, when: %s, do: {relationship: {between: Red, and: Blue, become: Peace}}}
"""


@pytest.mark.parametrize(
    ("remembered", "peacemaker", "terms", "is_missed"),
    [
        ("has_ever: {at_war_with: Blue}", "Red", "{round: 1}", True),
        ("has_ever: {at_war_with: Allies, round: 2}", "Red", "{round: 2}", True),
        ("has_ever: {not: {at_war_with: Allies}}", "Red", "{round: 2}", True),
        ("declared_war_on: Blue", "Red", "{at_war_with: Blue}", True),
        ("declared_war_on: Blue", "Blue", "{round: 1}", False),
        ("has_ever: {at_war_with: Blue}", "Red", "{allied_with: Blue}", False),
        ("has_ever: {at_war_with: Green}", "Red", "{round: 1}", False),
        ("has_ever: {allied_with: Blue}", "Red", "{round: 1}", False),
        ("at_war_with: Blue", "Red", "{round: 1}", False),
    ],
)
def test_a_war_that_one_politics_step_can_begin_and_end_is_said_to_be_missed(
    small_variant, remembered, peacemaker, terms, is_missed
):
    rule = f"rules: {{Rule: {{who: Red, when: {{{remembered}}}, do: {{pay: 1}}}}}}\n"

    warnings = warnings_of(small_variant(rule + WAR_AND_PEACE % (peacemaker, terms)))

    assert [(line, "same politics step" in message) for line, message in warnings] == ([(3, True)] if is_missed else [])


@pytest.mark.parametrize(("bidder", "is_skipped"), [("Red", True), ("Blue", False)])
def test_a_deployment_that_waits_on_a_bid_is_said_to(small_variant, bidder, is_skipped):
    warnings = warnings_of(small_variant(f"turns: {{bids: {bidder}, opening: [{{phase: deploy, of: Red}}]}}"))

    assert warnings == ([(3, "the engine skips this step whenever Red bid nothing")] if is_skipped else [])
