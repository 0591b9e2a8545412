"""Serve the page on loopback, make it anew whenever a file is saved, and take the edits that are made in it."""

import json
import re
import secrets
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

from watchfiles import watch

from triplea_gen.board.tracing.trace import PICTURE_SUFFIXES
from triplea_gen.commands.preview.page import page_html
from triplea_gen.commands.preview.shown_game import ShownGame
from triplea_gen.commands.preview.yaml_edits import Refused
from triplea_gen.commands.report import summary
from triplea_gen.diagnostics.findings import UsageError

USUAL_PORT = 8040

_LOOPBACK = "127.0.0.1"
_LONGEST_WAIT_SECONDS = 25
_NO_REVISION = "none"
_LONGEST_EDIT = 4096
_READ_SUFFIXES = {"", ".yaml", ".yml", ".csv", ".tsv", ".xml", ".txt", ".properties", ".zip", *PICTURE_SUFFIXES}


class _Server(ThreadingHTTPServer):
    # On Windows this flag would let two previews share a port.
    allow_reuse_address = sys.platform != "win32"

    def __init__(self, port: int, subject: ShownGame) -> None:
        super().__init__((_LOOPBACK, port), _Handler)
        self.changed = threading.Condition()
        self.revision, self.page = "", b""
        self.subject = subject
        self.token = secrets.token_urlsafe(24)  # Only our page holds it, as no other site may read that.
        self.working = threading.RLock()  # One load or edit at a time.

    def reload(self) -> None:
        with self.working:
            with suppress(UsageError):
                self.subject.load()
            self.publish()

    def edit(self, request: dict[str, object]) -> None:
        """Raises `Refused`."""
        with self.working:
            if request.get("action") == "show game":
                self._show_game(request.get("game"))
                return
            if request.get("revision") != self.revision or self.subject.editor is None:
                raise Refused("The variant was saved since this page was drawn, so nothing was written. Try again.")
            self.subject.editor.apply(request)
            self.reload()

    def _show_game(self, title: object) -> None:
        if title not in self.subject.games:
            raise Refused("The map has no such game any more.")
        self.subject.game_name = str(title)
        self.reload()

    def publish(self) -> None:
        """The revision is a digest, so that the save which an edit causes does not outdate the edit's own page."""
        page = page_html(self.subject, _NO_REVISION, self.token)
        seen = self.subject.editor.files.digest() if self.subject.editor else b""
        revision = sha256(seen + page).hexdigest()[:16]
        page = page.replace(f'data-revision="{_NO_REVISION}"'.encode(), f'data-revision="{revision}"'.encode(), 1)
        with self.changed:
            self.revision, self.page = revision, page
            self.changed.notify_all()


class _Handler(BaseHTTPRequestHandler):
    """`/` is the page. `/next?after=REVISION` is the page too, once it has changed. No file is ever served.

    An edit is posted to `/edit`, which answers with the new page or with the reason for refusing it.
    """

    server: _Server

    def do_GET(self) -> None:
        address = urlsplit(self.path)
        if not self._is_for_us():
            self.send_error(HTTPStatus.FORBIDDEN)
        elif address.path in ("/", "/next"):
            seen = parse_qs(address.query).get("after", [""])[0]
            with self.server.changed:
                is_new = self.server.changed.wait_for(lambda: self.server.revision != seen, _LONGEST_WAIT_SECONDS)
                page = self.server.page if is_new else b""
            self._answer(HTTPStatus.OK if is_new else HTTPStatus.NO_CONTENT, page)
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    def do_POST(self) -> None:
        length = self.headers.get("Content-Length", "")
        is_short = re.fullmatch("[0-9]{1,9}", length) and int(length) <= _LONGEST_EDIT
        body = self.rfile.read(int(length)) if is_short else b""
        if self.path != "/edit" or not self._is_from_our_page():
            self._answer(HTTPStatus.FORBIDDEN, b"Only the preview's own page may edit. Load it again.", "plain")
            return
        try:
            request = json.loads(body)
        except (ValueError, RecursionError):
            request = None
        if not isinstance(request, dict):
            self._answer(HTTPStatus.BAD_REQUEST, b"There is no such edit.", "plain")
            return
        try:
            self.server.edit(request)
        except Refused as refusal:
            self._answer(HTTPStatus.CONFLICT, str(refusal).encode(errors="replace"), "plain")
        else:
            self._answer(HTTPStatus.OK, self.server.page)

    def _is_for_us(self) -> bool:
        """Any other name means that a foreign site has pointed its own name at this machine."""
        return self.headers.get("Host", _LOOPBACK).partition(":")[0].lower() in (_LOOPBACK, "localhost")

    def _is_from_our_page(self) -> bool:
        token = self.headers.get("X-Preview-Token", "").encode(errors="replace")
        is_same_site = self.headers.get("Origin") == f"http://{self.headers.get('Host')}"
        return self._is_for_us() and is_same_site and secrets.compare_digest(token, self.server.token.encode())

    def _answer(self, status: HTTPStatus, body: bytes, kind: str = "html") -> None:
        self.send_response(status)
        self.send_header("Content-Type", f"text/{kind}; charset=utf-8")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "no-store")
        self.send_header("X-Frame-Options", "DENY")  # Another site could frame the page and steer clicks to it.
        self.end_headers()
        self.wfile.write(body)

    def handle(self) -> None:
        with suppress(ConnectionError):  # The tab was closed while it waited.
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        """The terminal is for findings."""


def serve(subject: ShownGame, port: int | None, loaded_at: float, announce: Callable[[str], None]) -> None:
    """Runs until it is interrupted. `loaded_at` is when the subject's files were about to be read."""
    with _bind(port, subject) as server:
        server.publish()
        threading.Thread(target=server.serve_forever, daemon=True).start()
        announce(f"http://{_LOOPBACK}:{server.server_port}/")
        try:
            while True:
                _wait_for_save(subject.folders(), loaded_at)
                loaded_at = time.time()
                server.reload()
                print(
                    f"{'Not reloaded' if subject.is_broken else 'Reloaded'}: {summary(subject.findings)}.",
                    file=sys.stderr,
                )
        finally:
            server.shutdown()


def _bind(port: int | None, subject: ShownGame) -> _Server:
    try:
        return _Server(USUAL_PORT if port is None else port, subject)
    except OSError as error:
        if port is None:
            return _Server(0, subject)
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
