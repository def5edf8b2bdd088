"""Worker processes that verify releases in parallel, and stop when the command does."""

import multiprocessing
import os
import signal
import tempfile
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager
from pathlib import Path

from structs.errors import UsageError
from structs.toolchain.processes import ProcessRunner, get_cpu_count


@contextmanager
def start_pool(task_count: int) -> Iterator[ProcessPoolExecutor]:
    """Start a pool. After an exception, no worker, compiler or temporary file remains."""
    with ProcessPoolExecutor(
        min(task_count, get_cpu_count()),
        # A fork server would give the workers the environment variables that it started with.
        multiprocessing.get_context("spawn"),
        initializer=signal.signal,
        initargs=(signal.SIGINT, signal.SIG_IGN),
    ) as pool:
        try:
            yield pool
        except BrokenExecutor:
            raise UsageError("a worker process was terminated before it finished") from None
        except BaseException:
            for worker in multiprocessing.active_children():
                worker.terminate()
            raise


def run_task[T](function: Callable[[ProcessRunner], T]) -> T:
    """Call ``function`` in a worker. SIGTERM cancels its compilers, then ends the worker."""
    is_terminated = False

    def cancel_task(*_: object) -> None:
        nonlocal is_terminated
        is_terminated = True
        processes.cancel()

    try:
        with tempfile.TemporaryDirectory(prefix="npstructs-") as directory:
            processes = ProcessRunner(Path(directory))
            signal.signal(signal.SIGTERM, cancel_task)
            return function(processes)
    finally:
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
        if is_terminated:
            # After an exception, the worker would continue with its next task.
            os._exit(1)
