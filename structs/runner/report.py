"""Formats results: each failure, warning and skipped check, then a table by NumPy version."""

import os
import re
import sys
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path

from structs.releases import Release, format_releases, is_pinned
from structs.runner.outcomes import Result, Status
from structs.runner.worker.protocol import truncate_text

_CELLS = {
    Status.PASSED: "ok",
    Status.FAILED_AS_EXPECTED: "xfail",
    Status.NOT_APPLICABLE: "n/a",
    Status.FAILED: "FAIL",
}
_CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


def format_report(results: Sequence[Result]) -> str:
    labels = label_versions(result.numpy_version for result in results)
    counts = Counter(result.status for result in results)
    totals = [f"{counts[status]} {status.lower()}" for status in Status if counts[status]]
    if skip_count := sum(len(result.skips) for result in results):
        totals.append(f"{skip_count} check{'s' * (skip_count > 1)} skipped")
    sections = [*_format_details(results, labels), _format_table(results, labels)]
    return escape_for_terminal("\n\n".join([*sections, ", ".join(totals)]))


def label_versions(versions: Iterable[str]) -> dict[str, str]:
    """Map each NumPy version to itself, or to its minor release if that is unambiguous."""
    releases = {version: Release.parse(version) for version in versions}
    counts = Counter(releases.values())
    return {
        version: str(release) if is_pinned(version) and counts[release] == 1 else version
        for version, release in releases.items()
    }


def escape_for_terminal(text: str) -> str:
    """Escape control and unencodable characters, and shorten paths in the current directory."""
    prefix = re.escape(os.path.join(Path.cwd(), ""))  # noqa: PTH118 (for the final separator)
    text = re.sub(rf"(?<!\S){prefix}", "", text) if Path.cwd().name else text
    text = _CONTROL_CHARACTER.sub(lambda match: ascii(match[0])[1:-1], text)
    encoding = sys.stdout.encoding or "utf-8"
    return text.encode(encoding, "backslashreplace").decode(encoding)


def _format_details(results: Sequence[Result], labels: dict[str, str]) -> list[str]:
    """Format each distinct message once, with all the versions that produced it."""
    labels_by_message: dict[tuple[str, str, str], list[str]] = {}
    for result in results:
        warnings = truncate_text(result.warnings)
        messages = {
            "has warnings": result.status != Status.FAILED_AS_EXPECTED and warnings,
            "has skipped checks": "\n".join(map(str, result.skips)),
            "failed": result.status == Status.FAILED and result.report,
        }
        for predicate, text in messages.items():
            if text:
                key = (result.example.name, predicate, text)
                labels_by_message.setdefault(key, []).append(labels[result.numpy_version])
    return [
        f"== {name} {predicate} on NumPy {_join_labels(message_labels)}\n{text}"
        for (name, predicate, text), message_labels in labels_by_message.items()
    ]


def _join_labels(labels: list[str]) -> str:
    if any(label.count(".") > 1 for label in labels):
        return ", ".join(labels)
    return format_releases(map(Release.parse, labels))


def _format_table(results: Sequence[Result], labels: dict[str, str]) -> str:
    cells = {(x.example.path, x.numpy_version): _CELLS[x.status] for x in results}
    paths = list(dict.fromkeys(path for path, _ in cells))
    name_counts = Counter(path.stem for path in paths)
    rows = [["example", *labels.values()]]
    for path in paths:
        name = path.stem if name_counts[path.stem] == 1 else escape_for_terminal(str(path))
        rows.append([name, *(cells[path, version] for version in labels)])
    widths = [max(len(row[0]) for row in rows) + 1, *(max(len(x), 5) for x in labels.values())]
    return "\n".join(" ".join(map(str.ljust, row, widths, strict=True)).rstrip() for row in rows)
