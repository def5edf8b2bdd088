"""Runs before the doctests, after the release's ctypes export, whose names they also use."""

# ruff: noqa: F821
import ctypes
import warnings

import numpy as np

REQUIRED_SLOTS = "getitem setitem copyswap "


def view_struct(obj, struct=None):
    """Return the C struct of ``obj``. The result keeps ``obj`` alive."""
    if struct is None:
        structs_by_type = {
            np.ndarray: PyArrayObject_fields,
            np.dtype: PyArray_Descr,
            np.ufunc: PyUFuncObject,
            np.flatiter: PyArrayIterObject,
            np.broadcast: PyArrayMultiIterObject,
            np.void: PyVoidScalarObject,
        }
        struct = next(struct for kind, struct in structs_by_type.items() if isinstance(obj, kind))
    instance = struct.from_address(id(obj))
    instance.owner = obj
    return instance


def view_legacy_descr(dtype):
    return view_struct(dtype, globals().get("_PyArray_LegacyDescr", PyArray_Descr))


def get_address(pointer):
    return ctypes.cast(pointer, ctypes.c_void_p).value


def dereference(pointer):
    """Return the object that a member points to, or "NULL"."""
    return ctypes.cast(pointer, ctypes.py_object).value if pointer else "NULL"


def view_interface(capsule):
    get = ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.py_object, ctypes.c_char_p)
    pointer = get(("PyCapsule_GetPointer", ctypes.pythonapi))(capsule, None)
    instance = PyArrayInterface.from_address(pointer)
    instance.owner = capsule
    return instance


def import_modified_interface(array, **changes):
    """Return the array that NumPy creates from ``array``'s PyArrayInterface with ``changes``."""
    interface = view_interface(array.__array_struct__)
    for name, value in changes.items():
        setattr(interface, name, value)
    return np.asarray(type("Exporter", (), {"__array_struct__": interface.owner})())


def register_type(slots=REQUIRED_SLOTS, *arguments):
    return probe.register_type(type("Scalar", (np.generic,), {}), slots, *arguments)


def define_dtype(omitted="", flags=0):
    return probe.define_dtype(type("Scalar", (), {}), omitted, flags)


def create_misaligned(count):
    return np.zeros(8 * count + 1, "u1")[1:].view("f8")


def make_read_only(array):
    array.flags.writeable = False
    return array


def list_warnings(function):
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        function()
    return [each.category.__name__ for each in caught]
