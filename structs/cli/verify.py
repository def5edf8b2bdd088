"""``npstructs verify``"""

import argparse
from collections import defaultdict
from collections.abc import Sequence
from functools import partial

from structs import catalog
from structs.errors import UsageError
from structs.releases import EXACT_VERSION, NEWEST, PINS, Release, format_releases, is_pinned
from structs.toolchain import environments
from structs.toolchain.environments import Environment
from structs.toolchain.processes import ProcessRunner
from structs.verify.checks import Result, verify_entries
from structs.verify.compiler import AssertionCompiler
from structs.verify.pool import run_task, start_pool


def add_arguments(parser: argparse.ArgumentParser) -> None:
    versions = parser.add_mutually_exclusive_group()
    versions.add_argument(
        "--numpy", metavar="R", help="2.6, 2.2.0, a list or all (default: the installed NumPy)"
    )
    versions.add_argument(
        "--candidate",
        metavar="VERSION",
        help="install a version such as 2.7.0rc1 and list how it differs from the catalog",
    )
    parser.add_argument("--python", metavar="V", help="the CPython to use, such as 3.14t")
    parser.add_argument(
        "--only",
        metavar="SUBJECTS",
        help="check only the catalog modules whose names start with one of these, comma-separated",
    )


def main(arguments: argparse.Namespace) -> int:
    subjects = None if arguments.only is None else _select_subjects(arguments.only)
    selected = _select_environments(arguments)
    tasks = [partial(_verify_subjects, subjects, environment) for environment in selected]
    environments_by_problem = defaultdict(list)
    with start_pool(len(tasks)) as pool:
        for environment, result in zip(selected, pool.map(run_task, tasks), strict=True):
            print(_format_summary(environment, result), flush=True)
            for problem in result.problems:
                environments_by_problem[problem].append(environment)
    for problem, affected in environments_by_problem.items():
        print(f"{_format_versions(affected)}: {problem}")
    return 1 if environments_by_problem else 0


def _select_subjects(only: str) -> list[str]:
    prefixes = tuple(prefix.strip() for prefix in only.split(","))
    for prefix in prefixes:
        if not prefix or not any(subject.startswith(prefix) for subject in catalog.subjects()):
            known = ", ".join(catalog.subjects())
            raise UsageError(f"--only {prefix!r} selects no catalog module; choose from {known}")
    return [subject for subject in catalog.subjects() if subject.startswith(prefixes)]


def _select_environments(arguments: argparse.Namespace) -> list[Environment]:
    if (version := arguments.candidate) is None:
        return environments.select_environments(arguments.numpy, arguments.python)
    if not EXACT_VERSION.fullmatch(version):
        raise UsageError(f"--candidate must be an exact version such as 2.7.0, got {version!r}")
    pin = PINS.get(Release.parse(version), PINS[NEWEST])._replace(version=version)
    return [environments.get_pinned_environment(pin, arguments.python)]


def _verify_subjects(
    subjects: Sequence[str] | None, environment: Environment, processes: ProcessRunner
) -> Result:
    entries = [x for subject in subjects or catalog.subjects() for x in catalog.subjects()[subject]]
    compiler = AssertionCompiler(environment, processes)
    return verify_entries(entries, compiler, check_coverage=subjects is None)


def _format_versions(affected: Sequence[Environment]) -> str:
    """Format the pinned versions as release ranges, and every other version in full."""
    ranges = format_releases(each.release for each in affected if is_pinned(each.numpy_version))
    versions = [each.numpy_version for each in affected if not is_pinned(each.numpy_version)]
    return ", ".join([ranges, *versions] if ranges else versions)


def _format_summary(environment: Environment, result: Result) -> str:
    problem_count = len(result.problems)
    summary = (
        f"NumPy {environment.numpy_version} on Python {environment.python_version}: "
        f"{result.assertion_count} assertions in {result.build_count} builds, "
        f"{result.include_count} include checks, "
        f"{problem_count or 'no'} problem{'' if problem_count == 1 else 's'}"
    )
    if environment.release > NEWEST:
        summary += f"\nThis NumPy is newer than the catalog, which ends at {NEWEST}."
        summary += " These are the differences:" if problem_count else " No difference was found."
    elif problem_count and not is_pinned(environment.numpy_version):
        pin = PINS[environment.release]
        summary += f"\nThe catalog describes {pin.version}, not {environment.numpy_version}."
    return summary
