"""Runs in the Python under test, which may be 3.9. It reads a JSON request and writes JSON."""

import doctest
import importlib
import json
import os
import resource
import signal
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

TIMEOUT_SECONDS = 60


def run_in_fork(function: Callable[[], object]) -> int:
    """Call ``function`` in a new process. Return its exit status, or -N for signal N."""
    pid = os.fork()
    if pid == 0:
        status = 1
        try:
            signal.alarm(TIMEOUT_SECONDS)
            function()
            status = 0
        finally:
            os._exit(status)
    return os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])


def causes_segfault(function: Callable[[], object]) -> bool:
    return run_in_fork(function) in (-signal.SIGSEGV, -signal.SIGBUS)


def get_exception_name(function: Callable[[], object]) -> str:
    """Return the name of the built-in exception that ``function`` raises."""
    try:
        function()
    except Exception as error:
        return next(cls.__name__ for cls in type(error).__mro__ if cls.__module__ == "builtins")
    return "nothing"


def run_doctest(source: str, namespace: dict[str, Any]) -> str:
    """Return the failure report. Each doctest is forked, since a dtype cannot be unregistered."""
    with tempfile.TemporaryFile("w+", buffering=1, encoding="utf-8") as log:

        def run_examples() -> None:
            test = doctest.DocTestParser().get_doctest(source, namespace, "doctest", None, 0)
            attempted = doctest.DocTestRunner().run(test, out=log.write).attempted
            log.write("finished\n" if attempted else "no example was run\n")

        status = run_in_fork(run_examples)
        log.seek(0)
        report = log.read()
    if status or not report.endswith("finished\n"):
        return f"{report}the doctest exited with status {status}"
    return report.removesuffix("finished\n")


def main() -> None:
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    request = json.load(sys.stdin)
    sys.path.insert(0, str(Path.cwd()))
    namespace = {
        "np": importlib.import_module("numpy"),
        "probe": importlib.import_module("probe"),
        "crashes": causes_segfault,
        "raised": get_exception_name,
    }
    exec(request["prelude"], namespace)
    values = [eval(expression, namespace) for expression in request["expressions"]]
    reports = [run_doctest(source, namespace) for source in request["doctests"]]
    json.dump({"values": values, "reports": reports}, sys.stdout)


if __name__ == "__main__":
    main()
