"""The recorded results of the shipped examples, which are committed for the site."""

import json
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

from structs.releases import Release, is_pinned
from structs.runner.example import Example, load_shipped_examples
from structs.runner.outcomes import Result, Status

RESULTS_PATH = Path(__file__).with_name("results.json")

#: The status of each example on each release.
type ResultTable = dict[str, dict[Release, str]]


@cache
def load_recorded_results() -> ResultTable:
    return read_results(RESULTS_PATH, load_shipped_examples())


def read_results(path: Path, examples: Mapping[str, Example]) -> ResultTable:
    """Read the results of ``examples``. One that was edited since it was recorded has none."""
    entries = json.loads(path.read_bytes())
    table: ResultTable = {}
    for name, example in examples.items():
        entry = entries.get(name, {})
        outcomes = entry["outcomes"] if entry.get("digest") == example.compute_digest() else {}
        pairs = (
            (Release.parse(x), status) for status in outcomes for x in outcomes[status].split()
        )
        table[name] = dict(sorted(pairs))
    return table


def find_unrecorded_results(table: ResultTable, results: Iterable[Result]) -> list[Result]:
    """Return the results that ``table`` lacks or contradicts, except for failures."""
    return [
        result
        for result in results
        if is_pinned(result.numpy_version)
        and result.status != Status.FAILED
        and table[result.example.name].get(result.release) != result.status
    ]


def record_results(path: Path, examples: Mapping[str, Example], results: Iterable[Result]) -> None:
    """Merge ``results``, which are of pinned versions, into ``path``. A failure deletes one."""
    table = read_results(path, examples)
    for result in results:
        table[result.example.name].pop(result.release, None)
        if result.status != Status.FAILED:
            table[result.example.name][result.release] = result.status
    entries = {}
    for name, statuses in sorted(table.items()):
        outcomes = {
            status: " ".join(str(x) for x in sorted(statuses) if statuses[x] == status)
            for status in sorted(set(statuses.values()))
        }
        entries[name] = {"digest": examples[name].compute_digest(), "outcomes": outcomes}
    path.write_text(json.dumps(entries, indent=1) + "\n", encoding="utf-8")
