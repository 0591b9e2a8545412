"""Words that each worked alone, and went wrong together."""

import pytest

from triplea_gen.formats.render import map_files
from triplea_gen.pipeline import compile_variant


def test_else_happens_though_the_other_arm_comes_to_nothing(plays):
    plays(
        """
        rules:
          Levy:
            who: Red
            at: {before: purchase}
            do: {if: {round: 2}, place: {units: {Turin: 0 tank}}, else: {pay: 5}}
        """,
        "t: {who: Red, play: {into: purchase}, expect: {gained: 5}}",
    )


def test_else_is_the_opposite_of_a_denied_raw_condition(plays):
    plays(
        """
        attachments: {players: {Red: {conditionAttachment_first: {rounds: "1"}}}}
        rules:
          Toll:
            who: Red
            at: {before: purchase}
            do: {if: {not: {raw: conditionAttachment_first}}, pay: 1, else: {pay: 20}}
        """,
        """
        it holds: {who: Red, play: {into: purchase}, expect: {gained: 20}}
        it does not: {who: Red, start: {round: 2}, play: {into: purchase}, expect: {gained: 1}}
        """,
    )


def test_units_given_after_placing_wait_for_the_next_place_step(plays):
    plays(
        """
        options: {Unplaced units live when not placed: false}
        rules:
          Reserves: {who: Red, at: {after: place}, do: {give: 2 tank}}
        """,
        "t: {who: Red, hand: 1 tank, play: {into: collect income}, expect: {hand: 2 tank}}",
    )


def test_both_ends_of_a_supply_line_may_lie_outside_its_way(plays):
    plays(
        """
        territories:
          Depot: {new: true, owner: Red}
          Road: {new: true, owner: Red}
          Front: {new: true, owner: Red}
        borders: {Road: [Depot, Front]}
        supply: {Carts: {sources: Depot, over: Road}}
        rules:
          Fed: {who: Red, at: {before: purchase}, when: {supplied: Front}, do: {pay: 5}}
        """,
        """
        open: {who: Red, play: {into: purchase}, expect: {gained: 5}}
        cut: {who: Red, owners: {Blue: Road}, play: {into: purchase}, expect: {gained: 0}}
        """,
    )


def test_a_repeated_sale_reaches_a_player_with_a_budget(plays):
    plays(
        """
        resources: {allowance: {}}
        budgets: {Red: allowance}
        rules:
          Ban: {who: Red, at: {before: purchase}, do: {times: 2, stop_selling: tank}}
        """,
        "t: {who: Red, play: {into: purchase}, expect: {prices: {tank: none}}}",
    )


def test_a_player_with_no_price_list_can_be_given_one(plays):
    plays(
        """
        price_lists: {production: [infantry], wartime: [tank]}
        players: {Red: {price_list: []}}
        rules:
          Arms: {who: Red, at: {before: purchase}, do: {use_price_list: wartime}}
        """,
        "t: {who: Red, play: {into: purchase}, expect: {prices: {tank: 6, infantry: none}}}",
    )


def test_a_condition_that_keeps_its_name_remembers_what_an_earlier_rule_did(plays):
    plays(
        """
        conditions: {conditionAttachment_climbed: {who: Red, has_ever: {controls: Alps}}}
        rules:
          Up: {at: {before: purchase, of: Red}, do: {transfer: {territories: Alps, to: Red}}}
          Down: {at: {before: purchase, of: Red}, do: {transfer: {territories: Alps, to: Blue}}}
          Fame: {who: Red, at: {before: purchase}, when: {is: conditionAttachment_climbed}, do: {pay: 5}}
        """,
        "t: {who: Red, play: {into: purchase}, expect: {gained: 5}}",
    )


def test_a_roll_in_a_hidden_seat_goes_with_a_player_that_is_switched_off(small_variant):
    text = """
        players:
          Red: {can_be_disabled: true}
          Fate: {new: true, optional: true, hidden: true, played_by: DoesNothing}
        rules:
          Luck: {who: [Red, Blue], at: {before: place}, do: {chance: 1 in 2, pay: 5}}
        """
    game = compile_variant(small_variant(text)).game

    moments = {each.text for attachment in game.attachments for each in attachment.options if each.name == "when"}
    assert {step.player for step in game.steps if f"before:{step.name}" in moments} == {"Red", "Fate"}


def test_a_copy_of_a_unit_gets_a_changed_defence_only_once(small_variant):
    parent = "rules: {Dig: {at: {after: setup}, do: {change: {units: infantry, for: Red, defense: 3}}}}"
    game = compile_variant(small_variant("units: {guard: {like: infantry, defense: 1, cost: 2}}", parent=parent)).game

    supports = [each for each in game.attachments if each.kind == "UnitSupportAttachment"]
    bonuses = sorted((each.attach_to, each.value("unitType"), each.value("bonus")) for each in supports)
    assert bonuses == [("guard", "guard", "2"), ("infantry", "infantry", "1")]


def test_an_heir_keeps_its_own_relationships_over_a_game_file(small_variant, tmp_path):
    text = "relationships: {types: {War: war, Allied: allied, Peace: neutral}, start: {Red: {Blue: Peace}}}"
    base = compile_variant(small_variant(text))
    (game_file := tmp_path / "base.xml").write_bytes(map_files([base])[base.xml_path])

    game = compile_variant(small_variant("players: {Red: {absorbs: Black}}", base=game_file)).game

    assert [each.type for each in game.relationships if {each.first, each.second} == {"Red", "Blue"}] == ["Peace"]


def test_a_repeated_attachment_is_named_after_its_label_unless_it_inherits_a_name(small_variant):
    parent = 'attachments: {repeated: {Early: {name: conditionAttachment_early, player: Red, options: {rounds: "1"}}}}'
    text = """
        attachments:
          repeated:
            Early: {player: Blue}
            conditionAttachment_late: {player: Red, options: {rounds: "9"}}
        """
    game = compile_variant(small_variant(text, parent=parent)).game

    holders = {each.name: each.attach_to for each in game.attachments if each.value("rounds")}
    assert holders == {"conditionAttachment_early": "Blue", "conditionAttachment_late": "Red"}


def test_two_players_that_are_both_in_between_both_declare_the_war(plays):
    plays(
        """
        relationships: {types: {War: war, Allied: allied}, start: {Axis: {Axis: Allied}}, default: War}
        rules: {Split: {at: {before: round}, do: {relationship: {between: Axis, and: Axis, become: War}}}}
        conditions:
          conditionAttachment_red: {who: Red, declared_war_on: Black}
          conditionAttachment_black: {who: Black, declared_war_on: Red}
        """,
        "t: {play: round, expect: [{who: Red, declared_war_on: Black}, {who: Black, declared_war_on: Red}]}",
    )


@pytest.mark.parametrize("opening", ["use_price_list: production", "sell: tank"])
def test_a_new_price_reaches_a_player_who_is_given_its_price_list_later(plays, opening):
    plays(
        f"""
        price_lists: {{production: [infantry, tank]}}
        players: {{Green: {{price_list: []}}}}
        rules:
          Sale: {{at: {{after: setup}}, do: {{change: {{units: tank, cost: 4}}}}}}
          Shop: {{who: Green, at: {{before: turn}}, do: {{{opening}}}}}
        """,
        "t: {who: Green, play: {into: purchase}, expect: {prices: {tank: 4}}}",
    )


def test_if_now_sees_the_change_before_it(plays):
    plays(
        """
        relationships: {types: {War: war, Allied: allied, Peace: neutral}, start: {Axis: {Allies: War}}}
        rules:
          Thaw:
            who: Red
            at: {before: turn}
            do:
              - relationship: {and: Blue, become: Peace, if_now: War}
              - relationship: {and: Blue, become: Allied, if_now: Peace}
        """,
        "t: {who: Red, start: {before: turn}, play: turn, expect: {allied_with: Blue}}",
    )
