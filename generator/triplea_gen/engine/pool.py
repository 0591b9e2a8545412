"""Spread work over several workers."""

import queue
import tempfile
from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from triplea_gen.engine.worker import Worker

Item = TypeVar("Item")
Result = TypeVar("Result")

_HEED_CTRL_C_EVERY = 0.5  # Seconds. On Windows it cannot break into a wait.


@contextmanager
def game_folder(files: Mapping[str, bytes]) -> Iterator[Path]:
    """A scratch folder that holds these files, for the engine to read."""
    with tempfile.TemporaryDirectory(prefix="triplea-gen-", ignore_cleanup_errors=True) as scratch:
        for name, content in files.items():
            Path(scratch, name).parent.mkdir(parents=True, exist_ok=True)
            Path(scratch, name).write_bytes(content)
        yield Path(scratch).resolve()


def on_workers(
    work: Callable[[Worker, Item], Result], items: Sequence[Item], workers: Sequence[Worker], in_order: bool = False
) -> Generator[Result, None, None]:
    """Results as they come, or in the order of the items. Leaving the workers' `with` ends work that is under way."""
    idle: queue.SimpleQueue[Worker] = queue.SimpleQueue()
    for worker in workers:
        idle.put(worker)

    def run(item: Item) -> Result:
        worker = idle.get()
        try:
            return work(worker, item)
        finally:
            idle.put(worker)

    threads = ThreadPoolExecutor(len(workers))
    try:
        waiting = [threads.submit(run, item) for item in items]
        while waiting:
            for done in wait(waiting[: 1 if in_order else len(workers)], _HEED_CTRL_C_EVERY, FIRST_COMPLETED).done:
                waiting.remove(done)
                yield done.result()
    finally:
        threads.shutdown(wait=False, cancel_futures=True)
