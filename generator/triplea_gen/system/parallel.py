"""Spread many inputs over every core."""

import os
from collections.abc import Callable, Sequence
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")


def cores() -> int:
    """Those that this process may use, which in a container can be fewer than the machine has."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def in_parallel(work: Callable[[Item], Result], items: Sequence[Item]) -> list[Result]:
    """Do the work on every core, with results in the order of `items`. One item costs no second process."""
    workers = min(cores(), len(items), 60)  # Windows cannot wait on more.
    if workers < 2:
        return [work(item) for item in items]
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

    with ProcessPoolExecutor(workers, initializer=_exit_with_parent) as pool:
        try:
            return list(pool.map(work, items))
        except BrokenExecutor:
            raise OSError("A worker process was killed, perhaps for lack of memory") from None


def _exit_with_parent() -> None:
    """A worker would otherwise outlive a killed run, and go on writing; and at Ctrl-C, print a traceback."""
    import signal
    from multiprocessing import parent_process
    from threading import Thread

    signal.signal(signal.SIGINT, signal.SIG_DFL)

    def watch() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    Thread(target=watch, daemon=True).start()
