"""Starts the child process of a job, and kills it with its descendants."""

from __future__ import annotations

import contextlib
import ctypes
import json
import os
import select
import signal
import sys
import time

import numpy

from .child import run_child
from .protocol import ENTRY_POINT, Job

_PR_SET_CHILD_SUBREAPER = 36


class ForkedChild:
    def __init__(self, job: Job) -> None:
        # The pipe reaches its end when the child exits, so that no polling delays the result.
        self._sentinel, write_end = os.pipe()
        self._status: int | None = None
        self._pid = os.fork()
        if self._pid == 0:
            os.setsid()
            run_child(job)
        os.close(write_end)

    def wait_for_exit(self, timeout: float) -> int | None:
        """Return the exit status, or ``None`` if it is not available within ``timeout``."""
        if 0 in select.select([0, self._sentinel], [], [], timeout)[0]:
            sys.exit()  # the runner closed standard input
        pid, status = os.waitpid(self._pid, os.WNOHANG)
        if pid:
            self._status = os.waitstatus_to_exitcode(status)
        else:
            time.sleep(0.0001)  # descriptors are closed before the status is set
        return self._status

    def close(self) -> None:
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.killpg(self._pid, signal.SIGKILL)
        if self._status is None:
            os.kill(self._pid, signal.SIGKILL)
            os.waitpid(self._pid, 0)
        os.close(self._sentinel)
        _kill_orphans()


class SpawnedChild:
    """A new interpreter, for platforms without ``fork``."""

    def __init__(self, job: Job) -> None:
        import subprocess  # not at module level: it imports threading, which slows every fork

        with open(job.get_path(".job"), "w") as file:
            json.dump(job, file)
        numpy_parent = os.path.dirname(numpy.__path__[0])
        command = [sys.executable, ENTRY_POINT, "child", numpy_parent, file.name]
        self._process = subprocess.Popen(command, stdout=subprocess.DEVNULL)

    def wait_for_exit(self, timeout: float) -> int | None:
        import subprocess

        with contextlib.suppress(subprocess.TimeoutExpired):
            self._process.wait(timeout)
        return self._process.returncode

    def close(self) -> None:
        self._process.kill()
        self._process.wait()


def become_subreaper() -> None:
    """On Linux, inherit orphaned descendants, such as a daemon that left its process group."""
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)


def _kill_orphans() -> None:
    with contextlib.suppress(ChildProcessError):  # raised when no child remains
        while sys.platform == "linux":
            if os.waitpid(-1, os.WNOHANG)[0] == 0:
                for pid in _list_child_pids():
                    os.kill(pid, signal.SIGKILL)
                    os.waitpid(pid, 0)


def _list_child_pids() -> list[int]:
    child_pids = []
    for pid in filter(str.isdigit, os.listdir("/proc")):
        with contextlib.suppress(OSError), open(f"/proc/{pid}/stat", "rb") as status:
            if int(status.read().rpartition(b")")[2].split()[1]) == os.getpid():
                child_pids.append(int(pid))
    return child_pids
