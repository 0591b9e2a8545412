"""Helper units, boxes and unit limits in a maker's own variant, played in the engine."""

from textwrap import dedent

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


def test_they_hold_in_the_engine(compile_yaml, cli, installation, tmp_path):
    assert compile_yaml(RULES).warnings == []
    (tmp_path / "tests").mkdir()
    (tmp_path / "tests" / "rules.yaml").write_text(dedent(TESTS), encoding="utf-8")
    result = cli("test", tmp_path, "--jobs", 1)
    assert result.returncode == 0, result.stdout + result.stderr


def test_the_box_of_a_track_is_barred_too(compile_yaml):
    game = compile_yaml("tracks: {Unrest: {owner: Red}}").game
    (factory,) = [each for each in game.attachments if each.attach_to == "factory"]
    assert [each.value for each in factory.options if each.name == "unitPlacementRestrictions"] == ["Unrest"]
    assert {each.name: each.value for each in game.properties}["Unit Placement Restrictions"] == "true"


def test_a_helper_that_could_annex_a_friendly_neutral_is_said_at_its_line(compile_yaml):
    [warning] = compile_yaml("units: {cart: {helper: true, move: 1}}", base="global-1940").warnings
    assert (warning.code, warning.at.line) == ("loose-helper", 3)


def test_a_factory_size_that_would_change_bombing_is_said_at_its_line(compile_yaml):
    [warning] = compile_yaml("units: {factory: {options: {canProduceXUnits: 6}}}", base="classic").warnings
    assert (warning.code, warning.at.line) == ("factory-size", 3)
