"""Compares type objects, their bases and their instance sizes with the running library."""

import ctypes
import json
import subprocess
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TypedDict

from structs.errors import UsageError
from structs.model import Entry, Struct, TypeObject, pick
from structs.toolchain.environments import Environment
from structs.toolchain.inventory import Inventory
from structs.verify.declarations import find_declaration
from structs.verify.problem import Problem

# Scalar types are named after their width, and the catalog has the names of 64-bit Unix.
_IS_LP64 = ctypes.sizeof(ctypes.c_long) == 8
_TYPE_CASTS = ("( * ( PyTypeObject * )", "( * ( PyArray_DTypeMeta * ) ")


class RuntimeType(TypedDict):
    address: int
    name: str
    #: The module of each direct base, by its address.
    bases: dict[str, str]
    size: int


def _read_runtime_types(environment: Environment, inventory: Inventory) -> dict[str, RuntimeType]:
    """Return each type object of the API tables, as the running library describes it."""
    table_indices = {}
    for name in inventory.declarations:
        macro = inventory.resolve(name)
        if macro and macro.api_index is not None and macro.text.startswith(_TYPE_CASTS):
            table = "_UFUNC_API" if "PyUFunc_API" in macro.text else "_ARRAY_API"
            table_indices[name] = (table, macro.api_index)
    script = Path(__file__).with_name("read_types.py")
    # PYTHONPATH may contain the installed NumPy, which must not shadow another release.
    isolation = "-P" if environment.python == Path(sys.executable) else "-I"
    process = subprocess.run(
        [environment.python, isolation, script],
        input=json.dumps(table_indices),
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    if process.returncode:
        cause = process.stderr.strip() or f"exit status {process.returncode}"
        raise UsageError(f"cannot read the types of NumPy {environment.numpy_version}:\n{cause}")
    types: dict[str, RuntimeType] = json.loads(process.stdout)
    return types


def check_runtime_types(
    entries: Sequence[Entry], environment: Environment, inventory: Inventory
) -> Iterator[Problem]:
    release, types = environment.release, _read_runtime_types(environment, inventory)
    for entry in entries:
        if not entry.exists(release, release):
            continue
        if isinstance(entry, TypeObject):
            yield from _check_type_object(entry, environment, types)
        elif isinstance(entry, Struct) and entry.type_object in types:
            struct = find_declaration(entry, release, inventory)
            if not struct or not struct.fields:
                continue
            size = types[entry.type_object]["size"]
            is_flexible = struct.fields[-1].type.endswith("[]")
            if size < struct.size or (size > struct.size and not is_flexible):
                message = f"has {struct.size} bytes; an instance of {entry.type_object} has {size}"
                yield Problem(entry.name, message)


def _check_type_object(
    entry: TypeObject, environment: Environment, types: dict[str, RuntimeType]
) -> Iterator[Problem]:
    actual = types.get(entry.name)
    if actual is None:
        yield Problem(entry.name, "is not a type in the running library")
        return
    if not _IS_LP64:
        return
    if actual["name"] != pick(entry.python_name, environment.release):
        yield Problem(entry.name, f"is {actual['name']} in Python")
    exported = {str(each["address"]): name for name, each in reversed(types.items())}
    actual_bases = [address for address in actual["bases"] if address in exported]
    # A base that NumPy does not export, such as PyFloat_Type, cannot be compared by address.
    bases = pick(entry.bases, environment.release)
    expected_bases = [str(types[base]["address"]) for base in bases if base in types]
    unexported_count = len(actual["bases"]) - len(actual_bases)
    if expected_bases != actual_bases or len(bases) - len(expected_bases) > unexported_count:
        names = [
            exported.get(base, f"a type of {module}") for base, module in actual["bases"].items()
        ]
        yield Problem(entry.name, f"has the bases {', '.join(names)}")
