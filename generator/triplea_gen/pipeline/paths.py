"""Which variants an argument names."""

from collections.abc import Iterable
from pathlib import Path

from triplea_gen.diagnostics.findings import UsageError
from triplea_gen.diagnostics.suggest import choice_hint
from triplea_gen.language.shapes import key_form
from triplea_gen.language.sources import shipped_variants
from triplea_gen.system.file_names import is_map_folder, is_yaml, refuse_saved_as_text, variant_file

# The folders that `import` puts beside a map's variants.
OWN_FILES, LEFT_OUT = "files", "left-out"


def find_variants(arguments: Iterable[str | Path]) -> list[Path]:
    """The variant files that these name: files, variants' folders, folders of variants, or shipped variants."""
    found: dict[Path, Path] = {}
    for argument in arguments:
        for file in _variants_in(str(argument)):
            found.setdefault(file.resolve(), file)
    return list(found.values())


def one_variant(argument: str) -> Path:
    variants = find_variants([argument])
    if len(variants) > 1:
        raise UsageError(f"{argument} holds {len(variants)} variants. Name one of them, such as {variants[0].parent}.")
    return variants[0]


def names_a_map(argument: str) -> bool:
    """A map's zip or folder. A variant comes first, since one may keep a polygons.txt or lie in its map's folder."""
    path = Path(argument)
    if not path.is_dir():
        return path.suffix.lower() == ".zip" and path.is_file()
    if not is_map_folder(path) or key_form(argument) in map(key_form, shipped_variants()):
        return False
    return not any(variant_file(folder) for folder in (path, *path.iterdir()) if folder.is_dir())


def _variants_in(argument: str) -> list[Path]:
    path = Path(argument)
    if path.is_file() and path.suffix.lower() == ".xml":
        raise UsageError(f"{path} is a game file, not a variant. Start one from it: triplea-gen new NAME --from {path}")
    if names_a_map(argument):
        raise UsageError(f"{path} is a map, not a variant. Make variants of it: triplea-gen import {path} -o NAME")
    if file := variant_file(path):
        return [file]
    inside = sorted(path.iterdir()) if path.is_dir() else []
    if files := [file for folder in inside if folder.is_dir() and (file := variant_file(folder))]:
        return files
    shipped = shipped_variants()
    if names := [name for name in shipped if key_form(name) == key_form(argument)]:
        return [shipped[names[0]]]
    if path.is_dir():
        loose = [file.name for file in inside if is_yaml(file)]
        advice = f"Name the file itself, such as {path / loose[0]}." if loose else "Start one with `triplea-gen new`."
        raise UsageError(f"there is no variant.yaml in {path}, or in a folder inside it. {advice}")
    refuse_saved_as_text(path)
    raise UsageError(
        f"there is no file, folder or shipped variant '{argument}'; {choice_hint(argument, list(shipped))}"
    )
