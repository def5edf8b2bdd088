"""Tests the pitfalls that the entries of API table functions describe.

Each section of api_table_doctests/functions.txt is a doctest, and its heading, `== NAME`, is the
function whose prose it tests. It runs on every release, which it can read from `release`.
"""

import re
from pathlib import Path

from structs import catalog
from structs.model import Function, pick

DIRECTORY = Path(__file__).parent / "api_table_doctests"
_, *PARTS = re.split(r"(?m)^== (\w+)$", (DIRECTORY / "functions.txt").read_text(encoding="utf-8"))
NAMES, DOCTESTS = PARTS[::2], PARTS[1::2]


def test_the_doctests_pass(probe_runner):
    release = probe_runner.environment.release
    functions = (entry for entry in catalog.entries() if isinstance(entry, Function))
    api_indices = {function.name: pick(function.api_index, release) for function in functions}
    assert set(NAMES) <= set(api_indices)
    prelude = f"release = {tuple(release)}\nAPI_INDICES = {api_indices}\n"
    prelude += (DIRECTORY / "prelude.py").read_text(encoding="utf-8")
    reports = zip(NAMES, probe_runner.run_doctests(DOCTESTS, prelude), strict=True)
    assert not "".join(f"{name}\n{report}" for name, report in reports if report)
