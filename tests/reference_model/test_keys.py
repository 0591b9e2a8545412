"""The generator writes every key of the language, so none escapes the comparison."""

import json

from reference_model.building import write
from reference_model.generator.variants import random_case
from triplea_gen.diagnostics.findings import Findings
from triplea_gen.language.records import Fields
from triplea_gen.language.schema import variant_schema
from triplea_gen.pipeline import merge_variant

MOST_VARIANTS = 300


def keys_of_the_language():
    schema = json.loads(variant_schema())
    records = schema["definitions"] | {"Variant": schema}
    # Pictures and a map's own files make no difference to play, and have tests of their own.
    played = {record: each for record, each in records.items() if not record.startswith(("Board", "OwnMap"))}
    return {(record, key) for record, each in played.items() for key in each.get("properties", ()) if key != "own_map"}


def test_every_key_of_the_language_is_generated(tmp_path, monkeypatch):
    missing, read = keys_of_the_language(), Fields._clean
    assert ("Condition", "controls") in missing

    def reading(shape, node, reader):
        table = read(shape, node, reader)
        missing.difference_update((shape.record.__name__, key) for key in table)
        return table

    monkeypatch.setattr(Fields, "_clean", reading)
    for seed in range(MOST_VARIANTS):
        files = random_case(seed, "current")["files"]
        if '"absorbs"' in json.dumps(files):  # It is taken out of a player before the rest is read.
            missing.discard(("Player", "absorbs"))
        if missing and files["variant.yaml"].get("extends") != "./base.xml":  # Reading a game file makes keys too.
            write(files, tmp_path)
            merge_variant(tmp_path / "variant.yaml", Findings())

    assert not missing, "write these keys in tests/reference_model/generator; trimmings.py has those that play no part"
