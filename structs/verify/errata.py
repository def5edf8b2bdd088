"""Runs the checks of the errata on one release."""

from collections import defaultdict
from collections.abc import Sequence

from structs.catalog.errata.model import Check, CompileFail, Doctest, Statements
from structs.measurements.behaviour.probe_runner import ProbeRunner
from structs.releases import Release
from structs.toolchain.environments import get_release_environment
from structs.toolchain.headers import format_preamble
from structs.verify.compiler import Assertion, AssertionCompiler, HeaderError


def find_failed_doctests(checks: Sequence[Check], runner: ProbeRunner) -> dict[Check, str]:
    """Return the report of each doctest that applies to the runner's release and fails."""
    release = runner.environment.release
    doctests = [each for each in checks if isinstance(each, Doctest) and release in each.releases]
    reports = runner.run_doctests([each.code for each in doctests])
    return {check: report for check, report in zip(doctests, reports, strict=True) if report}


def find_failed_statements(
    checks: Sequence[Check], compiler: AssertionCompiler
) -> dict[Check, str]:
    """Return the result of each C check that applies to the compiler's release and fails."""
    batches = defaultdict(list)
    for check in checks:
        if isinstance(check, Statements) and compiler.environment.release in check.releases:
            batches[check.settings, check.vendored_into].append(check)
    failures: dict[Check, str] = {}
    for batch in batches.values():
        rejected = _find_rejected_statements(batch, compiler)
        for check in batch:
            if (check in rejected) != isinstance(check, CompileFail):
                failures[check] = "does not compile" if check in rejected else "compiles"
    return failures


def _find_rejected_statements(
    batch: list[Statements], compiler: AssertionCompiler
) -> list[Statements]:
    """Compile checks that have the same settings as one translation unit."""
    preamble = batch[0].settings + format_preamble(target="", deprecated_api=True)
    vendored_header = f"{compiler.environment.numpy_include.as_posix()}/numpy/npy_2_compat.h"
    if vendored_into := batch[0].vendored_into:
        preamble += f'#include "{vendored_header}"\n'
        environment = get_release_environment(Release.parse(vendored_into))
        compiler = compiler._replace(environment=environment)
    checks = {
        Assertion("", "", f"void check{n}(void) {{ {check.code}\n}}"): check
        for n, check in enumerate(batch)
    }
    try:
        return [checks[each] for each in compiler.find_failed_assertions(list(checks), preamble)]
    except HeaderError as error:
        if vendored_into and f"{vendored_header}:" in str(error):
            return batch
        raise
