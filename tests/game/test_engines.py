"""The table of engines is the only place that tells them apart, so a new row is all that a release takes."""

import ast
import json
import re
import subprocess
import sys
from itertools import groupby
from pathlib import Path

import pytest

from triplea_gen.game import engines
from triplea_gen.game.engines import ENGINES, NEWEST, Traits, traits
from triplea_gen.system.data import TEMPLATES

TABLE = Path(engines.__file__)
PACKAGE = TABLE.parents[1]
SMALL_GAME = Path(__file__).parents[1] / "checks" / "small.xml"
ALLOWED = {
    "diagnostics/findings.py": "'current'",  # Defines NEWEST.
    "engine/arranging.py": "'current'",  # A field of the engine's History.
}


def leanings(source):
    """Each engine's name, and each use of their order or of a dialect's class in place of a trait."""
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Constant(value=str(text)) if text in ENGINES:
                yield ast.unparse(node)
            case ast.Attribute(value=ast.Name(id="ENGINES")):
                yield ast.unparse(node)
            case ast.Subscript(value=ast.Name(id="ENGINES"), slice=ast.Constant() | ast.UnaryOp()):
                yield ast.unparse(node)
            case ast.Compare() | ast.Call(func=ast.Name(id="isinstance")):
                if re.search(r"\bOLDEST\b|\bdialect\(\)(?!\.)|\.engine [<>]", ast.unparse(node)):
                    yield ast.unparse(node)


@pytest.mark.parametrize(
    "source",
    [
        'engine == "1.9"',
        '{"2.5": 1}[engine]',
        "engine != OLDEST",
        "ENGINES.index(engine) > 0",
        "engine == ENGINES[1]",
        "game.engine < other.engine",
        "isinstance(dialect(), Current)",
    ],
)
def test_the_search_finds_each_way_of_leaning_on_a_name(source):
    assert list(leanings(source))


def test_no_other_file_decides_by_an_engines_name():
    files = {path.relative_to(PACKAGE).as_posix(): path for path in PACKAGE.rglob("*.py") if path != TABLE}
    found = [
        f"{name}: {each}"
        for name, path in files.items()
        for each in leanings(path.read_text(encoding="utf-8"))
        if each != ALLOWED.get(name)
    ]
    quoted = re.compile("|".join(f"[\"']{re.escape(engine)}[\"']" for engine in ENGINES))
    for path in TEMPLATES.rglob("*.j2"):
        tags = re.findall(r"\{[{%].*?[%}]\}", path.read_text(encoding="utf-8"), re.DOTALL)
        found += [f"{path.name}: {tag}" for tag in tags if quoted.search(tag)]
    assert len(files) > 100
    assert found == [], "ask game/engines.py for a trait"


def test_the_last_row_is_the_newest():
    assert ENGINES[-1] == NEWEST


@pytest.mark.parametrize(
    "trait", ["vocabulary", *(name for name, kind in Traits.__annotations__.items() if kind is bool)]
)
def test_a_trait_never_changes_back(trait):
    """`check_for_engines` skips the engines in between when the oldest and the newest agree."""
    runs = [value for value, _ in groupby(getattr(traits(engine), trait) for engine in ENGINES)]
    assert len(runs) == len(set(runs))


# A release like today's, except that it has yet to check the players of steps.
NEW_ROW = '_CURRENT._replace(name="9.9", checks_step_players=False, minimum_version="9.9")'
WITH_TABLE = """
import sys, types
table = sys.modules["triplea_gen.game.engines"] = types.ModuleType("triplea_gen.game.engines")
exec(sys.stdin.read(), vars(table))
from triplea_gen.cli import main
main(sys.argv[1:])
"""


def run_with_new_row(*arguments):
    source, count = re.subn(r"(?m)^(_TABLE = .*)(_CURRENT)", rf"\1{NEW_ROW}, \2", TABLE.read_text(encoding="utf-8"))
    assert count == 1
    command = [sys.executable, "-c", WITH_TABLE, *map(str, arguments)]
    return subprocess.run(command, input=source, capture_output=True, encoding="utf-8", check=False)


def test_a_new_row_can_be_checked_for_and_its_traits_count(tmp_path):
    game = tmp_path / "game.xml"
    xml, count = re.subn(r'(<step [^>]*player=")[^"]*', r"\1Nobody", SMALL_GAME.read_text(encoding="utf-8"), count=1)
    assert count == 1
    game.write_text(xml, encoding="utf-8")
    for engine, effect in (("9.9", "crash"), (NEWEST, "refused")):
        result = run_with_new_row("check", game, "--engine", engine, "--format", "json")
        found = [each for each in json.loads(result.stdout)["findings"] if "Nobody" in each["message"]]
        assert [(each["engine"], each["effect"]) for each in found] == [(engine, effect)]


def test_a_variant_can_be_built_for_a_new_row(tmp_path):
    variant = tmp_path / "later.yaml"
    variant.write_text('format: 1\nname: Later\nextends: classic\nengine: "9.9"\n', encoding="utf-8")
    result = run_with_new_row("build", variant, "--art", "none", "-o", tmp_path / "out")
    assert result.returncode == 0, result.stdout + result.stderr
    (built,) = (tmp_path / "out").rglob("*.xml")
    assert '<triplea minimumVersion="9.9"/>' in built.read_text(encoding="utf-8")
