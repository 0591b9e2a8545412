"""A case's files, built by the product."""

import json

from triplea_gen.formats.render import map_files
from triplea_gen.pipeline import compile_variant


def write(files, folder):
    for name, content in files.items():
        (folder / name).write_text(json.dumps(content, indent=1), encoding="utf-8")


def build(files, folder):
    """The compiled variant and its game file. A base named `base.xml` is built from `base.yaml` first."""
    write(files, folder)
    if files["variant.yaml"].get("extends") == "./base.xml":
        base = compile_variant(folder / "base.yaml")
        (folder / "base.xml").write_bytes(map_files([base])[base.xml_path])
    compiled = compile_variant(folder / "variant.yaml")
    for name, content in map_files([compiled]).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return compiled, folder / compiled.xml_path
