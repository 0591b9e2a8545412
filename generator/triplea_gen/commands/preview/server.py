"""Serve the page on loopback, and make it anew whenever a file is saved."""

import secrets
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

from watchfiles import watch

from triplea_gen.commands.preview.page import page_html
from triplea_gen.commands.preview.shown_game import ShownGame
from triplea_gen.commands.report import summary
from triplea_gen.diagnostics.findings import UsageError

USUAL_PORT = 8040

_LOOPBACK = "127.0.0.1"
_LONGEST_WAIT_SECONDS = 25
_READ_SUFFIXES = {"", ".yaml", ".yml", ".csv", ".tsv", ".xml", ".txt", ".properties", ".png", ".gif", ".jpeg", ".zip"}


class _Server(ThreadingHTTPServer):
    # On Windows this flag would let two previews share a port.
    allow_reuse_address = sys.platform != "win32"

    def __init__(self, port: int) -> None:
        super().__init__((_LOOPBACK, port), _Handler)
        self.changed = threading.Condition()
        self.revision, self.page = "", b""

    def publish(self, subject: ShownGame) -> None:
        revision = secrets.token_hex(8)  # Not a count, so that an open page follows a server that was restarted.
        page = page_html(subject, revision)
        with self.changed:
            self.revision, self.page = revision, page
            self.changed.notify_all()


class _Handler(BaseHTTPRequestHandler):
    """`/` is the page. `/next?after=REVISION` is the page too, once it has changed. No file is ever served."""

    server: _Server

    def do_GET(self) -> None:
        address = urlsplit(self.path)
        # Any other name means that a foreign site has pointed its own name at this machine.
        if self.headers.get("Host", _LOOPBACK).partition(":")[0].lower() not in (_LOOPBACK, "localhost"):
            self.send_error(HTTPStatus.FORBIDDEN)
        elif address.path in ("/", "/next"):
            seen = parse_qs(address.query).get("after", [""])[0]
            with self.server.changed:
                is_new = self.server.changed.wait_for(lambda: self.server.revision != seen, _LONGEST_WAIT_SECONDS)
                page = self.server.page if is_new else b""
            self.send_response(HTTPStatus.OK if is_new else HTTPStatus.NO_CONTENT)
            self.send_header("Content-Type", "text/html; charset=utf-8")
            self.send_header("Content-Length", str(len(page)))
            self.send_header("Cache-Control", "no-store")
            self.end_headers()
            self.wfile.write(page)
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    def handle(self) -> None:
        with suppress(ConnectionError):  # The tab was closed while it waited.
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        """The terminal is for findings."""


def serve(subject: ShownGame, port: int | None, loaded_at: float, announce: Callable[[str], None]) -> None:
    """Runs until it is interrupted. `loaded_at` is when the subject's files were about to be read."""
    with _bind(port) as server:
        server.publish(subject)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        announce(f"http://{_LOOPBACK}:{server.server_port}/")
        try:
            while True:
                _wait_for_save(subject.folders(), loaded_at)
                loaded_at = time.time()
                with suppress(UsageError):
                    subject.load()
                server.publish(subject)
                print(
                    f"{'Not reloaded' if subject.is_broken else 'Reloaded'}: {summary(subject.findings)}.",
                    file=sys.stderr,
                )
        finally:
            server.shutdown()


def _bind(port: int | None) -> _Server:
    try:
        return _Server(USUAL_PORT if port is None else port)
    except OSError as error:
        if port is None:
            return _Server(0)
        raise UsageError(
            f"port {port} cannot be used: {error.strerror}. Choose another, or leave out --port."
        ) from None


def _is_read(path: Path) -> bool:
    return path.suffix.lower() in _READ_SUFFIXES and not path.name.startswith(".")


def _wait_for_save(folders: set[Path], since: float) -> None:
    with suppress(FileNotFoundError):  # A folder that goes is a change too.
        saves = watch(
            *folders,
            watch_filter=lambda _, path: _is_read(Path(path)) and bool(Path(path).suffix or Path(path).is_dir()),
            recursive=False,
            rust_timeout=200,
            yield_on_timeout=True,
        )
        # Once the watcher has answered it misses nothing, but a save may have come while we were loading.
        if not next(saves):
            files = (file for folder in folders for file in folder.iterdir() if file.suffix and _is_read(file))
            if not any(since <= file.lstat().st_mtime <= time.time() for file in files):
                next(filter(None, saves))
