"""Defines the warnings that count as errors, and detects the pragmas that may suppress them.

These are constraint violations in C, which gcc 14 and C++ compilers reject.
"""

import re

from structs.toolchain.c_tokens import blank_comments
from structs.toolchain.compiler_diagnostics import Diagnostic

SERIOUS_WARNING_FLAGS = (
    "-Wimplicit-function-declaration",
    "-Wincompatible-pointer-types",
    "-Wint-conversion",
)
#: Matches the start of each warning option of gcc or clang that controls a serious warning.
SERIOUS_WARNING_GROUPS = (
    "all|most|everything|pedantic|non-gcc|conversion|implicit|incompatible|int-conversion|excess"
    "|system-headers|error"
)
_SERIOUS_WARNING = re.compile(
    r"-W(incompatible-(function-)?pointer-types|implicit-function-declaration|int-conversion)\]"
    r"|excess elements in|\[-fpermissive\]"
)
# A macro can build a pragma from parts, so this matches whatever is not visibly harmless.
# The second lookbehind excludes a macro parameter in glibc's `sys/cdefs.h`.
_SUPPRESSION = re.compile(
    r"diagnostic\b(?<!\wdiagnostic)(?<!\(expr, diagnostic)(?!\s+(push|pop|warning|error"
    rf'|ignored\s*\\?"-W(?!{SERIOUS_WARNING_GROUPS})[\w+=-]+\\?"))'
)


def is_serious_warning(diagnostic: Diagnostic) -> bool:
    """Return whether this is one of the warnings, even if the compiler made it an error."""
    return _SERIOUS_WARNING.search(diagnostic.message) is not None


def may_suppress_warnings(source: str) -> bool:
    """Return whether a diagnostic pragma in ``source`` can disable a serious warning."""
    source = source.replace("\\\n", "")
    return bool(_SUPPRESSION.search(source) and _SUPPRESSION.search(blank_comments(source)))
