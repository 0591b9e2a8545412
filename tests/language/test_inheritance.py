import re
from pathlib import Path

import pytest

from triplea_gen.system.data import VARIANTS


def units(compiled, owner, territory):
    found = {}
    for each in compiled.game.placements:
        if (each.owner, each.territory) == (owner, territory):
            found[each.unit] = found.get(each.unit, 0) + each.quantity
    return found


def option_of(compiled, target, option):
    return next(
        value for each in compiled.game.attachments if each.attach_to == target and (value := each.value(option))
    )


def on_sale(compiled, player):
    game = compiled.game
    frontier = next(each.frontier for each in game.player_production if each.player == player)
    names = [rule.name for each in game.production_frontiers if each.name == frontier for rule in each.rules]
    return {rule.results[0].name: rule.costs[0].quantity for rule in game.production_rules if rule.name in names}


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("3 tanks", {"armour": 3}),
        ("+2 inf, 1 tank", {"infantry": 4, "factory": 1, "armour": 1}),
        ("Infantry x 3, IC,", {"infantry": 3, "factory": 1}),
        ("none", {}),
    ],
)
def test_a_line_replaces_unless_it_starts_with_a_plus(compile_yaml, line, expected):
    compiled = compile_yaml(f"setup:\n  red:\n    Redburg: {line}")
    assert units(compiled, "Red", "Ruby") == expected
    assert units(compiled, "Red", "Rust") == {"armour": 1}


def test_the_order_is_base_removals_includes_then_the_file(compile_yaml):
    compiled = compile_yaml(
        """
        include: [./first.yaml, ./second.yaml]
        setup: {Red: {Ruby: +1 tank}}
        """,
        first_yaml="setup: {Red: {Ruby: +5 inf}}\nunits: {tank: {cost: 9}}",
        second_yaml="remove: {setup: {Red: [Ruby]}}\nunits: {armour: {cost: 4}}",
    )
    assert units(compiled, "Red", "Ruby") == {"infantry": 5, "armour": 1}
    assert on_sale(compiled, "Blue")["armour"] == 4


def test_a_mapping_merges_by_resolved_name_and_a_condition_is_replaced_whole(compile_yaml):
    compiled = compile_yaml(
        """
        territories: {Redburg: {value: 9}}
        objectives: {Pink: {Home: {when: {at_war_with: Blue}}}}
        """
    )
    assert (option_of(compiled, "Ruby", "production"), option_of(compiled, "Ruby", "victoryCity")) == ("9", "1")
    objective = next(each for each in compiled.game.attachments if each.name == "objectiveAttachment_Pink_Home")
    assert [(each.name, each.text) for each in objective.options] == [
        ("objectiveValue", "1"),
        ("atWarPlayers", "1:Blue"),
    ]


def test_an_absorbed_player_leaves_land_units_money_and_rules_to_its_heir(compile_yaml):
    compiled = compile_yaml("players: {Red: {absorbs: Pink}}")
    game = compiled.game
    assert [player.name for player in game.players] == ["Red", "Blue"]
    assert {each.territory for each in game.owners if each.player == "Red"} == {"Ruby", "Rust", "Rose"}
    assert units(compiled, "Red", "Rust") == {"armour": 1, "infantry": 1}
    assert [each.quantity for each in game.given_resources if each.player == "Red"] == [14]
    assert option_of(compiled, "Red", "directOwnershipTerritories") == "1:Rose"
    assert [step.name for step in game.steps if step.name.endswith("Purchase")] == ["redPurchase", "bluePurchase"]


def test_a_removed_thing_takes_its_set_up_borders_and_price_along(compile_yaml):
    compiled = compile_yaml(
        "remove: {units: [cruiser], territories: [Sea Zone 7], borders: {Rose: [Ruby]}}\nborders: {Rose: Rust}"
    )
    borders = {frozenset((each.first, each.second)) for each in compiled.game.connections}
    assert {name for pair in borders if "Ruby" in pair for name in pair} == {"Ruby", "Rust"}
    assert on_sale(compiled, "Red") == {"infantry": 3, "armour": 5, "factory": 15}


def test_a_stranded_rule_names_both_places(errors_of):
    (error,) = errors_of("remove: {territories: [Rose]}\nplayers: {Pink: {capital: Rust}}")
    assert (error.code, error.at.line) == ("stranded", 3)
    assert re.search(r"world\.yaml:\d+:\d+ still names it", error.message)


def test_a_new_unit_is_sold_only_to_its_buyers(compile_yaml):
    compiled = compile_yaml("units: {heavy: {like: tank, attack: 5, cost: 8, bought_by: East}}")
    assert on_sale(compiled, "Blue")["heavy"] == 8
    assert "heavy" not in on_sale(compiled, "Red")
    assert (option_of(compiled, "heavy", "attack"), option_of(compiled, "heavy", "movement")) == ("5", "2")


def test_scalars_stay_text(compile_yaml):
    compiled = compile_yaml(
        """
        version: 1.10
        territories: {NO: {value: 1}, 0102: {value: 1}}
        borders: {NO: [0102, Ruby]}
        """
    )
    assert compiled.game.version == "1.10"
    assert [each.name for each in compiled.game.territories][-2:] == ["NO", "0102"]


def test_a_bare_name_is_the_player_where_a_side_shares_it(compile_yaml):
    compiled = compile_yaml(
        """
        players: {Red: {side: Red}, Pink: {side: Red}}
        objectives:
          Blue:
            Player: {pays: 1, when: {who: Red, controls: Rust}}
            Side: {pays: 1, when: {who: {side: Red}, controls: Rust}}
        """
    )
    players = {each.name: each.value("players") for each in compiled.game.attachments}
    assert players["objectiveAttachment_Blue_Player"] == "Red"
    assert players["objectiveAttachment_Blue_Side"] == "Red:Pink"


@pytest.mark.parametrize(
    ("name", "expected"), [("Café de l'Été 2!", "cafe_de_l_ete_2"), ("World War II: 1941", "world_war_ii_1941")]
)
def test_the_id_comes_from_the_name(name, expected):
    from triplea_gen.system.file_names import id_from

    assert id_from(name) == expected


def test_names_and_text_keys_survive_a_rule_added_in_front(compile_yaml):
    victory = "victory: {after_round: 3, tie: East, tokens: {West: {Navy: {controls: Navy}}}}\n"
    rule = "  Gift: {who: Red, at: {after: place}, do: {message: Here you are.}}\n"
    before = compile_yaml(f"{victory}rules:\n{rule}")
    after = compile_yaml(f"{victory}rules:\n{rule.replace('Gift', 'Earlier')}{rule}")
    assert len(before.texts.notifications) == 4
    assert before.texts.notifications.items() < after.texts.notifications.items()
    assert before.texts.objectives == after.texts.objectives


def test_the_first_example_of_the_language_builds_as_it_was_published(compile_yaml):
    example = Path(__file__).with_name("first_example.yaml").read_text(encoding="utf-8")
    compiled = compile_yaml(example, base=None, **{"capital-purge_yaml": "format: 1"})
    assert units(compiled, "UK_Pacific", "37 Sea Zone") == {"battleship": 1}
    assert units(compiled, "British", "India") == {}
    assert [step.player for step in compiled.game.steps if step.delegate == "battle"][:3] == [
        "Germans",
        "UK_Pacific",
        "Japanese",
    ]


def test_explain_shows_where_each_value_came_from(cli):
    shown = cli("explain", VARIANTS / "grasshopper-3g40", "players", "uk pacific").stdout
    assert re.search(r"money: 27  # grasshopper-3g40/variant\.yaml:\d+", shown)
    assert re.search(r"side: \[Allies\]  # global-1940/players\.yaml:\d+", shown)


def test_a_player_left_out_of_the_order_loses_its_inherited_choices_with_a_warning(compile_yaml):
    order = "[Germans, Russians, Japanese, Americans, Chinese, British, Italians, French]"
    compiled = compile_yaml(f"name: T\nextends: global-1940\nturns: {{order: {order}}}", base=None)
    assert [(each.code, each.at.line, each.message) for each in compiled.warnings] == [
        ("no-turn", 3, "ANZAC never gets a turn")
    ]
    assert "ANZAC" not in {player for entry in compiled.rulebook.entries for player, _ in entry.actions}
