"""The locations of the project's own files and of its cache."""

import os
from pathlib import Path

lazy from platformdirs import user_cache_path

_PACKAGE = Path(__file__).resolve().parent

#: A wheel carries ``conf.py``, ``docs`` and ``examples`` inside the package.
IN_CHECKOUT = not (_PACKAGE / "_bundled").is_dir()
ROOT = _PACKAGE.parent if IN_CHECKOUT else _PACKAGE / "_bundled"
DOCS = ROOT / "docs"
LOCALES = DOCS / "locales"
EXAMPLES = ROOT / "examples"


def get_cache_directory() -> Path:
    """Return the directory for environments and builds. ``NPSTRUCTS_CACHE`` overrides it."""
    if directory := os.environ.get("NPSTRUCTS_CACHE"):
        return Path(directory).absolute()
    return user_cache_path("npstructs")


def normalize_path(path: str | Path) -> Path:
    """Make ``path`` absolute and remove its ``..`` components, without resolving links."""
    return Path(os.path.normpath(Path(path).absolute()))
