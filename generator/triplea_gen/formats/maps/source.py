"""The one way to open a map folder or zip: within limits, and never reaching outside its root."""

import os
import re
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Self

from triplea_gen.diagnostics.findings import Failed, Finding, Impact, Position, UsageError
from triplea_gen.diagnostics.limits.maps import (
    MAX_FILE_BYTES,
    MAX_FILES,
    MAX_PACKING_RATIO,
    MAX_UNPACKED_BYTES,
    RATIO_COUNTS_FROM,
)

if TYPE_CHECKING:
    from zipfile import ZipFile, ZipInfo

_ESCAPES = re.compile(r"^/|^[A-Za-z]:|(^|/)\.\.(/|$)|\x00")


def refusal(file: str, code: str, message: str, hint: str, effect: Impact = Impact.INVALID) -> Failed:
    return Failed([Finding(Position(file), code, effect, message, hint)])


def folder_of(name: str) -> str:
    """The folder part of a name, with its closing slash; empty at the top."""
    return name[: name.rfind("/") + 1]


def stays_in(path: Path, root: Path) -> bool:
    """Whether a path under the real folder `root` leads to the map's own files. A hidden one, such as .git/config with
    a checkout's token, is not the map's to link to."""
    target = Path(os.path.realpath(path))
    if target == path:
        return True
    return target.is_relative_to(root) and not any(part.startswith(".") for part in target.relative_to(root).parts)


def _shortest(paths: Iterable[str]) -> list[str]:
    """The engine takes the path of fewest letters, and the order on the player's disk breaks a tie.

    These are all that tie, the one in the usual folder first.
    """
    ranked = sorted(paths, key=lambda path: (len(path), "map" not in path.split("/"), path))
    return [path for path in ranked if len(path) == len(ranked[0])]


class MapSource:
    """The files of a map, by their path from its root with forward slashes. Faults raise `Failed`."""

    def __init__(self, path: Path, sizes: dict[str, int]) -> None:
        self.path = path
        self.sizes = dict(sorted(sizes.items()))
        self.links_out: list[str] = []  # Links that were left out, because they lead outside the map.

    def __contains__(self, name: str) -> bool:
        return name in self.sizes

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Let go of a zip, so that Windows can move it."""

    def label(self, name: str) -> str:
        """What a finding calls the file."""
        return str(self.path / name)

    def read(self, name: str) -> bytes:
        if self.sizes[name] > MAX_FILE_BYTES:
            message = f"this file is larger than the limit of {MAX_FILE_BYTES >> 20} MB"
            raise refusal(self.label(name), "map-too-large", message, "take it out of the map, or make it smaller")
        return self._read(name)

    def _read(self, name: str) -> bytes:
        return (self.path / name).read_bytes()

    def under(self, folder: str) -> list[str]:
        """Every file at any depth in `folder`, which ends in a slash or is empty."""
        return [name for name in self.sizes if name.startswith(folder)]

    def nearest(self, file_name: str, folder: str = "", levels: int = 3) -> str | None:
        """The file of that name that the engine takes. Level 1 is `folder` itself."""
        return next(iter(self.all_nearest(file_name, folder, levels)), None)

    def all_nearest(self, file_name: str, folder: str = "", levels: int = 3) -> list[str]:
        deepest = folder.count("/") + levels - 1
        found = (name for name in self.under(folder) if name == folder + file_name or name.endswith("/" + file_name))
        return _shortest(name for name in found if name.count("/") <= deepest)

    @cached_property
    def map_yml(self) -> str | None:
        return self.nearest("map.yml", levels=2)

    @cached_property
    def nearest_games_folders(self) -> list[str]:
        top = folder_of(self.map_yml or "")
        games = re.compile(rf"{re.escape(top)}(?:[^/]+/){{0,{4 if self.map_yml else 5}}}?games/")
        return _shortest({match[0] for name in self.under(top) if (match := games.match(name))})

    @cached_property
    def nearest_polygons(self) -> list[str]:
        return self.all_nearest("polygons.txt", folder_of(self.map_yml or ""), levels=3 if self.map_yml else 4)

    @cached_property
    def games_folder(self) -> str | None:
        return next(iter(self.nearest_games_folders), None)

    @cached_property
    def art_root(self) -> str:
        """The folder of the board, picture and text files, with its closing slash; empty at the top."""
        if self.nearest_polygons:
            return folder_of(self.nearest_polygons[0])
        return folder_of((self.games_folder or "").removesuffix("/"))

    def art_files(self) -> list[str]:
        """The names under `art_root`, relative to it."""
        return [name.removeprefix(self.art_root) for name in self.under(self.art_root)]


class ZipSource(MapSource):
    def __init__(self, path: Path, archive: "ZipFile") -> None:
        self.archive = archive
        self.entries: dict[str, ZipInfo] = {}
        self.badly_encoded: list[str] = []
        for entry in archive.infolist():
            name = self._name_of(entry).replace("\\", "/")
            if _ESCAPES.search(name):
                message = f'the entry "{name}" would unpack outside the map\'s folder'
                raise refusal(str(path), "zip-escapes", message, "do not install it; zip the map's folder afresh")
            if not name.endswith("/"):
                self.entries["/".join(part for part in name.split("/") if part not in ("", "."))] = entry
        super().__init__(path, {name: entry.file_size for name, entry in self.entries.items() if name})
        unpacked = sum(self.sizes.values())
        allowed = min(MAX_UNPACKED_BYTES, max(RATIO_COUNTS_FROM, path.stat().st_size * MAX_PACKING_RATIO))
        if unpacked > allowed:
            message = f"this zip unpacks to {unpacked >> 20} MB, past the limit of {allowed >> 20} MB for its size"
            raise refusal(str(path), "map-too-large", message, "zip only the map's own files")
        _limit_count(path, len(self.sizes))

    def _name_of(self, entry: "ZipInfo") -> str:
        """Java reads every name as UTF-8, whether or not the zip marks it so."""
        try:
            return entry.orig_filename.encode("utf-8" if entry.flag_bits & 0x800 else "cp437").decode()
        except UnicodeError:
            self.badly_encoded.append(entry.filename)
            return entry.filename

    def close(self) -> None:
        self.archive.close()

    def _read(self, name: str) -> bytes:
        entry = self.entries[name]
        # The engine reads no other method, and the others cannot be unpacked a bounded piece at a time.
        if entry.compress_type not in (0, 8) or entry.flag_bits & 1:
            raise _damaged(self.path, f'"{name}" is encrypted, or packed by a method other than deflate')
        try:
            with self.archive.open(entry) as stream:
                return stream.read(entry.file_size + 1)
        except _zip_faults() as error:
            raise _damaged(self.path, f'"{name}" cannot be unpacked ({error})') from None


class ViewSource(MapSource):
    """Files that are not on disk under these names: a map in memory, or one about to be laid out afresh."""

    def __init__(
        self, path: Path, sizes: dict[str, int], read: Callable[[str], bytes], labels: dict[str, str] | None = None
    ) -> None:
        super().__init__(path, sizes)
        self._reader = read
        self._labels = labels or {}

    def label(self, name: str) -> str:
        return self._labels.get(name) or super().label(name)

    def _read(self, name: str) -> bytes:
        return self._reader(name)


def open_map(path: Path) -> MapSource:
    """Open a folder or a zip. Use it in a `with` block."""
    if path.is_dir():
        return _open_folder(path)
    if not path.is_file():
        raise UsageError(f"there is no map folder or zip at {path}")
    from zipfile import ZipFile

    try:
        archive = ZipFile(path)
    except PermissionError:
        raise
    except _zip_faults() as error:
        raise _damaged(path, str(error)) from None
    try:
        return ZipSource(path, archive)
    except Failed:
        archive.close()
        raise


def _zip_faults() -> tuple[type[Exception], ...]:
    import struct
    import zlib
    from zipfile import BadZipFile

    return (BadZipFile, zlib.error, struct.error, EOFError, NotImplementedError, ValueError, OverflowError, OSError)


def _damaged(path: Path, reason: str) -> Failed:
    hint = "download it again, or zip the map's folder afresh"
    return refusal(str(path), "zip-damaged", f"this is not a whole zip: {reason}", hint, Impact.REFUSED)


def _limit_count(path: Path, count: int) -> None:
    if count > MAX_FILES:
        message = f"this holds more than the limit of {MAX_FILES:,} files"
        raise refusal(str(path), "map-too-large", message, "name the folder or zip of one map")


def _open_folder(path: Path) -> MapSource:
    root = path.resolve()
    sizes: dict[str, int] = {}
    links_out = []
    waiting = [""]
    while waiting:
        folder = waiting.pop()
        with os.scandir(root / folder) as entries:
            for entry in entries:
                name = folder + entry.name
                if entry.name == ".git":
                    continue
                # Resolving folders too catches Windows junctions, which do not count as links.
                if entry.is_symlink() or entry.is_dir():
                    target = Path(os.path.realpath(entry.path))
                    if not stays_in(root / name, root):
                        links_out.append(name)
                    elif target == root / name and not entry.is_symlink():
                        waiting.append(name + "/")
                    elif target.is_file():
                        sizes[name] = target.stat().st_size
                elif entry.is_file():
                    sizes[name] = entry.stat().st_size
        _limit_count(path, len(sizes) + len(waiting))
    source = MapSource(path, sizes)
    source.links_out = sorted(links_out)
    return source


def in_memory(name: str, files: Mapping[str, bytes]) -> MapSource:
    return ViewSource(Path(name), {path: len(data) for path, data in files.items()}, files.__getitem__)
