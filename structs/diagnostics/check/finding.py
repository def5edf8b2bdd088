"""The results of a check."""

from collections.abc import Iterable
from pathlib import Path
from typing import Literal, NamedTuple

from structs.catalog.advice import AdviceTemplate
from structs.formatting.i18n import _
from structs.releases import Release
from structs.toolchain.release_headers import select_headers

NUMPY_2 = Release(2, 0)


class CheckedVersion(NamedTuple):
    """A NumPy version to compile against. Versions compare in order of age."""

    position: int
    release: Release
    #: The exact version if ``--numpy`` names it, and otherwise the release.
    label: str
    numpy_include: Path


class Location(NamedTuple):
    file: Path
    line: int


class Finding(NamedTuple):
    file: Path
    line: int
    #: ``compile``: it fails on some releases. ``always``: it fails on all checked releases, and
    #: no release caused that. ``silent``: it compiles, and fails at run time.
    kind: Literal["compile", "always", "silent"]
    #: The checked versions that it affects, oldest first.
    releases: tuple[CheckedVersion, ...]
    #: The first affected release, checked or not. ``None`` if the older ones are affected too.
    since: Release | None
    #: The name that causes it, or empty if the catalog cannot explain the error.
    name: str
    cause: str
    fix: str = ""
    #: The compiler's message.
    message: str = ""


def select_versions(selection: str) -> list[CheckedVersion]:
    """Return the versions for a ``--numpy`` argument, oldest first."""
    requested = [part.strip() for part in selection.split(",")]
    versions = []
    for position, headers in enumerate(select_headers(selection)):
        is_exact = headers.numpy_version in requested
        label = headers.numpy_version if is_exact else str(headers.release)
        versions.append(CheckedVersion(position, headers.release, label, headers.numpy_include))
    return versions


def merge_findings(findings: Iterable[Finding]) -> list[Finding]:
    """Combine the findings that have the same line and cause, and sort them by location."""
    merged: dict[tuple[Path, int, str], Finding] = {}
    for finding in sorted(findings, key=lambda each: (each.file, each.line, each.releases[0])):
        key = finding.file, finding.line, finding.name or finding.cause
        first = merged.get(key, finding)
        merged[key] = first._replace(releases=tuple(sorted({*first.releases, *finding.releases})))
    return list(merged.values())


def translate_advice(name: str, template: AdviceTemplate, **values: object) -> tuple[str, str, str]:
    """Return the ``name``, ``cause`` and ``fix`` of a finding in the current language."""
    return name, _(template.cause, name=name, **values), _(template.fix, name=name, **values)
