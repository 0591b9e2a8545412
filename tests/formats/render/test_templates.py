"""Templates that the wheel holds compiled."""

import shutil
import sys

import pytest

from fixtures.language import WORKSHOP
from triplea_gen.formats.render import map_files, templates
from triplea_gen.pipeline import compile_variant


@pytest.fixture
def sources(tmp_path, monkeypatch):
    """A copy of the templates, compiled as a wheel has them."""
    shutil.copytree(templates.TEMPLATES / "game", tmp_path / "game")
    monkeypatch.setattr(templates, "TEMPLATES", tmp_path)
    monkeypatch.setattr(templates, "COMPILED_PACKAGE", package := f"compiled_{tmp_path.name}")
    (tmp_path / package).mkdir()
    for name, code in templates.compiled_modules().items():
        (tmp_path / package / name).write_text(code, encoding="utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    templates.template.cache_clear()
    yield tmp_path / "game"
    templates.template.cache_clear()


def test_compiled_templates_give_what_their_sources_do(sources, monkeypatch):
    workshop = compile_variant(WORKSHOP)
    from_compiled = map_files([workshop])
    assert sum(name.startswith(f"{templates.COMPILED_PACKAGE}.") for name in sys.modules) == 4
    monkeypatch.setattr(templates, "COMPILED_PACKAGE", "no_such_package")
    templates.template.cache_clear()
    assert map_files([workshop]) == from_compiled


def test_a_template_that_has_changed_is_compiled_anew(sources):
    (sources / "map.yml.j2").write_text("changed: {{ map_name }}\n", encoding="utf-8")
    assert map_files([compile_variant(WORKSHOP)])["map.yml"].startswith(b"changed: ")
