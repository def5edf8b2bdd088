"""Formats findings as text and as JSON."""

import json
from collections.abc import Sequence
from pathlib import Path

from structs.diagnostics.check.finding import CheckedVersion, Finding
from structs.formatting.i18n import _
from structs.model import N_
from structs.releases import format_releases

#: By the number of findings: none, one or more. Then by the number of files: one or more.
_SUMMARIES = (
    (
        N_("No findings in 1 file, on NumPy {releases}."),
        N_("No findings in {files} files, on NumPy {releases}."),
    ),
    (
        N_("1 finding in 1 file, on NumPy {releases}."),
        N_("1 finding in {files} files, on NumPy {releases}."),
    ),
    (
        N_("{findings} findings in 1 file, on NumPy {releases}."),
        N_("{findings} findings in {files} files, on NumPy {releases}."),
    ),
)


def format_text(
    findings: Sequence[Finding], checked: Sequence[CheckedVersion], file_count: int
) -> str:
    lines = [
        f"{_format_path(x.file)}:{x.line}: {_format_scope(x, checked)}: {x.cause} {x.fix}".rstrip()
        for x in findings
    ]
    summary = _SUMMARIES[min(len(findings), 2)][file_count != 1]
    releases = _format_versions(checked)
    lines.append(_(summary, findings=len(findings), files=file_count, releases=releases))
    return "\n".join(lines)


def format_json(
    findings: Sequence[Finding], checked: Sequence[CheckedVersion], file_count: int
) -> str:
    records = [
        finding._asdict()
        | {
            "file": _format_path(finding.file),
            "releases": [version.label for version in finding.releases],
            "since": finding.since and str(finding.since),
        }
        for finding in findings
    ]
    labels = [version.label for version in checked]
    document = {"format": 1, "numpy": labels, "files": file_count, "findings": records}
    return json.dumps(document, indent=2)


def _format_path(path: Path) -> str:
    return str(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path)


def _format_versions(versions: Sequence[CheckedVersion]) -> str:
    if all(version.label == str(version.release) for version in versions):
        return format_releases(version.release for version in versions)
    return ", ".join(version.label for version in versions)


def _format_scope(finding: Finding, checked: Sequence[CheckedVersion]) -> str:
    """Format the releases on which ``finding`` occurs."""
    if finding.kind == "always":
        return _("compiles on no release") if len(checked) > 1 else _("does not compile")
    since, is_silent = finding.since, finding.kind == "silent"
    if since and list(finding.releases) == [x for x in checked if x.release >= since]:
        if is_silent:
            return _("compiles, but goes wrong from NumPy {release}", release=since)
        return _("breaks from NumPy {release}", release=since)
    releases = _format_versions(finding.releases)
    if is_silent:
        return _("compiles, but goes wrong on NumPy {releases}", releases=releases)
    return _("breaks on NumPy {releases}", releases=releases)
