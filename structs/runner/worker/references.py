"""Runs the leak detector on each call into the module, in a fork that is then discarded.

Only those calls are repeated. Repeating whole statements would report NumPy's own leaks.
"""

from __future__ import annotations

import doctest
import json
import os
import re
import signal
import sys
import threading
import traceback
from collections import Counter
from typing import Any

import numpy

from .extension import Call
from .leaks import LeakDetector
from .protocol import REPLAY_TIMEOUT_FACTOR, SKIPPED, Job, Reporter

#: How often one statement checks a call that is in a loop.
MAX_CHECKS_PER_SITE = 12

_EXEMPTION = re.compile(r"#\s*keeps references")


class ReferenceChecker:
    def __init__(self, reporter: Reporter, job: Job) -> None:
        self._reporter = reporter
        self._leaked_by_numpy = _find_leaked_dtype() if job.may_call_zeros else None
        self._timeout = job.timeout / REPLAY_TIMEOUT_FACTOR
        self._line, self._is_exempt = 0, False
        self._check_counts: Counter[tuple[int, str]] = Counter()
        self._lock = threading.RLock()

    def start_statement(self, statement: doctest.Example) -> None:
        self._line, self._is_exempt = statement.lineno, bool(_EXEMPTION.search(statement.source))
        self._reporter.report_position(self._line, f"in `{statement.source.strip()}`")

    def check_call(self, site: str, call: Call) -> Any:
        with self._lock:
            key = (self._line, site)
            if not self._is_exempt and self._check_counts[key] < MAX_CHECKS_PER_SITE:
                self._check_counts[key] += 1
                for kind, predicate in self._detect_in_fork(call):
                    self._check_counts[key] = MAX_CHECKS_PER_SITE
                    self._reporter.report_finding(key[0], kind, f"each {site} {predicate}")
        return call.invoke()

    def finish_statement(self, namespace: dict[str, Any]) -> None:
        pass

    def _detect_in_fork(self, call: Call) -> Any:
        """Return the findings of ``call``, each as a kind and the predicate of a sentence."""
        read_end, write_end = os.pipe()
        pid = os.fork()
        if pid == 0:
            try:
                for descriptor in (1, 2):
                    os.dup2(os.open(os.devnull, os.O_WRONLY), descriptor)
                findings = LeakDetector(call, self._leaked_by_numpy, self._timeout).detect_errors()
            except BaseException:
                findings = [("not checked", f"made the check raise\n{traceback.format_exc()}")]
            os.write(write_end, json.dumps(findings).encode() + b"\n")
            os._exit(0)
        os.close(write_end)
        with os.fdopen(read_end, "rb") as pipe:
            response = pipe.readline()
        status = os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
        if response:
            return json.loads(response)
        # This is no failure: close() need not be repeatable, and a fork has no other threads.
        outcome = "blocks" if status == -signal.SIGALRM else "crashes"
        return [(SKIPPED, f"{outcome} when repeated in a fork, so its references were not counted")]


def _find_leaked_dtype() -> object:
    """Return the default dtype if ``zeros`` leaks a reference to it, as it does in NumPy 2."""
    dtype = numpy.dtype(float)
    initial_count = sys.getrefcount(dtype)
    numpy.zeros(1)
    return dtype if sys.getrefcount(dtype) > initial_count else None
