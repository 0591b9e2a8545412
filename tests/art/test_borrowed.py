import hashlib
import shutil
import struct
import zipfile

import pytest

from fixtures.maps import serving, write_map
from triplea_gen.art import art_files
from triplea_gen.art.positions import read_points
from triplea_gen.art.sources import art_digest
from triplea_gen.diagnostics.findings import Failed, UsageError
from triplea_gen.formats.maps import read_properties
from triplea_gen.game import model as m
from triplea_gen.game.compiled import ArtWishes


def zipped(folder):
    return folder.parent / shutil.make_archive(folder, "zip", folder.parent, folder.name)


def art_of(compiled, art):
    return {name.removeprefix("map/"): data for name, data in art_files([compiled], str(art))[0].items()}


@pytest.fixture
def theirs(picture):
    lefts = {"North": 0, "South": 100, "Bay": 200}
    return {
        "polygons.txt": "".join(f"{n} < ({x},0) ({x + 99},0) ({x},99) >\r\n" for n, x in lefts.items()).encode(),
        "centers.txt": "\n".join(f"{n} ({x + 20},20)" for n, x in lefts.items()).encode(),
        "place.txt": "\n".join(f"{n} ({x},0)" for n, x in lefts.items()).encode(),
        "map.properties": b"map.width=300\nmap.height=100\ncolor.Red=aa0000\ncolor.Grey=777777\nunits.width=32\n",
        "smallMap.jpeg": picture("blue", (150, 50)),
        "baseTiles/0_0.png": picture("navy", (256, 100)),
        "units/Red/infantry.png": picture("red"),
        "units/Red/tank.png": picture("pink"),
        "units/Grey/infantry.png": picture("grey"),
        "flags/Grey.png": picture("silver"),
    }


@pytest.fixture
def source(tmp_path, theirs):
    not_art = ["games/old.xml", "games/old.notes.html", "objectives.properties", "run.exe", "units/Red/Thumbs.db"]
    write_map(tmp_path / "old_map" / "map", theirs | dict.fromkeys(not_art, b"leak"))
    return write_map(tmp_path / "old_map", {"map.yml": b"map_name: old_map\n", "description.html": b"leak"})


def test_a_folder_and_its_zip_give_their_art_and_nothing_else(small_compiled, source, theirs):
    files = art_of(small_compiled(), source)
    assert all(files[name] == data for name, data in theirs.items() if name != "map.properties")
    assert b"leak" not in files.values()
    assert art_of(small_compiled(), zipped(source)) == files
    assert f"borrowed from {source}" in art_files([small_compiled()], str(source))[1]


def test_new_players_units_and_states_are_drawn_to_fit(small_compiled, source, picture):
    compiled = small_compiled()
    compiled.game.attachments[1].options.append(m.Option("hitPoints", "2"))
    files = art_of(compiled, source)
    settings = read_properties(files["map.properties"])

    assert settings["color.Red"] == "aa0000" and {"color.Blue", "color.Neutral"} <= settings.keys()
    assert picture(files["units/Blue/tank.png"]).size == (32, 48)
    assert "flags/Blue_small.png" in files
    damaged = picture(files["units/Red/tank_hit.png"])
    assert (
        damaged.getpixel((40, 40))
        == picture(files["units/Red/tank.png"]).getpixel((40, 40))
        != damaged.getpixel((20, 7))
    )


def test_a_helper_territory_gets_a_box_under_the_board(small_compiled, source, picture, theirs):
    compiled = small_compiled(art=ArtWishes(helper_territories=["Reserve"]))
    compiled.game.territories.append(m.Territory("Reserve"))
    files = art_of(compiled, source)
    width, height = (int(read_properties(files["map.properties"])[f"map.{side}"]) for side in ("width", "height"))

    assert files["polygons.txt"].startswith(theirs["polygons.txt"].strip())
    assert all(
        100 < y < height for name in ("centers.txt", "place.txt") for _, y in read_points(files[name])["Reserve"]
    )
    assert picture(files["smallMap.jpeg"]).size == (width // 2, height // 2)
    tile = picture(files["baseTiles/0_0.png"])
    assert tile.getpixel((5, 99)) == (0, 0, 128, 255) != tile.getpixel((5, 101))
    assert all(f"misc/{name}" in files for name in read_points(files["decorations.txt"]))


def test_a_player_and_a_unit_take_the_look_of_others(small_compiled, source, theirs, add_unit):
    compiled = small_compiled(art=ArtWishes(player_like={"Red": "Grey"}, unit_like={"guard": "infantry"}))
    add_unit(compiled.game, "guard")
    files = art_of(compiled, source)

    assert files["units/Red/infantry.png"] == files["units/Red/guard.png"] == theirs["units/Grey/infantry.png"]
    assert files["units/Red/tank.png"] != theirs["units/Red/tank.png"]
    assert files["flags/Red.png"] == theirs["flags/Grey.png"]
    assert read_properties(files["map.properties"])["color.Red"] == "777777"


def test_art_for_another_board_is_refused(small_compiled, source):
    compiled = small_compiled()
    compiled.game.territories += [m.Territory(f"Elsewhere {number}") for number in range(4)]
    with pytest.raises(Failed, match='is for another board: it lacks "Elsewhere 0"'):
        art_of(compiled, source)
    with pytest.raises(Failed, match="no polygons.txt"):
        art_of(compiled, source / "map" / "units")
    with pytest.raises(UsageError, match='there is no "drwan"'):
        art_of(compiled, "drwan")


def test_a_zip_that_reaches_outside_is_refused(small_compiled, source):
    archive = zipped(source)
    with zipfile.ZipFile(archive, "a") as opened:
        opened.writestr("old_map/map/units/../../../../x.png", "x")
    with pytest.raises(Failed, match="outside"):
        art_of(small_compiled(), archive)


def test_installed_art_is_found_by_the_variants_source(small_compiled, source, player_home):
    with pytest.raises(UsageError, match="source: NAME"):
        art_of(small_compiled(), "installed")
    compiled = small_compiled(art=ArtWishes(source="old_map"))
    with pytest.raises(UsageError, match="not installed"):
        art_of(compiled, "installed")
    shutil.copytree(source, player_home / "triplea/downloadedMaps/old_map")
    assert art_of(compiled, "installed") == art_of(compiled, source)


@pytest.fixture
def address(tmp_path, player_home):
    with serving(tmp_path) as root:
        yield f"{root}/old_map.zip"


@pytest.mark.parametrize("pin", ["art", "zip"])
def test_a_download_is_verified_and_then_cached(small_compiled, source, address, empty_cache, pin):
    archive = zipped(source)
    digest = art_digest(source) if pin == "art" else hashlib.sha256(archive.read_bytes()).hexdigest()
    compiled = small_compiled(art=ArtWishes(download=address, sha256=digest))
    files = art_of(compiled, "download")
    archive.unlink()
    assert art_of(compiled, "download") == files == art_of(compiled, source)


@pytest.mark.parametrize("fault", ["changed", "cut short", "absent"])
def test_a_bad_download_leaves_nothing_in_the_cache(small_compiled, source, address, empty_cache, fault):
    compiled = small_compiled(art=ArtWishes(download=address, sha256=art_digest(source)))
    if fault == "changed":
        zipped(write_map(source, {"map/units/Red/tank.png": b"other"}))
    elif fault == "cut short":
        zipped(source).write_bytes(zipped(source).read_bytes()[:500])
    with pytest.raises(Failed):
        art_of(compiled, "download")
    assert not [file for file in empty_cache.rglob("*") if file.is_file()]


def test_a_download_must_be_pinned(small_compiled, address):
    with pytest.raises(UsageError, match="sha256"):
        art_of(small_compiled(art=ArtWishes(download=address)), "download")


@pytest.mark.parametrize("borrowing", [False, True])
def test_own_files_replace_the_others_one_by_one(small_compiled, source, tmp_path, picture, borrowing):
    art = source if borrowing else "drawn"
    first = write_map(tmp_path / "a", {"units/Red/tank.png": picture("black"), "baseTiles/0_0.png": picture("teal")})
    second = write_map(tmp_path / "b", {"units/Red/tank.png": picture("white"), "unit/Red/typo.png": picture("white")})
    compiled = small_compiled(art=ArtWishes(folders=[first, second]))

    changes = {"units/Red/tank.png": picture("white"), "baseTiles/0_0.png": picture("teal")}
    changes["unit/Red/typo.png"] = picture("white")
    assert art_of(compiled, art) == art_of(small_compiled(), art) | changes
    assert "not read by the engine: unit/Red/typo.png" in art_files([compiled], str(art))[1]


def test_own_settings_are_merged_and_one_counter_can_serve_every_owner(small_compiled, tmp_path, picture):
    folder = write_map(tmp_path, {"units/tank.png": picture("black"), "map.properties": b"units.scale=0.75"})
    files = art_of(small_compiled(art=ArtWishes(folders=[folder])), "drawn")
    settings = read_properties(files["map.properties"])
    assert files["units/Blue/tank.png"] == picture("black")
    assert settings["units.scale"] == "0.75" and "map.width" in settings


def test_a_whole_board_of_ones_own_is_completed_and_not_painted_over(small_compiled, source, theirs):
    files = art_of(small_compiled(art=ArtWishes(folders=[source])), "drawn")
    assert files["polygons.txt"] == theirs["polygons.txt"] and "units/Blue/tank.png" in files
    assert not any(name.startswith("reliefTiles") for name in files)


@pytest.mark.usefixtures("can_link")
def test_a_link_out_of_the_art_folder_is_left_out(small_compiled, tmp_path, picture):
    write_map(tmp_path, {"private.png": picture("gold"), "art/misc/keep.png": picture("black")})
    (tmp_path / "art/misc/link.png").symlink_to(tmp_path / "private.png")
    assert picture("gold") not in art_of(small_compiled(art=ArtWishes(folders=[tmp_path / "art"])), "drawn").values()


def test_a_damaged_or_huge_picture_is_refused_by_name(small_compiled, tmp_path, picture):
    good = picture("red")
    huge = good[:16] + struct.pack(">II", 60_000, 60_000) + good[24:]
    for data, code in ((good[:40], "art-damaged"), (b"", "art-damaged"), (huge, "art-too-large")):
        with pytest.raises(Failed) as failure:
            art_of(small_compiled(art=ArtWishes(folders=[write_map(tmp_path, {"flags/Red.png": data})])), "drawn")
        assert [(each.code, each.at.file) for each in failure.value.findings] == [
            (code, str(tmp_path / "flags/Red.png"))
        ]
