"""Groups C and C++ files into extension modules."""

import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from structs.errors import UsageError
from structs.paths import normalize_path
from structs.toolchain.c_tokens import blank_comments, read_source
from structs.toolchain.includes import find_includes
from structs.toolchain.sources import (
    HEADER_SUFFIXES,
    SOURCE_SUFFIXES,
    find_sources,
    get_language,
    list_directory,
)

MAX_SOURCE_BYTES = 32 * 2**20


def expand_paths(arguments: Iterable[str | Path]) -> Iterator[Path]:
    """Yield the files in ``arguments``, and the sources and adjacent headers in its directories."""
    for argument in arguments:
        if not argument:  # an unset shell variable must not select the current directory
            raise UsageError("a path is empty")
        path = normalize_path(argument)
        if path.is_dir():
            sources = list(find_sources(path))
            yield from sources + _list_adjacent_headers(sources)
        elif not path.exists():
            raise UsageError(f"{argument}: no such file or directory")
        elif get_language(path):
            yield path
        else:
            raise UsageError(f"{argument}: the suffix must be one of {' '.join(SOURCE_SUFFIXES)}")


def read_module_file(path: Path) -> str:
    """Return the text of ``path``. Raise `ValueError` with the cause if it is not readable."""
    try:
        if not path.is_file() or path.stat().st_size > MAX_SOURCE_BYTES:
            raise ValueError(f"not a regular file of at most {MAX_SOURCE_BYTES >> 20} MiB")
        return read_source(path)
    except OSError as error:
        raise ValueError(f"cannot be read: {error.strerror}") from None


def find_main_file(source: Path) -> Path:
    """Return the main file of the module that ``source`` belongs to."""
    main_file = next(filter(None, map(_find_directory_module, source.parents)), source)
    if main_file == source:
        return source
    # A file in `NAME/` may define another module, unless NAME.c initializes it as a submodule.
    name = re.escape(source.stem)
    entry_point = re.compile(rf"\b((PyInit|PyModExport)_|\w*(MODULE|INIT)\w*\(\s*){name}\b")
    is_separate = entry_point.search(_read_code(source)) and not entry_point.search(
        _read_code(main_file)
    )
    return source if is_separate else main_file


def list_module_files(main_file: Path) -> tuple[Path, ...]:
    """List ``main_file``, then the module's other sources and its local headers."""
    paths = [main_file]
    if main_file.stem in _list_directory_names(main_file.parent):
        sources = [x for x in find_sources(main_file.parent) if find_main_file(x) == main_file]
        paths += sorted({*sources, *_list_adjacent_headers([main_file])} - {main_file})
    for path in paths:  # includes the headers that are appended
        for include in find_includes(_read_code(path)):
            header = normalize_path(path.parent / include.name)
            if header not in paths and not get_language(header) and os.path.isfile(header):  # noqa: PTH113
                paths.append(header)
    return tuple(paths)


def _list_directory_names(directory: Path) -> list[str]:
    """List the name of ``directory``, and that of its target if it is a symbolic link."""
    return [directory.name, *([directory.resolve().name] if directory.is_symlink() else [])]


def _find_directory_module(directory: Path) -> Path | None:
    # This runs for every ancestor of every source, and pathlib would be several times slower.
    names = _list_directory_names(directory)
    candidates = (f"{directory}/{name}{suffix}" for name in names for suffix in SOURCE_SUFFIXES)
    return next(map(Path, filter(os.path.isfile, candidates)), None)


def _list_adjacent_headers(sources: Iterable[Path]) -> list[Path]:
    directories = dict.fromkeys(source.parent for source in sources)
    paths = (path for directory in directories for path in list_directory(directory))
    return [path for path in paths if get_language(path, HEADER_SUFFIXES) and path.is_file()]


def _read_code(path: Path) -> str:
    try:
        return blank_comments(read_module_file(path))
    except ValueError:
        return ""  # `load_example` reports the error
