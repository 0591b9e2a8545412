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
    lines = ["# Reference: every key of a variant", "", "[The language](language.md) explains how they work together."]
    waiting: list[Fields[Any]] = [VARIANT]
    for fields in waiting:
        lines += ["", f"## {fields.record.__name__}", ""]
        lines += [f"A value written without these keys stands for `{fields.short}`.", ""] if fields.short else []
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
