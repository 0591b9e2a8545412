"""The generator writes every key of the language, so none escapes the comparison."""

import json
from contextlib import suppress

from reference_model.building import build
from reference_model.generator.variants import random_case
from reference_model.generator.world import UNMENDED
from triplea_gen.diagnostics.findings import Failed
from triplea_gen.language.records import Fields
from triplea_gen.language.schema import variant_schema

MOST_VARIANTS = 400
SECTIONS = {"Condition", "Effect"}


def keys_of_the_language():
    return {
        (record, key)
        for record, each in json.loads(variant_schema())["definitions"].items()
        for key in each.get("properties", ())
        if record in SECTIONS
    }


def test_every_key_of_the_language_is_generated(tmp_path, monkeypatch):
    missing, read = keys_of_the_language() - {(record, key) for record in SECTIONS for key in UNMENDED}, Fields._clean
    assert ("Condition", "controls") in missing

    def reading(shape, node, reader):
        table = read(shape, node, reader)
        missing.difference_update((shape.record.__name__, key) for key in table)
        return table

    monkeypatch.setattr(Fields, "_clean", reading)
    for seed in range(MOST_VARIANTS):
        files = random_case(seed)["files"]
        if missing and files["variant.yaml"].get("extends") != "./base.xml":  # Reading a game file makes keys too.
            with suppress(Failed):
                build(files, tmp_path)

    assert not missing
