"""The file and line that define each entry, in NumPy's repository at the newest release's tag."""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

DATA_FILE = Path(__file__).with_suffix(".json")


class Location(NamedTuple):
    #: The file's path, relative to the root of the repository.
    path: str
    line: int


class SourceLocations(NamedTuple):
    #: The exact version of NumPy that the locations apply to.
    version: str
    by_name: dict[str, Location]


@cache
def load_locations() -> SourceLocations:
    data = json.loads(DATA_FILE.read_bytes())
    by_name = {
        name: Location(path, line)
        for path, lines in data["files"].items()
        for name, line in lines.items()
    }
    return SourceLocations(data["version"], by_name)


def encode_locations(locations: SourceLocations) -> str:
    """Return the content of `DATA_FILE`, which has one line for each source file."""
    files: dict[str, dict[str, int]] = {}
    for (path, line), name in sorted((value, key) for key, value in locations.by_name.items()):
        files.setdefault(path, {})[name] = line
    text = json.dumps({"version": locations.version, "files": files}, separators=(",", ":"))
    return text.replace("},", "},\n") + "\n"


def get_source_url(name: str) -> str | None:
    """Return the URL of the definition of the entry `name`, if the newest release has one."""
    version, by_name = load_locations()
    if name not in by_name:
        return None
    path, line = by_name[name]
    return f"https://github.com/numpy/numpy/blob/v{version}/{path}#L{line}"
