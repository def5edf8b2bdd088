"""Checks that ``Python.h`` and the ``#include`` lines of each entry suffice to use it."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from structs.catalog.includes import get_includes
from structs.model import Constant, Entry, Enum, Function, Struct, TypeObject, pick
from structs.releases import OLDEST_TARGET, Release
from structs.toolchain.headers import format_preamble, get_header_name, parse_headers
from structs.verify.assertions import format_call, format_declaration_test
from structs.verify.compiler import Assertion, AssertionCompiler
from structs.verify.declarations import is_conditional
from structs.verify.problem import Problem

#: The removed names that NumPy defined only for some platforms or compilers.
_CONDITIONAL_NAME = re.compile(
    r"PyArray_(FLOAT(80|96|128)|COMPLEX(160|192|256))|NPY_(HAVE_|USE_C99_|GCC_TARGET_|SIG\w*JMP)\w*"
)
_IMPORT_MACROS = {
    "__multiarray_api.h": "import_array",
    "_public_dtype_api_table.h": "import_array",
    "__ufunc_api.h": "import_umath",
}


def check_includes(entries: Iterable[Entry], compiler: AssertionCompiler) -> Iterator[Problem]:
    """Compile one translation unit for each list of includes, with and without a target."""
    release = compiler.environment.release
    groups = defaultdict(list)
    for entry in entries:
        if entry.exists(release):
            target = "NPY_API_VERSION" if pick(entry.target, release) else ""
            groups[get_includes(entry, release), target].append(entry)
    for (includes, target), group in groups.items():
        preamble = format_preamble(target, includes, deprecated_api=True)
        message = f"is not usable after including {', '.join(('Python.h', *includes))}"
        uses = {entry: _format_use(entry, release) for entry in group}
        assertions = [Assertion(entry.name, message, code) for entry, code in uses.items() if code]
        for assertion in compiler.find_failed_assertions(assertions, preamble):
            yield Problem(assertion.name, message)
        if undeclared := [entry for entry, code in uses.items() if not code]:
            # libclang frees the inclusions with the unit, so a variable must keep it alive.
            unit = parse_headers(compiler.environment, preamble)
            headers = {
                get_header_name(compiler.environment, x.include.name) for x in unit.get_includes()
            }
            for entry in undeclared:
                if pick(entry.header, release) not in headers:
                    yield Problem(entry.name, message)


def _format_use(entry: Entry, release: Release) -> str | None:
    """Return C that uses ``entry``, or ``None`` if it suffices that its header is included."""
    if is_conditional(entry) or _CONDITIONAL_NAME.fullmatch(entry.name):
        return None
    if isinstance(entry, Function):
        code = format_call(entry, release)
    elif isinstance(entry, Constant | TypeObject):
        code = f"HOLDS(sizeof({entry.name}))"
    elif isinstance(entry, Struct):
        code = f"HOLDS(sizeof({entry.c_name(release)}{'' if entry.at(release) else ' *'}))"
    elif isinstance(entry, Enum):
        enumerators = entry.at(release, release if entry.target else OLDEST_TARGET)
        code = f"HOLDS(sizeof({' + '.join(each.name for each in enumerators)}))"
    else:
        code = format_declaration_test(entry.name)
    if import_macro := _IMPORT_MACROS.get(pick(entry.header, release)):
        code += "\n" + format_declaration_test(import_macro)
    return code
