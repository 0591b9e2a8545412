"""Helper units, boxes and unit limits in a maker's own variant, played in the engine."""

from pathlib import Path
from textwrap import dedent

import pytest

RULES = """
    tracks: {Unrest: {owner: Red}}
    turns:
      opening: [{phase: deploy, of: Red}]
    players: {Red: {in_hand: 1 infantry}}
    units:
      cart: {helper: true, move: 1}
      buoy: {helper: true}
      armour: {arrives_after: 1, options: {movementLimit: "1:total"}}
      factory: {options: {canProduceXUnits: 4}}
    setup:
      Red: {Rust: +1 cart}
    rules:
      Quarantine:
        at: {before: place, of: Red}
        when: {round: 2}
        do: {change: {units: factory, options: {unitPlacementRestrictions: Rust}}}
"""
TESTS = """
    Nothing is deployed in a box:
      who: Red
      start: deploy
      refused: {place: {Orders of Red: 1 infantry}}
      place: {Rust: 1 infantry}
    Nothing is built in a box, whatever a rule does to the unit:
      for_each: {round: [1, 2]}
      who: Red
      start: {round: $round, before: place}
      hand: 1 factory
      refused: {place: {Orders of Red: 1 factory}}
    A helper takes no land:
      who: Red
      start: combat move
      refused: {move: {units: 1 cart, from: Rust, to: Azure}}
      move: {units: 1 cart, from: Rust, to: Ruby}
    A helper blocks nobody:
      who: Red
      start: combat move
      units: {Blue: {Azure: 1 buoy}}
      move: {units: 1 armour, from: Rust, to: Azure}
      expect: {owners: Azure}
    A unit's stacking limit holds in moves and not in placing:
      who: Red
      start: noncombat move
      units: {Ruby: +1 armour}
      refused: {move: {units: 1 armour, from: Rust, to: Ruby}}
      then: {hand: 1 armour, place: {Ruby: 1 armour}}
    A factory builds as many as it says:
      who: Pink
      start: place
      hand: 5 infantry
      place: {Rose: 4 infantry}
      refused: {place: {Rose: 1 infantry}}
"""


@pytest.fixture
def builds_and_passes(compile_yaml, cli, installation, tmp_path):
    def check(rules, tests):
        assert compile_yaml(rules).warnings == []
        (tmp_path / "tests").mkdir()
        (tmp_path / "tests" / "rules.yaml").write_text(dedent(tests), encoding="utf-8")
        result = cli("test", tmp_path, "--jobs", 1)
        assert result.returncode == 0, result.stdout + result.stderr

    return check


def test_they_hold_in_the_engine(builds_and_passes):
    builds_and_passes(RULES, TESTS)


def test_the_box_of_a_track_is_barred_too(compile_yaml):
    game = compile_yaml("tracks: {Unrest: {owner: Red}}").game
    (factory,) = [each for each in game.attachments if each.attach_to == "factory"]
    assert [each.value for each in factory.options if each.name == "unitPlacementRestrictions"] == ["Unrest"]
    assert {each.name: each.value for each in game.properties}["Unit Placement Restrictions"] == "true"


NEUTRALS = """
    players: {Swiss: {optional: true}}
    territories: {Ruby: {owner: Swiss}}
    relationships:
      types: {War: war, Allied: allied, Friends: {is: allied, options: {canTakeOverOwnedTerritory: true}}}
      default: War
      start: {Red: {Pink: Allied, Swiss: Friends}}
    units: {cart: {helper: true, move: 1}}
"""
NEUTRAL_TESTS = """
    A helper enters a friendly neutral's land only once an army has taken it:
      who: Red
      start: noncombat move
      units: {Rust: "1 cart, 1 infantry"}
      refused: {move: &cart {units: 1 cart, from: Rust, to: Ruby}}
      move: {units: 1 infantry, from: Rust, to: Ruby}
      expect: {owners: Ruby}
      then: {start: {round: 2, before: noncombat move}, move: *cart}
    A helper passes through the land of an ally:
      who: Red
      relationships: {Swiss: Allied}
      start: noncombat move
      units: {Rust: 1 cart}
      move: *cart
      expect: {owners: {Swiss: Ruby}}
"""


def test_a_helper_takes_no_friendly_neutral(builds_and_passes):
    builds_and_passes(NEUTRALS, NEUTRAL_TESTS)


@pytest.mark.parametrize(
    ("effect", "reason"),
    [
        ("relationship: {between: Germans, and: Italians, become: Custodianship}", "players who never move"),
        ('change: {territories: Finland, options: {territoryEffect: ""}}', "a rule replaces its terrain"),
        ("transfer: {territories: Norway, to: Neutral_Axis}", "the land that they start with"),
    ],
)
def test_land_that_cannot_be_closed_to_a_helper_is_said_at_its_line(compile_yaml, effect, reason):
    rules = "units: {cart: {helper: true, move: 1}}\nrules: {Odd: {at: {before: round}, do: {%s}}}"
    [warning] = compile_yaml(rules % effect, base="global-1940").warnings
    assert (warning.code, warning.at.line) == ("loose-helper", 3)
    assert reason in warning.message


def test_a_reset_that_frees_ships_from_a_battle_is_said_at_its_line(compile_yaml):
    turns = """
        turns:
          phases: [purchase, politics, {phase: combat move, properties: {resetUnitStateAtStart: true}}, battle,
                   noncombat move, place, collect income]
    """
    assert compile_yaml(turns, base="global-1940").warnings == []
    [warning] = compile_yaml(turns + "    remove: {rules: [Ships beside a new enemy]}", base="global-1940").warnings
    assert "resetUnitStateAtStart" in warning.message
    assert (
        "resetUnitStateAtStart" in Path(warning.at.file).read_text(encoding="utf-8").splitlines()[warning.at.line - 1]
    )


def test_a_factory_size_that_would_change_bombing_is_said_at_its_line(compile_yaml):
    [warning] = compile_yaml("units: {factory: {options: {canProduceXUnits: 6}}}", base="classic").warnings
    assert (warning.code, warning.at.line) == ("factory-size", 3)
