"""The variants and their rule tests use every key of release 1.

keys.json lists each record's keys, as release 1 declared them. With each key go the records that its value may hold,
where `*/` stands for a mapping with keys of the maker's own. Records of rule tests start with `Test`.
"""

import json
from pathlib import Path

import yaml

HERE = Path(__file__).parent
RECORDS = json.loads((HERE / "keys.json").read_bytes())
ALSO_TAKE_A_TERRITORYS_KEYS = ("BoardHex", "BoardDot", "BoardArea")


def keys_used(value, routes):
    if isinstance(value, list):
        for item in value:
            yield from keys_used(item, routes)
    if not isinstance(value, dict):
        return
    for record in routes:
        keys = RECORDS.get(record, {})
        others = RECORDS["Territory"] if record in ALSO_TAKE_A_TERRITORYS_KEYS else {}
        if keys and all(key in keys or key in others for key in value):
            for key in value.keys() & keys.keys():
                yield record, key
                yield from keys_used(value[key], keys[key])
            return
    inner = [route.removeprefix("*/") for route in routes if route.startswith("*/")]
    yield from keys_used(list(value.values()), inner)


def unused(pattern, route, records):
    documents = [yaml.load(file.read_bytes(), yaml.BaseLoader) for file in HERE.glob(pattern)]
    used = set(keys_used(documents, [route]))
    return [f"{record}.{key}" for record in records for key in RECORDS[record] if (record, key) not in used]


def test_the_variants_use_every_key_of_format_1():
    records = [record for record in RECORDS if not record.startswith("Test")]
    assert unused("variants/*/*.yaml", "Variant", records) == []


def test_the_rule_tests_use_every_key_of_their_format():
    records = [record for record in RECORDS if record.startswith("Test")]
    assert unused("variants/*/tests/*.yaml", "*/TestStage", records) == []
