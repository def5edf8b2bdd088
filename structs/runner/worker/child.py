"""The process that loads one module. It may crash, hang or exit at any point."""

from __future__ import annotations

import doctest
import json
import os
import re
import sys
from typing import NoReturn

from .doctests import run_doctest
from .importer import ModuleImporter
from .protocol import (
    HELPER_LIBRARY_VARIABLE,
    MESSAGES,
    STDERR,
    STDOUT,
    Job,
    Reporter,
)
from .teardown import tear_down_and_exit


def main(job_path: str) -> NoReturn:
    with open(job_path) as file:
        job = Job(*json.load(file))
    run_child(job)


def warm_up_doctest() -> None:
    """Trigger the lazy imports of `doctest` in the server, so that no child repeats them."""
    statements = doctest.DocTestParser().get_examples(">>> import sys\n")
    job = Job("doctest", "", "", "", "", 0, False, False)
    reporter = Reporter(os.devnull)
    run_doctest(statements, reporter, ModuleImporter(job, reporter), os.devnull)


def run_child(job: Job) -> NoReturn:
    _isolate_process(job)
    reporter = Reporter(job.get_path(MESSAGES))
    importer = ModuleImporter(job, reporter)
    statements = _parse_doctest(job, reporter)
    if HELPER_LIBRARY_VARIABLE in os.environ and job.task != "references":
        from .asan import disable_numpy_caches  # only --sanitize needs this and `replay`

        disable_numpy_caches()
    if job.task != "doctest":
        from .replay import replay_doctest

        replay_doctest(statements, reporter, importer, job)
        reporter.report_completion()
        os._exit(0)
    importer.install()
    run_doctest(statements, reporter, importer, job.get_path(STDOUT))
    if statements and not (importer.modules or importer.has_failed):
        detail = f"the doctest never imports the module that was built, {job.module_name}"
        reporter.report_finding(0, "bad example", detail)
    tear_down_and_exit(job, importer.modules, reporter)


def _isolate_process(job: Job) -> None:
    for descriptor, path in enumerate((os.devnull, job.get_path(STDOUT), job.get_path(STDERR))):
        os.dup2(os.open(path, os.O_RDWR | os.O_APPEND), descriptor)
    os.chdir(os.path.dirname(job.module_path))
    sys.path.append(job.source_directory)
    sys.dont_write_bytecode = True


def _parse_doctest(job: Job, reporter: Reporter) -> list[doctest.Example]:
    """Return the statements to run, and report the others."""
    try:
        statements = doctest.DocTestParser().get_examples(job.doctest, job.module_name)
    except ValueError as error:
        match = re.match(r"line (\d+) of the doc\w+ for \S+ (.*)", str(error), re.DOTALL)
        line, detail = (int(match[1]) - 1, f"this line {match[2]}") if match else (0, str(error))
        reporter.report_finding(line, "bad example", detail)
        return []
    enabled_statements = []
    for statement in statements:
        if statement.options.get(doctest.SKIP):
            detail = f"`{statement.source.strip()}` was skipped; remove +SKIP or the statement"
            reporter.report_finding(statement.lineno, "not run", detail)
        else:
            enabled_statements.append(statement)
        # After an expected failure, these options would hide the statements that follow.
        statement.options.update(
            {doctest.FAIL_FAST: False, doctest.REPORT_ONLY_FIRST_FAILURE: False}
        )
    if not enabled_statements:
        reporter.report_finding(0, "bad example", "the doctest has no statement to run")
    return enabled_statements
