"""Runs before the doctests, which call the functions of the API tables by name."""

# ruff: noqa: F821
import ctypes
import importlib
import sys
from ctypes import c_int, c_void_p, py_object

core = importlib.import_module(
    f"numpy.{'_core' if release >= (2, 0) else 'core'}._multiarray_umath"
)
get_capsule_pointer = ctypes.pythonapi.PyCapsule_GetPointer
get_capsule_pointer.argtypes, get_capsule_pointer.restype = (
    (py_object, c_void_p),
    ctypes.POINTER(c_void_p),
)

Loop = ctypes.CFUNCTYPE(None, *[c_void_p] * 4)
NO_DATA = (c_void_p * 2)()
NOTSWAPPED = 0x200


def get_c_type(value):
    """Pass an int as an integer, None as NULL, bytes as a C string, and the rest as objects."""
    if isinstance(value, (type(None), bytes, c_void_p, ctypes.Array, Loop)):
        return c_void_p
    return ctypes.c_ssize_t if type(value) is int else py_object


def call_api(name, *arguments, returns=py_object):
    table = get_capsule_pointer(
        core._UFUNC_API if name.startswith("PyUFunc") else core._ARRAY_API, None
    )
    return ctypes.PYFUNCTYPE(returns, *map(get_c_type, arguments))(table[API_INDICES[name]])(
        *arguments
    )


def get_status(name, *arguments):
    return call_api(name, *arguments, returns=c_int)


def get_data_pointer(array):
    return c_void_p(array.ctypes.data)


def create_owned_descr(spec):
    """Return a descriptor with an extra reference, for a function to steal."""
    descr = np.dtype(spec)
    ctypes.pythonapi.Py_IncRef(py_object(descr))
    return descr


def count_lost_references(obj, function):
    before = sys.getrefcount(obj)
    function()
    return before - sys.getrefcount(obj)


def create_unary_ufunc(loops, types):
    """The caller keeps `loops` and `types` alive."""
    return call_api(
        "PyUFunc_FromFuncAndData", loops, NO_DATA, types, len(loops), 1, 1, -1, b"u", None, 0
    )
