"""Parses a release's headers for another target platform."""

import re
from pathlib import Path

from clang.cindex import Diagnostic, Index, TranslationUnit

from structs.errors import UsageError
from structs.measurements.layouts.platforms import PLATFORMS
from structs.toolchain.c_tokens import blank_comments, read_source
from structs.toolchain.compilers import get_zig_directory
from structs.toolchain.environments import Environment

SOURCE_NAME = "probes.c"
_STUBS = Path(__file__).with_name("stubs")

# These are replaced with empty files, and stubs/libc.h has the declarations that are needed.
_LIBC_HEADERS = """
    assert complex ctype errno inttypes io math pthread setjmp signal stdint stdio stdlib string
    time unistd wchar wctype sys/stat sys/types
"""
_ENDIAN_HEADER = (
    "#define __LITTLE_ENDIAN 1234\n#define __BIG_ENDIAN 4321\n#define __BYTE_ORDER __BYTE_ORDER__\n"
)
_OBJECT_LIKE_MACRO = re.compile(
    r"(?mi)^[ \t]*#[ \t]*define[ \t]+(_?(?:npy|py|ufunc)\w*)[ \t]+(\S.*)"
)
# After a brace or a semicolon, the parser's error recovery would skip the following probes.
_NOT_AN_EXPRESSION = re.compile(r'[{};"]|_API\b *[\[+]|Py_\w+_THREADS')


def parse_for_platform(environment: Environment, platform: str, source: str) -> TranslationUnit:
    """Parse ``source``. An error in a header raises, and the caller handles those in ``source``."""
    numpy_config = environment.numpy_include / "numpy" / "_numpyconfig.h"
    replacements = {
        **{_STUBS / f"{name}.h": b"\n" for name in _LIBC_HEADERS.split()},
        _STUBS / "endian.h": _ENDIAN_HEADER.encode(),
        environment.python_include / "pyconfig.h": (_STUBS / "pyconfig.h").read_bytes(),
        numpy_config: numpy_config.read_bytes() + (_STUBS / "_numpyconfig.h").read_bytes(),
    }
    unit = Index.create().parse(
        SOURCE_NAME,
        args=[
            f"--target={PLATFORMS[platform]}",
            *("-nostdinc", "-ffreestanding", "-w", "-ferror-limit=0", "-fno-spell-checking"),
            *environment.include_flags,
            *("-isystem", str(_STUBS), "-isystem", str(get_zig_directory() / "lib" / "include")),
        ],
        unsaved_files=[
            (SOURCE_NAME, f"#include <libc.h>\n{source}"),
            *((str(path), content) for path, content in replacements.items()),
        ],
        options=TranslationUnit.PARSE_SKIP_FUNCTION_BODIES,
    )
    for error in unit.diagnostics:
        if error.severity == Diagnostic.Fatal or str(error.location.file) != SOURCE_NAME:
            version = environment.numpy_version
            raise UsageError(f"cannot parse NumPy {version}'s headers for {platform}: {error}")
    return unit


def list_macro_candidates(environment: Environment) -> list[str]:
    """Return the macros that may be integers or types on some platform, for the parser to test."""
    names: set[str] = set()
    for header in (environment.numpy_include / "numpy").glob("*.h"):
        source = blank_comments(read_source(header)).replace("\\\n", " ")
        definitions = _OBJECT_LIKE_MACRO.findall(source)
        names.update(name for name, body in definitions if not _NOT_AN_EXPRESSION.search(body))
    return sorted(names)
