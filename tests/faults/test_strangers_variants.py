"""A variant from a stranger runs no code, writes only in the output folder, and gets no private file packed."""

import io
import zipfile

import pytest

from fixtures.maps import files_in, write_map
from fixtures.release import edit, run_in_process

SECRET = b"SECRET=SECRET\n"
OUTSIDE = "../../../../escaped"


@pytest.fixture
def run_all(starter, tmp_path):
    """Gives the statuses of the commands that write, having seen that none wrote elsewhere or packed the secret."""
    write_map(tmp_path / "private", {"key": SECRET, "misc/key.png": SECRET})
    write_map(starter.parent, {".git/config": SECRET})
    out = tmp_path / "a" / "b" / "c" / "out"
    out.mkdir(parents=True)

    def run():
        before = set(tmp_path.rglob("*"))
        places = {"build": "-o", "package": "-o", "site": "-o", "install": "--maps-folder"}
        statuses = {run_in_process(command, starter, option, out / command) for command, option in places.items()}
        assert all(path.is_relative_to(out) for path in set(tmp_path.rglob("*")) - before)
        for name, data in files_in(out).items():
            assert b"SECRET" not in data, name
            if name.endswith(".zip"):
                with zipfile.ZipFile(io.BytesIO(data)) as archive:
                    assert [each for each in archive.namelist() if b"SECRET" in archive.read(each)] == []
        return statuses

    return run


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("players:", f"map: {OUTSIDE}\nplayers:"),
        ("players:", f"id: {OUTSIDE}\nplayers:"),
        ("players:", "art: {folder: ../private}\nplayers:"),
        ("players:", "include: [../private/key]\nplayers:"),
        ("players:", "notes: !!python/object/apply:os.mkdir [escaped]\nplayers:"),
        ("East", OUTSIDE),
        ("tank", OUTSIDE),
    ],
    ids=["map", "id", "art", "include", "tag", "player", "unit"],
)
def test_a_name_or_path_that_leads_out_is_an_error(old, new, starter, run_all, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    edit(starter, old, new)
    assert run_all() == {1}


@pytest.mark.usefixtures("can_link")
def test_links_in_the_art_and_beside_a_base_bring_nothing_private(starter, run_all, tmp_path):
    home = starter.parent
    assert run_in_process("build", starter, "-o", tmp_path / "base", "--art", "none") == 0
    base = files_in(tmp_path / "base" / "river_war")
    write_map(home, {name: base[name] for name in ("map.yml", "map/games/river_war.xml")})
    starter.write_text("name: Gift\nextends: ./map/games/river_war.xml\nart: {folder: .}\n", encoding="utf-8")
    links = {
        "games/river_war.notes.html": home / ".git" / "config",
        "map.properties": home / ".git" / "config",
        "notifications.properties": tmp_path / "private" / "key",
        "sounds.properties": tmp_path / "private" / "key",
        "misc": tmp_path / "private" / "misc",
    }
    for name, target in links.items():
        (home / "map" / name).symlink_to(target)
    assert run_all() == {0}


@pytest.mark.parametrize(
    ("command", "name", "target"),
    [
        ("build", ".river_war.triplea-gen-work", "."),
        ("build", ".river_war.triplea-gen-lock", "made"),
        ("package", ".triplea-gen-packaging", "."),
        ("package", ".triplea-gen-packaging-lock", "made"),
        ("package", "river_war.zip.sha256", "made"),
    ],
)
@pytest.mark.usefixtures("can_link")
def test_nothing_is_written_through_a_link_in_an_output_folder_that_came_along(
    command, name, target, starter, tmp_path
):
    private = write_map(tmp_path / "private", {"old/key": SECRET, "new/key": SECRET})
    before, out = set(private.rglob("*")), starter.with_name("output")
    out.mkdir()
    (out / name).symlink_to(private / target)
    assert run_in_process(command, starter, "-o", out, "--art", "none") == 0
    assert set(private.rglob("*")) == before
    assert SECRET not in files_in(out).values()
