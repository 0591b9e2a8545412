import json
import re

import jsonschema
import pytest
import yaml

from fixtures.language import WORKSHOP
from triplea_gen.diagnostics.findings import Failed
from triplea_gen.language.schema import reference_page, variant_schema
from triplea_gen.system.data import SCHEMAS, VARIANTS

DOCS = SCHEMAS.parent / "docs"
PAGES = [DOCS / "language.md", DOCS / "files.md", DOCS.parent / "README.md"]
EXAMPLES = [each for page in PAGES for each in re.findall(r"```yaml\n(.*?)```", page.read_text("utf-8"), re.S)]
REWRITE = "run: python -m triplea_gen.language.schema"


@pytest.fixture(scope="module")
def validator():
    schema = json.loads((SCHEMAS / "variant.schema.json").read_bytes())
    jsonschema.Draft7Validator.check_schema(schema)
    return jsonschema.Draft7Validator(schema)


def test_the_schema_and_the_reference_are_those_of_the_compiler():
    assert (SCHEMAS / "variant.schema.json").read_text(encoding="utf-8") == variant_schema(), REWRITE
    assert (DOCS / "reference.md").read_text(encoding="utf-8") == reference_page(), REWRITE


@pytest.mark.parametrize("folder", [WORKSHOP, *sorted(VARIANTS.glob("*/"))], ids=lambda folder: folder.name)
def test_the_schema_accepts_what_the_compiler_does(validator, folder):
    for file in folder.glob("*.yaml"):
        as_an_editor_reads_it = json.loads(json.dumps(yaml.safe_load(file.read_bytes())))
        assert [error.message[:200] for error in validator.iter_errors(as_an_editor_reads_it)] == [], file


@pytest.mark.parametrize(
    "text",
    [
        "setups: {}",
        "engine: 3",
        "id: Two Words",
        "players: {Red: {money: lots}}",
        "players: [Red]",
        "objectives: {Red: {O: {pays: 1, when: {control: Ruby}}}}",
        "victory: {after_round: 0}",
        "victory: {tokens: {West: {T: {controls: {atleast: 1, of: Border}}}}}",
        "rules: {R: {at: {during: place}, do: {win: Red}}}",
        "turns: {phases: [shopping]}",
    ],
)
def test_the_schema_refuses_what_the_compiler_does(validator, compile_yaml, text):
    assert not validator.is_valid(yaml.safe_load(text))
    with pytest.raises(Failed):
        compile_yaml(text)


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: yaml.safe_load(example)["name"])
def test_each_example_of_the_manual_builds_with_no_warning(validator, compile_yaml, example):
    assert validator.is_valid(yaml.safe_load(example))
    assert compile_yaml(example, base=None).warnings == []
