"""The supported Python interface. Every other module may change between versions.

Bad input raises `Failed`, which holds the findings. A missing file or a wrong argument raises `UsageError`.
"""

from os import PathLike, fspath
from pathlib import Path

from triplea_gen.commands.building import build_maps, compile_arguments
from triplea_gen.commands.checking import check_inputs, find_inputs
from triplea_gen.commands.release.package import make_packages
from triplea_gen.commands.release.package_folder import write_packages
from triplea_gen.describe.compare import Difference, compare
from triplea_gen.diagnostics.findings import Failed, Finding, UsageError
from triplea_gen.game.compiled import CompiledGame
from triplea_gen.game.engines import ENGINES, Engine
from triplea_gen.pipeline import open_game
from triplea_gen.pipeline.pairs import open_pair

__all__ = ["CompiledGame", "Difference", "Failed", "Finding", "UsageError", "build", "check", "diff", "load", "package"]

PathArgument = str | PathLike[str]


def load(path: PathArgument) -> CompiledGame:
    """A variant, a shipped variant's name or a game XML, as the typed model."""
    return open_game(fspath(path))


def check(*paths: PathArgument, engine: Engine | None = None) -> list[Finding]:
    """The findings for variants, game XML files, map folders and zips. Errors are returned, not raised."""
    if engine not in (None, *ENGINES):
        raise UsageError(f"engine must be one of {', '.join(ENGINES)}, and is {engine!r}")
    return check_inputs([each for path in paths for each in find_inputs(fspath(path))], engine)


def build(*paths: PathArgument, output: PathArgument = "output", art: PathArgument = "drawn") -> list[Path]:
    """Write each map's folder, and return the folders."""
    maps = compile_arguments([fspath(path) for path in paths])
    return [built.folder for built in build_maps(maps, Path(output), fspath(art))]


def package(
    *paths: PathArgument,
    output: PathArgument = "output",
    art: PathArgument = "drawn",
    previous: PathArgument | None = None,
) -> list[Path]:
    """Write each map's zip with its checksum and manifest, and return the zips."""
    maps = compile_arguments([fspath(path) for path in paths])
    packages = make_packages(maps, fspath(art), [Path(previous)] if previous else [])
    write_packages(packages, Path(output))
    return [Path(output, each.file_name) for each in packages]


def diff(old: PathArgument, new: PathArgument) -> list[Difference]:
    """What differs between two games or variants, in a player's words."""
    return compare(*open_pair(fspath(old), fspath(new)))
