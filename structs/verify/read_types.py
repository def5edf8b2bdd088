"""Describes the types in NumPy's API tables. It runs in the Python under test, which may be 3.9.

Standard input maps C names to their table and index. The result is JSON on standard output.
"""

import ctypes
import importlib
import json
import sys


def describe_type(address: int) -> dict[str, object]:
    header_size, pointer_size = object.__basicsize__, ctypes.sizeof(ctypes.c_void_p)
    # NumPy exports a type that it never readies. Its ob_type is NULL, and using it crashes.
    if not ctypes.c_void_p.from_address(address + header_size - pointer_size).value:
        tp_name = ctypes.c_char_p.from_address(address + header_size + pointer_size).value or b""
        return {"address": address, "name": tp_name.decode(), "bases": {}, "size": 0}
    cls = ctypes.cast(address, ctypes.py_object).value
    return {
        "address": address,
        "name": f"{cls.__module__}.{cls.__name__}",
        "bases": {id(base): base.__module__ for base in cls.__bases__},
        "size": cls.__basicsize__,
    }


def main() -> None:
    major = int(importlib.import_module("numpy").__version__.split(".")[0])
    core = importlib.import_module(f"numpy.{'_core' if major >= 2 else 'core'}._multiarray_umath")
    get_pointer = ctypes.pythonapi.PyCapsule_GetPointer
    get_pointer.argtypes = (ctypes.py_object, ctypes.c_char_p)
    get_pointer.restype = ctypes.POINTER(ctypes.c_void_p)
    types = {}
    for name, (table, index) in json.load(sys.stdin).items():
        if address := get_pointer(getattr(core, table), None)[index]:
            types[name] = describe_type(address)
    json.dump(types, sys.stdout)


if __name__ == "__main__":
    main()
