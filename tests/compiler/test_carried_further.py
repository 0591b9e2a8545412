"""The rarer things that `like`, `absorbs`, `enable` and raw price lists must carry along."""

from triplea_gen.pipeline import compile_variant


def test_a_copy_fares_as_its_model_in_canals_limits_technologies_and_repairs(plays):
    plays(
        """
        units: {raider: {like: sub}, cruiser: {like: battleship}, heavy: {like: tank}, plant: {like: factory}}
        """,
        """
        canal:
          who: Red
          start: noncombat move
          units: {South Sea: "1 raider, 1 cruiser"}
          refused: {move: {units: 1 cruiser, from: South Sea, to: North Sea}}
          move: {units: 1 raider, from: South Sea, to: North Sea}
        limit:
          who: Red
          start: noncombat move
          units: {Rome: 2 heavy, Milan: 1 tank}
          refused: {move: {units: 2 heavy, from: Rome, to: Milan}}
          move: {units: 1 heavy, from: Rome, to: Milan}
        technology:
          who: Red
          start: noncombat move
          units: {Rome: 1 heavy}
          refused: {move: {units: 1 heavy, from: Rome, to: Kiel}}
          techs: [Engines]
          move: {units: 1 heavy, from: Rome, to: Kiel}
        repair:
          who: Red
          units: {Rome: 1 plant (3 damage)}
          repair: {Rome: {plant: 2}}
          expect: {money: 6, damage: {Rome: {plant: 1}}}
        """,
        parent="""
        options: {Damage From Bombing Done To Units Instead Of Territories: true}
        units: {sub: {kind: sea, attack: 2, defense: 1, move: 2}, factory: {repair_cost: 2}}
        canals: {Strait: {joins: [North Sea, South Sea], held_from: Paris, open_to: sub}}
        players: {Red: {options: {movementLimit: "2:owned:tank"}}}
        technologies: {Engines: {options: {movementBonus: "1:tank"}}}
        """,
    )


def test_an_heir_gets_the_charts_and_raw_namesakes_of_the_absorbed(plays, small_variant):
    parent = """
    technologies: {jetPower: {}, superSub: {}}
    research: {Red: {Air: [jetPower]}, Black: {Air: [superSub]}}
    attachments:
      players:
        Red: {objectiveAttachment_home: {objectiveValue: 10, directOwnershipTerritories: "1:Rome"}}
        Black: {objectiveAttachment_home: {objectiveValue: 100, directOwnershipTerritories: "1:Kiel"}}
    options: {National Objectives: true}
    """
    heir = "players: {Red: {absorbs: Black}}"
    [charts] = compile_variant(small_variant(heir, parent=parent)).game.player_techs
    assert [[each.name for each in chart.techs] for chart in charts.categories] == [["jetPower", "superSub"]]
    plays(heir, "t: {who: Red, start: collect income, play: turn, expect: {gained: 123}}", parent=parent)


def test_a_token_that_absorbs_renames_is_said_where_a_rule_asks_for_it(small_variant):
    parent = """
    victory: {tokens: {Red: {Prize: {controls: Alps}}, Black: {Prize: {controls: Nice}}}}
    rules: {Parade: {who: Black, when: {has_token: Prize}, do: {pay: 1}}}
    """
    [warning] = compile_variant(small_variant("players: {Red: {absorbs: Black}}", parent=parent)).warnings
    assert (warning.at.line, "Prize of Black" in warning.hint) == (3, True)


def test_a_sale_outlasts_a_raw_change_of_price_list(plays):
    plays(
        """
        price_lists: {production: [infantry, tank, fighter, battleship], war: [infantry, tank]}
        attachments: {players: {Red: {triggerAttachment_war: {frontier: war}}}}
        rules:
          Ban: {who: Red, at: {after: setup}, do: {stop_selling: tank}}
          War: {who: Red, at: {before: purchase}, do: {activate: triggerAttachment_war}}
        """,
        "t: {who: Red, play: {into: purchase}, expect: {prices: {infantry: 3, tank: none, fighter: none}}}",
    )


def test_a_support_is_enabled_for_each_of_several_players(plays):
    plays(
        """
        supports: {Cover: {from: tank, to: infantry, for: Green}}
        rules: {Drill: {at: {after: setup}, do: {enable: {for: Axis, support: Cover}}}}
        """,
        """
        a supported infantry hits on 2:
          for_each: {power: [Red, Black]}
          who: $power
          units: {$power: {Bonn: "1 infantry, 1 tank"}, Blue: {Lyon: 2 infantry}}
          dice: {$power: 2, others: 6}
          choose: {retreat_after: 1}
          move: {units: "1 infantry, 1 tank", from: Bonn, to: Lyon}
          play: battle
          expect: {units: {Blue: {Lyon: none}}}
        """,
    )
