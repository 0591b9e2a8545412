"""The files of a new variant: a tiny game of its own, a game on the maker's board, or house rules on a base."""

import json
import os
import re
import tempfile
import zlib
from contextlib import suppress
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from triplea_gen.board.tracing.trace import PICTURE_SUFFIXES
from triplea_gen.commands.starter_board import BoardStart, OwnBoard, survey
from triplea_gen.compiler.compiled import CompiledVariant
from triplea_gen.describe.overview.standings import turn_order
from triplea_gen.diagnostics.findings import Failed, Finding, UsageError
from triplea_gen.game.compiled import CompiledGame
from triplea_gen.language.schema import variant_schema
from triplea_gen.language.sources import shipped_variants
from triplea_gen.pipeline import compile_variant
from triplea_gen.system.data import SCHEMAS, TEMPLATES
from triplea_gen.system.file_names import id_from, is_file_name
from triplea_gen.system.writing import refuse_names_that_windows_would

# What a new repository comes with, and so is no sign of work.
_BOILERPLATE = re.compile(r"(?i)\..*|(readme|licen[cs]e)(\.\w+)?|desktop\.ini")
_WORKFLOWS = ("release.yml", "page.yml")


def start_variant(folder: Path, base: str | None = None, own_board: OwnBoard | None = None) -> list[Path]:
    """Write the files and return them. Nothing is written unless the base builds and nothing is in the way."""
    refuse_names_that_windows_would(folder)
    board = survey(own_board) if own_board else None
    given = [*board.files, own_board.names] if board and own_board else []
    at_home = {file.name for file in given if file and file.resolve().parent == folder.resolve()}
    if folder.exists() and not (
        folder.is_dir() and all(_BOILERPLATE.fullmatch(each.name) or each.name in at_home for each in folder.iterdir())
    ):
        raise UsageError(f"{folder} exists already and may hold work. Choose another name, or an empty folder.")
    files = {folder / name: data for name, data in _files(folder, base, board).items() if name not in at_home}
    if (folder / ".gitignore").exists():
        del files[folder / ".gitignore"]
    if taken := [path for path in files if os.path.lexists(path)]:
        raise UsageError(f"{taken[0]} exists already. Choose another name, or an empty folder.")
    written = []
    try:
        for path, data in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("xb") as file:
                written.append(path)
                file.write(data)
    except OSError:
        for path in written:
            path.unlink()
            with suppress(OSError):
                path.parent.rmdir()
        raise
    return written


def findings_in(folder: Path) -> list[Finding]:
    """A picture's faults are told at the new variant's lines, where they can be mended."""
    try:
        return compile_variant(folder).warnings
    except Failed as failure:
        return failure.findings


def _files(folder: Path, base: str | None, board: BoardStart | None) -> dict[str, bytes]:
    words = re.sub(r"[-_\s]+", " ", folder.resolve().name).strip()
    name = " ".join(word[0].upper() + word[1:] for word in words.split()) or "My Variant"
    values: dict[str, object] = {"name": name, "id": _id_of(name)}
    schemas = {path.name: path.read_bytes() for path in sorted(SCHEMAS.glob("*.schema.json"))}
    if base:
        absolute, written = _base_paths(base, folder)
        compiled = _compiled_over(absolute)
        values |= {"base": written, **_about_base(base, compiled)}
        schemas["variant.schema.json"] = variant_schema(compiled.scope.reader.names).encode()
    if board:
        values |= {"board": board, "west": board.capitals[0], "east": board.capitals[1]}
    environment = Environment(
        loader=FileSystemLoader(TEMPLATES / "new"),
        undefined=StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters["yaml"] = _yaml_text
    kind = "based" if base else "board" if board else "own"
    return {
        **{file.name: file.read_bytes() for file in (board.files if board else ())},
        **{f".schemas/{file}": schema for file, schema in schemas.items()},
        **{f".github/workflows/{file}": (TEMPLATES / "new" / file).read_bytes() for file in _WORKFLOWS},
        ".gitignore": b"/dist/\n/output/\n/site/\n",
        "tests/rules.yaml": environment.get_template(f"tests-{kind}.yaml.j2").render(values).encode(),
        "variant.yaml": environment.get_template(f"variant-{kind}.yaml.j2").render(values).encode(),
    }


def _id_of(name: str) -> str:
    """A name in another script gets an id of its own, so that two such games can be installed side by side."""
    plain = (id_from(name) or "")[:60]
    return plain if is_file_name(plain) else f"game_{zlib.crc32(name.encode(errors='replace')):08x}"


def _yaml_text(text: str) -> str:
    is_plain = re.fullmatch(r"[\w+][-\w .+/']*(?<! )", text)
    return text if is_plain else json.dumps(text, ensure_ascii=not text.isprintable())


def _base_paths(base: str, folder: Path) -> tuple[str, str]:
    """How to name the base from anywhere, and how the variant names it."""
    absolute = written = base
    if base.lower().endswith((*PICTURE_SUFFIXES, "polygons.txt")):
        raise UsageError(f"--from takes a game to build on. To start from your own board, write --board {base}.")
    if not base.startswith("installed:") and base not in shipped_variants():
        path = Path(base).resolve()
        if not path.exists():
            shipped = ", ".join(shipped_variants())
            raise UsageError(f'"{base}" is not a file, a folder or a shipped variant. The shipped ones are {shipped}.')
        absolute = written = path.as_posix()
        with suppress(ValueError):  # On Windows, another drive has no relative path.
            relative = Path(os.path.relpath(path, folder.resolve())).as_posix()
            written = (
                absolute if Path(base).is_absolute() else relative if relative.startswith("../") else f"./{relative}"
            )
    return absolute, written


def _about_base(base: str, compiled: CompiledGame) -> dict[str, str | None]:
    """Its name, and a player, territory and unit of it for the examples."""
    game, order = compiled.game, turn_order(compiled)
    owners = {each.territory: each.player for each in game.owners}
    land = {each.name for each in game.territories if not each.water} - set(compiled.art.helper_territories)
    stacks = [each for each in game.placements if each.territory in land and each.owner == owners.get(each.territory)]
    stack = min(
        (each for each in stacks if each.owner in order),
        key=lambda each: (order.index(each.owner or ""), -each.quantity),
        default=None,
    )
    return {
        "base_name": compiled.rulebook.built_on[0][0] if compiled.rulebook.built_on else base,
        "player": stack.owner if stack else None,
        "territory": stack.territory if stack else None,
        "unit": stack.unit if stack else None,
    }


def _compiled_over(base: str) -> CompiledVariant:
    with tempfile.TemporaryDirectory() as scratch:
        trial = Path(scratch, "variant.yaml")
        trial.write_text(f"format: 1\nname: Trial\nextends: {_yaml_text(base)}\n", encoding="utf-8")
        try:
            return compile_variant(trial)
        except Failed as failure:
            errors = [each for each in failure.findings if each.severity == "error"]
            if in_base := [each for each in errors if each.at.file != str(trial)]:
                raise Failed(in_base) from None
            raise UsageError(f"--from: {errors[0].message} ({errors[0].hint})") from None
