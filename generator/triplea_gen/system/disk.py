"""Write, swap, rename, clear and lock files in the ways that each system allows."""

import errno
import os
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path


def write_new(path: Path, data: bytes) -> None:
    """Make a file and see it onto the disk, since some disks only then say that they are full."""
    with path.open("xb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def clear(scratch: Path) -> None:
    """Remove a scratch folder of ours as far as that is possible, or a link in its place."""
    if scratch.is_symlink():
        scratch.unlink()
    shutil.rmtree(scratch, ignore_errors=True)
    if scratch.is_dir():
        for folder, folders, files in os.walk(scratch):
            # A folder, or on Windows a file, that is read-only cannot be cleared.
            names = folders + files if sys.platform == "win32" else folders
            for path in (Path(folder, name) for name in names):
                if not path.is_symlink() and not os.access(path, os.W_OK):
                    path.chmod(0o700)
        shutil.rmtree(scratch, ignore_errors=True)


def exchange(first: Path, second: Path) -> bool:
    """Swap two folders in one step, where the system can."""
    if sys.platform == "win32":
        return False
    import ctypes

    system, working_folder, swap_flag = ctypes.CDLL(None), -100, 2
    if hasattr(system, "renameat2"):
        return not system.renameat2(working_folder, bytes(first), working_folder, bytes(second), swap_flag)
    return hasattr(system, "renamex_np") and not system.renamex_np(bytes(first), bytes(second), swap_flag)


def rename(source: Path, target: Path) -> None:
    # On Windows a virus scanner or the search index holds new files open for a moment.
    for pause in (0.05, 0.2, 0.5, 1.0) if sys.platform == "win32" else ():
        with suppress(PermissionError):
            source.replace(target)
            return
        time.sleep(pause)
    try:
        source.replace(target)
    except PermissionError as error:
        reason = f"{error.strerror}; if it is open in TripleA, a terminal or another program, close that"
        raise PermissionError(error.errno, reason, str(source), None, str(target)) from error


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Put off Ctrl-C and any request to stop until a few quick steps are all done."""
    import signal

    caught: list[int] = []
    with ExitStack() as afterwards:
        afterwards.callback(lambda: signal.raise_signal(caught[0]) if caught else None)
        for number in signal.Signals:
            if number.name in ("SIGINT", "SIGTERM", "SIGHUP") and (handler := signal.getsignal(number)) is not None:
                with suppress(ValueError):  # Only the main thread may set a handler.
                    signal.signal(number, lambda arrived, _: caught.append(arrived))
                    afterwards.callback(signal.signal, number, handler)
        yield


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Wait for other runs. The system frees the lock when its holder dies, and the file goes when the lock does.

    filelock's `FileLock` would leave its file in the user's folder, so only its lock is used, on a file of ours.
    """
    if path.is_symlink():  # An output folder can come with a stranger's variant.
        path.unlink(missing_ok=True)
    while True:
        with path.open("ab") as file:
            _wait_for_lock(file.fileno())
            if os.fstat(file.fileno()).st_nlink == 0:  # The holder before us removed it.
                continue
            try:
                yield
            finally:
                if sys.platform == "win32":
                    file.close()  # There an open file cannot be removed, so it stays while another run waits on it.
                with suppress(OSError):
                    path.unlink()
            return


def _wait_for_lock(descriptor: int) -> None:
    from filelock import lock_descriptor  # Only a command that writes pays for the import.

    try:
        lock_descriptor(descriptor)
    except OSError as error:
        if error.errno not in (errno.ENOLCK, errno.ENOTSUP):  # Some network disks have no locks.
            raise
