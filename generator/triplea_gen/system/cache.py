"""Pictures that were drawn or traced before, under a digest of everything that went into them.

An entry carries a checksum of its key and its content, so one that is stale, damaged or misplaced is drawn again.
"""

import hashlib
import io
import json
import os
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from platformdirs import user_cache_path

Files = dict[str, bytes]

MAX_CACHE_BYTES = 500 << 20
_ABANDONED_AFTER_SECONDS = 3600
_SUM_BYTES = 32
VERSION_FILES = {
    "PIL": "_version.py",
    "shapely": "_version.py",
    "numpy": "version.py",
    "cv2": "version.py",
    "fontpkg_noto_sans": "metadata.json",
}


def cache_folder() -> Path:
    """Everything here can be deleted at any time. `TRIPLEA_GEN_CACHE` moves it."""
    return Path(os.environ.get("TRIPLEA_GEN_CACHE") or user_cache_path("triplea-gen", appauthor=False))


@cache
def _tools() -> bytes:
    """A digest of our code, and of the versions of the libraries that draw, without importing them."""
    files = []
    for folder, inner, names in os.walk(Path(__file__).parents[1]):
        inner[:] = sorted(name for name in inner if not name.startswith("_"))
        files += [f"{folder}{os.sep}{name}" for name in sorted(names)]  # Three times as quick as pathlib.
    for library, file in VERSION_FILES.items():
        if (found := find_spec(library)) and found.origin:
            files.append(str(Path(found.origin).with_name(file)))
    digest = hashlib.sha256()
    for file in files:
        with suppress(OSError), io.FileIO(file) as stream:
            digest.update(stream.readall() + b"\0")
    return digest.digest()


def digest_of(*inputs: object) -> str:
    """The inputs must be plain data, whose `repr` says everything about them."""
    return hashlib.sha256(_tools() + ascii(inputs).encode()).hexdigest()


def files_digest(files: Files) -> str:
    digest = hashlib.sha256()
    for name in sorted(files):
        digest.update(b"%s\0%d\0" % (name.encode(errors="surrogateescape"), len(files[name])))
        digest.update(files[name])
    return digest.hexdigest()


def cached(key: str, draw: Callable[[], Files]) -> Files:
    entry = cache_folder() / "art" / f"{key}.art"
    with suppress(OSError):
        stored = entry.read_bytes()
        if stored[:_SUM_BYTES] == _checksum(key, content := stored[_SUM_BYTES:]):
            with suppress(OSError):
                os.utime(entry)
            return _unpacked(content)
    files = draw()
    with suppress(OSError):  # A full or read-only disk only costs time.
        content = _packed(files)
        _store(entry, _checksum(key, content) + content)
    return files


def _checksum(key: str, content: bytes) -> bytes:
    digest = hashlib.sha256(key.encode())
    digest.update(content)
    return digest.digest()


def _packed(files: Files) -> bytes:
    starts, size = {}, 0
    for data in dict.fromkeys(files.values()):
        starts[data], size = size, size + len(data)
    index = {name: (starts[data], len(data)) for name, data in files.items()}
    return b"".join([json.dumps(index).encode(), b"\n", *starts])


def _unpacked(content: bytes) -> Files:
    index, _, body = content.partition(b"\n")
    return {name: body[start : start + size] for name, (start, size) in json.loads(index).items()}


def _store(entry: Path, data: bytes) -> None:
    entry.parent.mkdir(parents=True, exist_ok=True)
    part = entry.with_suffix(f".{os.getpid()}.part")
    try:
        part.write_bytes(data)
        part.replace(entry)
    finally:
        part.unlink(missing_ok=True)
    ours = {file: file.stat() for file in entry.parent.glob("[0-9a-f]" * 64 + ".*")}
    kept = 0
    for file, facts in sorted(ours.items(), key=lambda item: -item[1].st_mtime):
        kept += facts.st_size
        abandoned = file.suffix == ".part" and time.time() - facts.st_mtime > _ABANDONED_AFTER_SECONDS
        if abandoned or (file.suffix == ".art" and kept > MAX_CACHE_BYTES):
            file.unlink()
