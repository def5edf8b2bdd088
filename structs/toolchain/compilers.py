"""Selects and identifies the compiler: ``CC`` or ``CXX``, the system's, or the ziglang wheel's."""

import importlib.util
import shutil
import subprocess
from functools import cache
from pathlib import Path

from structs.errors import UsageError
from structs.toolchain.options import split_variable
from structs.toolchain.sources import Language

_VARIABLES = {"c": "CC", "c++": "CXX"}
_DEFAULT_NAMES = {"c": ("cc", "gcc", "clang"), "c++": ("c++", "g++", "clang++")}


def find_compiler(language: Language = "c") -> tuple[str, ...]:
    """Return the start of a command line that accepts gcc's options."""
    variable = _VARIABLES[language]
    if command := split_variable(variable):
        if not shutil.which(command[0]):
            raise UsageError(f"{variable} names {command[0]!r}, which is not an executable")
        return tuple(command)
    for name in _DEFAULT_NAMES[language]:
        if executable := shutil.which(name):
            return (executable,)
    return get_zig_compiler(language)


def get_zig_directory() -> Path:
    """Locate the ziglang wheel, which has clang and the C library headers of every platform."""
    spec = importlib.util.find_spec("ziglang")
    if spec is None or spec.origin is None:
        raise UsageError("the ziglang package is missing; install it with `pip install ziglang`")
    return Path(spec.origin).parent


def get_zig_compiler(language: Language = "c") -> tuple[str, ...]:
    """Return the ziglang wheel's clang, without its default debug information and UB traps."""
    driver = "cc" if language == "c" else "c++"
    return (str(get_zig_directory() / "zig"), driver, "-g0", "-fno-sanitize=undefined")


@cache
def query_compiler(compiler: tuple[str, ...], option: str) -> str:
    """Return what ``compiler`` prints for an informational ``option``, such as ``--version``."""
    process = subprocess.run(
        [*compiler, option], stdin=subprocess.DEVNULL, capture_output=True, errors="replace"
    )
    return process.stdout.strip()


def identify_compiler(compiler: tuple[str, ...]) -> str:
    """Return a string that changes when the compiler is replaced, even behind ccache."""
    executable = Path(shutil.which(compiler[0]) or compiler[0]).resolve()
    status = executable.stat()
    version = query_compiler(compiler, "--version")
    return f"{executable} {status.st_size} {status.st_mtime_ns} {version}"


def is_clang(compiler: tuple[str, ...]) -> bool:
    return "clang" in query_compiler(compiler, "--version")


def is_zig(compiler: tuple[str, ...]) -> bool:
    """Return whether this is ``zig cc``, which identifies as clang but lacks ``-fsyntax-only``."""
    return any(Path(argument).stem in ("zig", "ziglang", "python-zig") for argument in compiler)


def get_macro_tracking_flags(compiler: tuple[str, ...]) -> list[str]:
    """Return the flags that stop gcc from tracking macro expansions, which makes it faster."""
    return [] if is_clang(compiler) else ["-ftrack-macro-expansion=0"]
