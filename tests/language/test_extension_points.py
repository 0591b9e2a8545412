"""A half-made construct is refused: by mypy, or else as the package is imported."""

import ast
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import triplea_gen.commands.ruletests.spec
from triplea_gen.language.records import Record, for_every_key, key
from triplea_gen.language.shapes import NUMBER
from triplea_gen.language.spec.conditions import Condition

PACKAGE = Path(triplea_gen.__file__).parent
ROOT = Path(__file__).parents[2]

# Each line that is marked must get an error, and no other.
MISTAKES = """
from triplea_gen.compiler.plan import Operation
from triplea_gen.language import facts, logic
from triplea_gen.language.meaning import Said
from triplea_gen.language.records import NOTHING, Record, key
from triplea_gen.language.selectors import PLACES, PLAYERS, BySelection, Selection
from triplea_gen.language.shapes import NUMBER, TEXT, Either, ListOf
from triplea_gen.language.spec.effects import Pay


class Keys(Record):
    sound: int = key(NUMBER, "", 1)
    wrong_default: int = key(NUMBER, "", "one")  # rejected
    mapping_for_a_number: int = key(NUMBER, "", NOTHING)  # rejected
    wrong_annotation: str = key(NUMBER, "", required=True)  # rejected
    may_be_absent: int = key(NUMBER, "")  # rejected
    wrong_items: list[int] = key(ListOf(TEXT), "", required=True)  # rejected
    half_of_either: int = key(Either(NUMBER, PLACES), "", required=True)  # rejected
    wrong_values: list[tuple[Selection, str]] = key(BySelection(PLAYERS, NUMBER), "", required=True)  # rejected


Pay(amount=1).amount
Pay(amuont=1)  # rejected
Pay(amount="one")  # rejected
Pay(amount=1).amuont  # rejected
Pay(amount=1).amuont = 2  # rejected

Operation("tech", [], writes=facts.TECHNOLOGY)
Operation("tech", [])  # rejected
Operation("tech", [], writes=frozenset([("technology",)]))  # rejected
Operation("teck", [], writes=facts.TECHNOLOGY)  # rejected

Said(logic.Unlowered(), "it is so")
Said(logic.Unlowered())  # rejected
Said(logic.OutsideTheUnion(), "it is so")  # rejected
logic.ReadsUnsaid()  # rejected
"""

NEW_TESTS = """
class Unlowered(_Simple):
    def _reads_itself(self) -> Facts:
        return facts.ROUND


class OutsideTheUnion(_Simple):
    def _reads_itself(self) -> Facts:
        return facts.ROUND


class ReadsUnsaid(_Simple):
    pass


"""


def plant(file, old, new):
    text = file.read_text(encoding="utf-8")
    assert text.count(old) == 1
    file.write_text(text.replace(old, new), encoding="utf-8")


def test_mypy_rejects_each_planted_mistake(tmp_path):
    copy = shutil.copytree(PACKAGE, tmp_path / "generator/triplea_gen", ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    if (ROOT / ".mypy_cache").is_dir():
        shutil.copytree(ROOT / ".mypy_cache", tmp_path / ".mypy_cache")
    (copy / "mistakes.py").write_text(MISTAKES, encoding="utf-8")
    plant(copy / "language/logic.py", "Question: TypeAlias = ", NEW_TESTS + "Question: TypeAlias = Unlowered | ")
    plant(copy / "language/facts.py", "    ROUND = auto()", "    ROUND = auto()\n    WEATHER = auto()")
    checked = [f"generator/triplea_gen/{name}.py" for name in ("mistakes", "commands/ruletests/judge")]

    run = subprocess.run([sys.executable, "-m", "mypy", *checked], cwd=tmp_path, capture_output=True, text=True)

    errors = re.findall(r"(\w+)\.py:(\d+): error: (.*)", run.stdout)
    lines = enumerate(MISTAKES.splitlines(), 1)
    marked = {number for number, line in lines if line.endswith("# rejected")}
    assert {int(line) for file, line, _ in errors if file == "mistakes"} == marked, run.stdout + run.stderr
    elsewhere = {(file, word) for file, _, message in errors for word in re.findall("Unlowered|WEATHER", message)}
    assert elsewhere >= {("conditions", "Unlowered"), ("judge", "Unlowered"), ("schedule", "WEATHER")}


def test_a_key_that_nothing_handles_is_refused():
    class Longer(Condition):
        weather: int | None = key(NUMBER, "How hard it rains.")

    assert for_every_key(Longer, {"weather": print}, besides=Condition.keys) == {"weather": print}
    with pytest.raises(TypeError, match="nothing handles these keys of Longer: weather"):
        for_every_key(Longer, {}, besides=Condition.keys)
    with pytest.raises(TypeError, match="Longer has no such keys to handle: wether"):
        for_every_key(Longer, {"weather": print, "wether": print}, besides=Condition.keys)


def keys_under(record):
    return set(record.keys).union(*map(keys_under, record.__subclasses__()))


def keys_spelt_out(node):
    """The literal in `record.where("key")` and in `"key" in record.given`, which mypy sees only as text."""
    match node:
        case ast.Call(ast.Attribute(attr="where"), [ast.Constant(str(name))]):
            yield name
        case ast.Compare(ast.Constant(str(name)), [ast.In() | ast.NotIn()], [ast.Attribute(attr="given")]):
            yield name


def test_keys_that_are_spelt_out_exist():
    files = [file for room in ("language", "compiler", "commands/ruletests") for file in (PACKAGE / room).rglob("*.py")]
    nodes = [node for file in files for node in ast.walk(ast.parse(file.read_bytes()))]
    names = {name for node in nodes for name in keys_spelt_out(node)}
    assert {"do", "after_round"} <= names
    assert names - keys_under(Record) == set()
