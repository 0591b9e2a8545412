"""What a player meets in TripleA's windows: the score, rolls, buttons, seats, orders and tooltips."""

from fixtures.engine import fired
from triplea_gen.art.cast import cast_of
from triplea_gen.formats.maps.properties import read_properties
from triplea_gen.formats.render import map_files
from triplea_gen.pipeline import compile_variant
from triplea_gen.system.writing import write_folder

WORLD = """
    format: 1
    name: Duel
    engine: "1.9"
    board:
      dots:
        Home: {at: [100, 100], value: 3, owner: Red}
        Mine: {at: [300, 100], value: 1, owner: Red, points: 2}
        Farm: {at: [500, 100], value: 1, owner: Red, points: 1}
        Mill: {at: [700, 100], value: 1, owner: Blue, points: 1}
        Keep: {at: [900, 100], value: 3, owner: Blue}
      links: {Home: Mine, Mine: Farm, Farm: Mill, Mill: Keep}
    units:
      infantry: {attack: 1, defense: 2, move: 1, cost: 3}
      submarine: {kind: sea, attack: 4, defense: 2, move: 2, cost: 6, arrives_after: 2}
    setup:
      Red: {Home: 1 infantry}
    players:
      Red: {capital: Home, money: 20}
      Blue: {capital: Keep, money: 20}
      Farmers: {optional: true}
"""
REFEREE = "      Referee: {optional: true, hidden: true, played_by: DoesNothing}\n"
RECRUITS = """
    rules:
      Recruits (a.k.a. levies*):
        who: Red
        at: {before: combat move}
        do: [{for_each: {try: [1, 2]}, chance: 1 in 2, place: {units: {Farm: 1 infantry}}}]
"""


def opened(engine, compiled, tmp_path):
    write_folder(tmp_path / "built", map_files([compiled]))
    return engine.open(tmp_path / "built" / compiled.xml_path)


def test_the_score_is_on_show_and_follows_the_land(compile_yaml, engine, tmp_path):
    game = opened(engine, compile_yaml(WORLD + "    victory: {after_round: 3}", base=None), tmp_path)

    def score():
        return [game.snapshot().resources[player]["Victory points"] for player in ("Red", "Blue")]

    game.set_up()
    assert score() == [3, 1]
    game.set_owner("Mine", "Blue")
    game.play_round()
    assert score() == [1, 3]


def test_the_score_counts_the_land_of_allies(small_variant, engine, tmp_path):
    city = "{for_each: {city: [Turin, Bonn, Nice]}, when: {who: {allies_of: Red}, controls: $city}}"
    variant = small_variant(f"victory: {{after_round: 9, points: {{Axis: {{City: {city}}}}}}}")
    game = opened(engine, compile_variant(variant), tmp_path)
    game.set_up()
    assert game.snapshot().resources["Red"]["Victory points"] == 2
    for owners, score in (({"Nice": "Black"}, 3), (dict.fromkeys(["Turin", "Bonn", "Nice"], "Blue"), 0)):
        for city, owner in owners.items():
            game.set_owner(city, owner)
        game.play_round()
        assert game.snapshot().resources["Red"].get("Victory points", 0) == score


def test_a_roll_reads_as_words_and_still_takes_effect(compile_yaml, engine, tmp_path):
    game = opened(engine, compile_yaml(WORLD + RECRUITS, base=None), tmp_path)
    game.load_dice(1)
    game.play_round()

    assert game.snapshot().count("Farm", "Red", "infantry") == 2
    rolls = {name.replace("_", " ").strip() for name in fired(game) if "Farm" in name}
    assert rolls == {"triggerAttachment Recruits a k a levies - 1 infantry in Farm for Red"}


def test_a_hidden_seat_takes_the_rolls_and_the_notes_say_so(compile_yaml, engine, tmp_path):
    compiled = compile_yaml(WORLD + REFEREE + RECRUITS, base=None)
    game = opened(engine, compiled, tmp_path)
    game.load_dice(1)
    game.play_round()

    players = {step.name: step.player for step in game.steps()}
    rolls = [each for each in game.happenings() if each.kind == "fired" and "Farm" in each.name]
    assert {players[each.moment.step] for each in rolls} == {"Referee"}
    notes = map_files([compiled])[compiled.notes_path].decode()
    assert all(words in notes for words in ("Show History", "User Notifications", "dice server"))


def test_buttons_stand_in_the_order_written(compile_yaml):
    actions = "    actions: {Give: {for_each: {sum: [1, 5, 10]}, by: Red, button: Give $sum, do: {charge: $sum}}}"
    compiled = compile_yaml(WORLD + actions, base=None)

    offered = [each for each in compiled.game.attachments if each.kind == "UserActionAttachment"]
    as_the_engine_sorts = sorted(offered, key=lambda each: each.name)
    buttons = [compiled.texts.actions[f"{each.value('text')}.BUTTON"] for each in as_the_engine_sorts]
    assert buttons == ["Give 1", "Give 5", "Give 10"]


def test_a_seat_with_nothing_to_do_is_hidden(compile_yaml):
    seats = {each.name: (each.hidden, each.default_type) for each in compile_yaml(WORLD, base=None).game.players}

    assert seats == {"Red": (False, None), "Blue": (False, None), "Farmers": (True, "AI")}


def test_an_order_is_drawn_as_its_unit_and_tells_its_strengths(compile_yaml):
    compiled = compile_yaml(WORLD, base=None)

    order = cast_of([compiled.game], compiled.art, {}).pieces["submarine_due_in_2"]
    assert (order.symbol, order.tag) == ("submarine", "IN 2")
    tips = read_properties(map_files([compiled])["map/tooltips.properties"])
    assert "attack 4, defence 2, move 2" in tips["tooltip.unit.submarine_due_in_2"]
    assert "Arrives 2 turns after" in tips["tooltip.unit.submarine.append"]


def test_a_makers_own_tooltip_stands_alone(compile_yaml):
    compiled = compile_yaml(WORLD + "    texts: {tooltips: {tooltip.unit.submarine: Runs deep}}", base=None)

    tips = read_properties(map_files([compiled])["map/tooltips.properties"])
    assert tips["tooltip.unit.submarine"] == "Runs deep" and "tooltip.unit.submarine.append" not in tips
