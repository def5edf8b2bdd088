"""Splits a source file into its leading directives, which can be precompiled, and its body.

A header that is precompiled from a file's own directives, in their order, has exactly their
effect. One header shared by all files would hide a missing include or a late ``#define``.
"""

import re
from pathlib import Path
from typing import NamedTuple

from structs.toolchain.c_tokens import blank_comments, read_source
from structs.toolchain.includes import find_includes

_DIRECTIVE = re.compile(r"\s*#[ \t]*(\w+)((?:\\\n|[^\n])*)\n")
_HEADER = re.compile(r'<([^>]+)>|"(Python\.h|numpy/[^"]+)"')
_HEADERS_THAT_START_WITH_PYTHON = ("numpy/arrayobject.h", "numpy/ndarrayobject.h")
# Little is left to parse after one of these, and a shorter preamble is shared by more files.
_LARGE_HEADERS = (*_HEADERS_THAT_START_WITH_PYTHON, "numpy/ndarraytypes.h")
_LOCATION_DEPENDENT = re.compile(r"__(LINE|FILE|FILE_NAME|COUNTER)__|__has_include")
# A `#line` directive does not correct these.
_MAIN_FILE_DEPENDENT = re.compile(r"__(BASE_FILE|TIMESTAMP)__|GCC\s+dependency")


class SplitSource(NamedTuple):
    #: The directives up to Python's and NumPy's headers.
    preamble: str
    #: The remaining text. From any directory, it compiles as the original file and lines.
    body: str


def split_source(path: Path, with_numpy: bool = True) -> SplitSource | None:
    """Split the file at the absolute ``path``, or return ``None`` if it has no usable preamble.

    Without ``with_numpy`` the preamble ends before NumPy's headers, and so fits every release.
    """
    source = read_source(path)
    preamble, end = _find_preamble(blank_comments(source), path.parent, with_numpy)
    if not preamble or _MAIN_FILE_DEPENDENT.search(source) or re.search(r'["\n]', str(path)):
        return None
    location = str(path).replace("\\", "\\\\")
    parts = [f'#line 1 "{location}"\n', "\n" * source.count("\n", 0, end)]
    for name, form, offset in find_includes(source):
        if form == "macro":
            return None
        # The body is compiled in another directory. `-iquote` would affect nested headers too.
        if form == "quoted" and offset >= end and (path.parent / name).is_file():
            parts += [source[end:offset], (path.parent / name).as_posix()]
            end = offset + len(name)
    return SplitSource(preamble, "".join(parts) + source[end:])


def _find_preamble(code: str, directory: Path, with_numpy: bool) -> tuple[str, int]:
    """Return the preamble of ``code`` and the offset of its end."""
    directives, preamble = "", ""
    offset = depth = end = 0
    while match := _DIRECTIVE.match(code, offset):
        keyword, operand, header = match[1], match[2].strip(), ""
        if keyword == "include":
            included = _HEADER.fullmatch(operand)
            if not included or (included[2] and (directory / included[2]).exists()):
                break
            header = included[1] or included[2]
            if not with_numpy and header.startswith("numpy/"):
                if depth == 0 and not preamble and header in _HEADERS_THAT_START_WITH_PYTHON:
                    return f"{directives}#include <Python.h>\n", offset
                break
        elif keyword in ("if", "ifdef", "ifndef", "endif"):
            depth += -1 if keyword == "endif" else 1
        elif keyword not in ("define", "undef", "else", "elif"):
            break
        if _LOCATION_DEPENDENT.search(operand):
            break
        directives += f"#{keyword} {operand}\n"
        offset = match.end()
        if depth == 0 and (header == "Python.h" or header.startswith("numpy/")):
            preamble, end = directives, offset
            if header in _LARGE_HEADERS:
                break
    return preamble, end
