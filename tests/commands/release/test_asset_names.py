"""Map names that GitHub would not keep as the name of a release's file."""

import pytest

from fixtures.release import run_in_process
from triplea_gen.pipeline import compile_variant

CODE = "map-name-changed-by-github"


def name_the_map(variant, name):
    text = variant.read_text(encoding="utf-8")
    variant.write_text(f"{text}map: {name}\n", encoding="utf-8")
    return text.count("\n") + 1


@pytest.mark.parametrize(
    ("name", "offered"),
    [("River War", "river_war"), ("war(2)", "war_2"), ("Zürich", "zurich"), ("a..b", "a_b"), ("война", "my_map")],
)
def test_a_name_that_github_would_change_is_warned_of_at_its_line(starter, name, offered):
    line = name_the_map(starter, name)
    (warning,) = compile_variant(starter).warnings
    assert (warning.code, warning.at.line, warning.severity) == (CODE, line, "warning")
    assert f"'{name}.zip'" in warning.message and f"`map: {offered}`" in warning.hint


def test_a_name_that_github_keeps_is_let_be(starter):
    name_the_map(starter, "River-War_1.2")
    assert compile_variant(starter).warnings == []


def test_package_warns_once_and_tells_an_imported_map_too(starter, tmp_path, capsys):
    line = name_the_map(starter, "River War")
    assert run_in_process("package", starter, "--art", "none", "-o", tmp_path / "dist") == 0
    said = "".join(capsys.readouterr())
    assert said.count("GitHub would rename") == 1 and f"variant.yaml:{line}:" in said

    assert run_in_process("build", starter, "--art", "none", "-o", tmp_path / "built") == 0
    (xml,) = (tmp_path / "built").rglob("*.xml")
    assert run_in_process("import", xml, "-o", tmp_path / "imported") == 0
    assert compile_variant(tmp_path / "imported").warnings == []
    capsys.readouterr()
    assert run_in_process("package", tmp_path / "imported", "--art", "none", "-o", tmp_path / "again") == 0
    assert "".join(capsys.readouterr()).count("GitHub would rename") == 1
