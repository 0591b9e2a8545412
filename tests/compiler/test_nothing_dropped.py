"""What is written reaches the game, whatever else is written."""

import pytest

from triplea_gen.diagnostics.findings import Failed
from triplea_gen.pipeline import compile_variant


def test_sales_budgets_and_buyers_outlast_a_change_of_price_list(plays):
    plays(
        """
        resources: {allowance: {}}
        players: {Red: {money: 50, resources: {allowance: 7}}, Black: {money: 50}}
        budgets: {Red: allowance}
        units: {heavy: {like: tank, cost: 8, bought_by: []}, guard: {like: infantry, cost: 4, bought_by: Black}}
        price_lists: {war: [infantry, fighter]}
        rules:
          War economy: {who: [Red, Blue, Black], at: {after: setup}, do: [use_price_list: war]}
          Heavies: {who: Blue, at: {before: turn}, once: true, do: [sell: heavy, stop_selling: infantry]}
        """,
        """
        budget: {who: Red, refused: {buy: 3 infantry}, buy: 2 infantry, expect: {resources: {allowance: 1}}}
        sell: {who: Blue, play: {into: purchase}, expect: {prices: {heavy: 8, infantry: none, guard: none}}}
        others: {who: Black, buy: 5 infantry, expect: {prices: {heavy: none, infantry: 3, guard: 4}}}
        """,
    )


def test_sales_to_overlapping_players_all_count(plays):
    plays(
        """
        rules:
          Both: {who: Axis, at: {after: setup}, do: [stop_selling: tank]}
          One: {who: Red, at: {after: setup}, do: [stop_selling: [fighter, infantry], sell: fighter]}
        """,
        """
        red: {who: Red, expect: {prices: {tank: none, fighter: 10, infantry: none}}}
        black: {who: Black, expect: {prices: {tank: none, infantry: 3}}}
        """,
    )


def test_replace_takes_a_stack_of_any_size(plays):
    plays(
        "rules: {Up: {who: Black, at: {before: purchase}, do: [replace: {in: Kiel, units: infantry, with: tank}]}}",
        """
        all:
          for_each: {n: [1, 15, 16, 20, 300]}
          who: Black
          units: {Kiel: $n infantry}
          play: {into: purchase}
          expect: {units: {Kiel: $n tank}}
        """,
    )


def test_a_replace_that_must_be_capped_says_so(small_variant):
    text = (
        "rules: {All: {who: everyone, at: {after: setup}, do: [replace: {in: all land, units: all units, with: tank}]}}"
    )
    findings = compile_variant(small_variant(text)).scope.reader.findings
    assert [(each.code, each.at.line) for each in findings if "up_to" in each.hint] == [("rule-limit", 3)]


def test_messages_that_differ_in_punctuation_are_all_shown(plays):
    plays(
        """
        rules:
          News: {at: {before: round}, do: [message: Hello, message: "War!", message: "War?", message: "War."]}
          News War: {at: {before: round}, do: [message: Peace]}
        """,
        "t: {play: {into: purchase}, expect: {message: [Hello, 'War!', 'War?', 'War.', Peace]}}",
    )


@pytest.mark.parametrize(
    "text",
    [
        "supports: {a b: {from: tank, to: infantry}, a-b: {from: tank, to: fighter}}",
        "canals: {a b: {joins: all sea, held_from: Nice}, a-b: {joins: all sea, held_from: Rome}}",
    ],
)
def test_labels_that_would_share_an_attachment_are_a_fault(small_variant, text):
    with pytest.raises(Failed) as failure:
        compile_variant(small_variant(text))
    assert "name-clash" in [each.code for each in failure.value.findings]


def test_a_battleship_keeps_its_hit_points(plays):
    plays("summary: As the base", "t: {expect: {abilities: {battleship: {hit_points: 2}}}}")


def test_a_neutral_army_joins_whoever_its_player_names(plays):
    plays(
        """
        players: {Swiss: {optional: true, options: {captureUnitOnEnteringBy: {players: Axis}}}}
        relationships:
          types:
            War: war
            Pact: allied
            Friendly: {is: neutral, options: {canTakeOverOwnedTerritory: true, canMoveLandUnitsOverOwnedLand: true}}
          start: {Swiss: {Axis: Friendly}}
        territories: {Alps: {owner: Swiss}}
        setup: {Swiss: {Alps: 2 infantry}}
        """,
        """
        t:
          who: Red
          start: noncombat move
          move: {units: 1 infantry, from: Milan, to: Alps}
          expect: {units: {Alps: 3 infantry}}
        """,
    )
