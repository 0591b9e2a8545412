"""Any map's files, laid out as a repository of TripleA's list has them: map.yml at the top, and the rest in map/."""

import re
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from triplea_gen.diagnostics.findings import UsageError
from triplea_gen.formats.maps.source import MapSource, ViewSource, folder_of, open_map
from triplea_gen.system.writing import WRITTEN_LIST

_STAYS_AT_THE_TOP = re.compile(r"(?i)map\.yml|preview\.png|description(\.html|/.*)|(readme|licen[sc]e)[^/]*|\..*")
_NOT_THE_MAPS = re.compile(rf"(?i)(^|/)(\.git|__MACOSX|{re.escape(WRITTEN_LIST)})(/|$)")


@contextmanager
def open_relaid(path: Path) -> Iterator[tuple[MapSource, list[str]]]:
    """A folder, a zip or a repository, and the names of what is no part of its map."""
    with _as_folder_or_zip(path) as readable, open_map(readable) as source:
        inside = {name: size for name, size in source.sizes.items() if not _NOT_THE_MAPS.search(name)}
        found = ViewSource(path, inside, source.read)
        new_names = _new_names(found)
        was = {new: old for old, new in new_names.items()}
        sizes = {new: inside[old] for new, old in was.items()}
        labels = {new: found.label(old) for new, old in was.items()}
        relaid = ViewSource(path, sizes, lambda name: source.read(was[name]), labels)
        yield relaid, [*sorted(inside.keys() - was.values()), *source.links_out]


def _new_names(source: MapSource) -> dict[str, str]:
    art, games = source.art_root, source.games_folder
    top = folder_of(source.map_yml) if source.map_yml else re.sub("(?<![^/])map/$", "", art)
    # The variants of an earlier import may lie in the map's repository.
    sources = tuple(
        folder
        for name in source.under(top)
        if name.endswith("/files/map.yml") and (folder := name.removesuffix("files/map.yml")) != top
    )
    names = {}
    for name in (name for name in source.under(top) if not name.startswith(sources)):
        if games and name.startswith(games):
            names[name] = f"map/games/{name.removeprefix(games)}"
        elif name.startswith(art) and not (art == top and _STAYS_AT_THE_TOP.fullmatch(name.removeprefix(top))):
            names[name] = f"map/{name.removeprefix(art)}"
        else:
            names[name] = name.removeprefix(top)
    return names


@contextmanager
def _as_folder_or_zip(path: Path) -> Iterator[Path]:
    """A repository with no checkout gives its default branch."""
    if not ((path / "HEAD").is_file() and (path / "objects").is_dir()):
        yield path
        return
    with tempfile.TemporaryDirectory() as scratch:
        archive = Path(scratch, "map.zip")
        command = ["git", "-c", "core.autocrlf=false", f"--git-dir={path}", "archive", "-0", "-o", str(archive), "HEAD"]
        try:
            run = subprocess.run(command, capture_output=True)
        except FileNotFoundError:
            raise UsageError(f"{path} is a git repository, and git is not installed") from None
        if run.returncode:
            raise UsageError(f"git cannot read {path}: {run.stderr.decode(errors='replace').strip()}")
        yield archive
