"""Names in the editor, and names cut short."""

import json

import jsonschema

from fixtures.release import run_in_process
from triplea_gen import api
from triplea_gen.pipeline import compile_variant


def forms(schema, part):
    """All that an editor would consider at one place."""
    yield part
    if "$ref" in part:
        yield from forms(schema, schema["definitions"][part["$ref"].rpartition("/")[2]])
    for inner in (*part.get("anyOf", ()), *part.get("allOf", ())):
        yield from forms(schema, inner)


def offered(schema, *path):
    here = [schema]
    for key in path:
        inner = (each.get("properties", {}).get(key, each.get("additionalProperties")) for each in here)
        here = [form for part in inner if part for form in forms(schema, part)]
    return {name for each in here for name in (*each.get("enum", ()), *each.get("properties", ()))}


def test_the_schema_of_a_new_variant_completes_the_names_of_its_base(tmp_path):
    assert run_in_process("new", tmp_path / "mine", "--from", "global-1940") == 0
    schema = json.loads((tmp_path / "mine" / ".schemas" / "variant.schema.json").read_bytes())
    jsonschema.Draft7Validator.check_schema(schema)
    assert "Germans" in offered(schema, "setup")
    assert {"Yakut S.S.R.", "Berlin"} <= offered(schema, "setup", "Russians")
    assert "mech_infantry" in offered(schema, "units")
    assert {"Yakut S.S.R.", "Africa"} <= offered(schema, "rules", "Mine", "when", "controls")
    assert {"Japanese", "Axis"} <= offered(schema, "rules", "Mine", "who")
    assert "Germans" not in offered(schema, "rules", "Mine", "when", "controls")
    jsonschema.validate({"setup": {"Vichy": {"Yakut": "1 inf"}}, "rules": {"Mine": {"who": "Vichy"}}}, schema)


def test_a_territory_is_found_without_its_initials(tmp_path):
    text = "name: Case\nextends: global-1940\nterritories: {Yakut: {value: 7}}\nsetup: {Russians: {yakut: 9 tank}}\n"
    (tmp_path / "variant.yaml").write_text(text, encoding="utf-8")
    game = compile_variant(tmp_path).game
    assert [(each.unit, each.quantity) for each in game.placements if each.territory == "Yakut S.S.R."] == [
        ("armour", 9)
    ]
    assert [each.value("production") for each in game.attachments if each.attach_to.startswith("Yakut")] == ["7"]


def test_any_other_part_of_a_name_is_offered_and_not_guessed(tmp_path):
    text = "name: Case\nextends: global-1940\nsetup: {British: {Labrador: 1 tank}}\n"
    (tmp_path / "variant.yaml").write_text(text, encoding="utf-8")
    assert [each.hint for each in api.check(tmp_path)] == ["did you mean Newfoundland Labrador?"]
