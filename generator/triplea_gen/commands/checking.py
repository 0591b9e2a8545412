"""What `check` does: sort its arguments into variants, games and maps, and gather the findings of each."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Literal, NamedTuple

from triplea_gen.diagnostics.findings import Failed, Finding, Findings, Impact, Position, UsageError
from triplea_gen.game.engines import NEWEST, Engine, later_than
from triplea_gen.system.data import VARIANTS
from triplea_gen.system.file_names import (
    is_map_folder,
    is_yaml,
    is_yaml_saved_as_text,
    refuse_saved_as_text,
    refuse_variant_saved_as_text,
    variant_files_in,
)
from triplea_gen.system.parallel import in_parallel

_DEEPEST_SEARCH = 4


class Input(NamedTuple):
    kind: Literal["variant", "game", "map"]
    path: Path


def find_inputs(argument: str) -> list[Input]:
    """What one argument names. A folder that is neither a variant nor a map is searched for them."""
    path = Path(argument)
    if path.is_dir():
        if found := list(_search(path, _DEEPEST_SEARCH)):
            return found
        raise UsageError(f"{argument} holds no variant, map or game XML. Name a folder or file that does.")
    if not path.exists():
        if path.name == argument and not path.suffix or (VARIANTS / argument).is_dir():
            from triplea_gen.pipeline import find_variants

            return [Input("variant", variant) for variant in find_variants([argument])]
        refuse_saved_as_text(path)
        raise UsageError(f"there is no file or folder {argument}")
    if path.name == "map.yml":
        return [Input("map", path.parent)]
    if is_yaml(path) or is_yaml_saved_as_text(path):
        return [Input("variant", path)]
    return [Input("map" if path.suffix.lower() == ".zip" else "game", path)]


def _search(folder: Path, depth: int) -> Iterator[Input]:
    if variants := variant_files_in(folder):
        yield from (Input("variant", variant) for variant in variants)
        return
    refuse_variant_saved_as_text(folder)
    if is_map_folder(folder):
        # A map's `map` folder stands for the map.
        is_inner = folder.name == "map" and (folder.parent / "map.yml").is_file()
        yield Input("map", folder.parent if is_inner else folder)
    else:
        for entry in sorted(entry for entry in folder.iterdir() if not entry.name.startswith(".")):
            if _lies_beside_imported_games(entry):
                continue
            if entry.is_dir() and depth > 1:
                yield from _search(entry, depth - 1)
            elif entry.suffix.lower() in (".xml", ".zip") and entry.is_file():
                yield Input("game" if entry.suffix.lower() == ".xml" else "map", entry)


def _lies_beside_imported_games(entry: Path) -> bool:
    """A taken-over map's own files are no whole map, and its refused games are no part of it."""
    if not (entry.parent / "files" / "map.yml").is_file() or not any(map(variant_files_in, entry.parent.iterdir())):
        return False
    from triplea_gen.pipeline.paths import LEFT_OUT, OWN_FILES

    return entry.name in (OWN_FILES, LEFT_OUT)


def check_inputs(inputs: Sequence[Input], engine: Engine | None = None) -> list[Finding]:
    """The findings of all, in the order given and each once. `engine` defaults to what suits each kind."""
    results = in_parallel(partial(_check, engine=engine, is_alone=len(inputs) == 1), inputs)
    return list(dict.fromkeys(finding for result in results for finding in result))


def _check(subject: Input, engine: Engine | None, is_alone: bool) -> list[Finding]:
    try:
        if subject.kind == "game":
            return _check_game(subject.path, engine or NEWEST)
        if subject.kind == "variant":
            return _check_variant(subject.path, engine)
        from triplea_gen.checks.map_folder import check_map

        return check_map(subject.path, engine or NEWEST, in_parallel if is_alone else None)
    except Failed as failure:
        return failure.findings
    except (OSError, UsageError) as error:
        at = Position(str(getattr(error, "filename", None) or subject.path))
        message = f"this cannot be read: {getattr(error, 'strerror', None) or error}"
        return [Finding(at, "unreadable", Impact.INVALID, message, "mend that and check again", engine or NEWEST)]


def _check_game(path: Path, engine: Engine) -> list[Finding]:
    from triplea_gen.checks import check_game, unsilenced
    from triplea_gen.formats.xmlread import read_game

    findings = Findings(engine)
    if game := read_game(path, findings):
        check_game(game, findings)
    return unsilenced(findings)


def _check_variant(path: Path, engine: Engine | None) -> list[Finding]:
    from triplea_gen.checks import check_game, unsilenced
    from triplea_gen.pipeline import compile_variant

    findings = Findings(engine or NEWEST)
    try:
        compiled = compile_variant(path)
    except Failed as failure:
        findings.extend(failure.findings)
    else:
        findings.extend(compiled.warnings)
        if engine and compiled.engine in later_than(engine):
            check_game(compiled.game, findings, texts=compiled.texts)
    # A crash that the base already had lets a build through, and is still an error here.
    return unsilenced(replace(finding, inherited=False) for finding in findings)
