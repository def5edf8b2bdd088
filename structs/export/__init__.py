"""Export the declarations of one release on one platform to other languages and tools."""

import importlib
from pathlib import Path

from structs.errors import UsageError
from structs.measurements.layouts import DEFAULT_PLATFORM
from structs.releases import NEWEST, Release
lazy from structs.export.declarations import collect_declarations

#: The file suffix of each format. The module ``FORMAT_writer`` renders it.
FORMATS = {"json": ".json", "ctypes": ".py", "cffi": ".h", "rust": ".rs"}

#: The JSON Schema of the ``json`` format.
SCHEMA = Path(__file__).with_name("schema.json")


def render(format: str, release: Release = NEWEST, platform: str = DEFAULT_PLATFORM) -> str:
    """Return the declarations of `release` on `platform` in `format`, a key of ``FORMATS``."""
    if format not in FORMATS:
        raise UsageError(f"format must be one of {', '.join(FORMATS)}, got {format!r}")
    writer = importlib.import_module(f"{__name__}.{format}_writer")
    text: str = writer.render_declarations(collect_declarations(release, platform))
    return text
