from itertools import combinations
from pathlib import Path

import pytest
from PIL import ImageChops, ImageStat

from triplea_gen.art import art_files, board_picture
from triplea_gen.art.colours import choose_colours
from triplea_gen.art.pen import silhouette
from triplea_gen.art.positions import read_points
from triplea_gen.art.symbols import symbol_of_unit
from triplea_gen.board.symbols import symbol_names
from triplea_gen.diagnostics.findings import Failed, Position
from triplea_gen.formats.maps import read_properties
from triplea_gen.game import model as m
from triplea_gen.game.compiled import ArtWishes
from triplea_gen.game.loaded import LoadedGame
from triplea_gen.game.loaded.unit_states import unit_abilities


def drawn(*compiled):
    return {name.removeprefix("map/"): data for name, data in art_files(compiled, "drawn")[0].items()}


def trigger(**options):
    written = [m.Option(name, *(value if isinstance(value, tuple) else [value])) for name, value in options.items()]
    return m.Attachment("triggerAttachmentX", "Red", m.ATTACHMENT_PACKAGE + "TriggerAttachment", "player", written)


def test_a_map_has_every_file_that_the_engine_needs(small_compiled, picture):
    files = drawn(small_compiled())
    settings = read_properties(files["map.properties"])

    for name in ("centers.txt", "place.txt"):
        assert set(read_points(files[name])) == {"North", "South", "Bay"}
    for owner in ("Red", "Blue", "Neutral"):
        assert len(settings[f"color.{owner}"]) == 6
        assert picture(files[f"units/{owner}/tank.png"]).size == (48, 48)
        assert {f"flags/{owner}{size}.png" for size in ("", "_small", "_large", "_fade")} <= files.keys()
    last = (int(settings["map.width"]) - 1) // 256, (int(settings["map.height"]) - 1) // 256
    assert picture(files[f"baseTiles/{last[0]}_{last[1]}.png"]).size == (256, 256)
    assert files["smallMap.jpeg"].startswith(b"\xff\xd8")
    assert settings["map.scrollWrapX"] == "false"
    assert set(read_points(files["capitols.txt"])) == set(read_points(files["pu_place.txt"])) == {"North", "South"}


@pytest.mark.parametrize(
    ("name", "options", "suffixes"),
    [
        ("militia", {}, ""),
        ("fighter", {"isAir": True, "attack": 3}, "_lr _jp _lr_jp"),
        ("bomber", {"isAir": True, "isStrategicBomber": True}, "_lr _hb _lr_hb"),
        ("battleship", {"isSea": True, "hitPoints": 2}, "_hit"),
        ("submarine", {"isSea": True, "isSub": True, "attack": 2}, "_ss"),
        ("raider", {"isFirstStrike": True, "canEvade": True, "attack": 2}, "_ss"),
        ("works", {"isFactory": True}, "_hit _it _it_hit"),
        ("harbour", {"canBeDamaged": True, "maxOperationalDamage": 2}, "_hit _disabled"),
        ("flak", {"isAA": True}, "_r _rockets _rockets_r"),
    ],
)
def test_each_state_that_the_engine_names_has_its_own_picture(small_compiled, add_unit, name, options, suffixes):
    compiled = small_compiled()
    add_unit(compiled.game, name, **options)
    ours = {file: data for file, data in drawn(compiled).items() if file.startswith(f"units/Red/{name}")}

    assert set(ours) == {f"units/Red/{name}{suffix}.png" for suffix in ["", *suffixes.split()]}
    assert len(set(ours.values())) == len(ours)


def test_the_engine_renames_an_aa_gun_with_rockets(small_compiled, add_unit):
    compiled = small_compiled()
    add_unit(compiled.game, "aaGun", isAA=True)
    assert {f"units/Red/{name}.png" for name in ("aaGun_r", "rockets", "rockets_r")} <= drawn(compiled).keys()


def test_what_a_trigger_gives_later_is_drawn_too(small_compiled):
    compiled = small_compiled()
    compiled.game.attachments += [
        trigger(unitType="tank", unitProperty=("hitPoints", "2")),
        trigger(territories="South", territoryProperty=("production", "17")),
    ]
    assert {"units/Blue/tank_hit.png", "PUs/2.png", "PUs/17.png"} <= drawn(compiled).keys()


@pytest.mark.parametrize(
    ("name", "options", "symbol"),
    [
        ("mech_infantry", {}, "mechanized"),
        ("germanAntiTankGun", {}, "anti-tank"),
        ("Chinese Cavalry", {}, "cavalry"),
        ("train", {}, "train"),
        ("helicopters", {"isAir": True}, "helicopter"),
        ("hovercraft", {}, "hovercraft"),
        ("super_transport", {"isSea": True}, "super transport"),
        ("transport", {"isAir": True}, "air transport"),
        ("rebels", {}, "rebel"),
        ("turn_marker", {}, "clock"),
        ("factory_minor", {}, "minor factory"),
        ("minor_ally_infantry", {"movement": 1, "attack": 1}, "infantry"),
        ("Spartan", {"movement": 1, "attack": 1}, "infantry"),
        ("Träger", {"isSea": True, "carrierCapacity": 2}, "carrier"),
        ("Завод", {"canProduceUnits": True}, "factory"),
        ("thing", {}, "marker"),
    ],
)
def test_a_symbol_follows_the_name_or_else_the_abilities(small_game, add_unit, name, options, symbol):
    game = small_game()
    add_unit(game, name, **options)
    assert symbol_of_unit(name, unit_abilities(LoadedGame(game))[name]) == symbol


def test_no_two_symbols_look_alike():
    for first, second in combinations(symbol_names(), 2):
        difference = ImageChops.difference(silhouette(first, 30), silhouette(second, 30))
        assert ImageStat.Stat(difference).sum[0] / 255 > 60, (first, second)


def test_units_that_share_a_symbol_differ_and_a_variant_can_choose(small_compiled, add_unit):
    compiled = small_compiled(art=ArtWishes(symbols={"tank": "elephant"}))
    names = ["infantry2", "infantry_2", "line_infantry", "light_infantry", "歩兵", "騎兵"]
    for name in names:
        add_unit(compiled.game, name, movement=1, attack=1)
    files = drawn(compiled)

    assert len({files[f"units/Red/{name}.png"] for name in ["infantry", *names]}) == 7
    assert files["units/Red/tank.png"] != drawn(small_compiled())["units/Red/tank.png"]


def test_owners_of_one_colour_still_differ(small_compiled):
    files = drawn(small_compiled(art=ArtWishes(colours={"Red": "808080", "Blue": "808080"})))
    assert read_properties(files["map.properties"])["color.Red"] == "808080"
    assert files["units/Red/tank.png"] != files["units/Blue/tank.png"]
    assert files["flags/Red.png"] != files["flags/Blue.png"]


@pytest.mark.parametrize(
    "players",
    [
        "Germans Russians Japanese Americans Chinese British UK_Pacific Italians ANZAC French",
        "Red Green",
        "A B C D E F G H",
    ],
)
def test_colours_stay_apart_without_red_and_green(players):
    def without_red_against_green(colour):  # Viénot's deuteranope, a different model from the product's.
        red, green, blue = ((part / 255) ** 2.2 for part in bytes.fromhex(colour))
        yellow, blue = 0.29275 * red + 0.70725 * green, max(0, -0.02234 * red + 0.02234 * green + blue)
        return [255 * part ** (1 / 2.2) for part in (yellow, blue)]

    colours = choose_colours({name: name for name in players.split()}, {}, set())
    for first, second in combinations(players.split(), 2):
        seen = zip(without_red_against_green(colours[first]), without_red_against_green(colours[second]), strict=True)
        assert max(abs(one - other) for one, other in seen) > 25, (first, second)


def test_hidden_units_are_invisible_on_every_engine(small_compiled, picture):
    files = drawn(small_compiled(art=ArtWishes(hidden_units=["tank"])))
    assert picture(files["units/Red/tank.png"]).getbbox() is None
    assert read_properties(files["map.properties"])["dont_draw_units"] == "tank"


def test_the_engine_letters_the_names_that_our_font_cannot(small_compiled):
    compiled = small_compiled()
    assert read_properties(drawn(compiled)["map.properties"])["map.showTerritoryNames"] == "false"
    compiled.game.territories += [m.Territory("東京"), m.Territory("القاهرة"), m.Territory("Москва")]
    files = drawn(compiled)
    settings = read_properties(files["map.properties"])

    assert settings["map.showTerritoryNames"] == "true"
    assert settings["dont_draw_territory_names"] == "Bay,North,South,Москва"
    assert "東京" in read_points(files["name_place.txt"])


def test_games_that_share_a_map_share_its_art(small_compiled, add_unit):
    second = small_compiled("second", "Second")
    second.game.territories.append(m.Territory("East"))
    second.game.players.append(m.Player("Green"))
    add_unit(second.game, "cavalry")
    files = drawn(small_compiled(), second)

    assert "East" in read_points(files["centers.txt"])
    assert {"units/Green/tank.png", "units/Red/cavalry.png"} <= files.keys()


@pytest.mark.parametrize(("kind", "named"), [("units", "../up"), ("players", ".."), ("territories", "Paris (city)")])
def test_a_name_that_no_map_file_can_hold_is_an_error_at_its_line(small_compiled, kind, named):
    compiled = small_compiled()
    things = getattr(compiled.game, kind)
    things.append(type(things[0])(named, at=Position("variant.yaml", 7)))
    with pytest.raises(Failed) as failure:
        drawn(compiled)
    assert [(each.code, each.at.line) for each in failure.value.findings] == [("art-name", 7)]


@pytest.mark.parametrize(("units", "players", "limit"), [(0, 3000, "250"), (9000, 0, "3,000"), (900, 200, "100,000")])
def test_too_many_pictures_are_refused_before_any_is_drawn(small_compiled, units, players, limit):
    compiled = small_compiled()
    compiled.game.units += [m.Named(f"unit{number}") for number in range(units)]
    compiled.game.players += [m.Player(f"player{number}") for number in range(players)]
    with pytest.raises(Failed, match=f"the limit is {limit}"):
        drawn(compiled)


def test_the_picture_shows_owners_and_units(small_compiled, picture):
    compiled = small_compiled(art=ArtWishes(colours={"Red": "FF0000", "Blue": "0000FF"}))
    spots = read_points(drawn(compiled)["place.txt"])
    board = picture(board_picture(compiled))

    (x, y), (free_x, free_y) = spots["North"][:2]
    assert board.getpixel((x + 6, y + 8))[:3] == (255, 0, 0)
    red, green, blue, _ = board.getpixel((free_x + 24, free_y + 24))
    assert red == 255 and 0 < green == blue < 200
    assert max(picture(board_picture(compiled, width=100)).size) == 100


def test_the_manual_lists_every_symbol():
    manual = (Path(__file__).parents[2] / "docs" / "art.md").read_text(encoding="utf-8")
    table = manual.partition("| For | Symbols |\n|---|---|\n")[2].partition("\n\n")[0]
    assert (
        sorted(name for line in table.splitlines() for name in line.split("|")[2].strip().split(", ")) == symbol_names()
    )
