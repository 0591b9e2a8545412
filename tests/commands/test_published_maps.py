"""A published map, as a folder or a zip, is what its new maker compares with."""

import shutil

import pytest

from fixtures.maps import write_map
from fixtures.release import edit, run_in_process
from triplea_gen import api

RULE = """
rules:
  Levy: {text: Red raises a levy., who: Red, at: {after: place}, when: {controls: Midland}, do: {pay: 1}}
"""


@pytest.fixture
def taken_over(tiny_map, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.make_archive("tiny", "zip", write_map(tmp_path / "tiny", tiny_map))
    assert run_in_process("import", "tiny.zip", "-o", "sources") == 0
    with (tmp_path / "sources/tiny/variant.yaml").open("a", encoding="utf-8") as variant:
        variant.write(RULE)


@pytest.mark.usefixtures("taken_over")
@pytest.mark.parametrize("published", ["tiny", "tiny.zip"])
def test_diff_takes_a_map_and_build_says_to_import_it(published, capsys):
    assert run_in_process("diff", published, "sources") == 0
    assert "New rule 'Levy': Red raises a levy." in capsys.readouterr().out
    assert api.diff("tiny/map/games/tiny.xml", published) == []
    assert run_in_process("build", published) == 2
    assert f"triplea-gen import {published}" in capsys.readouterr().err


@pytest.mark.usefixtures("taken_over")
def test_of_several_games_diff_takes_the_namesake(tmp_path):
    other = tmp_path / "tiny/map/games/another.xml"
    shutil.copy(other.with_name("tiny.xml"), other)
    edit(other, 'name="Tiny"', 'name="Another"')
    assert api.diff("tiny", "tiny/map/games/tiny.xml") == []
    assert api.diff(other, "tiny") == []
    with pytest.raises(api.UsageError, match=r"holds 2 games\. Name the XML of one"):
        api.diff("tiny", "classic")


@pytest.mark.usefixtures("taken_over")
def test_the_first_release_notes_tell_a_new_rule_in_its_makers_words(tmp_path):
    assert run_in_process("package", "sources", "-o", "dist", "--previous", "tiny.zip") == 0
    notes = (tmp_path / "dist/tiny.release-notes.md").read_text(encoding="utf-8")
    (news,) = (line for line in notes.splitlines() if line.startswith("- "))
    assert "Red raises a levy." in news
