"""Runs a job in a child process, enforces its limits, and collects its findings."""

from __future__ import annotations

import json
import os
import re
import signal
import time
from typing import Any

from .processes import ForkedChild, SpawnedChild
from .protocol import MESSAGES, STDERR, STDOUT, Job

MAX_OUTPUT_BYTES = 4 * 2**20
_POLL_INTERVAL = 0.02
_SANITIZER_REPORT = re.compile(r"^.*(ERROR: AddressSanitizer|runtime error:)", re.MULTILINE)


def run_job(job: Job) -> list[Any]:
    """Return the findings of ``job``, each as a line, a kind and a detail."""
    paths = [job.get_path(name) for name in (MESSAGES, STDOUT, STDERR)]
    flags = os.O_CREAT | os.O_TRUNC | os.O_RDWR
    messages, stdout, stderr = descriptors = [os.open(path, flags, 0o600) for path in paths]
    kind, cause = _run_child(job, stdout, stderr)
    findings, line, position, is_complete = [], 0, "before the doctest", False
    for message in os.read(messages, os.fstat(messages).st_size).split(b"\n")[:-1]:
        message_type, *fields = json.loads(message)
        if message_type == "position":
            line, position = fields
        elif message_type == "finding":
            findings.append(fields)
        else:
            is_complete = True
    if kind != "exit" or not is_complete:
        kind = "crash" if kind == "exit" else kind
        output = os.read(stderr, MAX_OUTPUT_BYTES).decode(errors="replace").strip()
        if report := _SANITIZER_REPORT.search(output):
            kind = "undefined behaviour" if report[1] == "runtime error:" else "memory error"
            cause = "stopped by the sanitizer"
            output = _filter_sanitizer_report(output[report.start() :], job.module_name)
        findings.append([line, kind, f"{cause}, {position}\n{output}".rstrip()])
    for descriptor in descriptors:
        os.close(descriptor)
    return findings


def _run_child(job: Job, *outputs: int) -> tuple[str, str]:
    """Return how the child terminated, which is ``exit`` for status 0, and a description."""
    child = ForkedChild(job) if hasattr(os, "fork") else SpawnedChild(job)
    deadline = time.monotonic() + job.timeout
    try:
        while True:
            status = child.wait_for_exit(_POLL_INTERVAL)
            if sum(os.fstat(output).st_size for output in outputs) > MAX_OUTPUT_BYTES:
                return "runaway output", f"terminated after {MAX_OUTPUT_BYTES >> 20} MiB of output"
            if status is not None:
                return "crash" if status else "exit", _describe_status(status)
            if time.monotonic() > deadline:
                return "timeout", f"still running after {job.timeout:g} s"
    finally:
        child.close()


def _describe_status(status: int) -> str:
    if status >= 0:
        return f"the process exited with status {status}"
    names = {number.value: number.name for number in signal.Signals}
    return f"{signal.strsignal(-status)} ({names.get(-status, -status)})"


def _filter_sanitizer_report(report: str, module_name: str) -> str:
    """Remove the interpreter's stack frames and the shadow memory dump from ``report``."""
    lines = report.partition("Shadow bytes around")[0].splitlines()
    outer_frame = re.compile(r"\s+#([4-9]|\d\d+) ")
    return "\n".join(line for line in lines if module_name in line or not outer_frame.match(line))
