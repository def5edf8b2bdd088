"""Compares the findings of a run with the example's expected failures."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from structs.releases import Release
from structs.runner.example import Example, Location
from structs.runner.worker.protocol import SKIPPED, truncate_text


class Status(StrEnum):
    PASSED = "passed"
    FAILED_AS_EXPECTED = "failed as expected"
    NOT_APPLICABLE = "not applicable"
    FAILED = "FAILED"


@dataclass(frozen=True)
class Finding:
    """A failure or a skipped check, at a line of the user's own file."""

    location: Location
    kind: str
    detail: str

    def __str__(self) -> str:
        path, line = self.location
        return f"{path}:{line}: {self.kind}: {self.detail}"


@dataclass(frozen=True)
class Result:
    """The outcome of one example on one NumPy version."""

    example: Example
    numpy_version: str
    status: Status
    failures: tuple[Finding, ...] = ()
    skips: tuple[Finding, ...] = ()
    #: The compiler's output for a build that succeeded.
    warnings: str = ""

    @property
    def release(self) -> Release:
        return Release.parse(self.numpy_version)

    @property
    def report(self) -> str:
        return "\n".join(truncate_text(str(failure)) for failure in self.failures)


def evaluate_findings(
    example: Example, numpy_version: str, findings: Sequence[Finding], warnings: str = ""
) -> Result:
    """Return the result. Every expected failure must occur, and no failure of another kind."""
    expected_failures = example.get_expected_failures(Release.parse(numpy_version))
    failures = [finding for finding in findings if finding.kind != SKIPPED]
    skips = tuple(dict.fromkeys(finding for finding in findings if finding.kind == SKIPPED))
    missing_failures = [
        Finding(example.locate_doctest_line(0), "did not fail as stated", f"expected {expected}")
        for expected in expected_failures
        if not any(x.kind == expected.kind and expected.text in x.detail for x in failures)
    ]
    if missing_failures or {x.kind for x in failures} - {x.kind for x in expected_failures}:
        status = Status.FAILED
    else:
        status = Status.FAILED_AS_EXPECTED if expected_failures else Status.PASSED
    return Result(example, numpy_version, status, (*missing_failures, *failures), skips, warnings)
