"""Objects as addresses, and Python values as C arguments."""

import ctypes
from types import SimpleNamespace

import numpy as np
import wrapped

#: By name: a wrapper's index, its return type, and (name, type, pointer depth to objects).
SIGNATURES = {}

incref = ctypes.PYFUNCTYPE(None, ctypes.c_void_p)(("Py_IncRef", ctypes.pythonapi))
decref = ctypes.PYFUNCTYPE(None, ctypes.c_void_p)(("Py_DecRef", ctypes.pythonapi))
_ITEM_TYPES = {"int *": ctypes.c_int, "npy_uint32 *": ctypes.c_uint32, "npy_bool *": ctypes.c_bool}
_ARRAY_TYPES = {}


def new_words(*values, kind=ctypes.c_ssize_t):
    array_type = _ARRAY_TYPES.setdefault((kind, len(values)), kind * len(values))
    return array_type(*values)


def get_address(obj):
    return 0 if obj is None else id(obj)


def get_object(pointer):
    return ctypes.cast(pointer, ctypes.py_object).value


def steal_reference(pointer):
    """Return the object at `pointer`, stealing that reference."""
    obj = get_object(pointer)
    decref(pointer)
    return obj


class OutputArray(SimpleNamespace):
    """An output array for `count` references, which are `new` or borrowed."""


def convert_argument(value, c_type, depth, keepalive):
    """Convert `value` to a C argument, and append the memory that it needs to `keepalive`."""
    if value is None or depth == 1:
        return get_address(value)
    if isinstance(value, OutputArray):
        value.pointers = new_words(*map(get_address, value.initial), *[0] * 64)
        value = value.pointers
    elif isinstance(value, list):
        kind = _ITEM_TYPES.get(c_type.replace("const ", "").replace(" const", ""), ctypes.c_ssize_t)
        value = new_words(*(map(get_address, value) if depth else value), kind=kind)
    elif isinstance(value, bytes):
        value = ctypes.create_string_buffer(value)
    keepalive.append(value)
    if isinstance(value, np.ndarray):
        return value.__array_interface__["data"][0]
    return value if isinstance(value, int) else ctypes.addressof(value)


def call_wrapper(name, values):
    """Return the result as a word, and the error: an exception, "-1" or an empty string."""
    signature, keepalive = SIGNATURES[name], []
    pairs = zip(values, signature["parameters"])
    frame = new_words(
        0,
        *[convert_argument(value, c_type, depth, keepalive) for value, (_, c_type, depth) in pairs],
    )
    try:
        wrapped.call(signature["index"], frame)
    except Exception as error:
        return frame[0], repr(error)
    return frame[0], "-1" if (signature["returns"], frame[0]) == ("int", -1) else ""


class Api:
    """Setup and cleanup calls: ``api.NAME(...)`` returns the result as a word."""

    def __getattr__(self, name):
        def call(*values):
            result, raised = call_wrapper(name, values)
            if raised:
                raise RuntimeError(f"{name} raised {raised}")
            return result

        return call
