"""Builds the probe module for one environment, and runs Python code that uses it."""

import json
import os
import subprocess
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from structs.errors import UsageError
from structs.measurements.behaviour import PROBE
from structs.toolchain.build import build_module
from structs.toolchain.environments import Environment

_WORKER = Path(__file__).with_name("worker.py")


class ProbeRunner:
    """Runs code in a namespace that has ``np``, ``probe``, ``raised`` and ``crashes``."""

    def __init__(self, environment: Environment, build_directory: Path) -> None:
        if not hasattr(os, "fork"):
            raise UsageError("checks of run-time behaviour require os.fork")
        self.environment, self._build_directory = environment, build_directory
        build_module(PROBE, environment, build_directory)

    def evaluate_expressions(self, expressions: Sequence[str]) -> list[Any]:
        """Return the value of each expression, which must be JSON serializable."""
        return self._run_worker(expressions=expressions, doctests=[], prelude="")["values"]

    def run_doctests(self, doctests: Sequence[str], prelude: str = "") -> list[str]:
        """Return the failure report of each doctest, which is empty if it passes."""
        return self._run_worker(expressions=[], doctests=doctests, prelude=prelude)["reports"]

    def _run_worker(self, **request: object) -> dict[str, list[Any]]:
        process = subprocess.run(
            [self.environment.python, "-I", _WORKER],
            input=json.dumps(request),
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            cwd=self._build_directory,
            # A multithreaded process must not fork.
            env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
        )
        if process.returncode:
            version = self.environment.numpy_version
            raise UsageError(f"the probe failed on NumPy {version}:\n{process.stderr.strip()}")
        response: dict[str, list[Any]] = json.loads(process.stdout)
        return response
