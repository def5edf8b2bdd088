"""The JSON messages between the runner, the fork server and the server's children."""

import json
import os
from collections import Counter
from typing import Literal, NamedTuple

#: ``arrays`` and ``references`` replay the doctest and check each call into the module.
Task = Literal["doctest", "arrays", "references"]

ENTRY_POINT = os.path.join(os.path.dirname(__file__), "__main__.py")
#: The files that a child writes, in the directory of its module.
STDOUT, STDERR, MESSAGES = ".stdout", ".stderr", ".messages"
#: Set under ASan to the path of the library that is built from the C files in this directory.
HELPER_LIBRARY_VARIABLE = "NPSTRUCTS_ASAN_HELPER"
#: The kind of finding that names a check that was not performed. It is reported, but is no failure.
SKIPPED = "skipped"
#: A replay repeats each call, so it may take this many times as long as the doctest.
REPLAY_TIMEOUT_FACTOR = 20
MAX_DETAIL_LENGTH = 4000
MAX_FAILURES_PER_KIND = 10


class Job(NamedTuple):
    task: Task
    module_name: str
    module_path: str
    source_directory: str
    doctest: str
    timeout: float
    #: Whether to end with a full interpreter shutdown.
    finalize: bool
    #: Whether the module might call NumPy's ``zeros`` or ``empty`` without a dtype.
    may_call_zeros: bool

    def get_path(self, name: str) -> str:
        """Return the path of ``name`` in the module's directory, which no other job uses."""
        return os.path.join(os.path.dirname(self.module_path), name)


def truncate_text(text: str) -> str:
    return text if len(text) <= MAX_DETAIL_LENGTH else text[:MAX_DETAIL_LENGTH] + "\n[truncated]"


class Reporter:
    """Writes a child's messages. Each ``line`` is a zero-based index into `Job.doctest`."""

    def __init__(self, path: str) -> None:
        self._descriptor = os.open(path, os.O_WRONLY | os.O_APPEND)
        self._pid = os.getpid()
        self._counts: Counter[str] = Counter()

    def report_position(self, line: int, description: str) -> None:
        """Record what runs next, in case it crashes or hangs."""
        self._write_message("position", line, truncate_text(description))

    def report_finding(self, line: int, kind: str, detail: str) -> None:
        self._counts[kind] += 1
        if kind == SKIPPED or self._counts[kind] <= MAX_FAILURES_PER_KIND:
            self._write_message("finding", line, kind, truncate_text(detail.rstrip()))

    def report_completion(self) -> None:
        """Record the end of the doctest. Exit status 0 is not enough: C can call ``exit(0)``."""
        self._write_message("completion")

    def _write_message(self, *message: object) -> None:
        if os.getpid() != self._pid:
            os._exit(0)  # the module forked, and the fork returned to the doctest
        os.write(self._descriptor, json.dumps(message).encode() + b"\n")
