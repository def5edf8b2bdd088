"""Runs every check on one environment."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from structs.model import Entry, Removed, Struct, pick
from structs.releases import Release
from structs.toolchain.inventory import Inventory, collect_declarations
from structs.verify.assertions import generate_assertions
from structs.verify.builds import MAIN_BUILD, Build, list_builds
from structs.verify.compiler import AssertionCompiler
from structs.verify.coverage import (
    find_missing_cpu_macros,
    find_missing_entries,
    find_missing_members,
)
from structs.verify.declarations import check_conditional_macros, check_declaration, is_conditional
from structs.verify.includes import check_includes
from structs.verify.libraries import check_libraries
from structs.verify.measured import generate_layout_assertions
from structs.verify.problem import Problem
from structs.verify.removed import check_removed_names
from structs.verify.runtime import check_runtime_types


class Result(NamedTuple):
    """The outcome for one environment."""

    assertion_count: int
    build_count: int
    #: The number of entries whose ``#include`` lines were checked.
    include_count: int
    problems: list[Problem]


def verify_entries(
    entries: Sequence[Entry], compiler: AssertionCompiler, check_coverage: bool = True
) -> Result:
    """Check ``entries``. With ``check_coverage``, also report the names that they lack."""
    environment, release = compiler.environment, compiler.environment.release
    conditional = [entry for entry in entries if is_conditional(entry)]
    removed = [entry for entry in entries if isinstance(entry, Removed)]
    declared = [
        entry for entry in entries if not (is_conditional(entry) or isinstance(entry, Removed))
    ]
    main_inventory = collect_declarations(environment, MAIN_BUILD.format_preamble())
    builds = list_builds(environment, main_inventory, declared)
    extra_headers = {header for build in builds for header in build.extra_headers}
    # The oldest target declares the names that newer targets hide.
    oldest_target_build = next((build for build in builds if build.target), None)

    assertion_count, labels_by_problem = len(removed), defaultdict(list)
    for build in builds:
        selected = [x for x in declared if _is_checked_by(build, x, release, extra_headers)]
        assertions = [x for entry in selected for x in generate_assertions(entry, release, build)]
        if build is MAIN_BUILD:
            assertions += [
                x for each in selected for x in generate_layout_assertions(each, release)
            ]
        assertion_count += len(assertions)
        preamble = build.format_preamble()
        failed = compiler.find_failed_assertions(assertions, preamble, build.language)
        problems = [Problem(assertion.name, assertion.message) for assertion in failed]
        if build is MAIN_BUILD:
            problems += check_conditional_macros(conditional, environment)
            problems += check_removed_names(removed, environment, main_inventory)
            problems += check_runtime_types(selected, environment, main_inventory)
            problems += check_libraries(selected, environment, main_inventory)
            problems += check_includes(entries, compiler)
            problems += find_missing_cpu_macros(entries, environment) if check_coverage else []
        has_extra_entries = build.extra_headers and any(x.exists(release) for x in selected)
        if build in (MAIN_BUILD, oldest_target_build) or has_extra_entries:
            is_main = build is MAIN_BUILD
            inventory = main_inventory if is_main else collect_declarations(environment, preamble)
            problems += _check_declarations(selected, release, build, inventory)
            if check_coverage and not build.extra_headers:
                problems += find_missing_entries(declared, release, inventory)
        for problem in problems:
            labels_by_problem[problem].append(build.label)
    problems = [
        problem if MAIN_BUILD.label in labels else problem._replace(builds=tuple(labels))
        for problem, labels in labels_by_problem.items()
    ]
    return Result(assertion_count, len(builds), sum(x.exists(release) for x in entries), problems)


def _is_checked_by(build: Build, entry: Entry, release: Release, extra_headers: set[str]) -> bool:
    header = pick(entry.header, release)
    if build.extra_headers:
        return header in build.extra_headers
    if header in build.excluded_headers or (header in extra_headers and entry.exists(release)):
        return False
    return not build.limited_api or pick(entry.limited_api, release)


def _check_declarations(
    entries: Sequence[Entry], release: Release, build: Build, inventory: Inventory
) -> Iterator[Problem]:
    target = build.target or release
    for entry in entries:
        if entry.exists(release, target):
            if build.target is None or entry.target_below:
                yield from check_declaration(entry, release, inventory)
            if isinstance(entry, Struct):
                yield from find_missing_members(entry, release, target, inventory)
