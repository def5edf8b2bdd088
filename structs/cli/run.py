"""``npstructs run``: compile examples, or the user's own modules, and run their doctests."""

import argparse
import sys
from collections.abc import Sequence

from structs.cli.jobs import add_jobs_argument, check_job_count
from structs.errors import UsageError
from structs.paths import IN_CHECKOUT
from structs.releases import is_pinned
from structs.runner.example import Example, discover_examples, load_shipped_examples
from structs.runner.outcomes import Result, Status
from structs.runner.report import format_report
from structs.runner.results import (
    RESULTS_PATH,
    find_unrecorded_results,
    load_recorded_results,
    record_results,
)
from structs.runner.session import DEFAULT_TIMEOUT, Options, Session
from structs.toolchain.environments import Environment, select_environments


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "paths", nargs="*", metavar="PATH", help="files and directories (default: shipped examples)"
    )
    add("--numpy", metavar="R", help="2.6, 2.2.0, a list or all (default: the installed NumPy)")
    add("--python", metavar="V", help="the Python for --numpy, such as 3.13 or 3.14t")
    add(
        "--sanitize",
        action="store_true",
        help="detect memory errors, undefined behaviour and leaks",
    )
    add("--strict", action="store_true", help="compile with -Wall -Wextra -Werror")
    add(
        "--timeout",
        type=float,
        default=DEFAULT_TIMEOUT,
        metavar="S",
        help="the timeout of each doctest, in seconds (default: %(default)g)",
    )
    add_jobs_argument(parser)
    add("--no-cache", action="store_true", help="start from an empty, temporary build cache")
    add("--record", action="store_true", help="store shipped examples' results, in a checkout")


def main(arguments: argparse.Namespace) -> int:
    check_job_count(arguments.jobs)
    options = Options(
        arguments.timeout, arguments.strict, arguments.sanitize, use_cache=not arguments.no_cache
    )
    examples = (
        discover_examples(arguments.paths)
        if arguments.paths
        else list(load_shipped_examples().values())
    )
    if not examples:
        print("npstructs: no C or C++ source was found", file=sys.stderr)
        return 1
    environments = select_environments(arguments.numpy, arguments.python)
    if arguments.record:
        _check_recordable(examples, environments)
    results = [
        result
        for environment in environments
        for result in _run_with_progress(environment, examples, options, arguments.jobs)
    ]
    print(format_report(results))
    if arguments.record:
        record_results(RESULTS_PATH, load_shipped_examples(), results)
    elif not arguments.paths and (
        unrecorded := find_unrecorded_results(load_recorded_results(), results)
    ):
        names = ", ".join(dict.fromkeys(result.example.name for result in unrecorded))
        print(f"\nThe recorded results are stale for: {names}")
        print("Run `npstructs run --numpy all --record` and commit the change.")
        return 1
    statuses = {result.status for result in results}
    if statuses == {Status.NOT_APPLICABLE}:
        raise UsageError("nothing was run: every module requires another NumPy; see --numpy")
    return int(Status.FAILED in statuses)


def _check_recordable(examples: Sequence[Example], environments: Sequence[Environment]) -> None:
    if not (IN_CHECKOUT and set(examples) <= set(load_shipped_examples().values())):
        raise UsageError("--record stores the results of shipped examples only, in a checkout")
    for environment in environments:
        if not is_pinned(version := environment.numpy_version):
            raise UsageError(f"--record stores the results of pinned versions only, got {version}")


def _run_with_progress(
    environment: Environment, examples: Sequence[Example], options: Options, jobs: int
) -> list[Result]:
    title = f"NumPy {environment.numpy_version}, Python {environment.python_version} "
    print(title, end="", file=sys.stderr, flush=True)
    results = []
    try:
        with Session(environment, examples, options) as session:
            for result in session.run_all(jobs):
                results.append(result)
                symbol = "F" if result.status == Status.FAILED else "."
                print(symbol, end="", file=sys.stderr, flush=True)
    finally:
        print(file=sys.stderr)
    return results
