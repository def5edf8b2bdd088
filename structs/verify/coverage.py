"""Finds the names that the headers declare and the catalog lacks."""

import re
from collections.abc import Iterator, Sequence

from structs.catalog import items_of
from structs.model import Entry, Struct, declare
from structs.releases import Release
from structs.toolchain.environments import Environment
from structs.toolchain.headers import list_identifiers
from structs.toolchain.inventory import Declaration, Inventory
from structs.verify.declarations import CPU_HEADER, find_declaration
from structs.verify.problem import Problem

_FULLY_COVERED_KINDS = ("struct", "enum", "enumerator", "callback")
#: The headers whose integer macros, accessor macros and inline functions all require an entry.
_FULLY_COVERED_HEADERS = frozenset(
    {
        "_neighborhood_iterator_imp.h",
        "arrayscalars.h",
        "dtype_api.h",
        "ndarrayobject.h",
        "ndarraytypes.h",
        "npy_2_compat.h",
        "random/bitgen.h",
        "random/distributions.h",
        "ufuncobject.h",
    }
)
#: In these headers, every name with NumPy's prefix requires an entry. ``NPY_INPLACE`` is the
#: storage class of the functions.
_PREFIXED_HEADERS = frozenset({"halffloat.h", "npy_endian.h", "npy_math.h"})
_PREFIXED_NAME = re.compile(r"(?!NPY_INPLACE$)(npy|NPY)_\w+")

_INTEGER_TOKEN = re.compile(r"(0[xX][\da-fA-F]+|\d+)[uUlL]*|'.+'|sizeof")
_OPERATOR = re.compile(r"[-+*/|&^~()<>?:!=]+|int|long|unsigned")


def find_missing_members(
    struct: Struct, release: Release, target: Release, inventory: Inventory
) -> Iterator[Problem]:
    """Report members that the catalog lacks. One that fills padding changes no size or offset."""
    declaration = find_declaration(struct, release, inventory)
    known_names = {field.name for field in struct.at(release, target)}
    for field in declaration.fields if declaration else ():
        if field.name not in known_names:
            details = f"{declare(field.type, field.name)} at offset {field.offset}"
            yield Problem(f"{struct.name}.{field.name}", f"is not in the catalog: {details}")


def find_missing_entries(
    entries: Sequence[Entry], release: Release, inventory: Inventory
) -> Iterator[Problem]:
    """Report the declarations that require an entry and have none."""
    names = {item.name for entry in entries for item in items_of(entry)}
    declarations = [find_declaration(entry, release, inventory) for entry in entries]
    # A tag needs no entry besides that of its typedef.
    identities = {declaration.identity for declaration in declarations if declaration}
    identities |= {each.identity for each in inventory.declarations.values() if _is_typedef(each)}
    for declaration in inventory.declarations.values():
        name = declaration.name
        is_covered = name in names or (" " in name and declaration.identity in identities)
        if not is_covered and _requires_entry(declaration, inventory):
            yield Problem(name, f"is not in the catalog: {_describe_declaration(declaration)}")


def find_missing_cpu_macros(
    entries: Sequence[Entry], environment: Environment
) -> Iterator[Problem]:
    """Report the architectures that have no entry, in every conditional branch of the header."""
    names = list_identifiers(environment, CPU_HEADER) - {entry.name for entry in entries}
    for name in sorted(names):
        if name.startswith("NPY_CPU_"):
            yield Problem(name, f"is not in the catalog: macro in {CPU_HEADER}")


def _is_typedef(declaration: Declaration) -> bool:
    return declaration.kind in ("struct", "enum") and " " not in declaration.name


def _requires_entry(declaration: Declaration, inventory: Inventory) -> bool:
    if declaration.kind in _FULLY_COVERED_KINDS or declaration.api_index is not None:
        return True
    if declaration.header in _PREFIXED_HEADERS:
        return bool(_PREFIXED_NAME.fullmatch(declaration.name))
    if declaration.name.startswith("NPY_SIZEOF_"):
        return True
    if declaration.header not in _FULLY_COVERED_HEADERS or declaration.name.startswith("_"):
        return False
    if declaration.kind == "macro" and declaration.parameters is None:
        return _is_integer_macro(declaration, inventory)
    return declaration.kind != "macro" or declaration.name.startswith("Py")


def _is_integer_macro(macro: Declaration, inventory: Inventory) -> bool:
    operands = [
        token
        for token in macro.text.split()
        if not _OPERATOR.fullmatch(token) and token not in inventory.arithmetic_types
    ]
    return bool(operands) and all(_is_integer_token(token, macro, inventory) for token in operands)


def _is_integer_token(token: str, macro: Declaration, inventory: Inventory) -> bool:
    declaration = inventory.declarations.get(token)
    if declaration is None or declaration is macro:
        return bool(_INTEGER_TOKEN.fullmatch(token))
    if declaration.kind == "macro":
        return _is_integer_macro(declaration, inventory)
    return declaration.kind == "enumerator"


def _describe_declaration(declaration: Declaration) -> str:
    """Return the facts that are needed to write the entry."""
    members = "; ".join(f"{declare(f.type, f.name)} at {f.offset}" for f in declaration.fields)
    details = f"{declaration.size} bytes: {members}" if members else declaration.text[:200]
    return f"{declaration.kind} in {declaration.header}, {details}"
