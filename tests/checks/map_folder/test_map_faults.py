"""Each fault of a map's files gives exactly one finding. The first case of each code is the manual's example."""
# ruff: noqa: E501

import os
import re
import zipfile
from pathlib import Path
from typing import NamedTuple

import pytest

from fixtures.maps import tiny_map_files, write_map
from triplea_gen.checks.map_folder import check_map
from triplea_gen.commands.report import as_text

ROOT = Path(__file__).resolve().parents[3]
XML, TABS = "map/games/tiny.xml", "map/production_tabs.properties"
ICONS = "map/unit_icons.properties"
GOALS, SETTINGS, NOTICES = "map/objectives.properties", "map/map.properties", "map/notifications.properties"


def swap(name, old, new):
    def edit(files):
        assert old.encode() in files[name]
        files[name] = files[name].replace(old.encode(), new if isinstance(new, bytes) else new.encode())

    return edit


def put(name, text):
    return lambda files: files.update(
        {name: files.get(name, b"") + (text if isinstance(text, bytes) else text.encode())}
    )


def drop(*names):
    return lambda files: [files.pop(name) for name in names]


def move(old, new):
    return lambda files: files.update(
        {new + n.removeprefix(old): files.pop(n) for n in list(files) if n.startswith(old)}
    )


def copy(old, new):
    return lambda files: files.update({new: files[old]})


def both(*edits):
    return lambda files: [edit(files) for edit in edits]


def tabs(count, *units):
    lines = ["use_default_tabs=false", f"number_of_tabs={count}"]
    lines += [f"tab_units.{number}={each}" for number, each in enumerate(units, 1)]
    return put(TABS, "".join(f"production_tabs.{line}\n" for line in lines))


BOARD = ("map/polygons.txt", "map/centers.txt", "map/place.txt")
ATTACK = '<option name="attack" value="1"/>'
RESEARCHED = (
    '<attachment name="techAttachment" attachTo="Red" javaClass="games.strategy.triplea.attachments.TechAttachment" '
    'type="player"><option name="industrialTechnology" value="true"/></attachment></attachmentList>'
)


class Case(NamedTuple):
    code: str
    effect: str
    where: str
    story: str
    edit: object
    engine: str = "current"
    name: str = "tiny"


# fmt: off
CASES = [
    Case("map-yml-missing", "suspect", "map.yaml:1", "`map.yml` is called `map.yaml`.", move("map.yml", "map.yaml")),
    Case("map-yml-invalid", "refused", "map.yml:1", "The map's name is a bare number.", swap("map.yml", ": tiny\n", ": 1941\n")),
    Case("map-yml-invalid", "refused", "map.yml:3", "colon", swap("map.yml", ": Tiny", ": Tiny: the game")),
    Case("map-yml-invalid", "refused", "map.yml:4", "misspelt key", swap("map.yml", "file_name", "filename")),
    Case("map-yml-invalid", "refused", "map.yml:1", "deep", swap("map.yml", ": tiny\n", ": " + "[" * 50_000)),
    Case("map-yml-invalid", "ignored", "map.yml:1", "zip", swap("map.yml", "map_name", "name"), name="tiny.zip"),
    Case("game-file-missing", "refused", "map.yml:4", "`file_name` has a folder in it.", swap("map.yml", "tiny.xml", "games/tiny.xml")),
    Case("game-file-missing", "refused", "map.yml:4", "case", swap("map.yml", "tiny.xml", "Tiny.xml")),
    Case("game-not-listed", "ignored", "old.xml:1", "A second game is not in `map.yml`.", copy(XML, "map/games/old.xml")),
    Case("game-name-repeated", "ignored", "map.yml:5", "Two games have one name.", both(copy(XML, "map/games/b.xml"), put("map.yml", "  - {game_name: Tiny, file_name: b.xml}\n"))),
    Case("game-name-repeated", "ignored", "b.xml:3", "old engine", copy(XML, "map/games/b.xml"), "2.5"),
    Case("map-name-differs", "suspect", "tiny.xml", "The folder was renamed, and `mapName` was not.", both(), "1.9", "other"),
    Case("map-layout", "refused", "tiny.zip:1", "A zip has the board under `map/`, with `--engine 2.5`.", both(), "2.5", "tiny.zip"),
    Case("map-layout", "refused", "map.yml:1", "two wrappers", move("", "a/b/"), name="tiny.zip"),
    Case("map-layout", "refused", "tiny.zip:1", "backslashes", move("map/flags/", "map\\flags\\"), name="tiny.zip"),
    Case("map-layout", "refused", "tiny.zip:1", "no game", drop("map.yml", XML, "map/games/tiny.notes.html"), name="tiny.zip"),
    Case("zip-escapes", "invalid", "tiny.zip:1", "An entry of a zip starts with `..`.", put("../evil.txt", "x"), name="tiny.zip"),
    Case("stray-copy", "suspect", "centers.txt:1", "A second `centers.txt` lies at the top.", copy("map/centers.txt", "centers.txt")),
    Case("stray-copy", "suspect", "tiny.xml:1", "game", copy(XML, "backup/tiny.xml")),
    Case("stray-copy", "suspect", "tiny.xml:1", "game below games", copy(XML, "map/games/old/tiny.xml")),
    Case("tied-paths", "suspect", "old/polygons.txt:1", "`old/polygons.txt` is as long a path as `map/polygons.txt`.", copy("map/polygons.txt", "old/polygons.txt")),
    Case("tied-paths", "suspect", "bak/games:1", "games", copy(XML, "bak/games/tiny.xml")),
    Case("stray-copy", "suspect", "sources/polygons.txt:1", "shallower, but longer", both(move("map/", "a/b/"), copy("a/b/polygons.txt", "sources/polygons.txt"))),
    Case("stray-copy", "suspect", "archive/games/tiny.xml:1", "longer games", copy(XML, "archive/games/tiny.xml")),
    Case("file-name-case", "suspect", "Infantry.png:1", "`infantry.png` is saved as `Infantry.png`.", move("map/units/Red/infantry", "map/units/Red/Infantry")),
    Case("file-name-case", "suspect", "red:1", "folder", move("map/units/Red/", "map/units/red/")),
    Case("file-name-case", "crash", "Place.txt:1", "board", move("map/place", "map/Place")),
    Case("board-missing", "refused", "tiny:1", "The map has games and no board.", drop(*BOARD, SETTINGS)),
    Case("board-file-missing", "crash", "place.txt:1", "`place.txt` is missing.", drop("map/place.txt")),
    Case("board-file-missing", "refused", "polygons.txt:1", "outlines", drop("map/polygons.txt")),
    Case("board-file-missing", "crash", "map.properties:1", "settings", drop(SETTINGS)),
    Case("board-lacks-territory", "crash", "centers.txt:2", "A name in `centers.txt` is misspelt.", swap("map/centers.txt", "Midland", "Midlands")),
    Case("board-lacks-territory", "crash", "place.txt:1", "no line", swap("map/place.txt", "Midland (140,140)\n", "")),
    Case("board-lacks-territory", "crash", "tiny.xml", "renamed in the game", swap(XML, "Midland", "Heartland")),
    Case("board-repeated-name", "crash", "place.txt:6", "A territory has two lines.", put("map/place.txt", "Midland (1,1)\n")),
    Case("board-bad-line", "crash", "centers.txt:2", "A centre has a decimal point.", swap("map/centers.txt", "(140,140)", "(140.5,140)")),
    Case("board-bad-line", "crash", "place.txt:2", "no point", swap("map/place.txt", "(140,140)", "()")),
    Case("board-bad-line", "ignored", "polygons.txt:1", "one point", swap("map/polygons.txt", "(0,100)", "(0,100) (5;7)")),
    Case("board-bad-line", "crash", "vc.txt:1", "comment", put("map/vc.txt", "# markers\n")),
    Case("board-bad-line", "crash", "place.txt:2", "overflow", swap("map/place.txt", "(140,140)", "(140,140) | overflowToLeft=true"), "1.9"),
    Case("board-bad-line", "crash", "centers.txt:2", "past 32 bits", swap("map/centers.txt", "(140,140)", "(2147483648,140)")),
    Case("board-bad-line", "crash", "place.txt:6", "huge, for a spare name", put("map/place.txt", "Atlantis (1,1) (1,-99999999999)")),
    Case("board-bad-line", "crash", "place.txt:2", "bare option", swap("map/place.txt", "(140,140)", "(140,140) | left")),
    Case("board-bad-line", "crash", "polygons.txt:1", "not closed", swap("map/polygons.txt", "(0,200) >", "(0,200)")),
    Case("board-bad-line", "crash", "effects.txt:1", "no marker point", put("map/territory_effects.txt", "Midland ()")),
    Case("board-encoding", "crash", "centers.txt:1", "A board file starts with a byte-order mark.", swap("map/centers.txt", "Redmark", "\ufeffRedmark")),
    Case("board-encoding", "crash", "centers.txt:6", "latin", put("map/centers.txt", b"Malm\xf6 (1,1)\n")),
    Case("board-unknown-territory", "ignored", "capitols.txt:1", "A marker's territory is misspelt.", put("map/capitols.txt", "Redmarck (5,5)\n")),
    Case("border-not-drawn", "suspect", "tiny.xml", "A border joins two territories that lie far apart.", swap(XML, "</map>", '\n<connection t1="Redmark" t2="Bluevale"/></map>')),
    Case("border-only-drawn", "suspect", "tiny.xml", "Two territories share an edge, and have no border.", swap("map/polygons.txt", "(190,70) (190,100)", "(300,70) (300,100)")),
    Case("setting-missing", "crash", "map.properties:1", "`map.height` is missing.", swap(SETTINGS, "map.height=300\n", "")),
    Case("setting-bad-value", "crash", "map.properties:4", "A colour starts with `#`.", swap(SETTINGS, "=CC3333", "=#CC3333")),
    Case("setting-bad-value", "crash", "map.properties:1", "size", swap(SETTINGS, "=400", "=400px")),
    Case("setting-bad-value", "crash", "map.properties:8", "brightness", put(SETTINGS, "units.transform.color.Red=FF0000\nunits.transform.brightness.Red=101")),
    Case("setting-bad-value", "crash", "map.properties:7", "decimal comma", put(SETTINGS, "smallMap.viewer.fillAlpha=0,5")),
    Case("setting-bad-value", "suspect", "map.properties:7", "blend", put(SETTINGS, "map.mapBlendMode=screen")),
    Case("colour-missing", "crash", "map.properties:5", "A player's name is misspelt, with `--engine 1.9`.", swap(SETTINGS, "color.Blue", "color.Bleu"), "1.9"),
    Case("colour-missing", "suspect", "map.properties:1", "today", swap(SETTINGS, "color.Blue=3333CC\n", "")),
    Case("unit-picture-missing", "suspect", "tiny.xml", "Blue's infantry has no picture.", drop("map/units/Blue/infantry.png")),
    Case("unit-picture-missing", "suspect", "tiny.xml", "hit", swap(XML, ATTACK, ATTACK + '<option name="hitPoints" value="2"/>')),
    Case("unit-picture-missing", "suspect", "tiny.xml", "technology", swap(XML, "</attachmentList>", RESEARCHED)),
    Case("unit-picture-missing", "suspect", "tiny.xml", "captured", both(drop("map/units/Blue/factory.png"), swap(XML, '<unitPlacement unitType="factory" territory="Bluevale" quantity="1" owner="Blue"/>', ""))),
    Case("unit-picture-missing", "suspect", "tiny.xml", "no shared folder", move("map/units/Blue/inf", "map/units/inf"), "1.9"),
    Case("picture-missing", "crash", "smallMap.jpeg:1", "There is no small map.", drop("map/smallMap.jpeg")),
    Case("picture-missing", "crash", "tiny.xml", "flag", drop("map/flags/Red_large.png"), "2.5"),
    Case("picture-missing", "crash", "tiny.xml", "flag today", drop("map/flags/Red.png", "map/flags/Red_small.png")),
    Case("picture-missing", "ignored", "decorations.txt:1", "decoration", put("map/decorations.txt", "rose.png (1,1)\n")),
    Case("picture-damaged", "crash", "Red.png:1", "A flag is an empty file.", both(drop("map/flags/Red.png"), put("map/flags/Red.png", ""))),
    Case("unit-icon-key", "crash", "icons.properties:1", "A unit's icon waits for a condition that is misspelt.", put(ICONS, "Tiny.Red.infantry;objectiveAttachment_held=star.png")),
    Case("unit-icon-key", "crash", "icons.properties:1", "player", put(ICONS, "Tiny.Reds.infantry;objectiveAttachment_hold=star.png")),
    Case("unit-icon-key", "ignored", "icons.properties:1", "unit", put(ICONS, "Tiny.Red.tank=star.png")),
    Case("unit-icon-key", "ignored", "icons.properties:1", "game", put(ICONS, "Huge.Red.infantry=star.png")),
    Case("unit-icon-key", "ignored", "icons.properties:1", "shape", put(ICONS, "Red.infantry=star.png")),
    Case("picture-missing", "ignored", "icons.properties:1", "icon", put(ICONS, "Tiny.Blue.infantry;objectiveAttachment_hold=star.png")),
    Case("picture-missing", "suspect", "notes.html:1", "in the notes", put("map/games/tiny.notes.html", "<IMG alt='x' src='rules.png'>")),
    Case("picture-missing", "suspect", "tooltips.properties:1", "in a tooltip", put("map/tooltips.properties", 'tooltip.unit.infantry=<img src="a.png"/>')),
    Case("picture-damaged", "crash", "1_1.png:1", "tile", put("map/baseTiles/1_1.png", b"\x89PNG\r\n\x1a\n")),
    Case("picture-damaged", "crash", "rose.png:1", "decoration", both(put("map/decorations.txt", "rose.png (1,1)"), put("map/misc/rose.png", "x"))),
    Case("picture-damaged", "crash", "Red.gif:1", "a gif comes first", put("map/flags/Red.gif", "GIF89a")),
    Case("purchase-tab-lacks-unit", "crash", "tabs.properties:3", "A unit for sale is on no purchase tab.", tabs(1, "infantery:factory")),
    Case("purchase-tab-lacks-unit", "crash", "tabs.properties:1", "left out", tabs(1, "factory")),
    Case("purchase-tabs-broken", "crash", "tabs.properties:2", "There are fewer tabs than the file says.", tabs(2, "infantry")),
    Case("objective-unknown-game", "ignored", "objectives.properties:1", "The game was renamed in `map.yml`.", swap("map.yml", "Tiny", "Tiny War")),
    Case("objective-unknown-name", "ignored", "objectives.properties:2", "An attachment's name is misspelt.", swap(GOALS, "hold=", "holds=")),
    Case("objective-unknown-name", "ignored", "objectives.properties:2", "player", swap(GOALS, "Tiny.Red", "Tiny.Reds")),
    Case("objective-key-shape", "ignored", "objectives.properties:2", "A key has a dot for its semicolon.", swap(GOALS, "Red;objective", "Red.objective")),
    Case("objective-not-shown", "ignored", "objectives.properties:1", "A group lists a name that has no text.", swap(GOALS, "hold\n", "held\n")),
    Case("objective-not-shown", "ignored", "objectives.properties:1", "no group", swap(GOALS, "Tiny.TABLEGROUP.01;Red=objectiveAttachment_hold\n", "")),
    Case("text-unused", "suspect", "notifications.properties:2", "No trigger shows a message.", put(NOTICES, "BLUE_WINS=Blue wins\n")),
    Case("text-unused", "suspect", "tooltips.properties:2", "tooltip", put("map/tooltips.properties", "tooltip.unit.infantry.Red.append=x\ntooltip.unit.tank=y\n")),
    Case("text-encoding", "suspect", "notifications.properties:1", "A text file is saved as UTF-8.", swap(NOTICES, "Midland", "Malmö")),
    Case("text-encoding", "suspect", "notes.html:1", "notes", swap("map/games/tiny.notes.html", "Midland", b"\x93Midland\x94")),
    Case("text-encoding", "ignored", "objectives.properties:1", "mark", swap(GOALS, "Tiny.TABLE", "\ufeffTiny.TABLE")),
    Case("text-repeated-key", "ignored", "notifications.properties:1", "A key has two texts.", put(NOTICES, "RED_WINS=Again\n")),
    Case("text-bad-escape", "crash", "notifications.properties:1", "A text has a Windows path in it.", swap(NOTICES, "Midland", "C:\\users")),
    Case("notes-without-game", "ignored", "tini.notes.html:1", "Notes are not named after their game.", move("map/games/tiny.notes", "map/games/tini.notes")),
    Case("missing-text", "ignored", "tiny.xml", "a key that the game lacks", drop(NOTICES)),
]
HARMLESS = {
    "as it is": both(),
    "the engine's own pictures": both(*(swap(name, "Red", "Russians") for name in (XML, GOALS, SETTINGS, *BOARD)), drop("map/units/Red/infantry.png", "map/flags/Red.png")),
    "a gif flag": move("map/flags/Red.png", "map/flags/Red.gif"),
    "Latin-1 and escapes": both(swap(NOTICES, "Midland", b"Malm\xf6 \\u041c"), swap("map/games/tiny.notes.html", "Midland", b"Malm\xf6")),
    "Windows line ends and spare names": both(*(swap(name, "\n", "\r\n") for name in BOARD), put("map/place.txt", "Atlantis (1,1)")),
    "a skin": both(put("skins/dark/skin.yml", "skin_name: dark"), copy("map/centers.txt", "skins/dark/centers.txt")),
    "a damaged tile off the board": put("map/baseTiles/2_0.png", "x"),
    "a damaged picture that nothing shows": put("map/units/Red/tank.png", "x"),
    "linked pictures": both(swap(NOTICES, "Midland", '<img src="a.png"><img src="https://example.org/b.png"><!-- <img src="c.png"> -->'), copy("map/flags/Red.png", "map/doc/images/a.png")),
    "whole tabs": tabs(2, "infantry", "factory"),
    "an allowed warning": put(NOTICES, "# triplea-gen: allow text-unused\nBLUE_WINS=Blue wins\n"),
}
# fmt: on


def spoiled(folder, edit, name="tiny"):
    files = tiny_map_files()
    edit(files)
    return write_map(folder / name, files)


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case.code}-{case.story[:20]}")
def test_one_fault_gives_one_finding(case, tmp_path):
    findings = check_map(spoiled(tmp_path, case.edit, case.name), case.engine)
    assert [(each.code, each.effect) for each in findings] == [(case.code, case.effect)]
    assert case.where in str(findings[0].at).replace(os.sep, "/")
    assert findings[0].hint


@pytest.mark.parametrize("engine", ["1.9", "2.5", "current"])
@pytest.mark.parametrize("what", HARMLESS)
def test_what_the_engine_takes_gives_no_finding(what, engine, tmp_path):
    assert check_map(spoiled(tmp_path, HARMLESS[what]), engine) == []


@pytest.mark.parametrize("engine", ["1.9", "2.5", "current"])
@pytest.mark.parametrize(
    ("name", "edit"), [("tiny.zip", move("map/", "")), ("tiny-master.zip", move("", "tiny-master/"))]
)
def test_both_zip_layouts_suit_every_engine(name, edit, engine, tmp_path):
    assert check_map(spoiled(tmp_path, edit, name), engine) == []


def test_a_name_in_a_zip_that_is_not_utf8_is_refused(tmp_path):
    path = spoiled(tmp_path, put("map/misc/MalmX.png", "x"), "tiny.zip")
    path.write_bytes(path.read_bytes().replace(b"MalmX", b"Malm\x94"))
    assert [(each.code, each.effect) for each in check_map(path)] == [("zip-name-encoding", "refused")]


def test_a_damaged_picture_deep_in_a_zip_is_found(tmp_path):
    path = spoiled(tmp_path, both(), "tiny.zip")
    with zipfile.ZipFile(path, "a") as archive:
        archive.writestr("map/baseTiles/9_9.png", b"a picture")
    path.write_bytes(path.read_bytes().replace(b"a picture", b"a pitcure"))
    assert [each.code for each in check_map(path)] == ["zip-damaged"]


def test_a_game_that_does_not_load_starts_no_cascade(tmp_path):
    findings = check_map(spoiled(tmp_path, swap(XML, '<territory name="Midland"', '<territory name="Midlnd"')))
    assert {each.effect for each in findings} == {"refused"}


def test_a_game_that_does_not_load_hides_no_other_fault(tmp_path):
    edit = both(swap(XML, 'resourceOrUnit="infantry"', 'resourceOrUnit="tank"'), swap("map/place.txt", "Midland", "X"))
    assert [each.effect for each in check_map(spoiled(tmp_path, edit))] == ["refused", "crash"]


@pytest.mark.parametrize("name", ["minimap", "capture_the_flag", "world_war_ii_classic", "world_war_ii_global"])
def test_community_maps_are_quiet(shared, name):
    findings = check_map(shared / "corpus" / "maps" / name)
    around = [each.code for each in findings if each.code in {case.code for case in CASES} - {"missing-text"}]
    # Global's Canadian game does list an objective under a number that it no longer has.
    assert around == (["objective-not-shown"] if name == "world_war_ii_global" else [])


def example(case, folder):
    findings = check_map(spoiled(folder, case.edit, case.name), case.engine)
    output = re.sub(
        re.escape(f"{folder}{os.sep}") + r"(\S*)", lambda path: path[1].replace(os.sep, "/"), as_text(findings)
    )
    return f"### {case.code}\n\n{case.story}\n\n```text\n{output}```\n"


def test_the_manual_shows_the_real_output_of_each_fault(tmp_path):
    page = (ROOT / "docs" / "map-checks.md").read_text(encoding="utf-8")
    firsts = {case.code: case for case in reversed(CASES) if case.code != "missing-text"}
    for code, case in firsts.items():
        assert example(case, tmp_path / code) in page
