"""The JSON Schema for editors, and the reference page, both from the shapes that the compiler reads with.

`python -m triplea_gen.language.schema` rewrites the two files.
"""

import json
from collections.abc import Iterator
from typing import Any

from triplea_gen.language.names import Names
from triplea_gen.language.records import Fields
from triplea_gen.language.selectors import Selector
from triplea_gen.language.shapes import Later, Schema, Shape, completions_of
from triplea_gen.language.spec.variant import VARIANT
from triplea_gen.system.data import SCHEMAS

_COMPLETED = ("territory", "region", "player", "side", "player group", "unit", "unit group", "technology")
_REFERENCE_OPENING = """\
# Reference: every key of a variant

This page is for looking things up. [The language](language.md) explains how the keys work together, with examples.

The first table has the keys that stand at the left margin of `variant.yaml`. The column Takes says what you write after
a key, and a link there leads to the table of the keys that go inside it.

A **mapping** is names with a value each. So `units` takes "a mapping from a name to a unit", as in
`units: {tank: {cost: 5}}`, and the table [Unit](#unit) explains `cost`. A **label** is a name of your own choice.
Wherever a list is taken, a single item will do."""


def variant_schema(base: Names | None = None) -> str:
    """An editor offers the base's names. It accepts others too, since a variant may add some or spell one loosely."""
    definitions: Schema = {}
    for kind in _COMPLETED:
        if base and (spellings := sorted(base.spellings(kind))):
            definitions[completions_of(kind, "values")] = {"enum": spellings}
            definitions[completions_of(kind, "keys")] = {"properties": {name: {} for name in spellings}}
    VARIANT.schema(definitions)
    variant = definitions.pop("Variant") | {"title": "A triplea-gen variant"}
    schema = {"$schema": "http://json-schema.org/draft-07/schema#", **variant, "definitions": definitions}
    return json.dumps(schema, indent=1) + "\n"


def _nearest_records(shape: Shape[Any]) -> Iterator[Fields[Any]]:
    if isinstance(shape, Fields):
        yield shape
        return
    if isinstance(shape, Selector):
        yield shape.narrowing
        return
    inner = [shape.find()] if isinstance(shape, Later) else list(vars(shape).values())
    for each in (item for value in inner for item in (value if isinstance(value, tuple) else [value])):
        if isinstance(each, Shape):
            yield from _nearest_records(each)


def reference_page() -> str:
    lines = [_REFERENCE_OPENING]
    waiting: list[Fields[Any]] = [VARIANT]
    for fields in waiting:
        lines += ["", f"## {fields.record.__name__}", ""]
        lines += (
            [f"If you write only a value here, with no key, it is taken as `{fields.short}`.", ""]
            if fields.short
            else []
        )
        lines += ["| Key | Takes | Meaning |", "|---|---|---|"]
        for name, key in fields.record.keys.items():
            records = {each.record.__name__: each for each in _nearest_records(key.shape)}
            waiting += [each for each in records.values() if all(each.record is not old.record for old in waiting)]
            links = "".join(f" ([{record}](#{record.lower()}))" for record in records)
            meaning = key.doc.replace("<", "&lt;") + (" Required." if key.required else "")
            lines.append(f"| `{name}` | {key.shape.words}{links} | {meaning} |")
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    (SCHEMAS / "variant.schema.json").write_bytes(variant_schema().encode())
    (SCHEMAS.parent / "docs" / "reference.md").write_bytes(reference_page().encode())
