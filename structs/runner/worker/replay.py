"""Runs a doctest again for ``--sanitize``, and checks each call into the module."""

from __future__ import annotations

import ast
import doctest
from types import ModuleType
from typing import Any

from . import asan
from .arrays import ArrayChecker
from .importer import ModuleImporter
from .instrumentation import compile_instrumented
from .interception import Interceptor
from .protocol import SKIPPED, Job, Reporter
from .references import ReferenceChecker


def replay_doctest(
    statements: list[doctest.Example], reporter: Reporter, importer: ModuleImporter, job: Job
) -> None:
    checker = ArrayChecker(reporter) if job.task == "arrays" else ReferenceChecker(reporter, job)
    interceptor = Interceptor(checker.check_call)

    def register_module(module: ModuleType) -> None:
        asan.set_tracked_module(module)
        interceptor.add_module(module)

    importer.on_import = register_module
    importer.install()
    namespace: dict[str, Any] = {"__name__": "__main__"}
    for statement in statements:
        checker.start_statement(statement)
        try:
            exec(
                compile_instrumented(statement.source, "<doctest>", "single", _quote_source),
                namespace,
            )
        except BaseException as error:
            if statement.exc_msg is None:
                detail = f"`{statement.source.strip()}` raised {error!r} when --sanitize reran it"
                reporter.report_finding(statement.lineno, SKIPPED, detail)
        checker.finish_statement(namespace)


def _quote_source(node: ast.expr) -> str:
    return f"`{ast.unparse(node)}`"
