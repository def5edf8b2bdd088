"""Tests the statements about run-time behaviour in the catalog's prose.

Each section of doctests/*.txt is a doctest. Its heading, `== NAME...`, lists the catalog names
whose prose it tests. It runs on the releases that have all those names.
"""

import re
from pathlib import Path
from typing import NamedTuple

import pytest

from structs import catalog, export, formatting
from structs.measurements import layouts
from structs.releases import RELEASES, Release

DIRECTORY = Path(__file__).parent / "doctests"


class Doctest(NamedTuple):
    names: list[str]
    releases: set[Release]
    source: str


def read_doctests(path):
    _, *parts = re.split(r"(?m)^==(.*)$", path.read_text(encoding="utf-8"))
    for heading, source in zip(parts[::2], parts[1::2], strict=True):
        items = [catalog.items()[name] for name in heading.split()]
        releases = (formatting.list_releases(item.listings, item.entry) for item in items)
        yield Doctest(heading.split(), set(RELEASES).intersection(*releases), source)


DOCTESTS = [each for path in sorted(DIRECTORY.glob("*.txt")) for each in read_doctests(path)]


def test_the_doctests_pass(probe_runner):
    release = probe_runner.environment.release
    doctests = [each for each in DOCTESTS if release in each.releases]
    assert doctests
    prelude = export.render("ctypes", release, layouts.DEFAULT_PLATFORM)
    prelude += f"\nrelease = {tuple(release)}\n{(DIRECTORY / 'prelude.py').read_text()}"
    reports = probe_runner.run_doctests([each.source for each in doctests], prelude)
    failures = [
        f"{x.names}\n{report}" for x, report in zip(doctests, reports, strict=True) if report
    ]
    if failures:
        pytest.fail("\n".join(failures), pytrace=False)


def test_every_doctest_applies_to_a_release():
    assert [each.names for each in DOCTESTS if not each.releases] == []
