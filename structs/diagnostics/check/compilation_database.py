"""Reads a ``compile_commands.json``. Its commands are parsed and never run."""

import json
import os
import re
from collections.abc import Iterator
from pathlib import Path, PureWindowsPath

from structs.diagnostics.check.options import CompilerOptions, parse_options, split_compiler
from structs.errors import UsageError
from structs.paths import normalize_path
from structs.toolchain.options import expand_response_files, split_command_line
from structs.toolchain.sources import get_language

_WINDOWS_COMMAND = re.compile(r'"?[a-z]:\\|("[^"]*|\S*)\.exe\b|(clang-)?cl\s', re.IGNORECASE)


def parse_database(path: Path, content: bytes) -> Iterator[tuple[Path, CompilerOptions]]:
    """Yield the source file and the options of each entry in the database at ``path``."""
    try:
        entries = json.loads(content)
    except (ValueError, RecursionError) as error:
        raise UsageError(f"{path} is not valid JSON: {error}") from None
    if not isinstance(entries, list):
        raise UsageError(f"{path} is not a compilation database, which is a list of commands")
    for number, entry in enumerate(entries, 1):
        yield _parse_entry(entry, path.parent, f"{path}: entry {number}")


def _parse_entry(entry: object, root: Path, origin: str) -> tuple[Path, CompilerOptions]:
    match entry:
        case {"file": str(file), "directory": str(directory), "arguments": list(values)}:
            arguments = list(map(str, values))
            is_windows = _is_windows_entry(" ".join(arguments), directory + file)
        case {"file": str(file), "directory": str(directory), "command": str(command)}:
            is_windows = _is_windows_entry(command, directory + file)
            arguments = split_command_line(command, origin, is_windows)
        case _:
            raise UsageError(f"{origin} needs file, directory, and arguments or command")
    if "\0" in "".join([file, directory, *arguments]):
        raise UsageError(f"{origin} contains a null character")

    def convert_separators(name: str) -> str:
        return name.replace("\\", "/") if is_windows else name

    working_directory = root / convert_separators(directory)
    source = normalize_path(working_directory / convert_separators(file))
    arguments = [convert_separators(x) if x.startswith("@") else x for x in arguments]
    arguments = list(expand_response_files(arguments, working_directory, windows=is_windows))
    # The source may be spelled in another way than in `file`, or be attached to /Tc or /Tp.
    arguments = [part for x in arguments for part in _split_source_option(x)]
    names = [normalize_path(working_directory / convert_separators(x)) for x in arguments]
    program, arguments = split_compiler(
        [x for x, name in zip(arguments, names, strict=True) if not _is_same_file(name, source)]
    )
    compiler = PureWindowsPath(program[-1]).name.lower() if program else ""
    # A C++ driver compiles a `.c` file as C++.
    defaults = CompilerOptions(language="c++" if "++" in compiler and get_language(source) else "")
    is_msvc = compiler.removesuffix(".exe").endswith("cl")
    return source, parse_options(arguments, working_directory, defaults, is_msvc, is_windows)


def _is_windows_entry(command: str, paths: str) -> bool:
    return os.name == "nt" or "\\" in paths or _WINDOWS_COMMAND.match(command) is not None


def _split_source_option(argument: str) -> list[str]:
    match = re.fullmatch(r"[-/]T([cp])(.*\.\w+)?", argument)
    return [f"/T{match[1].upper()}", *filter(None, [match[2]])] if match else [argument]


def _is_same_file(path: Path, source: Path) -> bool:
    return path.name == source.name and path.resolve() == source.resolve()
