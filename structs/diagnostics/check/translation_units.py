"""Turns the paths on the command line into files to compile, each with its options."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from structs.diagnostics.check.options import CompilerOptions, parse_options, split_compiler
from structs.errors import UsageError
from structs.paths import normalize_path
from structs.toolchain.compilers import find_compiler
from structs.toolchain.options import get_user_flags
from structs.toolchain.sources import (
    HEADER_SUFFIXES,
    SOURCE_SUFFIXES,
    Language,
    find_sources,
    get_language,
)
lazy from structs.diagnostics.check.compilation_database import parse_database

MAX_FILE_BYTES = 64 * 2**20
_LANGUAGES: dict[str, Language] = {"c": "c", "c++": "c++"}


class TranslationUnit(NamedTuple):
    path: Path
    language: Language
    compiler: tuple[str, ...]
    options: CompilerOptions
    #: Whether a compilation database lists this file as a translation unit.
    is_in_database: bool


def collect_units(
    paths: Sequence[str], extra_flags: Sequence[str] = ()
) -> tuple[list[TranslationUnit], list[str]]:
    """Return the units in ``paths``, and a message for each file or option that is not checked."""
    units, unchecked = [], {}
    for path, database_options in _list_sources(paths):
        if not (unit := _create_unit(path, database_options, extra_flags)):
            unchecked[str(path)] = f"{path} was not checked, because it is not C or C++"
            continue
        _read_file(path)
        units.append(unit)
        for option in unit.options.unsupported:
            message = f"the unsupported compiler option {option!r} was not applied to {path}"
            unchecked.setdefault(option, message)
    return list(dict.fromkeys(units)), list(unchecked.values())


def _list_sources(paths: Sequence[str]) -> Iterator[tuple[Path, CompilerOptions | None]]:
    for argument in paths:
        path = normalize_path(argument)
        if not argument or not path.exists():
            raise UsageError(f"{argument!r} does not exist")
        if path.is_dir():
            yield from ((source, None) for source in find_sources(path))
        elif path.suffix.lower() == ".json":
            yield from parse_database(path, _read_file(path))
        else:
            yield path, None


def _create_unit(
    path: Path, database_options: CompilerOptions | None, extra_flags: Sequence[str]
) -> TranslationUnit | None:
    options = database_options or CompilerOptions()
    language = _get_unit_language(path, options)
    if language is None:
        return None
    compiler, compiler_flags = split_compiler(find_compiler(language))
    flags = [*compiler_flags, *get_user_flags(language), *extra_flags]
    options = parse_options(flags, Path.cwd(), options)
    # These flags may contain `-x` too.
    language = _get_unit_language(path, options)
    return language and TranslationUnit(path, language, compiler, options, bool(database_options))


def _get_unit_language(path: Path, options: CompilerOptions) -> Language | None:
    if options.language:
        return _LANGUAGES.get(options.language)
    return get_language(path, SOURCE_SUFFIXES | HEADER_SUFFIXES)


def _read_file(path: Path) -> bytes:
    if not path.is_file():
        raise UsageError(f"{path} is missing, or is not a regular file")
    if path.stat().st_size > MAX_FILE_BYTES:
        raise UsageError(f"{path} is larger than the limit of {MAX_FILE_BYTES >> 20} MiB")
    if b"\0" in (content := path.read_bytes()):
        raise UsageError(f"{path} is binary or UTF-16; save it as UTF-8")
    return content
