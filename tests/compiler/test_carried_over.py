"""What `absorbs`, `like`, groups and XML bases must carry along."""

from dataclasses import replace

import pytest

from triplea_gen.checks.run import check_game
from triplea_gen.describe.compare.games import compare_games
from triplea_gen.diagnostics.findings import Failed, Findings, Impact
from triplea_gen.formats.render import map_files
from triplea_gen.pipeline import compile_variant


def warnings_of(file):
    return [(each.code, each.at.line) for each in compile_variant(file).scope.reader.findings]


def test_a_rule_for_each_of_two_players_is_not_doubled_for_their_heir(plays):
    plays(
        "players: {Red: {absorbs: Black}}",
        "once: {who: Red, play: {into: purchase}, expect: {money: 23}}",
        parent="rules: {Aid: {for_each: {power: [Red, Black]}, who: $power, at: {before: purchase}, do: {pay: 3}}}",
    )


def test_an_heir_gets_all_that_the_absorbed_player_had(plays):
    plays(
        "players: {Red: {absorbs: Black}}",
        """
        holdings: {who: Red, expect: {hand: "1 tank, 2 infantry", resources: {oil: 3}, has_tech: jetPower}}
        objectives: {who: Red, start: collect income, play: turn, expect: {gained: 22}}
        tokens and points: {who: Red, owners: [Nice, Alps], play: turn, expect: {score: 4}}
        """,
        parent="""
        resources: {oil: {}}
        players:
          Red: {in_hand: 1 tank, resources: {oil: 1}}
          Black: {in_hand: 2 infantry, resources: {oil: 2}, options: {jetPower: true}}
        objectives: {Red: {Home: {pays: 5, when: {controls: Milan}}}, Black: {Home: {pays: 4, when: {controls: Bonn}}}}
        victory:
          tokens: {Red: {Prize: {controls: Alps}}, Black: {Prize: {controls: Nice}}}
          points: {Red: {Port: {controls: Rome}}, Black: {Port: {controls: Kiel}}}
        """,
    )


def test_a_copy_of_a_unit_fares_as_its_model_does(plays):
    plays(
        "units: {guards: {like: infantry}, heavy: {like: tank}, militia: {like: infantry}}\n"
        "supports: {Elite: {from: fighter, to: {in: infantry, except: militia}, bonus: 3}}",
        """
        supported:
          for_each: {foot: [infantry, guards], gun: [tank, heavy]}
          who: Red
          units: {Red: {Turin: "1 $foot, 1 $gun"}, Blue: {Nice: 2 infantry}}
          dice: {Red: 2, others: 6}
          choose: {retreat_after: 1}
          move: {units: "1 $foot, 1 $gun", from: Turin, to: Nice}
          play: battle
          expect: {controls: Nice}
        terrain: {who: Red, units: {Milan: 1 heavy}, refused: {move: {units: 1 heavy, from: Milan, to: Alps}}}
        groups and changes:
          who: Red
          units: {Turin: 1 guards}
          expect: {has_units: {of: foot, in: Turin}, abilities: {heavy: {move: 3}}}
        """,
        parent="""
        supports: {Cover: {from: tank, to: infantry}}
        terrain: {peaks: {options: {unitsNotAllowed: tank}}}
        territories: {Alps: {terrain: peaks, owner: Red}}
        unit_groups: {foot: [infantry]}
        rules: {Roads: {at: {after: setup}, do: {change: {units: tank, options: {movement: 3}}}}}
        """,
    )


def test_a_group_works_wherever_units_are_named(plays):
    plays(
        """
        remove: {setup: {Blue: {Paris: land units}}}
        price_lists: {production: [land units, warships]}
        rules:
          Disband: {who: Red, at: {after: setup}, do: [remove: {units: {Rome: all land units}}, stop_selling: warships]}
          Raze: {who: Green, at: {after: setup}, do: [remove: {units: {Dublin: all units}}]}
        """,
        """
        t:
          who: Red
          expect:
            units: {Red: {Rome: 1 factory}, Blue: {Paris: 1 factory}, Green: {Dublin: none}}
            prices: {tank: 6, battleship: none}
        """,
    )


def test_a_number_of_a_group_is_a_fault_that_says_why(small_variant):
    with pytest.raises(Failed) as failure:
        compile_variant(small_variant("setup: {Red: {Rome: 2 land units}}"))
    assert "is a group" in next(iter(failure.value.findings)).message


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (
            "rules: {R: {for_each: {p: {players: {in: Red, except: Red}}}, at: {after: setup}, do: {win: $p}}}",
            "empty-loop",
        ),
        ('rules: {" ": {who: Red, at: {after: setup}, do: {pay: 1}}}', "missing-value"),
    ],
)
def test_what_would_vanish_is_said_at_its_line(small_variant, text, code):
    assert warnings_of(small_variant(text)) == [(code, 3)]


def test_a_new_opening_keeps_the_start_step_and_says_that_bids_go(small_variant, tmp_path):
    built = compile_variant(small_variant("turns: {bids: [Red]}"))
    base = tmp_path / "base.xml"
    base.write_bytes(map_files([built])[str(built.xml_path)])
    file = small_variant("turns: {opening: [{phase: purchase, of: Red, label: prewar}]}", base=base)
    assert [step.name for step in compile_variant(file).game.steps[:2]] == ["gameInitDelegate", "redPrewarPurchase"]
    assert warnings_of(file) == [("stranded", 3)]


def findings_in(game):
    findings = Findings("current")
    check_game(game, findings)
    return [(each.code, each.effect) for each in findings]


def test_a_terrain_is_named_only_after_the_territories_have_it(small_variant):
    text = """
    engine: current
    terrain: {swamp: {}}
    territories: {Turin: {terrain: swamp}}
    units: {tank: {options: {unitPlacementRestrictions: swamp}}}
    """
    game = compile_variant(small_variant(text)).game
    early = replace(game, attachments=sorted(game.attachments, key=lambda each: each.kind != "UnitAttachment"))
    assert findings_in(game) == []
    assert findings_in(early) == [("used-too-early", Impact.REFUSED)]
    assert [each.message for each in compare_games(game, early)] == [
        "tank: the terrain swamp in unitPlacementRestrictions stops the game from loading"
    ]


@pytest.mark.parametrize(
    ("text", "finding"),
    [
        (
            "options: {WW2V3 Tech Model: true, Tech Development: true}\nturns: {phases: [research, collect income]}",
            ("no-tech-tokens", Impact.CRASH),
        ),
        (
            """
            relationships: {types: {War: war, Peace: neutral, Pact: allied}}
            setup: {Green: {Dublin: 1 fighter}}
            politics: {Truce: {by: Red, do: {relationship: {and: Green, become: Peace}}}}
            """,
            ("never-offered", Impact.SUSPECT),
        ),
    ],
)
def test_dead_ends_are_found(small_variant, text, finding):
    try:
        found = findings_in(compile_variant(small_variant(text)).game)
    except Failed as failure:
        found = [(each.code, each.effect) for each in failure.findings]
    assert finding in found
