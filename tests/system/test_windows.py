"""What Windows does otherwise, as far as it shows on any system."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from triplea_gen.cli.windows_arguments import with_quotes_closed, with_wildcards_expanded
from triplea_gen.formats.maps import client_settings
from triplea_gen.formats.maps.client_settings import chosen_maps_folder


def test_wildcards_are_expanded_as_a_posix_shell_would(tmp_path, monkeypatch):
    for name in ("b.xml", "a [old].xml", "notes.txt"):
        (tmp_path / name).touch()
    monkeypatch.chdir(tmp_path)
    typed = ["check", "*.xml", "a [old].x?l", "*.zip", "-k", "*"]
    assert with_wildcards_expanded(typed) == ["check", "a [old].xml", "b.xml", "a [old].xml", "*.zip", "-k", "*"]


def test_a_tilde_is_the_home_folder(player_home):
    expanded = with_wildcards_expanded(["~/a.xml", "~", "~a.xml", "-k", "~"])
    assert list(map(Path, expanded)) == [player_home / "a.xml", player_home, Path("~a.xml"), Path("-k"), Path("~")]


def test_a_quoted_folder_may_end_in_a_backslash(tmp_path, monkeypatch):
    (tmp_path / "my map").mkdir()
    monkeypatch.chdir(tmp_path)
    typed = r'triplea-gen build "my map\" -o "new folder\" --art none'
    misread = ["build", 'my map" -o new', 'folder"', "--art", "none"]
    assert with_quotes_closed(misread, typed) == ["build", "my map\\", "-o", "new folder\\", "--art", "none"]
    text = ["test", "-k", 'the "big" one']
    assert with_quotes_closed(text, r'triplea-gen test -k "the \"big\" one"') == text


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows hands a program its command line as one text")
def test_a_folder_completed_by_the_tab_key_is_found(starter, tmp_path):
    starter.parent.rename(tmp_path / "my map")
    typed = rf'"{sys.executable}" -m triplea_gen build ".\my map\" -o "new folder\" --art none'
    subprocess.run(typed, cwd=tmp_path, check=True)
    assert (tmp_path / "new folder" / "river_war" / "map.yml").exists()


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows has a registry")
def test_the_maps_folder_is_read_from_the_registry(tmp_path, monkeypatch):
    import winreg

    monkeypatch.setattr(client_settings, "_NODE", ("triplea-gen-test",))
    node = r"Software\JavaSoft\Prefs\triplea-gen-test"
    # Java puts a slash before each capital, and turns a backslash into two slashes.
    stored = re.sub("([A-Z])", r"/\1", str(tmp_path)).replace("\\", "//")
    with winreg.CreateKey(winreg.HKEY_CURRENT_USER, node) as key:
        winreg.SetValueEx(key, "/M/A/P_/F/O/L/D/E/R_/O/V/E/R/R/I/D/E", 0, winreg.REG_SZ, stored)
    try:
        assert chosen_maps_folder() == tmp_path
    finally:
        winreg.DeleteKey(winreg.HKEY_CURRENT_USER, node)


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
