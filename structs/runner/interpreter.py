"""The client of `worker.server`, a process of the Python under test that has NumPy imported."""

import contextlib
import json
import os
import re
import subprocess
import sys
import tempfile
import threading
from collections.abc import Mapping
from pathlib import Path

from structs.errors import UsageError
from structs.runner.example import Example
from structs.runner.outcomes import Finding
from structs.runner.worker.protocol import ENTRY_POINT, Job, Task
from structs.toolchain.c_tokens import read_source
from structs.toolchain.environments import Environment
from structs.toolchain.processes import CancelledError

_MAY_CALL_ZEROS = re.compile(r"PyArray_(Zeros|Empty)\b[^;]*NULL\s*,|PyObject_(Call|Vectorcall)")
_INSTALLATION_VARIABLES = ("PYTHONHOME", "PYTHONUSERBASE", "PYTHONNOUSERSITE")


class Interpreter:
    """Runs one job at a time. It starts immediately, so that NumPy loads during compilation."""

    def __init__(self, environment: Environment, variables: Mapping[str, str]) -> None:
        is_current_python = environment.python == Path(sys.executable)
        allowed_names = ("PYTHONPATH", *(_INSTALLATION_VARIABLES if is_current_python else ()))
        inherited = {
            name: value
            for name, value in os.environ.items()
            if name in allowed_names or not name.startswith("PYTHON")
        }
        # A pool of BLAS threads is slow to start and does not survive a fork.
        self._variables = {**inherited, "OPENBLAS_NUM_THREADS": "1", "PYTHONUTF8": "1", **variables}
        if not is_current_python:
            # Its bytecode for `worker` would remain in this site-packages after an uninstall.
            self._variables["PYTHONDONTWRITEBYTECODE"] = "1"
        self._environment = environment
        self._numpy_directory = environment.numpy_include.parents[1]
        self._lock = threading.Lock()
        self._is_closed = False
        self._start_server()

    def run(
        self, task: Task, example: Example, module: Path, timeout: float, finalize: bool = False
    ) -> list[Finding]:
        """Run ``task`` on the built ``module``. ``finalize`` forces a full interpreter shutdown."""
        may_call_zeros = task == "references" and any(
            _MAY_CALL_ZEROS.search(read_source(path)) for path in example.sources
        )
        paths = str(module), str(example.path.parent)
        job = Job(task, example.name, *paths, example.doctest, timeout, finalize, may_call_zeros)
        requests, responses = self._process.stdin, self._process.stdout
        assert requests and responses
        response = b""
        with contextlib.suppress(BrokenPipeError, ValueError):  # `close` ran in another thread
            self._wait_until_ready()
            requests.write(json.dumps(job).encode() + b"\n")
            requests.flush()
            response = responses.readline()
        if response:
            return [
                Finding(example.locate_doctest_line(index), kind, detail)
                for index, kind, detail in json.loads(response)
            ]
        with self._lock:
            if self._is_closed:
                raise CancelledError
            if not self._is_ready:
                self._log.seek(0)
                output = self._log.read().decode(errors="replace").strip()
                raise UsageError(f"{self._environment.python} cannot import NumPy:\n{output}")
            self._stop_server()
            self._start_server()
        detail = "the process that supervised the doctest was killed"
        return [Finding(example.locate_doctest_line(0), "crash", detail)]

    def close(self) -> None:
        with self._lock:
            self._is_closed = True
            self._stop_server()

    def _start_server(self) -> None:
        self._log = tempfile.TemporaryFile()  # noqa: SIM115 (closed by `_stop_server`)
        self._process = subprocess.Popen(
            [self._environment.python, ENTRY_POINT, "server", self._numpy_directory.parent],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._log,
            env=self._variables,
            start_new_session=True,
        )
        self._is_ready = False

    def _wait_until_ready(self) -> None:
        """Raise `UsageError` if the server imported another NumPy than the environment's."""
        assert self._process.stdout
        # A `sitecustomize` module may print, or import NumPy, before the server starts.
        while not self._is_ready and (line := self._process.stdout.readline()):
            if line.startswith(b"ready ["):
                version, origin = json.loads(line.removeprefix(b"ready"))
                expected_version = self._environment.numpy_version
                # The server runs in UTF-8 mode, and this process may use another encoding.
                directory = os.fsdecode(origin.encode(errors="surrogateescape"))
                if version != expected_version or not self._numpy_directory.samefile(directory):
                    raise UsageError(
                        f"expected NumPy {expected_version} from {self._numpy_directory}, but "
                        f"Python imported NumPy {version} from {directory}; check PYTHONPATH"
                    )
                self._is_ready = True

    def _stop_server(self) -> None:
        assert self._process.stdin and self._process.stdout
        # At the end of its input, the server kills its descendants and exits.
        with contextlib.suppress(BrokenPipeError):
            self._process.stdin.close()
        if not self._is_ready:
            self._process.kill()
        self._process.wait()
        self._process.stdout.close()
        self._log.close()
