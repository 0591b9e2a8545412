"""The driver against our own Global 1940. Expected values are the board game's."""

import pytest

from fixtures.engine import fired, play_through
from triplea_gen.engine.dump import differences
from triplea_gen.engine.records import Choices, EngineError, Impossible


@pytest.fixture(scope="module")
def global_xml(built_game):
    return built_game("global-1940")


@pytest.fixture
def game(engine, global_xml):
    return engine.open(global_xml)


def test_a_passive_turn_pays_income_and_objectives(game):
    play_through(game, "germansEndTurn")

    assert game.snapshot().money("Germans") == 30 + 30 + 5 + 5
    assert sorted(event.name for event in game.happenings() if event.kind == "paid") == [
        "objectiveAttachment_Germans_Swedish_iron_ore",
        "objectiveAttachment_Germans_Trade_with_the_Soviet_Union",
    ]


def test_a_trigger_fires_only_if_its_conditions_hold(game):
    game.jump(1, "chinesePurchase")

    play_through(game, "chinesePurchase")

    road_open, road_cut = "triggerAttachment_rule_Burma_Road_artillery", "triggerAttachment_rule_Burma_Road_cut"
    assert road_open in fired(game) and road_cut not in fired(game)


def test_games_from_one_file_do_not_share_a_position(engine, global_xml, game):
    game.set_owner("Egypt", "Italians")
    game.set_resource("Italians", 99)

    other = engine.open(global_xml).snapshot()

    assert (other.owners["Egypt"], other.money("Italians")) == ("British", 10)


def test_a_snapshot_shows_all_that_was_arranged(game):
    game.jump(5, "italiansPurchase")
    game.set_owner("Egypt", "Italians")
    game.clear("Egypt")
    game.set_units("Egypt", "Italians", {"armour": 2})
    game.add_units("Egypt", "Germans", {"infantry": 3})
    game.set_units("Egypt", "Germans", {"infantry": 2})
    game.set_held("Italians", {"fighter": 1})
    game.set_relationship("Germans", "Russians", "War")
    game.set_tech("Italians", "jetPower")
    game.add_units("Poland", "Germans", {"factory_major": 1}, damage=7)
    game.add_units("113 Sea Zone", "Germans", {"battleship": 1}, hits=1)

    seen = game.snapshot()

    assert (seen.round, seen.step, seen.owners["Egypt"]) == (5, "italiansPurchase", "Italians")
    assert seen.units["Egypt"] == {("Italians", "armour"): 2, ("Germans", "infantry"): 2}
    assert seen.held["Italians"] == {"fighter": 1}
    assert ("Russians", "Germans") in seen.wars and ("Germans", "Italians") in seen.alliances
    assert seen.techs["Italians"] == {"jetPower"}
    assert (game.damage("Poland", "factory_major"), game.damage("113 Sea Zone", "battleship")) == (7, 1)


@pytest.mark.parametrize(
    ("german_dice", "french_dice", "owner", "money"), [(1, 6, "Germans", 49), (6, 1, "French", 30)]
)
def test_chosen_dice_decide_a_battle(game, german_dice, french_dice, owner, money):
    game.jump(1, "germansCombatMove")
    assert game.move({"armour": 3, "infantry": 4}, ["Holland Belgium", "France"]) is None
    game.load_dice(french_dice)
    game.load_dice(german_dice, ["Germans"])

    play_through(game, "germansBattle")

    seen = game.snapshot()
    assert (seen.owners["France"], seen.money("Germans")) == (owner, money)
    assert {
        name: territory["units"] for name, territory in game.dump()["territories"].items() if territory["units"]
    } == (seen.units)


def test_an_attacker_can_retreat_and_choose_its_losses(game):
    game.jump(1, "germansCombatMove")
    game.clear("France")
    game.set_units("France", "French", {"infantry": 1})
    game.move({"armour": 3, "infantry": 4}, ["Holland Belgium", "France"])
    game.choose(Choices(retreat_after=1, lose_first=("armour",)))
    game.load_dice(6)
    game.load_dice(1, ["French"])

    play_through(game, "germansBattle")

    seen = game.snapshot()
    assert (seen.count("Holland Belgium", "Germans", "armour"), seen.count("France", "Germans")) == (2, 0)


def test_the_same_seed_fights_the_same_battle(engine, global_xml):
    def survivors(seed):
        game = engine.open(global_xml, seed=seed)
        game.jump(1, "germansCombatMove")
        game.move({"armour": 3, "infantry": 4, "artillery": 2}, ["Holland Belgium", "France"])
        play_through(game, "germansBattle")
        return sorted(game.snapshot().units["France"].items())

    assert survivors(1) == survivors(1)
    assert len({str(survivors(seed)) for seed in range(4)}) > 1


def test_troops_load_sail_and_land(game):
    game.jump(1, "germansNonCombatMove")

    assert game.move({"infantry": 2}, ["Germany", "114 Sea Zone"]) is None
    assert game.move({"infantry": 1}, ["Germany", "114 Sea Zone"])
    assert game.move({"transport": 1}, ["114 Sea Zone", "113 Sea Zone"]) is None
    assert game.move({"infantry": 2}, ["113 Sea Zone", "Norway"]) is None
    assert game.snapshot().count("Norway", "Germans", "infantry") == 3 + 2


def test_landings_on_two_beaches_empty_whole_ships(game):
    game.jump(1, "germansNonCombatMove")
    game.set_units("113 Sea Zone", "Germans", {"transport": 3, "infantry": 6})

    for count, beach in ((1, "Norway"), (4, "Denmark"), (1, "Norway")):
        assert game.move({"infantry": count}, ["113 Sea Zone", beach]) is None


def test_a_move_too_far_is_refused_and_the_engine_finds_a_shorter_one(game):
    game.jump(1, "germansNonCombatMove")

    assert game.move({"infantry": 1}, ["Germany", "Holland Belgium"])
    assert game.move({"bomber": 1}, ["Germany", "Holland Belgium"]) is None


def test_a_raid_damages_a_factory(game):
    game.jump(1, "germansCombatMove")
    game.choose(Choices(bomb=True))
    game.load_dice(6)
    game.load_dice(3, ["Germans"])
    assert game.move({"bomber": 1}, ["Germany", "Western Germany", "France"]) is None

    play_through(game, "germansBattle")

    assert game.damage("France", "factory_major") == 3 + 2


def test_defenders_scramble_when_told_to(game):
    game.jump(1, "germansCombatMove")
    game.choose(Choices(scramble=True))
    game.move({"submarine": 1}, ["108 Sea Zone", "110 Sea Zone"])
    game.move({"fighter": 1}, ["Holland Belgium", "110 Sea Zone"])

    play_through(game, "germansBattle")

    assert any("scramble" in event.text.lower() for event in game.happenings())


def test_buying_repairing_and_placing(game):
    game.jump(1, "germansPurchase")
    game.set_units("Germany", "Germans", {"infantry": 11})
    game.add_units("Germany", "Germans", {"factory_major": 1}, damage=4)

    assert game.buy({"battleship": 2})
    assert "price list" in game.buy({"unobtainium": 1})
    assert game.repair("Germany", "factory_major", 3) is None
    assert game.buy({"infantry": 3}) is None
    game.play_to("germansPlace")
    assert game.place("Poland", {"infantry": 1})
    assert game.place("Germany", {"infantry": 3}) is None
    seen = game.snapshot()
    assert (seen.money("Germans"), seen.count("Germany", "Germans", "infantry")) == (30 - 3 - 9, 11 + 3)


def test_a_power_without_its_capital_is_looted_and_cannot_buy(game):
    game.set_up()
    game.capture("France", "Germans")
    assert game.snapshot().money("Germans") == 30 + 19
    game.set_resource("French", 10)
    game.jump(1, "frenchPurchase")

    assert "passes over" in game.buy({"infantry": 1})


def test_a_declaration_of_war(game):
    game.jump(1, "germansPolitics")
    declaration = next(action for action in game.offered_actions() if "Soviet_Union" in action)

    assert game.act(declaration) is None
    assert ("Germans", "Russians") in game.snapshot().wars
    assert game.act(declaration) == "the action is not offered"
    assert game.holds(["objectiveAttachment_Germans_Trade_with_the_Soviet_Union"]) == {
        "objectiveAttachment_Germans_Trade_with_the_Soviet_Union": False
    }


def test_research_with_a_chosen_six(game):
    game.set_property("Tech Development", True)
    game.jump(1, "germansTech")
    game.load_dice([6])

    assert game.research(1) is None
    play_through(game, "germansTechActivation")
    assert len(game.snapshot().techs["Germans"]) == 1


def test_a_saved_game_goes_on_to_a_victory(engine, global_xml, game, tmp_path):
    game.set_up()
    for capital in ("Germany", "Southern Italy", "Japan"):
        game.clear(capital)
        game.set_owner(capital, "British")
    game.save(tmp_path / "saved.tsvg")

    resumed = engine.open_saved(tmp_path / "saved.tsvg", global_xml.parents[1])
    assert differences(game.dump(), resumed.dump()) == []
    assert resumed.winners() is None
    resumed.play_round(2)

    assert "British" in resumed.winners() and "Germans" not in resumed.winners()
    assert any(event.kind == "message" for event in resumed.happenings())


def test_requests_that_make_no_sense_say_why(game):
    game.set_up()
    with pytest.raises(Impossible, match="no territory 'Atlantis'"):
        game.set_owner("Atlantis", "Germans")
    with pytest.raises(Impossible, match="needs a move step"):
        game.move({"infantry": 1}, ["Germany", "Poland"])


def test_a_dump_sees_one_changed_option_and_no_changed_spelling(engine, fault_samples, tmp_path):
    healthy = fault_samples / "healthy.xml"
    text = healthy.read_text(encoding="utf-8")
    (tmp_path / "changed.xml").write_text(text.replace('"defense" value="2"', '"defense" value="3"'), encoding="utf-8")
    (tmp_path / "same.xml").write_text(text.replace('t1="A" t2="B"', 't1="B" t2="A"'), encoding="utf-8")

    assert differences(engine.dump(healthy), engine.dump(tmp_path / "changed.xml")) == [
        "/attachments/('unitType', 'infantry', 'unitAttachment')/defense: 2 != 3"
    ]
    assert engine.dump(healthy) == engine.dump(tmp_path / "same.xml")


def test_a_refused_file_comes_with_the_reason(engine, fault_samples):
    loaded, reason = engine.verdict(fault_samples / "border-to-nowhere.xml")

    assert not loaded and "erritory" in reason
    assert not engine.verdict(fault_samples / "empty-file.xml").loaded


def test_an_exception_names_the_one_trigger_that_caused_it(engine, fault_samples, tmp_path):
    def trigger(name, option, value):
        return (
            f'<attachment name="triggerAttachment_{name}" attachTo="Red" type="player" '
            'javaClass="games.strategy.triplea.attachments.TriggerAttachment">'
            '<option name="conditions" value="conditionAttachment_go"/><option name="when" value="after:redBattle"/>'
            f'<option name="unitType" value="infantry"/><option name="unitProperty" value="{option}" count="{value}"/>'
            "</attachment>"
        )

    text = (fault_samples / "healthy.xml").read_text(encoding="utf-8")
    text = text.replace('Triggers" value="true"/>', 'Triggers" value="true"><boolean/></property>')
    text = text.replace("<!--X-->", trigger("sound", "attack", 2) + trigger("broken", "wingspan", 2))
    (tmp_path / "game.xml").write_text(text, encoding="utf-8")

    with pytest.raises(EngineError) as raised:
        engine.open(tmp_path / "game.xml").play_round()

    assert (raised.value.step, raised.value.suspects) == ("redBattle", ("triggerAttachment_broken",))
    assert "TriggerAttachment" in raised.value.stack
