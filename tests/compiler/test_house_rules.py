"""Words as a house-rule author combines them: each plays as written, or the build says at its line that it cannot."""

import pytest

from triplea_gen.diagnostics.findings import Failed
from triplea_gen.formats.render import map_files
from triplea_gen.pipeline import compile_variant

UNIT_DAMAGE = "Damage From Bombing Done To Units Instead Of Territories"
RAW_ATTACK = "attachments: {players: {Red: {triggerAttachment_up: {unitType: tank, unitProperty: '5:attack'}}}}\n"
PLANE = "plane: {kind: air, move: 4, cost: 8, carries: 1 infantry}"


def each_turn(effects):
    return f"rules: {{R: {{who: Red, at: {{before: turn}}, do: [{effects}]}}}}"


def test_a_site_is_built_captured_and_limited_like_a_factory(plays):
    plays(
        f"""
        options: {{{UNIT_DAMAGE}: true}}
        units: {{barracks: {{produces: 2 infantry, cost: 5}}}}
        setup: {{Red: {{Turin: 1 barracks}}}}
        """,
        """
        two in land worth one:
          who: Red
          hand: 3 infantry
          refused: {place: {Turin: 3 infantry}}
          place: {Turin: 2 infantry}
        with no factory: {who: Blue, buy: 2 barracks, refused: {place: {Lyon: 2 barracks}}, place: {Lyon: 1 barracks}}
        captured:
          who: Blue
          start: combat move
          units: {Nice: 1 tank}
          move: {units: 1 tank, from: Nice, to: Turin}
          play: battle
          expect: {units: {Turin: "1 tank, 1 barracks"}}
        """,
    )


def test_a_site_leaves_a_player_that_places_anywhere_alone(plays):
    plays(
        """
        units: {barracks: {produces: infantry}}
        setup: {Blue: {Lyon: +1 barracks}}
        players: {Red: {options: {placementAnyTerritory: true, placementPerTerritory: 99}}}
        """,
        """
        t:
          who: Red
          hand: 1 tank
          place: {Turin: 1 tank}
          then: [{who: Blue, hand: "1 tank, 1 infantry", refused: {place: {Lyon: 1 tank}}, place: {Lyon: 1 infantry}}]
        """,
    )


def test_an_aircraft_takes_its_load_with_no_research(plays):
    plays(
        f"""
        units: {{{PLANE}}}
        setup: {{Red: {{Rome: +1 plane}}}}
        """,
        """
        t:
          who: Red
          start: noncombat move
          refused: {move: {units: "1 tank, 1 plane", from: Rome, to: Kiel, airlift: true}}
          move: {units: "1 infantry, 1 plane", from: Rome, to: Kiel, airlift: true}
          expect: {units: {Kiel: "1 infantry, 1 plane"}}
        """,
    )


def test_an_inherited_new_cost_leaves_a_copy_its_own_price(plays):
    plays(
        "units: {elite: {like: infantry, cost: 7}, hero: {like: infantry}}",
        """
        t:
          who: Red
          play: {into: purchase}
          expect: {prices: {infantry: 5, elite: 7, hero: none}, abilities: {elite: {attack: 2}}}
        """,
        parent=each_turn("change: {units: infantry, attack: 2, cost: 5}"),
    )


def test_a_sale_reaches_the_same_ship_at_the_shipyards(plays):
    plays(
        """
        offers: {cheap ship: {gives: {battleship: 1}, cost: 17}}
        price_lists: {production: [infantry, tank, fighter, battleship], productionShipyards: [cheap ship]}
        options: {Use Shipyards: true}
        technologies: {shipyards: {}}
        rules:
          Strike: {who: Blue, at: {before: turn}, once: true, do: {stop_selling: battleship, until: {after: turn}}}
          Treaty: {who: Black, at: {before: turn}, when: {round: 1}, do: {stop_selling: battleship}}
          Lapse: {who: Black, at: {before: turn}, when: {round: 2}, do: {sell: battleship}}
        """,
        """
        t:
          for_each: {power: [Blue, Black]}
          who: $power
          techs: [shipyards]
          play: {into: purchase}
          expect: {prices: {battleship: none}}
          then: [{play: {into: purchase, round: 2}, expect: {prices: {battleship: 17}}}]
        """,
    )


def test_dice_and_tests_inside_per_happen_for_each_territory(plays):
    plays(
        """
        rules:
          Oil: {who: Red, at: {before: purchase}, do: {per: {controls: [Rome, Milan, Paris]}, pay: 1d6}}
          Levy:
            who: Blue
            at: {before: purchase}
            do:
              per: {has_units: {of: infantry, in: [Paris, Lyon, Nice], counted: in each}}
              then: [{if: {controls: Paris}, place: {units: {Nice: 1 infantry}}}]
        """,
        """
        a roll each: {who: Red, dice: [6, 6, 6, 1, 1], play: {into: purchase}, expect: {gained: 7}}
        counted first: {who: Blue, start: turn, play: {into: purchase}, expect: {units: {Nice: 2 infantry}}}
        """,
    )


def test_a_box_is_one_however_its_name_is_capitalised(plays):
    plays(
        """
        rules:
          A: {optional: National advantages, who: Red, at: {before: purchase}, do: {pay: 1}}
          B: {optional: National Advantages, who: Red, at: {before: purchase}, do: {pay: 2}}
        """,
        "t: {who: Red, options: {National advantages: true}, play: {into: purchase}, expect: {gained: 3}}",
    )


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("units: {camp: {produces: 2 infantry}}", "the number in `produces` is ignored"),
        (f"options: {{WW2V3 Tech Model: true}}\nunits: {{{PLANE}}}", "technology paratroopers"),
        ("units: {boat: {kind: sea, move: 2, carries: '1 tank, 1 infantry'}}", "2 tanks and 2 infantry can board"),
        (each_turn("{price: {tank: 1}, until: {after: setup}}"), "never ends"),
        (each_turn("change: {units: factory, options: {canProduceXUnits: 1}}"), "canProduceXUnits is ignored"),
        (each_turn("{change: {units: tank, hit_points: 2}, until: {after: turn}}"), "no hit points"),
        (each_turn("change: {units: battleship, hit_points: 1}"), "no hit points"),
        (
            "players: {Blue: {can_be_disabled: true}}\n" + each_turn("{sell: tank, until: {before: turn, of: Blue}}"),
            "switched off Blue",
        ),
        (RAW_ATTACK + each_turn("{change: {units: tank, attack: 4}, until: {after: turn}}"), "raw triggers"),
        (RAW_ATTACK + each_turn("change: {units: tank, for: Red, attack: 4}"), "raw triggers"),
        (
            each_turn(
                "change: {units: tank, for: Red, attack: 4}, {if: {has_units: {by: attack, at_least: 9}}, pay: 1}"
            ),
            "does not see the attack",
        ),
        (
            "players: {Pacific: {part_of: Red, capital: Milan}}\n"
            + each_turn("change: {units: tank, for: Pacific, move: 3}"),
            "none of these ever does",
        ),
        (
            "territories: {North Sea: {owner: Blue, value: 1}}\n"
            + each_turn("{if: {attacked: {in: North Sea}}, pay: 1}"),
            "convoy zone",
        ),
        (
            RAW_ATTACK + each_turn("{if: {has_units: {by: attack, at_least: 9}}, pay: 1}"),
            "values that raw triggers set",
        ),
    ],
)
def test_what_cannot_play_as_written_is_said_at_its_line(small_variant, text, words):
    file = small_variant(text)
    [warning] = [each for each in compile_variant(file).warnings if words in each.message]
    assert (str(warning.at.file), warning.at.line) == (str(file), 3 + text.count("\n"))


@pytest.mark.parametrize(
    "text",
    [
        "players: {Red: {can_be_disabled: true}}\n" + each_turn("{price: {tank: 1}, until: {after: turn}}"),
        "turns: {bids: Red}\nrules: {R: {at: {after: setup}, do: {price: {tank: 1}, until: {after: bid}}}}",
        "rules: {Tea: {text: The loser makes tea., optional: true}}",
        each_turn("draw: {deck: [pay: 1, then: []]}"),
    ],
)
def test_what_plays_as_written_gets_no_warning(small_variant, text):
    assert [each.message for each in compile_variant(small_variant(text)).warnings] == []


def test_players_are_told_that_a_sites_number_is_ignored(small_variant):
    built = compile_variant(small_variant("units: {camp: {produces: 2 infantry}}"))
    [entry] = built.rulebook.entries
    assert not any(b"2 units a turn" in content for content in map_files([built]).values())
    assert entry.status == "approximated"
    assert "as its territory is worth" in entry.differs


def test_players_are_told_how_high_a_track_counts(small_variant):
    file = small_variant("tracks: {Aid: {owner: Red}}\n" + each_turn("pay: {track: Aid, up_to: 3}"))
    assert "at most 3" in compile_variant(file).rulebook.entries[0].text


@pytest.mark.parametrize(
    ("effect", "words"),
    [
        ("pay: 1d6-3", "2d6+3"),
        ("times: 2 d6, pay: 1", "2d6+3"),
        ("draw: [pay: 1, pay: 2]", "one_of, deck"),
        ("draw: {deck: [pay: 1, {}]}", "then: []"),
        ("times: {option: Aid, up_to: 2}, pay: 1", "`max`"),
        ("if: {option: Aid}, pay: 1", "{option: Aid}"),
    ],
)
def test_a_slip_gets_a_hint_that_mends_it(small_variant, effect, words):
    file = small_variant("options: {Aid: {value: 2, min: 0, max: 4, editable: true}}\n" + each_turn(f"{{{effect}}}"))
    with pytest.raises(Failed) as failure:
        compile_variant(file)
    [error] = failure.value.findings
    assert words in error.hint
