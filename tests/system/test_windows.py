"""What Windows does otherwise, as far as it shows on any system."""

import sys

import pytest

from triplea_gen.cli import with_wildcards_expanded
from triplea_gen.formats.maps.client_settings import chosen_maps_folder


def test_wildcards_are_expanded_as_a_posix_shell_would(tmp_path, monkeypatch):
    for name in ("b.xml", "a [old].xml", "notes.txt"):
        (tmp_path / name).touch()
    monkeypatch.chdir(tmp_path)
    typed = ["check", "*.xml", "a [old].x?l", "*.zip", "-k", "*"]
    assert with_wildcards_expanded(typed) == ["check", "a [old].xml", "b.xml", "a [old].xml", "*.zip", "-k", "*"]


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        ("players: {U.S.A.: {new: true, optional: true}}", '"U.S.A."'),
        ("players: {Aux: {new: true, optional: true}}", '"Aux"'),
        ("players: {Red_small: {new: true, optional: true}}", "one file"),
        ("units: {Infantry: {like: infantry, new: true}}", "ignore case"),
        ("units: {con: {like: infantry, new: true}}", '"con.png"'),
    ],
)
def test_a_name_that_cannot_be_a_picture_on_windows_is_a_finding(compile_yaml, lines, words):
    (warning,) = [each for each in compile_yaml(lines).warnings if each.code == "picture-name"]
    assert (warning.at.line, words in warning.message) == (3, True)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems keep Java's preferences elsewhere")
def test_the_old_engines_own_maps_folder_is_read(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    settings = tmp_path / ".java/.userPrefs/games/strategy/triplea/settings"
    settings.mkdir(parents=True)
    (settings / "prefs.xml").write_text(f'<entry key="USER_MAPS_FOLDER_PATH" value="{tmp_path}"/>', encoding="utf-8")
    assert chosen_maps_folder() == tmp_path
