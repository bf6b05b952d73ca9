"""Spread work over the cores, and get its results in order.

Not a pool from the standard library: those pickle the function, which a plugin's reader need not allow,
keep every finished result in memory, and outlive a parent that is killed.
"""

import gc
import os
import pickle
import signal
import sys
import threading
from collections.abc import Callable, Generator, Iterable, Sequence
from contextlib import ExitStack, suppress
from typing import BinaryIO, NoReturn, TypeVar

from evolve.errors import EvolveError

T = TypeVar("T")
R = TypeVar("R")

_MOST = 3
"""More would only wait for the one process that writes."""
_AHEAD = 1 << 20
"""Bytes of results by which a worker may run ahead."""


def available() -> int:
    """How many workers are worth starting. Forking is safe only on Linux, and with no other thread."""
    if sys.platform != "linux" or threading.active_count() > 1:
        return 0
    cores = len(os.sched_getaffinity(0))
    return min(cores, _MOST) if cores > 1 else 0


def flat_map(work: Callable[[T], Iterable[R]], items: Sequence[T], workers: int) -> Generator[R, None, None]:
    """Everything that `work` yields for each item, as if it ran here, which it does with no workers."""
    if not workers:
        for item in items:
            yield from work(item)
        return
    with ExitStack() as started:
        gc.freeze()  # A collection would copy every page that the processes share.
        started.callback(gc.unfreeze)
        pipes: list[BinaryIO] = []
        for index in range(workers):
            _start(work, items[index::workers], pipes, started)
        try:
            for index in range(len(items)):
                while result := pickle.load(pipes[index % workers]):
                    yield result[0]
        except (EOFError, pickle.UnpicklingError):
            raise EvolveError(
                f"The process that was reading {items[index]} died. Run this again to read the rest."
            ) from None


def _start(
    work: Callable[[T], Iterable[R]], items: Sequence[T], pipes: list[BinaryIO], started: ExitStack
) -> None:
    import fcntl

    readable, writable = os.pipe()
    with suppress(OSError):
        fcntl.fcntl(writable, fcntl.F_SETPIPE_SZ, _AHEAD)
    pipes.append(started.enter_context(open(readable, "rb")))  # noqa: SIM115
    with open(writable, "wb") as results:
        if not (process := os.fork()):
            _serve(work, items, pipes, results)
    started.callback(os.waitpid, process, 0)
    started.callback(os.kill, process, signal.SIGKILL)


def _serve(
    work: Callable[[T], Iterable[R]], items: Sequence[T], inherited: list[BinaryIO], results: BinaryIO
) -> NoReturn:
    try:
        for pipe in inherited:
            pipe.close()  # So that writing fails once the parent is gone.
        for item in items:
            for result in work(item):
                pickle.dump((result,), results, pickle.HIGHEST_PROTOCOL)
            pickle.dump((), results)
            results.flush()
    finally:
        os._exit(0)  # The parent's connections and exit handlers are not this process's to close or run.
