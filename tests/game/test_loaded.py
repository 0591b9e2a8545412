"""The loaded view, against what the engine's setters do."""

import pytest

from triplea_gen.diagnostics.findings import Position
from triplea_gen.game import model
from triplea_gen.game.loaded import LoadedGame
from triplea_gen.game.loaded.comparable import held_options
from triplea_gen.game.loaded.holdings import UnitPrices, buying_rules, owned_units, reachable_techs
from triplea_gen.game.loaded.looks import reachable_looks
from triplea_gen.game.loaded.triggers import AttachmentChange, Edit, changes_by
from triplea_gen.game.loaded.unit_states import states_of, unit_abilities
from triplea_gen.game.model import Amount, BuyingRule, Frontier, Game, Named, Option, Placement, PlayerFrontier, Step


def attachment(kind, name, type, target, lines):
    """Each of `lines` is "option=text", and stands on the next line from 1."""
    options = [Option(*line.split("="), at=Position("game.xml", number, 1)) for number, line in enumerate(lines, 1)]
    return model.Attachment(name, target, model.ATTACHMENT_PACKAGE + kind, type, options)


def unit(name, *lines):
    return attachment("UnitAttachment", "unitAttachment", "unitType", name, lines)


def territory(*lines):
    return attachment("TerritoryAttachment", "territoryAttachment", "territory", "India", lines)


def trigger(*lines):
    return attachment("TriggerAttachment", "triggerAttachment_a", "player", "Red", lines)


def loaded(*attachments, engine="current", **parts):
    units = [Named(name) for name in ("tank", "fighter", "factory")]
    return LoadedGame(Game("Test", units=units, attachments=list(attachments), **parts), engine)


def test_a_repeat_overwrites_and_keeps_its_line():
    tank = loaded(unit("tank", "attack=2", "defense=3", "Attack=4")).unit("tank")
    assert (tank.number("attack"), tank.at("attack").line) == (4, 3)
    assert (tank.effective.number("attack"), tank.effective.at("attack").line) == (4, 3)


def test_a_list_adds_up_only_where_the_engine_appends():
    india = loaded(territory("territoryEffect=hills:jungle", "territoryEffect=river")).territory("India")
    assert india.names("territoryEffect") == ["hills", "jungle", "river"]
    tank = loaded(unit("tank", "unitPlacementRestrictions=India:Burma", "unitPlacementRestrictions=Siam")).unit("tank")
    assert tank.names("unitPlacementRestrictions") == ["Siam"]


def test_what_is_not_given_has_its_default():
    tank = loaded().unit("tank")
    assert "hitPoints" not in tank
    assert (tank.effective.number("hitPoints"), tank.effective.number("transportCost")) == (1, -1)
    assert not tank.effective.has("isSea")


def test_a_shorthand_sets_others_and_a_later_option_overrules_it():
    factory = loaded(unit("factory", "isFactory=true", "canBeDamaged=false")).unit("factory").effective
    assert factory.flag("canProduceUnits") and factory.text("constructionType") == "factory"
    assert not factory.flag("canBeDamaged")
    assert (factory.at("canProduceUnits").line, factory.at("canBeDamaged").line) == (1, 2)


@pytest.mark.parametrize(
    ("lines", "income", "builds"),
    [
        (["production=3", "unitProduction=5"], 3, 5),
        (["unitProduction=5", "production=3"], 3, 3),
        (["unitProduction=5", "productionOnly=3"], 3, 5),
    ],
)
def test_order_decides_what_a_territory_builds(lines, income, builds):
    india = loaded(territory(*lines)).territory("India").effective
    assert (india.number("production"), india.number("unitProduction")) == (income, builds)


def test_only_later_engines_take_old_spellings():
    old = territory("isImpassible=true")
    assert loaded(old).territory("India").flag("isImpassable")
    assert "isImpassable" not in loaded(old, engine="1.9").territory("India")


def test_only_the_oldest_engine_drops_a_trailing_colon():
    india = territory("territoryEffect=hills:")
    assert loaded(india, engine="1.9").territory("India").names("territoryEffect") == ["hills"]
    refused = loaded(india).territory("India")
    assert "territoryEffect" in refused and refused.names("territoryEffect") == []


def test_a_later_attachment_replaces_an_earlier_one_whole():
    game = loaded(unit("tank", "attack=3", "canBlitz=true"), unit("tank", "attack=2"))
    assert game.every("UnitAttachment") == [game.unit("tank")]
    assert (game.unit("tank").number("attack"), game.unit("tank").flag("canBlitz")) == (2, False)


def test_two_ways_to_say_the_same_compare_equal():
    assert held_options(unit("tank", "isTwoHit=true", "isSea=false")) == held_options(unit("tank", "hitPoints=02"))
    assert held_options(trigger("players=Red:Blue")) == held_options(trigger("players=Blue", "players=Red"))
    assert held_options(unit("tank", "attack=1")) != held_options(unit("tank", "attack=2"))


def test_a_trigger_changes_its_own_player_unless_it_names_others():
    lines = "playerAttachmentName=rulesAttachment:RulesAttachment", "playerProperty=-reset-1:tank:unitPresence"
    (own,) = loaded(trigger(*lines)).every("TriggerAttachment")
    edits = [Edit("unitPresence", "1:tank", resets=True)]
    assert list(changes_by(own)) == [
        AttachmentChange("playerProperty", "RulesAttachment", "rulesAttachment", ["Red"], edits)
    ]
    game = loaded(trigger(*lines, "players=Blue:Green"))
    assert [target for target, _ in game.edits("RulesAttachment")] == ["Blue", "Green"]


def market(*attachments):
    return loaded(
        *attachments,
        delegates=[model.Delegate("purchase", model.DELEGATE_PACKAGE + "PurchaseDelegate")],
        steps=[Step("redPurchase", "purchase", "Red")],
        production_rules=[
            BuyingRule("buyTank", [Amount("PUs", 11)], [Amount("tank", 2)]),
            BuyingRule("buyFighter", [Amount("PUs", 10)], [Amount("fighter", 1)]),
        ],
        production_frontiers=[Frontier("shop", [Named("buyTank")])],
        player_production=[PlayerFrontier("Red", "shop")],
    )


def test_a_trigger_can_put_a_unit_on_sale():
    game = market(trigger("productionRule=shop:buyFighter"))
    assert [rule.name for rule in buying_rules(game)["Red"]] == ["buyTank", "buyFighter"]
    assert [rule.name for rule in buying_rules(game, at_start=True)["Red"]] == ["buyTank"]
    assert (UnitPrices(game).of("Red", "tank"), UnitPrices(game).of("Red", "fighter")) == (5.5, 10)


def test_players_own_what_they_buy_and_what_triggers_place():
    game = market(trigger("players=Blue", "placement=2:India:factory", "tech=jetPower"))
    assert list(owned_units(game)) == [("Red", "tank"), ("Blue", "factory")]
    assert owned_units(game)["Blue", "factory"].line == 2
    assert reachable_techs(game) == {"Blue": {"jetPower"}}
    assert game.players_in_turn == ["Red"]


def test_a_unit_has_a_state_for_what_a_trigger_makes_of_it():
    game = loaded(unit("tank", "attack=3"), trigger("unitType=tank", "unitProperty=2:hitPoints"))
    assert [state.file for state in states_of("tank", unit_abilities(game)["tank"])] == ["tank", "tank_hit"]


def test_play_shows_a_technology_only_on_those_who_can_have_it():
    placements = [Placement("fighter", "India", 1, owner) for owner in ("Red", "Blue")]
    game = loaded(unit("fighter", "isAir=true", "attack=3"), trigger("tech=jetPower"), placements=placements)
    looks = {owner: files for (owner, _), (files, _) in reachable_looks(game).items()}
    assert looks == {"Red": ["fighter", "fighter_jp"], "Blue": ["fighter"]}
