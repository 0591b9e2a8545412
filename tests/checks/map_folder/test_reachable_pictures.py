"""A picture is asked of a map when play can call for it, and only then."""
# ruff: noqa: E501

import io

import pytest
from PIL import Image

from fixtures.checks import attachment
from fixtures.maps import tiny_map_files, write_map
from triplea_gen.checks.map_folder import check_map
from triplea_gen.formats.maps.decoding import damage_in

XML = "map/games/tiny.xml"


def add(end, xml):
    return f"</{end}>", f"{xml}</{end}>"


def attach(kind, name, target, *options):
    return [add("attachmentList", attachment(kind, name, target, *(each.split("=") for each in options)))]


def unit(name, *options):
    return [add("unitList", f'<unit name="{name}"/>'), *attach("Unit", "unitAttachment", name, *options)]


def place(name, territory="Redmark", owner="Red"):
    owner = f' owner="{owner}"' if owner else ""
    return [add("unitInitialize", f'<unitPlacement unitType="{name}" territory="{territory}" quantity="1"{owner}/>')]


def on(name):
    return [add("propertyList", f'<property name="{name}" value="true" editable="false"><boolean/></property>')]


def trigger(*options):
    timing = "conditions=objectiveAttachment_hold", "when=before:redPurchase"
    return attach("Trigger", "triggerAttachment_x", "Red", *timing, *options)


def sea(*options):
    return attach("Territory", "territoryAttachment", "North Sea", *options)


def lacking(folder, edits, drawn=(), settings="", engine="current"):
    """The findings about pictures, as effects and messages, once the game is edited and the pictures are added."""
    files = tiny_map_files()
    for old, new in edits:
        assert old.encode() in files[XML]
        files[XML] = files[XML].replace(old.encode(), new.encode(), 1)
    files["map/map.properties"] += settings.encode()
    files |= {f"map/{name}.png": files["map/flags/Red.png"] for name in drawn}
    findings = check_map(write_map(folder / "tiny", files), engine)
    assert "refused" not in [each.effect for each in findings], findings
    return [(each.effect, each.message) for each in findings if "picture" in each.code]


NEUTRAL_ARMY = place("infantry", "Midland", None)
TRUCK = [*unit("truck", "isInfrastructure=true", "movement=1"), *place("truck")]
BOMBING = on("Damage From Bombing Done To Units Instead Of Territories")
BOMBER = [*unit("bomber", "isAir=true", "isStrategicBomber=true", "movement=4"), *place("bomber")]
FLEET = [*unit("ship", "isSea=true", "movement=2", "attack=1"), *place("ship", "East Sea", "Blue")]
RED_SEA = [add("ownerInitialize", '<territoryOwner territory="North Sea" owner="Red"/>')]
BOX = [("<connection", '<territory name="Box"/><connection')]
TO_RUIN = unit("ruin") + unit("fort", "isInfrastructure=true", "whenCapturedChangesInto=any:any:false:ruin:1")
BURNT = [*unit("fort", "isInfrastructure=true", "destroyedWhenCapturedBy=Blue"), *place("fort")]

# Each game, with exactly the pictures that it needs beyond the tiny map's own.
# fmt: off
GAMES = {
    "Neutral keeps what a beaten attacker brought": (TRUCK + NEUTRAL_ARMY, "units/Red/truck units/Blue/truck units/Neutral/truck"),
    "Neutral has no army to win with": (TRUCK, "units/Red/truck units/Blue/truck"),
    "nothing can bomb": (BOMBING, ""),
    "a bomber damages factories": (BOMBING + BOMBER, "units/Red/bomber units/Red/factory_hit units/Blue/factory_hit"),
    "bombing costs money only": (BOMBER, "units/Red/bomber"),
    "a unit makes another": (unit("calf") + unit("cow", "createsUnitsList=1:calf") + place("cow"), "units/Red/cow units/Red/calf"),
    "a hit changes a unit": (unit("wreck") + unit("tank", "hitPoints=2", "whenHitPointsDamagedChangesInto=1:false:wreck") + place("tank"), "units/Red/tank units/Red/wreck"),
    "capture changes a unit": (TO_RUIN + place("fort") + on("Units Can Be Changed On Capture"), "units/Red/fort units/Blue/ruin"),
    "capture destroys a unit": (BURNT + on("Units Can Be Destroyed Instead Of Captured"), "units/Red/fort"),
    "capture would, were the property on": (BURNT, "units/Red/fort units/Blue/fort"),
    "a unit is given away": (unit("gift", "canBeGivenByTerritoryTo=Blue") + place("gift") + attach("Player", "playerAttachment", "Red", "giveUnitControl=Blue") + on("Give Units By Territory"), "units/Red/gift units/Blue/gift"),
    "a marker in a box": (BOX + unit("marker", "isInfrastructure=true") + place("marker", "Box"), "units/Red/marker"),
    "Neutral's convoy zone": (sea("production=1"), "flags/Neutral_convoy"),
    "a fleet takes a convoy zone": (sea("production=1") + RED_SEA + FLEET, "flags/Red_convoy flags/Blue_convoy units/Blue/ship"),
    "a trigger gives a convoy zone away": (sea("production=1") + RED_SEA + trigger("changeOwnership=North Sea:any:Blue:false"), "flags/Red_convoy flags/Blue_convoy"),
    "a trigger makes a convoy zone": (sea("production=0") + trigger("territories=North Sea", "territoryProperty=true:convoyRoute"), "flags/Neutral_convoy"),
    "a trigger makes a kamikaze zone": (sea("originalOwner=Blue") + trigger("territories=North Sea", "territoryProperty=true:kamikazeZone"), "flags/Blue_fade"),
    "a kamikaze zone follows its owner": (sea("kamikazeZone=true") + RED_SEA + FLEET + on("Kamikaze Suicide Attacks Done By Current Territory Owner"), "flags/Red_fade flags/Blue_fade units/Blue/ship"),
    "a resource of the map's own": ([add("resourceList", '<resource name="Petrol"/><resource name="VPs"/>')], "resources/Petrol"),
}
# fmt: on


@pytest.mark.parametrize("story", GAMES)
def test_a_game_needs_these_pictures_and_no_others(story, tmp_path):
    edits, names = GAMES[story]
    needed, settings = names.split(), "map.useNation_convoyFlags=true\n"
    assert lacking(tmp_path, edits, needed, settings) == []
    for number, name in enumerate(needed):
        ((effect, message),) = lacking(tmp_path / str(number), edits, set(needed) - {name}, settings)
        assert effect == ("crash" if name.startswith("flags/") else "suspect")
        assert all(part in message for part in name.split("/")[1:])


@pytest.mark.parametrize(("engine", "effects"), [("1.9", []), ("2.5", ["crash"]), ("current", ["suspect"])])
def test_each_engine_has_its_way_with_a_missing_resource_icon(engine, effects, tmp_path):
    edits = [add("resourceList", '<resource name="Petrol"/>')]
    assert [effect for effect, _ in lacking(tmp_path, edits, engine=engine)] == effects


def saved(kind, mode):
    buffer = io.BytesIO()
    Image.effect_mandelbrot((61, 67), (-2, -1, 1, 1), 50).convert(mode).save(buffer, kind)
    return buffer.getvalue()


@pytest.mark.parametrize(
    ("kind", "mode"), [*(("PNG", mode) for mode in ("1", "L", "LA", "P", "RGB", "RGBA")), ("GIF", "P"), ("JPEG", "RGB")]
)
def test_a_picture_is_whole_until_it_is_cut(kind, mode):
    data = saved(kind, mode)
    assert damage_in(data) is None
    assert damage_in(data[:20]).is_fatal
    # Java fills the rest of a JPEG with grey.
    assert damage_in(data[: len(data) * 4 // 5]).is_fatal == (kind != "JPEG")


def test_java_minds_a_wrong_format_but_no_wrong_checksum():
    data = saved("PNG", "RGB")
    assert damage_in(data[:29] + b"\0\0\0\0" + data[33:]) is None
    assert damage_in(saved("WEBP", "RGB")).is_fatal
