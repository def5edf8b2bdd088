"""Splits the output of gcc, clang or MSVC into diagnostics."""

import re
from typing import NamedTuple

# Colours, and the links that gcc puts around an option's name. CI shows the escape as a glyph.
_ANSI_CODE = re.compile(r"[\x1b␛](?:\[[0-?]{0,40}[@-~]|\]8;[^\x07\x1b\n]{0,400}(?:\x07|\x1b\\))")
_FIRST_LINE = re.compile(
    r"(?P<file>\S.{0,1000}?)"
    r"(?::(?P<line>\d{1,9})(?::(?P<column>\d{1,9}))?"
    r"|\((?P<msvc_line>\d{1,9})(?:,(?P<msvc_column>\d{1,9}))?\) ?)"
    r": (?:fatal )?(?P<severity>error|warning|note)(?::? |:$)(?P<message>.*)"
)
#: The messages with which clang and gcc stop at an ``#include``.
MISSING_HEADER = re.compile(r"'([^'\n]+)' file not found|(\S+): No such file or directory")


class Diagnostic(NamedTuple):
    file: str
    line: int
    #: ``error``, ``warning`` or ``note``.
    severity: str
    message: str
    #: The notes after it. For an error inside a macro, one has the location of the macro call.
    notes: tuple[Diagnostic, ...]
    #: The compiler's complete output for it, with its notes and the quoted source.
    text: str
    column: int = 1


def strip_ansi_codes(text: str) -> str:
    return _ANSI_CODE.sub("", text)


def parse_diagnostics(log: str) -> list[Diagnostic]:
    """Return the errors and warnings that have a location, in order."""
    groups: list[tuple[list[Diagnostic], list[str]]] = []
    for text in strip_ansi_codes(log).splitlines():
        if match := _FIRST_LINE.match(text.strip()):
            file, severity, message = match.group("file", "severity", "message")
            line = int(match["line"] or match["msvc_line"])
            column = int(match["column"] or match["msvc_column"] or 1)
            if severity != "note":
                groups.append(([], []))
            if groups:
                groups[-1][0].append(Diagnostic(file, line, severity, message, (), text, column))
        if groups:
            groups[-1][1].append(text)
    return [
        first._replace(notes=tuple(notes), text="\n".join(lines))
        for (first, *notes), lines in groups
    ]
