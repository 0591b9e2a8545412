"""Runs of territories, `carries`, `produces`, a player's `like`, and `damage`."""

import pytest

ZONES = """
    territories: {8 Sea Zone: {sea: true}, 10 Sea Zone: {sea: true}, 11 Sea Zone: {sea: true}}
    borders: {7 Sea Zone: [8 Sea Zone, 10 Sea Zone, 11 Sea Zone]}
"""


@pytest.mark.parametrize("run", ["SZ 7 to 10", "sea zones 7-10", "7 to 10 Sea Zone", "SZ 10 to SZ 7"])
def test_a_run_names_each_territory_between_its_ends(compile_yaml, run):
    game = compile_yaml(f"{ZONES}    setup: {{Red: {{{run}: +1 cruiser}}}}").game
    places = {each.territory for each in game.placements if (each.owner, each.unit) == ("Red", "cruiser")}
    assert places == {"7 Sea Zone", "8 Sea Zone", "10 Sea Zone"}


def test_a_run_needs_both_ends(errors_of):
    [error] = errors_of("regions: {Deep: SZ 7 to 12}")
    assert "'SZ 12'" in error.hint


def test_cargo_and_sites(plays):
    plays(
        """
        units:
          infantry: {options: {transportCost: 2}}
          tank: {options: {transportCost: 3}}
          marine: {like: infantry, cost: 4}
          transport: {kind: sea, move: 2, cost: 7, options: {transportCapacity: 5}}
          battleship: {carries: 1 marine}
          base: {new: true, produces: 2 infantry, options: {isInfrastructure: true}}
        setup:
          Red: {South Sea: 1 battleship, Rome: "+3 marine", Milan: +1 base}
          Blue: {North Sea: 1 transport, Paris: +3 marine}
          Green: {Cork: 1 base}
        players: {Green: {options: {placementAnyTerritory: true, unlimitedProduction: true}}}
        """,
        """
        The ship takes one marine and nothing else:
          who: Red
          start: noncombat move
          refused:
            - move: {units: 1 infantry, from: Rome, to: South Sea}
            - move: {units: 2 marine, from: Rome, to: South Sea}
          move: {units: 1 marine, from: Rome, to: South Sea}
        A transport takes what it did:
          who: Blue
          start: noncombat move
          refused: {move: {units: 3 marine, from: Paris, to: North Sea}}
          move: {units: "1 marine, 1 tank", from: Paris, to: North Sea}
        A base builds two infantry and a factory builds anything:
          who: Red
          start: place
          hand: 4 infantry, 2 tank
          refused: [place: {Milan: 1 tank}, place: {Milan: 3 infantry}]
          place: {Milan: 2 infantry, Rome: "1 tank, 1 infantry"}
        """,
    )


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        ("units: {armour: {carries: 1 infantry}}", "no engine lets a land unit carry"),
        ("units: {factory: {produces: infantry}}", "nothing produces it"),
        ("players: {A: {like: B}, B: {like: A}}", "in turn"),
        ("rules: {R: {when: {round: 2}, do: {damage: {Ruby: 1 factory}}}}", "but can in later ones"),
    ],
)
def test_what_cannot_be_is_said(errors_of, lines, words):
    assert words in errors_of(lines)[0].message


def test_a_load_that_admits_other_types_is_said(compile_yaml):
    compiled = compile_yaml("units: {armour: {options: {transportCost: 2}}, cruiser: {carries: 2 infantry}}")
    assert ["armour can board" in each.message for each in compiled.warnings] == [True]
    assert [each.status for each in compiled.rulebook.entries if "cruiser" in each.label] == ["approximated"]


def test_a_neutral_like_another(plays):
    plays(
        """
        players: {Vichy: {like: Swiss}}
        territories: {Turin: {owner: Vichy}}
        setup: {Vichy: {Turin: "1 infantry, 1 tank"}}
        """,
        """
        Its army joins:
          who: Red
          start: noncombat move
          move: {units: 1 infantry, from: Milan, to: Turin}
          expect: {controls: Turin, units: {Turin: "2 infantry, 1 tank"}}
        It changes sides with its model:
          who: Vichy
          expect: {not: {at_war_with: Blue}}
          then:
            - start: {round: 2}
              play: {before: combat move, of: Red}
              expect: {at_war_with: Blue}
        """,
        parent="""
        players: {Swiss: {optional: true, options: {captureUnitOnEnteringBy: {players: Axis}}}}
        territories: {Alps: {owner: Swiss, options: {captureUnitOnEnteringBy: {players: Axis}}}}
        units: {infantry: {options: {canBeCapturedOnEnteringBy: {players: Axis}}}}
        relationships:
          types:
            War: war
            Allied: allied
            Peace: neutral
            Friendly: {is: allied, options: {canTakeOverOwnedTerritory: true}}
          start: {Swiss: {Axis: Friendly, Allies: Peace}}
        rules:
          Swiss war: {when: {round: 2}, do: {relationship: {between: Blue, and: Swiss, become: War}}}
        """,
    )


def test_damage(plays, installation):
    if installation.engine == "1.9":
        pytest.skip("only later engines can damage a unit")
    plays(
        """
        engine: "2.5"
        options: {Damage From Bombing Done To Units Instead Of Territories: true}
        units: {factory: {options: {maxDamage: 5, canProduceXUnits: 3}}}
        rules:
          Blitz: {at: {before: turn, of: Red}, do: {damage: {Paris: 3 factory}}}
        """,
        """
        Damage adds up to the most that the unit can take:
          play: {into: purchase, of: Red}
          expect: {damage: {Paris: {factory: 3}, Rome: {factory: 0}}, owners: {Blue: Paris}, money: {Blue: 10}}
          then:
            - play: {round: 2, into: purchase, of: Red}
              expect: {damage: {Paris: {factory: 5}}, units: {Blue: {Paris: "2 infantry, 1 tank, 1 factory"}}}
        An enemy's factory that stands there is left alone:
          units: {Black: {Paris: 1 factory}}
          play: {into: purchase, of: Red}
          expect:
            damage: {Paris: {factory: 3}}
            units: {Black: {Paris: 1 factory}}
            abilities: {factory: {isInfrastructure: true}}
        """,
    )
