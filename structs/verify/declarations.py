"""Checks what assertions cannot: headers, API table indices and the names of arithmetic types."""

from collections.abc import Iterable, Iterator

from structs.model import Callback, Entry, Enum, Function, Macro, Setting, Struct, Typedef, pick
from structs.releases import Release
from structs.toolchain.c_tokens import split_tokens
from structs.toolchain.environments import Environment
from structs.toolchain.headers import list_identifiers
from structs.toolchain.inventory import Declaration, Inventory
from structs.verify.assertions import format_function_type
from structs.verify.problem import Problem

CPU_HEADER = "npy_cpu.h"


def is_conditional(entry: Entry) -> bool:
    """Return whether ``entry`` is a macro that only the user, or only one architecture, defines."""
    return isinstance(entry, Setting) or (isinstance(entry, Macro) and entry.header == CPU_HEADER)


def find_declaration(entry: Entry, release: Release, inventory: Inventory) -> Declaration | None:
    """Return the declaration of ``entry``. That of an anonymous enum is its first enumerator."""
    name = entry.name
    if isinstance(entry, Struct):
        name = entry.c_name(release)
    elif isinstance(entry, Enum) and (spelling := pick(entry.spelling, release)) != "":
        name = spelling or next((each.name for each in entry.at(release)), name)
    return inventory.declarations.get(name)


def check_declaration(entry: Entry, release: Release, inventory: Inventory) -> Iterator[Problem]:
    """Compare an entry that the build must declare with its declaration."""
    declaration = find_declaration(entry, release, inventory)
    if declaration is None:
        yield Problem(entry.name, f"is not declared in {pick(entry.header, release)}")
        return
    # On macOS, numpyconfig.h redefines some of the sizes in _numpyconfig.h.
    is_redefined = entry.name.startswith("NPY_SIZEOF_") and declaration.header == "numpyconfig.h"
    if declaration.header != pick(entry.header, release) and not is_redefined:
        yield Problem(entry.name, f"is declared in {declaration.header}")
    if isinstance(entry, Struct):
        actual_types = {field.name: field.type for field in declaration.fields}
        for field in entry.at(release, release):
            if field.name in actual_types:
                name = f"{entry.name}.{field.name}"
                yield from _compare_types(name, field.type, actual_types[field.name], inventory)
    elif isinstance(entry, Enum):
        for each in entry.at(release, release):
            enumerator = inventory.declarations.get(each.name)
            if enumerator and enumerator.identity and enumerator.identity != declaration.identity:
                yield Problem(each.name, f"is not an enumerator of {entry.name}")
    elif isinstance(entry, Typedef) and (c_type := pick(entry.type, release)):
        yield from _compare_types(entry.name, c_type, declaration.text, inventory)
    elif isinstance(entry, Callback):
        expected = format_function_type(entry, release)
        yield from _compare_types(entry.name, expected, declaration.text, inventory)
    elif isinstance(entry, Function):
        yield from _check_function(entry, release, declaration, inventory)
    elif isinstance(entry, Macro) and _get_arity(entry) != _get_arity(declaration):
        yield Problem(entry.name, f"has the parameters {declaration.parameters}")


def check_conditional_macros(
    macros: Iterable[Entry], environment: Environment
) -> Iterator[Problem]:
    """Check that each macro exists in exactly the releases whose header contains its name."""
    for macro in macros:
        header = pick(macro.header, environment.release)
        is_in_header = macro.name in list_identifiers(environment, header)
        if is_in_header != macro.exists(environment.release):
            yield Problem(macro.name, f"is {'' if is_in_header else 'not '}in {header}")


def _get_arity(macro: Macro | Declaration) -> int | None:
    return None if macro.parameters is None else len(macro.parameters)


def _check_function(
    entry: Function, release: Release, declaration: Declaration, inventory: Inventory
) -> Iterator[Problem]:
    form = declaration.kind if declaration.api_index is None else "table"
    if form != pick(entry.form, release):
        yield Problem(entry.name, f"has the form {form!r}")
    elif form == "table" and declaration.api_index != pick(entry.api_index, release):
        yield Problem(entry.name, f"has index {declaration.api_index} in its API table")
    elif form != "macro":
        expected = format_function_type(entry, release)
        yield from _compare_types(entry.name, expected, declaration.text, inventory)


def _compare_types(
    name: str, expected: str, actual: str, inventory: Inventory
) -> Iterator[Problem]:
    """Compare typedef names, because ``long`` and ``npy_intp`` differ only on Windows."""

    def list_typedefs(c_type: str) -> list[str]:
        return [token for token in split_tokens(c_type) if token in inventory.arithmetic_types]

    if list_typedefs(expected) != list_typedefs(actual):
        yield Problem(name, f"is spelled {actual} in the header, not {expected}")
