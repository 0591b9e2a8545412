"""The worker process: reads pickled calls on stdin, and answers on stdout."""

import os
import pickle
import queue
import shutil
import signal
import sys
import threading
import traceback
from typing import IO, Any

from triplea_gen.engine import requests
from triplea_gen.engine.java import plain_errors
from triplea_gen.engine.mismatch import explained

# Java's serialisation recurses along every border of the map.
_STACK_BYTES = 128 * 1024 * 1024


def _serve(calls: "queue.SimpleQueue[Any]", answers: IO[bytes]) -> None:
    while True:
        function, arguments = calls.get()
        try:
            with plain_errors():
                answer = pickle.dumps((False, function(*arguments)))
        except Exception as thrown:
            error = (requests.started and explained(thrown, requests.started)) or thrown
            error.add_note(f"In the worker:\n{traceback.format_exc()}")
            try:
                answer = pickle.dumps((True, error))
                pickle.loads(answer)
            except Exception:
                answer = pickle.dumps((True, RuntimeError(traceback.format_exception(error))))
        answers.write(answer)
        answers.flush()


def main(home: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the caller's to handle.
    asked, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)  # Windows can hang loading a library while stdin is being read.
    os.dup2(2, 1)  # What the engine prints goes to the log.
    calls: queue.SimpleQueue[Any] = queue.SimpleQueue()
    threading.stack_size(_STACK_BYTES)
    threading.Thread(target=_serve, args=(calls, answers), daemon=True).start()
    try:
        while True:
            calls.put(pickle.load(asked))
    except EOFError:
        shutil.rmtree(home, ignore_errors=True)  # The caller has gone, so even an engine that hangs must go.
    except Exception:
        traceback.print_exc()
    os._exit(0)


if __name__ == "__main__":
    main(sys.argv[1])
