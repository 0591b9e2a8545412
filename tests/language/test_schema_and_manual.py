import json

import jsonschema
import pytest
import yaml

from fixtures.language import WORKSHOP
from fixtures.manual import DOCS, blocks
from triplea_gen.diagnostics.findings import Failed
from triplea_gen.language.schema import reference_page, variant_schema
from triplea_gen.system.data import SCHEMAS, VARIANTS

PAGES = ["language.md", "world.md", "conditions.md", "rules.md", "files.md", "art.md", "notes.md", "../README.md"]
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


def examples(page, whole):
    """One that starts with its file's name is followed by a command, which tests/manual runs."""
    texts = [text for kind, text in blocks(page) if kind == "yaml" and not text.startswith("# ")]
    return [text for text in texts if text.startswith("format:") == whole]


@pytest.mark.parametrize(
    "example",
    [example for page in PAGES for example in examples(page, whole=True)],
    ids=lambda example: yaml.safe_load(example)["name"],
)
def test_each_whole_variant_of_the_manual_builds_with_no_warning(validator, compile_yaml, example):
    assert validator.is_valid(yaml.safe_load(example))
    assert compile_yaml(example, base=None).warnings == []


@pytest.mark.parametrize("page", [page for page in PAGES if examples(page, whole=False)])
def test_the_shorter_examples_of_a_page_build_with_no_warning(validator, compile_yaml, page):
    """They are all included in one variant, so that the base is compiled once."""
    files = {f"example{number}_yaml": text for number, text in enumerate(examples(page, whole=False))}
    assert [text for text in files.values() if not validator.is_valid(yaml.safe_load(text))] == []
    included = ", ".join("./" + name.replace("_", ".") for name in files)
    assert compile_yaml(f"include: [{included}]", base="global-1940", **files).warnings == []
