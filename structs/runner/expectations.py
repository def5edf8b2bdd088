"""Parses the ``Requires NumPy`` and ``Fails on NumPy`` directives of an example."""

import re
from dataclasses import dataclass

lazy from packaging.specifiers import InvalidSpecifier, SpecifierSet

from structs.releases import Release

# `dataclass` evaluates annotations, but not this alias, so `packaging` is imported only if used.
type ReleaseRange = SpecifierSet

FAILURE_KINDS = ("compile error", "import error", "crash", "wrong output", "leak")

_REQUIRES = re.compile(r"requires\s+numpy\s*(?::|(?=[<>=!~]))(.*)", re.IGNORECASE)
_FAILS = re.compile(r"fails\s+on\s+numpy\s*((?:[<>=!~0-9][^:]*)?):([^:]*):?(.*)", re.IGNORECASE)


@dataclass(frozen=True)
class ExpectedFailure:
    """One ``Fails on NumPy`` directive."""

    releases: ReleaseRange
    kind: str
    #: A substring of the finding's detail.
    text: str = ""

    def applies_to(self, release: Release) -> bool:
        return str(release) in self.releases

    def __str__(self) -> str:
        return f"{self.kind}: {self.text}" if self.text else self.kind


def parse_directive(line: str) -> ReleaseRange | ExpectedFailure | None:
    """Return a requirement, an expected failure, or ``None`` for prose. Raise `ValueError`."""
    if match := _REQUIRES.fullmatch(line.strip()):
        return _parse_releases(match[1])
    if match := _FAILS.fullmatch(line.strip()):
        kind = " ".join(match[2].lower().split())
        if kind not in FAILURE_KINDS:
            choices = ", ".join(FAILURE_KINDS)
            raise ValueError(f"{kind!r} is not a kind of failure; choose from {choices}")
        return ExpectedFailure(_parse_releases(match[1]), kind, match[3].strip())
    return None


def _parse_releases(text: str) -> ReleaseRange:
    message = f"{text.strip()!r} is not a range of minor releases; write one like >=2.0, <2.3"
    try:
        releases = SpecifierSet(text)
    except InvalidSpecifier:
        raise ValueError(message) from None
    # ">=2.0.1" would silently exclude all of 2.0.
    if not all(re.fullmatch(r"\d+(\.\d+)?(\.0|\.\*)?", part.version) for part in releases):
        raise ValueError(message)
    return releases
