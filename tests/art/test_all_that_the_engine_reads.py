"""Borrowed art brings all that the engine reads, and says what it left behind."""

from fixtures.maps import write_map
from triplea_gen.art import art_files
from triplea_gen.formats.maps import read_properties
from triplea_gen.formats.maps.properties import property_lines
from triplea_gen.formats.render.own_files import with_entries
from triplea_gen.pipeline import open_game

TABS = b"production_tabs.use_default_tabs=false\nproduction_tabs.number_of_tabs=1\nproduction_tabs.tab_units.1=factory"


def test_dice_icons_tabs_and_pictures_in_messages_come_along(tiny_map, tmp_path):
    picture = tiny_map["map/smallMap.jpeg"]
    read = dict.fromkeys(["map/dice/1.png", "map/unitIcons/star.png", "map/doc/images/win.png"], picture)
    read["map/unit_icons.properties"] = b"Tiny.Red.infantry=star.png\n"
    others = {
        "map/production_tabs.properties": TABS,
        "map/notifications.properties": b'RED_WINS=<img src="win.png">\n',
        "map/layers.xcf": b"\0",
    }
    folder = write_map(tmp_path / "tiny", tiny_map | read | others)

    files, words = art_files([open_game(folder / "map/games/tiny.xml")], str(folder))

    assert read.items() <= files.items()
    tabs = read_properties(files["map/production_tabs.properties"])
    assert tabs["production_tabs.tab_units.1"] == "factory:infantry"
    assert "map/layers.xcf" not in files and "layers.xcf" in words.partition("left out:")[2]


def test_a_replaced_entry_is_not_left_as_a_repeated_key():
    written = with_entries(b"tab=factory:\\\r\n  harbour\r\nname=All\r\n", {"tab": "militia"})
    assert [(entry.key, entry.value) for entry in property_lines(written)] == [("name", "All"), ("tab", "militia")]
    assert b"harbour" in written
