"""A JVM in a process of its own, which serves many requests and can be killed."""

import contextlib
import os
import pickle
import queue
import subprocess
import sys
import tempfile
import threading
import time
import weakref
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any, Self, TypeVar, cast

from triplea_gen.diagnostics.findings import UsageError
from triplea_gen.engine import requests
from triplea_gen.engine.locate import Installation
from triplea_gen.engine.records import AiLevel, EngineStopped, Verdict

if TYPE_CHECKING:
    from triplea_gen.engine.ai_game import AiGame
    from triplea_gen.engine.session import Session

Result = TypeVar("Result")

DEFAULT_TIMEOUT = 120.0
_START_TIMEOUT = 120.0
_LOG_TAIL = 2000
# A download has no Python program to start, so it starts itself again, with a flag that its launcher reads.
_AS_WORKER = ["--engine-worker"] if getattr(sys, "frozen", False) else ["-P", "-m", "triplea_gen.engine.serve"]


class Worker:
    """Starts on the first request, and again after a hang or a death. Serves one thread at a time."""

    def __init__(self, installation: Installation, timeout: float = DEFAULT_TIMEOUT) -> None:
        self.installation = installation
        self.timeout = timeout
        self._child: _Child | None = None
        self._deadline: tuple[float, float] | None = None  # When time is up, and how many seconds were allowed.
        self._retired = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._retired = True  # A thread that is still at work must not start it again.
        self.close()

    def start(self) -> None:
        """Start the JVM now, rather than at the first request."""
        self._running()

    @contextlib.contextmanager
    def within(self, seconds: float) -> Iterator[None]:
        """Give all the requests made inside one time limit, instead of one each."""
        self._deadline = time.monotonic() + seconds, seconds
        try:
            yield
        finally:
            self._deadline = None

    def close(self) -> None:
        """Kill the process. Another thread may call this to end a request that is under way."""
        child, self._child = self._child, None
        if child:
            child.stop()

    def call(self, function: Callable[..., Result], *arguments: object, timeout: float | None = None) -> Result:
        """Run a module-level function beside the JVM. What goes in and comes out, exceptions too, must pickle."""
        return cast(Result, self._ask(self._running(), function, arguments, timeout or self.timeout))

    def verdict(self, xml: Path) -> Verdict:
        """Whether the engine loads a game file, and if not, why."""
        return self.call(requests.verdict, xml.resolve())

    def dump(self, xml: Path) -> dict[str, Any]:
        """Everything that the engine holds after loading a game file. Equal dumps are the same game."""
        return self.call(requests.dump, xml.resolve())

    def open(self, xml: Path, texts: Path | None = None, seed: int = 0) -> "Session":
        """A new game, before its first step. Raises `GameRefused`.

        `texts` is the folder with the map's properties files; it defaults to the one above the XML's folder.
        """
        return self._remote(self.call(requests.open_game, xml.resolve(), texts and texts.resolve(), seed))

    def open_for_ai(self, xml: Path, level: AiLevel = "easy", seed: int = 0) -> "AiGame":
        """A new game with the engine's AI in every seat. A worker keeps only the latest."""
        return cast("AiGame", self._remote(self.call(requests.open_for_ai, xml.resolve(), level, seed)))

    def open_saved(self, saved: Path, texts: Path, seed: int = 0) -> "Session":
        """Go on with a saved game."""
        return self._remote(self.call(requests.open_saved, saved.resolve(), texts.resolve(), seed))

    def _remote(self, number: int) -> "Session":
        return cast("Session", _RemoteSession(self, self._running(), number))

    def _running(self) -> "_Child":
        if child := self._child:
            return child
        if self._retired:
            raise EngineStopped("the worker has been stopped")
        child = self._child = _Child(self.installation)
        try:
            self._ask(child, requests.start, (self.installation, child.home), _START_TIMEOUT)
        except Exception as error:
            self.close()
            if isinstance(error, UsageError):  # Java started, and the engine has changed.
                raise
            raise UsageError(
                f"{self.installation} did not start on the Java at {self.installation.jvm}: {error}\n"
                "Pass --java a 64-bit Java built for the same processor as triplea-gen, "
                "or --triplea another copy of the game."
            ) from error
        return child

    def _ask(self, child: "_Child", function: object, arguments: tuple[object, ...], timeout: float) -> object:
        if child is not self._child:
            raise EngineStopped("this game ended with its worker")
        ends, allowed = self._deadline or (time.monotonic() + timeout, timeout)
        try:
            failed, answer = child.exchange((function, arguments), ends, allowed)
        except BaseException:
            self.close()  # After Ctrl-C too: an answer that came late would be taken for the next one.
            raise
        if failed:
            if isinstance(answer, EngineStopped):
                self.close()
            raise answer
        return answer


class _Child:
    def __init__(self, installation: Installation) -> None:
        self._folder = tempfile.TemporaryDirectory(prefix="triplea-gen-", ignore_cleanup_errors=True)
        self.home = Path(self._folder.name)
        with (self.home / "engine.log").open("wb") as log:
            self._process = subprocess.Popen(
                [sys.executable, *_AS_WORKER, str(self.home)],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=log,
                start_new_session=True,  # Out of reach of a terminal's Ctrl-C.
                cwd=installation.jar.parent,  # 1.9 reads its version from a file there.
                env={**os.environ, "PYTHONPATH": os.pathsep.join(str(Path(entry).resolve()) for entry in sys.path)},
            )
        self._answers: queue.SimpleQueue[tuple[bool, Any] | None] = queue.SimpleQueue()
        threading.Thread(target=_listen, args=(self._process.stdout, self._answers), daemon=True).start()
        self.stop = weakref.finalize(self, _stop, self._process, self._folder)

    def exchange(self, request: object, ends: float, allowed: float) -> tuple[bool, Any]:
        assert self._process.stdin
        with contextlib.suppress(OSError, ValueError):  # A dead worker is reported below.
            self._process.stdin.write(pickle.dumps(request))
            self._process.stdin.flush()
        try:
            if (left := ends - time.monotonic()) <= 0:
                raise queue.Empty
            answer = self._answers.get(timeout=min(left, threading.TIMEOUT_MAX))
        except queue.Empty:
            raise EngineStopped(f"the engine had not finished after {allowed:g} seconds, and was killed") from None
        if answer is None:
            raise EngineStopped(f"the engine's process ended. {self._last_words()}".strip())
        return answer

    def _last_words(self) -> str:
        try:
            return (self.home / "engine.log").read_text(encoding="utf-8", errors="replace")[-_LOG_TAIL:]
        except OSError:
            return ""


def _listen(stream: IO[bytes], answers: "queue.SimpleQueue[tuple[bool, Any] | None]") -> None:
    with stream:
        try:
            while True:
                answers.put(pickle.load(stream))
        except (EOFError, OSError, pickle.UnpicklingError):
            answers.put(None)
        except Exception as error:
            answers.put((True, EngineStopped(f"the worker's answer is not plain data: {error!r}")))


def _stop(process: "subprocess.Popen[bytes]", folder: "tempfile.TemporaryDirectory[str]") -> None:
    process.kill()
    process.wait()
    with contextlib.suppress(OSError):
        assert process.stdin
        process.stdin.close()
    folder.cleanup()


class _RemoteSession:
    """Stands in for a `Session` in the worker: each method call is one request."""

    def __init__(self, worker: Worker, child: _Child, number: int) -> None:
        self._worker, self._child, self._number = worker, child, number

    def __getattr__(self, method: str) -> Callable[..., object]:
        def call(*arguments: object, **keywords: object) -> object:
            request = (self._number, method, arguments, keywords)
            return self._worker._ask(self._child, requests.call_session, request, self._worker.timeout)

        return call
