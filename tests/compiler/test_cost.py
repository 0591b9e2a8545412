"""The compiler keeps games small and quick by itself, and says so where it cannot."""

import pytest

from triplea_gen.compiler.cost import costs_of
from triplea_gen.pipeline import compile_variant


def on_global(tmp_path, text):
    (tmp_path / "variant.yaml").write_text(f"name: Case\nextends: global-1940\n{text}", encoding="utf-8")
    return compile_variant(tmp_path / "variant.yaml")


def conditions_in_front(compiled, label):
    """The conditions that the engine tests whenever the rule is tried."""
    named = {each.name: each for each in compiled.game.attachments}
    (entry,) = (each for each in compiled.rulebook.entries if each.label == label)
    found, waiting = set(), list(entry.triggers)
    while waiting:
        parts = set((named[waiting.pop()].value("conditions") or "").split(":")) - found - {""}
        found |= parts
        waiting += parts
    return found


def test_replacing_every_french_unit_takes_few_attachments(tmp_path):
    swap = "{in: {originally: French}, units: all units, to: Neutral_Axis}"
    compiled = on_global(
        tmp_path, f"rules: {{Defection: {{who: French, when: {{round: 2}}, do: {{replace: {swap}}}}}}}"
    )
    assert len(compiled.game.attachments) <= 2200
    assert [(each.code, each.at.line) for each in compiled.warnings] == [("rule-limit", 3)]


@pytest.mark.parametrize("swap", ["to: Green", "to: Green, with: tank"])
def test_a_new_owner_gets_every_unit_of_every_type(plays, swap):
    after = "$n infantry, 3 tank" if swap == "to: Green" else "$all tank"
    effect = f"replace: {{in: Kiel, units: [infantry, tank], {swap}}}"
    plays(
        f"rules: {{Up: {{who: Black, at: {{before: purchase}}, do: [{effect}]}}}}",
        f"""
        all:
          for_each: [{{n: 1, all: 4}}, {{n: 14, all: 17}}, {{n: 53, all: 56}}, {{n: 1100, all: 1103}}]
          who: Black
          units: {{Kiel: "$n infantry, 3 tank"}}
          play: {{into: purchase}}
          expect: {{units: {{Black: {{Kiel: none}}, Green: {{Kiel: "{after}"}}}}}}
        """,
    )


def test_costly_tests_stand_behind_cheap_ones(tmp_path):
    compiled = on_global(
        tmp_path,
        """rules:
  Rich: {who: Axis, when: {territory_value: {at_least: 144}}, do: {message: Rich.}}
  Strong: {who: Germans, when: {has_units: {at_least: 90, by: attack, of: land units, in: Poland}}, do: {pay: 1}}
""",
    )
    assert len(conditions_in_front(compiled, "Rich")) < 15
    assert len(conditions_in_front(compiled, "Strong")) < 5


def test_a_long_supply_line_is_reported_at_its_rule(tmp_path):
    text = """supply: {{Roads: {{sources: Germany, range: {}}}}}
rules:
  Far: {{who: Germans, at: {{before: purchase}}, when: {{supplied: Amur}}, do: {{pay: 1}}}}
"""
    compiled = on_global(tmp_path, text.format(60))
    assert [(each.code, each.at.line) for each in compiled.warnings] == [("slow-rule", 5)]
    assert costs_of(compiled.game, compiled.rulebook.entries)[0].entry.label == "Far"
    assert not [each for each in on_global(tmp_path, text.format(12)).warnings if each.code == "slow-rule"]


def test_a_rule_costs_something_at_steps_where_it_is_not_tried(tmp_path):
    compiled = on_global(tmp_path, "rules: {Gift: {who: Germans, at: {before: purchase}, do: {pay: 1}}}")
    gift = [each for each in compiled.rulebook.entries if each.label == "Gift"]
    (before,) = costs_of(compiled.game, gift)
    compiled.game.steps.append(compiled.game.steps[-1])
    (after,) = costs_of(compiled.game, gift)
    assert after.tries == before.tries and after.round_seconds > before.round_seconds


def test_a_run_of_tests_for_foreign_land_still_sees_each_conquest(plays):
    steps = """[
        {if: {controls: Paris}, transfer: {territories: Lyon, to: Red}},
        {if: {controls: Lyon}, transfer: {territories: Nice, to: Red}},
        {if: {controls: Cork}, pay: 1},
        {if: {controls: Dublin}, transfer: {territories: Cork, to: Red}}]"""
    plays(
        f"rules: {{Dominoes: {{who: Red, at: {{before: purchase}}, do: {steps}}}}}",
        """
        none:
          who: Red
          play: {into: purchase}
          expect: {owners: {Blue: [Lyon, Nice], Green: Cork}}
        the first brings on the second:
          who: Red
          owners: {Red: Paris}
          play: {into: purchase}
          expect: {owners: {Red: [Lyon, Nice], Green: Cork}}
        the last:
          who: Red
          owners: {Red: Dublin}
          play: {into: purchase}
          expect: {owners: {Blue: [Lyon, Nice], Red: Cork}}
        """,
    )


def test_a_run_of_tests_for_part_of_a_region_sees_every_way_to_hold_enough(plays):
    pairs = ("Paris, Lyon", "Lyon, Nice", "Paris, Nice")
    steps = """[
        {if: {controls: {at_least: 3, of: [Kiel, Paris, Lyon, Nice]}}, pay: 1},
        {if: {controls: [Rome, Dublin]}, pay: 10},
        {if: {controls: [Kiel, Cork]}, pay: 100},
        {if: {controls: Alps}, pay: 1000}]""".replace("{if: {", "{if: {who: {allies_of: Red}, ")
    cases = [f"{{land: [{pair}], total: 11}}" for pair in pairs] + ["{land: [Nice], total: 10}"]
    plays(
        f"rules: {{Tribute: {{who: Red, at: {{before: purchase}}, do: {steps}}}}}",
        f"""
        with an ally's conquests:
          for_each: [{", ".join(cases)}, {{land: [Dublin], total: 20}}]
          who: Red
          owners: {{Black: $land}}
          play: {{into: purchase}}
          expect: {{money: $total}}
        """,
    )


# Red starts with infantry in Rome and Milan, so the tests for those come out of a long run's guard if they may.
EVERY_PLACE = "[Turin, Bonn, Lyon, Nice, Cork, Alps, Kiel, Paris, Dublin, North Sea, South Sea, Box, Rome, Milan]"


@pytest.mark.parametrize(
    ("effect", "in_bonn", "in_rome"),
    [
        ("place: {units: {Bonn: 1 fighter}}", "3 fighter", "2 infantry, 1 tank, 1 factory"),
        # Turin comes first. By then Rome's infantry are gone, so Rome brings no fighter.
        ("place: {units: {Bonn: 1 fighter}}, remove: {units: {Rome: all infantry}}", "2 fighter", "1 tank, 1 factory"),
    ],
)
def test_rare_tests_go_last_only_where_the_order_does_not_matter(plays, effect, in_bonn, in_rome):
    step = f"{{for_each: {{place: {EVERY_PLACE}}}, if: {{has_units: {{of: infantry, in: $place}}}}, {effect}}}"
    plays(
        f"territories: {{Box: {{new: true}}}}\nrules: {{Levy: {{who: Red, at: {{before: purchase}}, do: [{step}]}}}}",
        f"""
        with infantry where there was none:
          who: Red
          units: {{Red: {{Turin: 1 infantry}}}}
          play: {{into: purchase}}
          expect: {{units: {{Red: {{Bonn: {in_bonn}, Rome: "{in_rome}"}}}}}}
        """,
    )


def test_a_rule_that_makes_no_allies_is_not_followed_by_a_look_at_allied_land(tmp_path):
    def looks_after(relationship):
        change = f"{{relationship: {{and: Dutch, become: {relationship}}}}}"
        compiled = on_global(tmp_path, f"rules: {{Turn: {{who: Germans, at: {{before: purchase}}, do: {change}}}}}")
        (entry,) = (each for each in compiled.rulebook.entries if each.label == "Turn")
        return len(entry.helpers)

    assert looks_after("War") < looks_after("Allied")


def test_only_busy_triggers_stand_where_the_engine_looks_first(small_variant):
    swap = "{for: everyone, in: everywhere, units: [infantry, fighter], with: tank, up_to: 15}"
    rules = f"""rules:
      Rare: {{who: Red, at: {{before: purchase}}, when: {{controls: Paris}}, do: {{replace: {swap}}}}}
      Usual: {{who: Red, at: {{before: purchase}}, when: {{controls: Rome}}, do: {{if: {{controls: Kiel}}, pay: 1}}}}"""
    game = compile_variant(small_variant(rules)).game
    first = [each.name for each in game.attachments if each.attach_to == "Red" and each.name != "techAttachment"]
    assert {name.removeprefix("triggerAttachment_rule_") for name in first} == {"Rare", "Usual", "Usual__1"}
