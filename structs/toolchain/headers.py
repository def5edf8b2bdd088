"""Parses NumPy's headers with libclang."""

import os
import platform
import sysconfig
from collections.abc import Sequence
from functools import cache

from clang.cindex import Diagnostic, Index, TranslationUnit

from structs.errors import UsageError
from structs.toolchain.c_tokens import read_source, split_tokens
from structs.toolchain.compilers import get_zig_directory
from structs.toolchain.environments import Environment

MAIN_HEADERS = (
    "numpy/arrayobject.h",
    "numpy/ufuncobject.h",
    "numpy/arrayscalars.h",
    "numpy/npy_math.h",
)
#: With the headers of the static libraries. ``distributions.h`` also defines ``MIN`` and ``MAX``.
PUBLIC_HEADERS = (*MAIN_HEADERS, "numpy/halffloat.h", "numpy/random/distributions.h")


def format_preamble(
    target: str = "NPY_API_VERSION",
    includes: Sequence[str] = MAIN_HEADERS,
    deprecated_api: bool = False,
) -> str:
    """Return C that includes ``Python.h`` and ``includes``. An empty ``target`` is not defined."""
    lines = [] if deprecated_api else ["#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION"]
    lines += [f"#define NPY_TARGET_VERSION {target}"] if target else []
    lines += [f"#include <{header}>" for header in ("Python.h", *includes)]
    return "\n".join(lines) + "\n"


def parse_headers(environment: Environment, source: str | None = None) -> TranslationUnit:
    """Parse ``source``, by default the preamble, with its macros. Any error raises."""
    unit = Index.create().parse(
        "headers.c",
        args=[*_get_host_flags(), *environment.include_flags],
        unsaved_files=[("headers.c", source or format_preamble())],
        options=TranslationUnit.PARSE_DETAILED_PROCESSING_RECORD
        | TranslationUnit.PARSE_SKIP_FUNCTION_BODIES,
    )
    for error in unit.diagnostics:
        if error.severity >= Diagnostic.Error:
            raise UsageError(f"cannot parse NumPy {environment.numpy_version}'s headers: {error}")
    return unit


def get_header_name(environment: Environment, path: str) -> str | None:
    """Return ``path`` relative to ``include/numpy``, or ``None`` if it is not NumPy's header."""
    directory = f"{environment.numpy_include.as_posix()}/numpy/"
    path = path.replace(os.sep, "/")
    return path.removeprefix(directory) if path.startswith(directory) else None


@cache
def list_identifiers(environment: Environment, header: str) -> frozenset[str]:
    """Return the identifiers in one of NumPy's headers, in every conditional branch."""
    path = environment.numpy_include / "numpy" / header
    tokens = split_tokens(read_source(path)) if path.is_file() else []
    return frozenset(filter(str.isidentifier, tokens))


@cache
def _get_host_flags() -> tuple[str, ...]:
    """Return the flags that select the ziglang wheel's C library headers for this machine."""
    root = get_zig_directory() / "lib" / "libc" / "include"
    machine = platform.machine().lower()
    family = "aarch64" if machine in ("arm64", "aarch64") else "x86"
    directories = {
        "Linux": [f"{family}-linux-gnu", "generic-glibc", f"{family}-linux-any", "any-linux-any"],
        "Darwin": ["any-darwin-any"],
        "Windows": ["any-windows-any"],
    }.get(platform.system(), [])
    flags = [flag for directory in directories for flag in ("-isystem", str(root / directory))]
    # The libclang wheel has no stddef.h of its own.
    flags += ["-isystem", str(get_zig_directory() / "lib" / "include")]
    if multiarch := sysconfig.get_config_var("MULTIARCH"):
        # Debian keeps pyconfig.h below /usr/include.
        flags += ["-idirafter", "/usr/include", "-idirafter", f"/usr/include/{multiarch}"]
    return (*flags, "-D__GLIBC_MINOR__=28")
