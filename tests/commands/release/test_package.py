import hashlib
import json
import shutil
import zipfile

import pytest

from fixtures._dropped_zip import games_after_dropping
from fixtures.maps import files_in, write_map
from fixtures.release import edit, run_in_process
from triplea_gen.checks.map_folder import check_map


def package(variant, output, *options):
    return run_in_process("package", variant, "-o", output, *options)


def test_the_zip_suits_every_engine_and_its_manifest_is_true(starter, tmp_path):
    assert package(starter, tmp_path / "out") == 0
    files = files_in(tmp_path / "out")
    assert set(files) == {"river_war.zip", "river_war.zip.sha256", "river_war.manifest.json"}
    checksum = hashlib.sha256(files["river_war.zip"]).hexdigest()
    assert files["river_war.zip.sha256"].decode() == f"{checksum}  river_war.zip\n"
    manifest = json.loads(files["river_war.manifest.json"])
    assert (manifest["sha256"], manifest["games"][0]["version"]) == (checksum, "1.0.0")
    with zipfile.ZipFile(tmp_path / "out" / "river_war.zip") as archive:
        assert {"map.yml", "polygons.txt", "games/river_war.xml"} <= manifest["contents"].keys()
        for name, digest in manifest["contents"].items():
            assert hashlib.sha256(archive.read(name)).hexdigest() == digest
    for engine in ("1.9", "2.5", "current"):
        assert check_map(tmp_path / "out" / "river_war.zip", engine) == []


def test_the_engine_finds_the_game_and_its_board_in_a_dropped_zip(starter, tmp_path, engine):
    package(starter, tmp_path)
    is_today = engine.installation.engine == "current"
    assert engine.call(games_after_dropping, tmp_path / "river_war.zip", is_today) == ["River War"]


def test_another_place_clock_and_cache_give_the_same_bytes(starter, tmp_path, cli):
    package(starter, tmp_path / "first")
    moved = shutil.copytree(starter.parent, tmp_path / "ailleurs é" / "x")
    elsewhere = {"TZ": "Asia/Tokyo", "LC_ALL": "C", "PYTHONHASHSEED": "7", "TRIPLEA_GEN_CACHE": str(tmp_path / "cold")}
    assert cli("package", ".", "-o", tmp_path / "second", cwd=moved, env=elsewhere).returncode == 0
    assert files_in(tmp_path / "first") == files_in(tmp_path / "second")


def test_a_game_with_errors_is_never_packaged(starter, tmp_path):
    package(starter, tmp_path / "out")
    before = files_in(tmp_path / "out")
    edit(starter, "controls: Ford", "controls: Fjord")
    assert package(starter, tmp_path / "out") == 1
    assert files_in(tmp_path / "out") == before


def test_a_strangers_zip_is_not_overwritten(starter, tmp_path, tiny_map):
    before = write_map(tmp_path / "out" / "river_war.zip", tiny_map).read_bytes()
    assert package(starter, tmp_path / "out") == 2
    assert files_in(tmp_path / "out") == {"river_war.zip": before}


def test_a_folder_where_the_checksum_goes_is_not_deleted(starter, tmp_path):
    before = files_in(write_map(tmp_path / "out", {"river_war.zip.sha256/mine.txt": b"my work"}))
    assert package(starter, tmp_path / "out", "--art", "none") == 2
    assert files_in(tmp_path / "out") == before


def test_release_notes_say_what_changed_and_warn_of_lost_keys(starter, tmp_path, capsys):
    out, notes = tmp_path / "out", tmp_path / "out" / "river_war.release-notes.md"
    package(starter, out)
    edit(starter, "version: 1.0.0", "version: 1.1.0")
    edit(starter, "cost: 6", "cost: 5")
    assert package(starter, out, "--previous", out / "river_war.zip") == 0
    assert "text-key-gone" not in capsys.readouterr().out
    changes = [line for line in notes.read_text(encoding="utf-8").splitlines() if line.startswith("- ")]
    assert len(changes) == 1 and all(word in changes[0] for word in ("tank", "5", "6"))

    edit(starter, "Conquest: {controls: Eastgate}", "'<b>Sack</b> [x](y)': {controls: Eastgate}")
    assert package(starter, out, "--previous", out) == 0
    assert "a victory that uses it is never declared [text-key-gone" in capsys.readouterr().out
    text = notes.read_text(encoding="utf-8")
    assert "New way to win" in text and "triggerAttachment" not in text
    assert "## Saved games" in text and "<b>" not in text and "[x](y)" not in text

    package(starter, out)
    assert not notes.exists()


@pytest.mark.usefixtures("can_link")
def test_borrowed_art_is_warned_of_and_brings_nothing_from_outside(starter, tmp_path, capsys):
    run_in_process("build", starter, "-o", tmp_path / "lender")
    lender = tmp_path / "lender" / "river_war"
    write_map(tmp_path / "private", {"key.png": b"SECRET", "key.txt": b"SECRET"})
    write_map(starter.parent, {"diary.txt": b"SECRET", "art/misc/.keep": b""})
    for folder in (lender / "map" / "misc", starter.parent / "art" / "misc"):
        folder.mkdir(exist_ok=True)
        (folder / "key.png").symlink_to(tmp_path / "private" / "key.png")
        (folder / "all").symlink_to(tmp_path / "private")
    edit(starter, "players:", "art: {folder: ./art}\nplayers:")
    assert package(starter, tmp_path / "out", "--art", lender) == 0
    assert "borrowed-art" in capsys.readouterr().out
    with zipfile.ZipFile(tmp_path / "out" / "river_war.zip") as archive:
        assert not any(b"SECRET" in archive.read(name) for name in archive.namelist())

    for outside in ("../private", tmp_path / "private"):
        copy = starter.with_name("copy.yaml")
        shutil.copy(starter, copy)
        edit(copy, "./art", str(outside))
        assert package(copy, tmp_path / "refused") == 1
        assert not (tmp_path / "refused").exists()


def test_a_saved_game_reaches_its_victory_after_an_update(starter, tmp_path, engine, capsys):
    maps, saved = tmp_path / "maps", tmp_path / "game.tsvg"
    texts = maps / "river_war" / "map"
    package(starter, tmp_path / "1.0")
    assert run_in_process("install", tmp_path / "1.0" / "river_war.zip", "--maps-folder", maps) == 0
    game = engine.open(texts / "games" / "river_war.xml")
    game.play_round()
    game.save(saved)

    edit(starter, "version: 1.0.0", "version: 1.1.0")
    edit(starter, "    West:\n      Conquest", "    West:\n      Highlands: {controls: [Hills, Ford]}\n      Conquest")
    edit(starter, "victory:", "rules:\n  Levy: {who: West, at: {before: turn}, do: [message: To arms]}\nvictory:")
    package(starter, tmp_path / "1.1", "--previous", tmp_path / "1.0" / "river_war.zip")
    assert "text-key-gone" not in capsys.readouterr().out
    assert run_in_process("install", tmp_path / "1.1" / "river_war.zip", "--maps-folder", maps) == 0
    assert b"To arms" in (texts / "notifications.properties").read_bytes()

    def winners(texts):
        resumed = engine.open_saved(saved, texts)
        resumed.capture("Eastgate", "West")
        resumed.play_round()
        return resumed.winners()

    assert winners(texts) == ["West"]
    # The same game with its texts gone is never won, so the update did have to keep them.
    assert winners(write_map(tmp_path / "bare", {"notifications.properties": b""})) is None
