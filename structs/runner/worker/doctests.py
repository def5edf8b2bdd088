"""Runs a doctest, and compares the output of both Python and C with the expected output."""

from __future__ import annotations

import doctest
import os
import sys
import traceback
from typing import Any, BinaryIO

from .importer import ModuleImporter
from .libraries import C_LIBRARY
from .protocol import Reporter


class _OutputChecker(doctest.OutputChecker):
    """Accepts what Python printed, either alone or interleaved with what C printed."""

    def __init__(self, combined_output: BinaryIO) -> None:
        self._combined_output = combined_output
        self._expects_exception = False

    def start_statement(self, statement: doctest.Example) -> None:
        C_LIBRARY.fflush(None)
        self._combined_output.seek(0, os.SEEK_END)
        self._expects_exception = statement.exc_msg is not None

    def check_output(self, want: str, got: str, optionflags: int) -> bool:
        if self._compare_output(want, got, optionflags):
            return True
        C_LIBRARY.fflush(None)
        combined = self._combined_output.read().decode(errors="replace")
        combined += "\n" if combined and not combined.endswith("\n") else ""
        return not self._expects_exception and self._compare_output(want, combined, optionflags)

    def _compare_output(self, expected: str, actual: str, flags: int) -> bool:
        # Editors and formatters add and remove trailing whitespace in comments.
        stripped = "\n".join(line.rstrip() for line in actual.split("\n"))
        return super().check_output(expected, stripped, flags)


class _Runner(doctest.DocTestRunner):
    def __init__(
        self, checker: _OutputChecker, reporter: Reporter, importer: ModuleImporter
    ) -> None:
        super().__init__(checker, verbose=False, optionflags=doctest.ELLIPSIS)
        self._output_checker = checker
        self._reporter = reporter
        self._importer = importer

    def report_start(self, out: Any, test: Any, example: doctest.Example) -> None:
        if example is test.examples[0]:
            _tee_to_descriptor(sys.stdout)
        self._output_checker.start_statement(example)
        self._importer.line = example.lineno
        self._reporter.report_position(example.lineno, f"in `{example.source.strip()}`")

    def report_failure(self, out: Any, test: Any, example: doctest.Example, got: str) -> None:
        difference = self._output_checker.output_difference(example, got, self.optionflags)
        self._report_mismatch(example, difference)

    def report_unexpected_exception(
        self, out: Any, test: Any, example: doctest.Example, exc_info: Any
    ) -> None:
        message = "".join(traceback.format_exception_only(*exc_info[:2]))
        self._report_mismatch(example, f"Raised:\n    {message}")

    def _report_mismatch(self, statement: doctest.Example, text: str) -> None:
        if not self._importer.has_failed:  # otherwise the import error is the cause
            detail = f"in `{statement.source.strip()}`\n{text}"
            self._reporter.report_finding(statement.lineno, "wrong output", detail)


def _tee_to_descriptor(capture: Any) -> None:
    """Copy doctest's captured output to descriptor 1, which has C's output and a size limit."""
    write_to_capture = capture.write

    def write_text(text: str) -> Any:
        length = write_to_capture(text)
        C_LIBRARY.fflush(None)
        os.write(1, text.encode(errors="replace"))
        return length

    capture.write = write_text


def run_doctest(
    statements: list[doctest.Example], reporter: Reporter, importer: ModuleImporter, stdout: str
) -> None:
    """Run ``statements``. ``stdout`` is the path of the file that descriptor 1 writes to."""
    test = doctest.DocTest(statements, {"__name__": "__main__"}, "doctest", None, 0, None)
    with open(stdout, "rb") as combined_output:
        _Runner(_OutputChecker(combined_output), reporter, importer).run(test)
