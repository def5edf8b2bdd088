"""Reads compiler options from environment variables, command lines and response files."""

import os
import re
import shlex
from collections.abc import Iterable, Iterator
from pathlib import Path

from structs.errors import UsageError
from structs.toolchain.sources import Language

#: The environment variables that change what a compiler reads or runs.
COMPILER_VARIABLES = (
    "CPATH",
    "C_INCLUDE_PATH",
    "CPLUS_INCLUDE_PATH",
    "LIBRARY_PATH",
    "LD_RUN_PATH",
    "COMPILER_PATH",
    "GCC_EXEC_PREFIX",
    "SDKROOT",
    "MACOSX_DEPLOYMENT_TARGET",
    "SOURCE_DATE_EPOCH",
)
_LITERAL_BACKSLASH = re.compile(r'\\(?!\\*")')


def split_command_line(text: str, origin: str, windows: bool = os.name == "nt") -> list[str]:
    """Split ``text`` into arguments. ``origin`` names its source in an error message.

    With ``windows``, backslashes are literal unless a double quote follows them.
    """
    lexer = shlex.shlex(_LITERAL_BACKSLASH.sub(r"\\\\", text) if windows else text, posix=True)
    lexer.whitespace_split, lexer.commenters = True, ""
    lexer.quotes = '"' if windows else "'\""
    try:
        return list(lexer)
    except ValueError as error:
        raise UsageError(f"{origin} cannot be split into arguments: {error}") from None


def expand_response_files(
    arguments: Iterable[str],
    directory: Path,
    parents: tuple[Path, ...] = (),
    windows: bool = os.name == "nt",
) -> Iterator[str]:
    """Replace each ``@file`` with its contents. A relative path starts at ``directory``."""
    for argument in arguments:
        if not argument.startswith("@"):
            yield argument
            continue
        path = (directory / argument[1:]).resolve()
        if path in parents:
            raise UsageError(f"the response file {path} includes itself")
        if not path.is_file():
            raise UsageError(f"the response file {path} does not exist")
        text = path.read_text(encoding="utf-8-sig", errors="surrogateescape")
        if "\0" in text:
            raise UsageError(f"the response file {path} is binary or UTF-16; save it as UTF-8")
        nested = split_command_line(text, str(path), windows)
        yield from expand_response_files(nested, directory, (*parents, path), windows)


def split_variable(name: str) -> list[str]:
    """Return the arguments in an environment variable such as ``CFLAGS``."""
    return list(expand_response_files(split_command_line(os.getenv(name, ""), name), Path()))


def get_user_flags(language: Language) -> list[str]:
    """Return ``CPPFLAGS``, followed by ``CFLAGS`` or ``CXXFLAGS``."""
    variable = "CFLAGS" if language == "c" else "CXXFLAGS"
    return [*split_variable("CPPFLAGS"), *split_variable(variable)]
