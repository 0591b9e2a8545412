"""Find a variant's files: its includes, and its bases down to the first."""

import os
from dataclasses import dataclass, field
from pathlib import Path

from triplea_gen.diagnostics import limits
from triplea_gen.diagnostics.findings import Failed, Findings, Position
from triplea_gen.diagnostics.suggest import choice_hint
from triplea_gen.language.shapes import key_form
from triplea_gen.language.sheets import SHEET_SUFFIXES, load_sheet
from triplea_gen.language.spec.variant import FORMAT
from triplea_gen.language.tree.load import BACKSLASH_HINT, has_escapes, load_yaml
from triplea_gen.language.tree.nodes import Node, Table, Text, items_of
from triplea_gen.system.data import VARIANTS
from triplea_gen.system.file_names import is_yaml_saved_as_text, rename_advice, variant_file

DEEPEST = 32  # Includes within includes, and bases under bases.


@dataclass
class Level:
    """One variant of the chain: its includes in order, then its own file."""

    files: list[Table] = field(default_factory=list)
    paths: list[Path] = field(default_factory=list)  # Its own file first.
    resolved: set[Path] = field(default_factory=set)


@dataclass
class Chain:
    levels: list[Level]  # The first base first.
    base_game: Text | None = None  # The path or `installed:` name of the game XML under it all.


def shipped_variants() -> dict[str, Path]:
    return {file.parent.name: file for file in sorted(VARIANTS.glob("*/variant.yaml"))}


def section(file: Table, name: str) -> Node | None:
    """A key of a mapping that has not been cleaned yet, in any letter case."""
    return next((value for written, value in file.items() if key_form(written) == name), None)


def read_chain(path: Path, findings: Findings) -> Chain:
    chain = Chain([])
    seen: dict[Path, Position] = {}
    while True:
        level = Level()
        own = _read_file(path, level, [], findings)
        chain.levels.insert(0, level)
        base = section(own, "extends")
        if not isinstance(base, Text) or base.blank:
            return chain
        seen[path.resolve()] = base.at
        if base.startswith("installed:"):
            chain.base_game = base
            return chain
        path = _find_base(base, path.parent, findings)
        if path.suffix.lower() == ".xml":
            chain.base_game = Text(str(path), base.at)
            return chain
        if path.resolve() in seen:
            message = f"'{base}' extends this variant in turn, by way of {seen[path.resolve()]}"
            findings.invalid(base.at, "cycle", message, "let one of them extend something else")
            raise Failed(findings)
        if len(chain.levels) >= DEEPEST:
            findings.invalid(base.at, "limit", f"more than {DEEPEST} variants extend one another", "join some of them")
            raise Failed(findings)


def beside(folder: Path, written: str) -> Path:
    """A path as a variant writes it, with either kind of slash. Its letter case may differ, as Windows allows."""
    path = folder / written.replace("\\", "/")
    try:
        if path.exists() or not path.parent.is_dir():
            return path
        same = [other for other in path.parent.iterdir() if other.name.casefold() == path.name.casefold()]
    except (OSError, ValueError):
        return folder / "\ufffd"
    return same[0] if len(same) == 1 else path


def _find_base(base: Text, folder: Path, findings: Findings) -> Path:
    shipped = shipped_variants()
    path = beside(folder, base)
    if base.replace("\\", "/").startswith(("./", "../")) or Path(base).is_absolute():
        if file := variant_file(path):
            return file
        message, hint = f"there is no variant or game at {path}", _why_missing(base, path)
    elif name := next((name for name in shipped if key_form(name) == key_form(base)), None):
        return shipped[name]
    else:
        message = f"no shipped variant '{base}'"
        hint = f"for the file beside this one, write ./{base}" if path.exists() else choice_hint(base, list(shipped))
    findings.invalid(base.at, "missing-file", message, hint)
    raise Failed(findings)


def _why_missing(written: str, path: Path) -> str:
    if has_escapes(written):
        return BACKSLASH_HINT
    if (misnamed := beside(path.parent, f"{path.name}.txt")).is_file():
        return rename_advice(misnamed)
    return "the path starts from the folder of this file"


def _read_file(path: Path, level: Level, within: list[Path], findings: Findings) -> Table:
    level.paths.append(path)
    is_sheet = within and path.suffix.lower() in SHEET_SUFFIXES and not is_yaml_saved_as_text(path)
    file = load_sheet(path, findings) if is_sheet else load_yaml(path, findings)
    if file is None:
        raise Failed(findings)
    if not isinstance(file, Table):
        message = (
            f"a variant is a mapping of sections, but this file holds {'text' if isinstance(file, Text) else 'a list'}"
        )
        findings.invalid(file.at, "bad-value", message, "start it with lines such as `format: 1` and `name: My Game`")
        raise Failed(findings)
    findings.spend(limits.SECTIONS, len(file), file.at)
    written_for = section(file, "format")
    if isinstance(written_for, Text) and written_for.isdecimal() and written_for.lstrip("0") > FORMAT:
        message = f"this file is written in format {written_for}, and this triplea-gen reads format {FORMAT}"
        findings.invalid(written_for.at, "bad-value", message, "upgrade triplea-gen")
        raise Failed(findings)
    if within and (base := section(file, "extends")) is not None:
        findings.invalid(base.at, "bad-value", "an included file cannot extend", "move `extends` to the variant's file")
    within = [*within, path.resolve()]
    level.resolved.add(within[-1])
    for written in items_of(section(file, "include")):
        if isinstance(written, Text) and not written.blank:
            _include(written, _without_detours(beside(path.parent, written)), level, within, findings)
    level.files.append(file)
    return file


def _without_detours(path: Path) -> Path:
    """`a/../base.yaml` as `base.yaml`, so that findings give one name to a file that several variants include."""
    direct = Path(os.path.normpath(path))
    return direct if direct != path and path.is_file() and direct.parent.resolve() == path.parent.resolve() else path


def _include(written: Text, path: Path, level: Level, within: list[Path], findings: Findings) -> None:
    at = written.at
    findings.spend(limits.INCLUDES, 1, at)
    if not path.is_file():
        findings.invalid(at, "missing-file", f"there is no file {path}", _why_missing(written, path))
    elif (resolved := path.resolve()) in within:
        findings.invalid(at, "cycle", f"{path} includes this file in turn", "let only one of them include the other")
    elif len(within) >= DEEPEST:
        findings.invalid(
            at, "limit", f"includes go more than {DEEPEST} deep", "include each from the variant's own file"
        )
    else:
        if resolved not in level.resolved:
            _read_file(path, level, within, findings)
        return
    raise Failed(findings)
