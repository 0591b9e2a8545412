"""The only code that touches the network: fetch a file, verify it and keep it in the user's cache."""

import hashlib
import os
import re
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from http.client import HTTPException
from pathlib import Path
from urllib.error import HTTPError
from urllib.parse import quote, urlsplit
from urllib.request import Request, urlopen

from triplea_gen import __version__
from triplea_gen.diagnostics.findings import Failed, Position, UsageError
from triplea_gen.diagnostics.limits.maps import MAX_DOWNLOAD_BYTES
from triplea_gen.diagnostics.prose import printable
from triplea_gen.formats.maps.source import refusal
from triplea_gen.system.cache import cache_folder

_PATIENCE_SECONDS = 30
_ABANDONED_AFTER_SECONDS = 24 * 3600


def sha256_of(path: Path) -> str:
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def checksum(text: str) -> str:
    """A SHA-256 as a user wrote it, in the form that `sha256_of` gives."""
    if not re.fullmatch("[0-9a-f]{64}", digits := text.strip().lower()):
        raise UsageError(f'"{text}" is not a SHA-256 checksum. Give all 64 hexadecimal digits.')
    return digits


def wrong_checksum(file: str, found: str, expected: str) -> Failed:
    message = f"its SHA-256 is {found}, and should be {expected}"
    return refusal(file, "wrong-checksum", message, "it is damaged or is another version; download it again")


def download(url: str, sha256: str | None = None, digest: Callable[[Path], str] | None = None) -> Path:
    """The file at `url`, in the cache. With a checksum, a cached copy that still matches is used without the network.

    The checksum may be the file's own, or the one that `digest` gives for what is inside: a site may pack the same
    commit into other bytes next year. Raises `Failed`, as `digest` may, and then the cache is as it was.
    """
    expected = checksum(sha256) if sha256 else None
    folder = cache_folder() / "downloads"
    if expected and (cached := folder / f"{expected}.zip").is_file():
        with suppress(Failed):
            if sha256_of(cached) == expected or (digest and digest(cached) == expected):
                return cached
    folder.mkdir(parents=True, exist_ok=True)
    for abandoned in folder.glob("*.part"):
        with suppress(OSError):
            if time.time() - abandoned.stat().st_mtime > _ABANDONED_AFTER_SECONDS:
                abandoned.unlink()
    handle, name = tempfile.mkstemp(".part", dir=folder)
    part = Path(name)
    try:
        with os.fdopen(handle, "wb") as stream:
            _copy_with_progress(url, stream.write)
        found = sha256_of(part)
        inner = _digest_of(part, url, digest) if digest else found
        if expected and expected not in (found, inner):
            raise wrong_checksum(url, inner, expected)
        return part.replace(folder / f"{expected or found}.zip")
    finally:
        part.unlink(missing_ok=True)


def _digest_of(part: Path, url: str, digest: Callable[[Path], str]) -> str:
    try:
        return digest(part)
    except Failed as failure:
        raise Failed(replace(each, at=Position(url)) for each in failure.findings) from None


def fetch_if_there(url: str, limit: int = 1 << 20) -> bytes | None:
    """A small file, or None when the server says that it has none."""
    try:
        return b"".join(chunk for chunk, _ in _chunks(url, limit))
    except Failed as failure:
        if isinstance(failure.__cause__, HTTPError) and 400 <= failure.__cause__.code < 500:
            return None
        raise


def _copy_with_progress(url: str, write: Callable[[bytes], object]) -> None:
    from rich.console import Console
    from rich.progress import BarColumn, DownloadColumn, Progress, TimeRemainingColumn, TransferSpeedColumn

    print(f"Downloading {printable(url)}", file=sys.stderr)
    columns = (BarColumn(), DownloadColumn(), TransferSpeedColumn(), TimeRemainingColumn())
    with Progress(*columns, console=Console(stderr=True), disable=not sys.stderr.isatty()) as progress:
        task = progress.add_task("", total=None)
        for chunk, total in _chunks(url, MAX_DOWNLOAD_BYTES):
            write(chunk)
            progress.update(task, advance=len(chunk), total=total)


def _chunks(url: str, limit: int) -> Iterator[tuple[bytes, int | None]]:
    """Each piece as it arrives, with the size that the server announced."""

    def failed(reason: object) -> Failed:
        hint = "check the address and your connection, then try again"
        return refusal(url, "download-failed", f"the download failed: {reason}", hint)

    try:
        if urlsplit(url).scheme not in ("http", "https"):
            raise failed("only http and https addresses are fetched")
        request = Request(quote(url, safe="%/:?#[]@!$&'()*+,;=~"), headers={"User-Agent": f"triplea-gen/{__version__}"})
        with urlopen(request, timeout=_PATIENCE_SECONDS) as response:
            length = response.headers.get("Content-Length", "")
            total = int(length) if length.isdigit() else None
            received = 0
            while chunk := response.read(1 << 16):
                received += len(chunk)
                if max(received, total or 0) > limit:
                    raise failed(f"it is larger than the limit of {limit >> 20} MB")
                yield chunk, total
            if total is not None and received < total:
                raise failed(f"the server stopped after {received} of {total} bytes")
    except (OSError, HTTPException, ValueError) as error:
        raise failed(error if isinstance(error, HTTPError) else getattr(error, "reason", error)) from error
