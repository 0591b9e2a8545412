"""Write output so that a failed, killed or concurrent run leaves the previous output whole.

A folder is assembled beside its place and then swapped in. Files that stay the same, and files that somebody else put
there, are carried over as hard links. A list of what we wrote lies in the folder: nothing else is ever deleted.
"""

import errno
import io
import json
import os
import re
import shutil
import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from triplea_gen.diagnostics.findings import UsageError
from triplea_gen.system.disk import clear, exchange, locked, rename, write_new
from triplea_gen.system.ownership import (
    Origin,
    Sums,
    in_the_way,
    keep_edits,
    origin_of,
    origin_of_sealed,
    sealed,
    sum_of,
)

WRITTEN_LIST = ".triplea-gen-files"

_LEADS_OUT = re.compile(r"(?:\A|/)\.{0,2}(?:/|\Z)|[\\\x00]")
_BAD_ON_WINDOWS = re.compile(r'[<>:"|?*\x00-\x1f]|[. ]$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)', re.IGNORECASE)


def write_file(path: Path, data: bytes) -> None:
    """Replace one file in one step."""
    with _workspace(path) as (target, work):
        if _read(str(target)) != data:
            work.mkdir()
            write_new(work / "new", data)
            rename(work / "new", target)


def write_markup(path: Path, markup: bytes, signature: bytes) -> None:
    """Write one HTML or XML file, in place of an earlier one of its kind. Each of those holds `signature`."""
    earlier = _read(str(path)) or b""
    origin = origin_of_sealed(earlier, signature)
    if origin is Origin.FOREIGN:
        raise in_the_way([path])
    if origin is Origin.EDITED and earlier != markup:
        keep_edits(path, {path.name: earlier})
    write_file(path, sealed(markup))


def write_folder(folder: Path, files: Mapping[str, bytes]) -> None:
    """Make `folder` hold `files`, by path inside it, in place of what an earlier run wrote there."""
    with replacing(folder) as previous:
        previous.replace_with(files)


def create_folder(folder: Path, files: Mapping[str, bytes]) -> None:
    """Write files that become the user's own, into a folder that is new or holds only hidden files such as .git."""
    with _workspace(folder) as (target, work):
        refuse_work_in(folder, files)
        new = work / "new"
        for name, data in files.items():
            check_name(name, folder)
            (new / name).parent.mkdir(parents=True, exist_ok=True)
            (new / name).write_bytes(data)
        if not target.exists():
            rename(new, target)
            return
        # It may be somebody's working folder, so it is filled, not replaced. The first file goes in last.
        for name in reversed(list(files)):
            (target / name).parent.mkdir(parents=True, exist_ok=True)
            rename(new / name, target / name)


def refuse_work_in(folder: Path, names: Iterable[str] = ()) -> None:
    _refuse_file_at(folder)
    found = [path.name for path in folder.iterdir() if not path.name.startswith(".")] if folder.exists() else []
    if found := found or [name for name in names if os.path.lexists(folder / name)]:
        raise UsageError(f"{folder} is not empty: it holds {min(found)}. Choose a new folder, or empty this one.")


def _refuse_file_at(folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise UsageError(f"{folder} is a file, but the folder must go there. Move it, or choose another place.")


@contextmanager
def replacing(folder: Path) -> Iterator["Folder"]:
    """Hold a folder against other runs, to look at it and then replace it."""
    with _workspace(folder) as (target, work):
        _refuse_file_at(folder)
        yield Folder(target, work)


class Folder:
    def __init__(self, path: Path, work: Path) -> None:
        self.path = path
        self._work = work
        self._present = dict(_walk(path)) if path.is_dir() else {}
        self._written = self._read_list()

    @property
    def sums(self) -> Sums:
        return self._written or {}

    def written_before(self, names: Iterable[str] | None = None) -> dict[str, bytes]:
        """The files that an earlier run wrote and that are still there, or those of them that are named."""
        written = self._written or {}
        wanted = written if names is None else filter(written.__contains__, names)
        return {name: data for name in wanted if (data := self._content(name)) is not None}

    def replace_with(
        self, files: Mapping[str, bytes], *, carried: Iterable[str] = (), is_under_git: bool = False
    ) -> None:
        """Edited files that are replaced are copied aside, unless git keeps them.

        `carried` names those that were made from what lies in the folder. An edit in one stays known as an edit.
        """
        for name in files:
            check_name(name, self.path)
        sums: dict[str, object] = {name: sum_of(files[name]) for name in sorted(files)}
        for name in carried:
            if self._written and self._origin(name) is Origin.EDITED and self._content(name) == files[name]:
                sums[name] = self._written[name]
        files = {**files, WRITTEN_LIST: json.dumps(sums, indent=0).encode() + b"\n"}
        changed = {name: data for name, data in files.items() if self._content(name) != data}
        self._refuse_to_overwrite(changed)
        stale = {name for name in self._written or () if name not in files and self._origin(name) is Origin.OURS}
        edited = {name: self._content(name) or b"" for name in changed if self._origin(name) is Origin.EDITED}
        if edited and not is_under_git:
            keep_edits(self.path, edited)
        if changed or stale:
            new = self._work / "new"
            self._assemble(new, changed, stale)
            _swap(new, self.path, self._work / "old")

    def _read_list(self) -> dict[str, object] | None:
        """None where the list is damaged: then no file can be told to be ours."""
        try:
            written = json.loads(self._content(WRITTEN_LIST) or b"") if WRITTEN_LIST in self._present else {}
        except (ValueError, RecursionError):
            return None
        return written if isinstance(written, dict) else None

    def _content(self, name: str) -> bytes | None:
        entry = self._present.get(name)
        return _read(entry.path) if entry and entry.is_file(follow_symlinks=False) else None

    def _origin(self, name: str) -> Origin:
        data = self._content(name)
        return Origin.FOREIGN if data is None else origin_of(name, data, self._written or {})

    def _refuse_to_overwrite(self, changed: Mapping[str, bytes]) -> None:
        names = [name for name in _parents(changed) if name in self._present and not self._is_folder(name)]
        for name in changed.keys() & self._present.keys():
            if self._is_folder(name) or not (name == WRITTEN_LIST or name in (self._written or ())):
                names.append(name)
        paths = [self.path / name for name in names]
        if paths and self._written is None:
            raise in_the_way(
                paths, f"triplea-gen cannot tell whether it is yours, since its list {WRITTEN_LIST} is damaged"
            )
        if paths:
            raise in_the_way(paths)

    def _is_folder(self, name: str) -> bool:
        return self._present[name].is_dir(follow_symlinks=False)

    def _assemble(self, new: Path, changed: Mapping[str, bytes], stale: set[str]) -> None:
        emptied = _parents(stale)
        kept = [name for name in self._present if not (name in changed or name in stale or name in emptied)]
        new.mkdir(parents=True)
        for name in sorted(_parents(kept) | _parents(changed) | set(filter(self._is_folder, kept))):
            (new / name).mkdir(exist_ok=True)
        prefix = f"{new}/"
        for name in kept:
            if not self._is_folder(name):
                _carry(self._present[name], prefix + name)
        ours = {name.casefold() for name in kept if self._written and name in self._written}
        for name, data in changed.items():
            try:
                with (new / name).open("xb") as file:
                    file.write(data)
            except FileExistsError:
                # Where the disk ignores case, one file serves for both of two names that differ only in case.
                if name.casefold() not in ours:
                    raise
            ours.add(name.casefold())


def check_name(name: str, folder: Path) -> None:
    is_bad_here = sys.platform == "win32" and any(map(_BAD_ON_WINDOWS.search, name.split("/")))
    if _LEADS_OUT.search(name) or name == WRITTEN_LIST or is_bad_here:
        raise UsageError(f"{name!r} cannot be the name of a file in {folder}. Rename what it is named after.")


def refuse_names_that_windows_would(path: Path) -> None:
    for place in (path, *path.parents) if sys.platform == "win32" else ():
        if place.name != ".." and _BAD_ON_WINDOWS.search(place.name) and not place.is_dir():
            raise UsageError(f'Windows allows no file or folder called "{place.name}". Choose another name.')


def _parents(names: Iterable[str]) -> set[str]:
    folders = {name.rpartition("/")[0] for name in names}
    return {folder.rsplit("/", up)[0] for folder in folders for up in range(folder.count("/") + 1)} - {""}


def _walk(folder: Path, prefix: str = "") -> Iterator[tuple[str, os.DirEntry[str]]]:
    for entry in list(os.scandir(folder)):
        yield prefix + entry.name, entry
        if entry.is_dir(follow_symlinks=False):
            yield from _walk(Path(entry.path), f"{prefix}{entry.name}/")


def _read(path: str) -> bytes | None:
    """Here and in `_carry`, paths are plain strings: a drawn map has thousands of files, and pathlib is slow."""
    try:
        with io.FileIO(path) as file:
            return file.readall()
    except OSError:
        return None


def _carry(entry: os.DirEntry[str], to: str) -> None:
    if not entry.is_symlink():
        with suppress(OSError):  # Not every disk has hard links.
            os.link(entry.path, to)
            return
    shutil.copy2(entry.path, to, follow_symlinks=False)


def _swap(new: Path, target: Path, old: Path) -> None:
    if not target.exists():
        rename(new, target)
        return
    shutil.copymode(target, new)
    if not exchange(new, target):
        # A run that is killed between these two leaves the previous output in `old`; the next run puts it back.
        rename(target, old)
        rename(new, target)


@contextmanager
def _workspace(path: Path) -> Iterator[tuple[Path, Path]]:
    """Yields the real place of `path`, locked, and the name for a scratch folder beside it."""
    refuse_names_that_windows_would(path)
    target = path.resolve()
    if file := next(filter(Path.is_file, target.parents), None):
        raise NotADirectoryError(errno.ENOTDIR, "This is a file, and the output needs a folder here", str(file))
    target.parent.mkdir(parents=True, exist_ok=True)
    work = target.parent / f".{target.name}.triplea-gen-work"
    with locked(target.parent / f".{target.name}.triplea-gen-lock"):
        _tidy(work, target)
        try:
            yield target, work
        except OSError as error:
            error.filename = str(path)
            raise
        finally:
            _tidy(work, target)


def _tidy(work: Path, target: Path) -> None:
    if not work.is_symlink() and (work / "old").is_dir() and (work / "new").is_dir() and not target.exists():
        rename(work / "old", target)
    clear(work)
