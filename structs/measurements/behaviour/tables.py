"""The committed behaviour tables. A dtype's row is stored for each release that changed it."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from structs.model import Varying, pick
from structs.releases import RELEASES, Release

DATA_FILE = Path(__file__).with_name("tables.json")

#: The names of the flags that a dtype has, or of the slots that it leaves NULL.
type Row = tuple[str, ...]
#: One release's rows, by table (``flags`` or ``null_slots``) and dtype.
type Tables = dict[str, dict[str, Row]]


class DTypeGroup(NamedTuple):
    """Dtypes with equal rows in every release, and the releases that have each row."""

    dtypes: list[str]
    history: dict[Row, tuple[Release, ...]]


def _get_row(history: Varying[str | None], release: Release) -> str | None:
    return pick(history, release)


def get_recorded_tables(release: Release) -> Tables:
    stored: dict[str, dict[str, dict[str, str | None]]] = json.loads(DATA_FILE.read_bytes())
    return {
        table: {
            dtype: tuple(filter(None, row.split(", ")))
            for dtype, history in dtypes.items()
            if (row := _get_row(history, release)) is not None
        }
        for table, dtypes in stored.items()
    }


def encode_tables(measured: Mapping[Release, Tables]) -> str:
    """Return the content of `DATA_FILE`. ``null`` marks the releases that lack a dtype."""
    stored: dict[str, dict[str, dict[str, str | None]]] = {}
    for table in measured[max(measured)]:
        newest_first = sorted(measured, reverse=True)
        for dtype in dict.fromkeys(name for r in newest_first for name in measured[r][table]):
            history = stored.setdefault(table, {})[dtype] = {}
            for release in sorted(measured):
                row = measured[release][table].get(dtype)
                text = None if row is None else ", ".join(row)
                if not history or text != _get_row(history, release):
                    history[str(release)] = text
    return json.dumps(stored, indent=1) + "\n"


def group_dtypes(table: str) -> list[DTypeGroup]:
    histories: dict[str, dict[Row, tuple[Release, ...]]] = {}
    for release in reversed(RELEASES):
        for dtype, row in get_recorded_tables(release)[table].items():
            history = histories.setdefault(dtype, {})
            history[row] = (release, *history.get(row, ()))
    groups: dict[object, DTypeGroup] = {}
    for dtype, history in histories.items():
        groups.setdefault(tuple(history.items()), DTypeGroup([], history)).dtypes.append(dtype)
    return list(groups.values())
