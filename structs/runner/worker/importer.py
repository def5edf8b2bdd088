"""Resolves every import of the module under test to the file that was just built."""

from __future__ import annotations

import contextlib
import os
import sys
import traceback
from collections.abc import Callable, Iterator, Sequence
from importlib.machinery import EXTENSION_SUFFIXES, ExtensionFileLoader, ModuleSpec
from importlib.util import spec_from_file_location
from types import ModuleType
from typing import Any

from .protocol import STDERR, Job, Reporter


def find_next_spec(finder: Any, name: str, path: Sequence[str] | None) -> ModuleSpec | None:
    """Return the spec from the finders that follow ``finder`` in `sys.meta_path`."""
    finders = sys.meta_path[sys.meta_path.index(finder) + 1 :]
    specs = (other.find_spec(name, path) for other in finders if hasattr(other, "find_spec"))
    return next(filter(None, specs), None)


class ModuleImporter:
    """A meta path finder for ``NAME``, and for ``package.NAME`` unless that is Python code."""

    def __init__(self, job: Job, reporter: Reporter) -> None:
        self._job = job
        self._reporter = reporter
        #: The line of the statement that is running.
        self.line = 0
        #: Every instance of the module that was imported.
        self.modules: list[ModuleType] = []
        self.has_failed = False
        self.on_import: Callable[[ModuleType], None] | None = None

    def install(self) -> None:
        """Call this after the worker's own imports, because the module may shadow one of them."""
        sys.meta_path.insert(0, self)
        # A subprocess of the doctest has no finder, but inherits one of these search paths.
        directory = os.path.dirname(self._job.module_path)
        sys.path.insert(0, directory)
        inherited_path = os.environ.get("PYTHONPATH")
        os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [directory, inherited_path]))
        # The server may have imported a copy. Its package would keep references to that copy.
        for name in [name for name in sys.modules if name.endswith(self._job.module_name)]:
            if self._is_copy(name, getattr(sys.modules.get(name), "__spec__", None)):
                package = name.partition(".")[0]
                for key in [key for key in sys.modules if key.partition(".")[0] == package]:
                    del sys.modules[key]

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name.rpartition(".")[2] != self._job.module_name:
            return None
        if not self._is_copy(name, find_next_spec(self, name, path)):
            return None
        loader: Any = _Loader(name, self._job.module_path, self)
        return spec_from_file_location(name, self._job.module_path, loader=loader)

    def _is_copy(self, name: str, spec: ModuleSpec | None) -> bool:
        """Return whether the module under test replaces ``name``, which resolves to ``spec``."""
        if name == self._job.module_name:
            return True
        if name.startswith("numpy.") or not name.endswith(f".{self._job.module_name}"):
            return False
        # A directory of sources named NAME resolves to a namespace package, which has no origin.
        return not (spec and spec.origin) or spec.origin.endswith(tuple(EXTENSION_SUFFIXES))

    @contextlib.contextmanager
    def report_errors(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            if self.modules:  # a module may reject a second import, which the doctest can expect
                raise
            self.has_failed = True
            with open(self._job.get_path(STDERR), errors="replace") as stderr:
                detail = "".join(traceback.format_exception_only(type(error), error))
                self._reporter.report_finding(self.line, "import error", detail + stderr.read())
            raise


class _Loader(ExtensionFileLoader):
    def __init__(self, name: str, path: str, importer: ModuleImporter) -> None:
        super().__init__(name, path)
        self._importer = importer

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        with self._importer.report_errors():
            return super().create_module(spec)

    def exec_module(self, module: ModuleType) -> None:
        with self._importer.report_errors():
            super().exec_module(module)
        self._importer.modules.append(module)
        if self._importer.on_import:
            self._importer.on_import(module)
