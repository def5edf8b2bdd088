"""Recognizes C and C++ files by suffix, and finds them in directory trees."""

from collections.abc import Iterator
from pathlib import Path
from typing import Literal

from structs.errors import UsageError

type Language = Literal["c", "c++"]

SOURCE_SUFFIXES: dict[str, Language] = {
    ".c": "c",
    ".cpp": "c++",
    ".cc": "c++",
    ".cxx": "c++",
    ".c++": "c++",
    ".C": "c++",
}
HEADER_SUFFIXES: dict[str, Language] = {".h": "c", ".hpp": "c++", ".hh": "c++", ".hxx": "c++"}

# A virtual environment or a Meson build directory contains C files that are not the user's.
_FOREIGN_DIRECTORY_MARKERS = ("pyvenv.cfg", "meson-info")


def get_language(path: Path, suffixes: dict[str, Language] = SOURCE_SUFFIXES) -> Language | None:
    """Return the language of ``path``, or ``None`` if its suffix is not in ``suffixes``."""
    return suffixes.get(path.suffix) or suffixes.get(path.suffix.lower())


def list_directory(directory: Path) -> list[Path]:
    """List ``directory`` in sorted order, without its hidden entries."""
    try:
        return sorted(path for path in directory.iterdir() if not path.name.startswith("."))
    except OSError as error:
        raise UsageError(f"cannot read the directory {directory}: {error.strerror}") from None


def find_sources(root: Path) -> Iterator[Path]:
    """Yield the source files below ``root``, following symbolic links to each directory once."""
    visited: set[Path] = set()
    pending = [root]
    while pending:
        directory = pending.pop()
        if (resolved := directory.resolve()) in visited:
            continue
        visited.add(resolved)
        paths = list_directory(directory)
        if directory == root or not any(x.name in _FOREIGN_DIRECTORY_MARKERS for x in paths):
            subdirectories = [path for path in paths if path.is_dir()]
            yield from (path for path in paths if get_language(path) and not path.is_dir())
            pending += reversed(subdirectories)
