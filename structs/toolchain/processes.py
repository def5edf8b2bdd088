"""Runs compilers as subprocesses that can all be cancelled at once, with their children."""

import contextlib
import os
import signal
import subprocess
import sys
import tempfile
import threading
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from structs.errors import UsageError

#: In seconds. The first C++ build with zig also compiles the standard library, in minutes.
COMPILE_TIMEOUT = 900
MAX_OUTPUT_BYTES = 64 * 2**20


def get_cpu_count() -> int:
    return os.process_cpu_count() or 1


def kill_process_group(pid: int) -> None:
    """Kill the process group whose leader is ``pid``."""
    with contextlib.suppress(ProcessLookupError, PermissionError):
        if sys.platform == "win32":
            os.kill(pid, signal.SIGTERM)
        else:
            os.killpg(pid, signal.SIGKILL)


class CancelledError(Exception):
    """The run was cancelled."""


class ProcessResult(NamedTuple):
    succeeded: bool
    #: Standard output and standard error, interleaved.
    output: str


class ProcessRunner:
    """Runs commands from any thread. Their temporary files go to ``temporary_directory``."""

    def __init__(self, temporary_directory: Path) -> None:
        self._variables = os.environ | {
            "TMPDIR": str(temporary_directory),
            # By default zig keeps every object file in a cache that it never prunes.
            "ZIG_LOCAL_CACHE_DIR": str(temporary_directory),
            # Diagnostics are parsed, so they must not be translated.
            "LC_ALL": "C",
        }
        self._running_pids: set[int] = set()
        self._is_cancelled = False

    def run(self, command: Sequence[str]) -> ProcessResult:
        """Run ``command``. Raise `UsageError` if a signal or the timeout terminates it."""
        with (
            tempfile.TemporaryFile() as log,
            subprocess.Popen(
                command,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                env=self._variables,
                start_new_session=True,
            ) as process,
        ):
            self._running_pids.add(process.pid)
            # Popen.wait(timeout) polls, which would delay every command.
            timer = threading.Timer(COMPILE_TIMEOUT, kill_process_group, [process.pid])
            try:
                timer.start()
                if not self._is_cancelled:
                    process.wait()
            finally:
                timer.cancel()
                self._running_pids.discard(process.pid)
                if process.returncode is None:
                    kill_process_group(process.pid)
            if self._is_cancelled:
                raise CancelledError
            if process.returncode < 0:
                raise UsageError(f"{command[0]} was terminated by signal {-process.returncode}")
            if log.seek(0, os.SEEK_END) > MAX_OUTPUT_BYTES:
                raise UsageError(f"{command[0]} printed more than {MAX_OUTPUT_BYTES >> 20} MiB")
            log.seek(0)
            output = log.read().decode(errors="surrogateescape").rstrip()
        if process.returncode and not output:
            output = f"{command[0]} exited with status {process.returncode}"
        return ProcessResult(process.returncode == 0, output)

    def cancel(self) -> None:
        self._is_cancelled = True
        for pid in self._running_pids.copy():
            kill_process_group(pid)
