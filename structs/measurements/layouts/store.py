"""The data files of the layouts. A row has a release range, a list of platforms and a value."""

import json
from collections import defaultdict
from collections.abc import Mapping
from functools import cache
from itertools import product
from pathlib import Path
from typing import Any

from structs.errors import UsageError
from structs.measurements.layouts.platforms import PLATFORMS, require_platform
from structs.releases import PINS, RELEASES, Release, group_release_ranges

DATA_DIRECTORY = Path(__file__).with_name("data")

#: ``older_target`` has the structs that only a build with the default target declares.
#: ``next_python`` has those whose layout differs with the next release's CPython.
TABLE_NAMES = ("structs", "typedefs", "constants", "older_target", "next_python")

#: The structs of CPython and of C that NumPy's declarations refer to.
FOREIGN = (
    "FILE",
    "PyBytesObject",
    "PyHeapTypeObject",
    "PyObject",
    "PyTypeObject",
    "PyType_Slot",
    "PyUnicodeObject",
    "PyVarObject",
    "Py_buffer",
)

#: The values of one table by name, for one release on one platform.
type Values = dict[str, Any]
type Tables = dict[str, Values]


def write_tables(measured: Mapping[tuple[Release, str], Tables]) -> None:
    """Replace the values of each release and platform in ``measured``, and keep the others."""
    merged = {key: measured.get(key) or get_tables(*key) for key in product(RELEASES, PLATFORMS)}
    for table in TABLE_NAMES:
        text = encode_table({key: tables[table] for key, tables in merged.items()})
        (DATA_DIRECTORY / f"{table}.json").write_bytes(text.encode())
    load_table.cache_clear()


def encode_table(measured: Mapping[tuple[Release, str], Values]) -> str:
    """Return the content of a table's file."""
    variants_by_name: dict[str, dict[str, dict[str, list[Release]]]] = defaultdict(dict)
    for (release, platform), values in sorted(measured.items()):
        for name, value in values.items():
            encoded = json.dumps(value, separators=(",", ":"))
            releases_by_platform = variants_by_name[name].setdefault(encoded, defaultdict(list))
            releases_by_platform[platform].append(release)
    blocks = []
    for name, variants in sorted(variants_by_name.items()):
        rows = []
        for encoded, releases_by_platform in variants.items():
            platforms_by_range = defaultdict(list)
            for platform in PLATFORMS:
                for release_range in group_release_ranges(releases_by_platform[platform]):
                    platforms_by_range[release_range].append(platform)
            for (first, last), platforms in platforms_by_range.items():
                platform_list = "all" if len(platforms) == len(PLATFORMS) else " ".join(platforms)
                rows.append(f'["{first}","{last}","{platform_list}",{encoded}]')
        indent = "\n  " if len(rows) > 1 else ""
        blocks.append(f"{json.dumps(name)}:[{indent}{f',{indent}'.join(rows)}]")
    return "{\n" + ",\n".join(blocks) + "\n}\n"


@cache
def load_table(table: str) -> dict[str, list[Any]]:
    """Return a table's rows by name."""
    rows: dict[str, list[Any]] = json.loads((DATA_DIRECTORY / f"{table}.json").read_bytes())
    return rows


def find_value(table: str, name: str, release: Release, platform: str) -> Any:
    """Return the value of ``name``, or ``None`` if ``release`` lacks it on ``platform``."""
    require_platform(platform)
    if release not in PINS:
        raise UsageError(f"NumPy {release} is not a known release, so it has no measured layouts")
    for first, last, platform_list, value in load_table(table).get(name, ()):
        has_platform = platform_list == "all" or platform in platform_list.split()
        if has_platform and Release.parse(first) <= release <= Release.parse(last):
            return value
    return None


def get_values(table: str, release: Release, platform: str) -> Values:
    values = ((name, find_value(table, name, release, platform)) for name in load_table(table))
    return {name: value for name, value in values if value is not None}


def get_tables(release: Release, platform: str) -> Tables:
    return {table: get_values(table, release, platform) for table in TABLE_NAMES}
