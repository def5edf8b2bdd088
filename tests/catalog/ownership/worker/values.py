"""The names that the call table uses. Each call creates new objects, so none is immortal."""

import ctypes
import datetime  # noqa: F401
import io  # noqa: F401
import pickle  # noqa: F401
from types import SimpleNamespace

import numpy as np
import wrapped
from native import Api, OutputArray, new_words, steal_reference

globals().update({name: getattr(wrapped, name) for name in dir(wrapped) if name.startswith("NPY_")})
api = Api()
#: A size for which every allocation fails.
UNALLOCATABLE_SIZE = 2 ** (8 * ctypes.sizeof(ctypes.c_ssize_t) - 2)
_libc = ctypes.CDLL(None)
_libc.tmpfile.restype = ctypes.c_void_p


class ArraySubclass(np.ndarray):
    pass


class FailingSubclass(np.ndarray):
    def __array_finalize__(self, source):
        raise RuntimeError("intentional failure")


class Opaque:
    """Not a number, a type, a sequence or an array."""


class Unconvertible:
    """Raises when it is converted to anything."""

    def _raise_error(self, *args, **kwargs):
        raise RuntimeError("intentional failure")

    __array__ = __float__ = __index__ = __bool__ = __iter__ = __reduce__ = _raise_error


_SUBCLASSES = {base: type("Uncached", (base,), {}) for base in (str, int, float, bytes, tuple)}


def copy_uncached(value):
    """Return an equal object that Python has not cached."""
    return _SUBCLASSES[type(value)](value)


def new_descr(spec="f8"):
    """Return a heap-allocated descriptor, also for a built-in type."""
    return np.dtype(spec).newbyteorder("|")


def new_array(*shape, dtype="f8"):
    """Return an array of ones that owns its data. It is 0-d if `shape` is empty."""
    return np.ones(shape, new_descr(dtype))


def new_indices(*values):
    return np.array(values, np.intp)


def make_read_only(arr):
    arr.flags.writeable = False
    return arr


def expose_attribute(attribute):
    """Return an object that is not an array, but exposes this `attribute` of one."""
    arr = new_array(3)
    return SimpleNamespace(owner=arr, **{attribute: getattr(arr, attribute)})


def new_dims(*lengths):
    """Return a PyArray_Dims, followed by the lengths that it points to."""
    memory = new_words(0, 0, *lengths)
    memory[0] = ctypes.addressof(memory) + 2 * ctypes.sizeof(ctypes.c_ssize_t)
    ctypes.c_int.from_buffer(memory, ctypes.sizeof(ctypes.c_ssize_t)).value = len(lengths)
    return memory


def open_stream(content=b""):
    stream = ctypes.c_void_p(_libc.tmpfile())
    _libc.fputs(content, stream)
    _libc.rewind(stream)
    return stream.value


def expect_new(count=1, *initial):
    return OutputArray(count=count, new=True, initial=initial)


def expect_borrowed(count=1, *initial):
    return OutputArray(count=count, new=False, initial=initial)


def new_nditer(arr):
    return api.NpyIter_New(arr, wrapped.NPY_ITER_READONLY, 0, 0, None)


def new_neighborhood_iterator():
    padding = wrapped.NPY_NEIGHBORHOOD_ITER_ZERO_PADDING
    return steal_reference(
        api.PyArray_NeighborhoodIterNew(new_array(3).flat, [0, 1], padding, None)
    )


#: A C function pointer that is stored and never called.
DUMMY_FUNCTION = ctypes.cast(_libc.abort, ctypes.c_void_p).value
_LOOPS, _DATA = new_words(DUMMY_FUNCTION), new_words(0)
_TYPES = ctypes.create_string_buffer(bytes([np.dtype("f8").num] * 2))
_NAME = ctypes.create_string_buffer(b"unary")
#: The arguments of PyUFunc_FromFuncAndData. A ufunc keeps the pointers.
UNARY_UFUNC_ARGUMENTS = {
    **{"func": _LOOPS, "data": _DATA, "types": _TYPES, "ntypes": 1, "nin": 1, "nout": 1},
    **{"identity": -1, "name": _NAME, "doc": None, "unused": 0},
}


def new_ufunc():
    return steal_reference(api.PyUFunc_FromFuncAndData(*UNARY_UFUNC_ARGUMENTS.values()))


def get_user_type():
    """Return the scalar class of the user type in NumPy's own tests."""
    core = "_core" if int(np.__version__.split(".")[0]) >= 2 else "core"
    return __import__(f"numpy.{core}._rational_tests", fromlist=["rational"]).rational


def new_capsule(pointer, name):
    new = ctypes.PYFUNCTYPE(ctypes.py_object, ctypes.c_void_p, ctypes.c_char_p, ctypes.c_void_p)
    return new(("PyCapsule_New", ctypes.pythonapi))(pointer, name, None)


class MethodSpec(ctypes.Structure):
    """A PyArrayMethod_Spec for a loop from float32 to float32."""

    _fields_ = (
        ("name", ctypes.c_char_p),
        *((name, ctypes.c_int) for name in ("nin", "nout", "casting", "flags")),
        ("dtypes", ctypes.c_void_p),
        ("slots", ctypes.c_void_p),
    )

    def __init__(self):
        self.classes = new_words(*[id(type(np.dtype("f4")))] * 2)
        self.table = new_words(0, DUMMY_FUNCTION, 0, 0)
        ctypes.c_int.from_buffer(self.table).value = wrapped.NPY_METH_strided_loop
        super().__init__(b"loop", 1, 1, 0, 0, *map(ctypes.addressof, (self.classes, self.table)))


_OBJECTS = {
    "PyObject": lambda: new_array(3, 3),
    "PyArrayObject": lambda: new_array(3, 3),
    "PyArray_Descr": new_descr,
    "PyTypeObject": lambda: ArraySubclass,
    "PyArrayIterObject": lambda: new_array(3, 3).flat,
    "PyArrayMultiIterObject": lambda: np.broadcast(new_array(3), new_array(3, 3)),
    "PyArrayNeighborhoodIterObject": new_neighborhood_iterator,
    "PyUFuncObject": new_ufunc,
}


def create_default(name, c_type, depth):
    """Return NULL for an optional parameter, else an object of `c_type`, zeroed memory or 0."""
    if name in ("out", "context", "strides") and depth < 2:
        return None
    if depth == 1:
        return _OBJECTS[c_type.replace("const ", "").rstrip(" *")]()
    if name in ("type_num", "rtype"):
        return np.dtype("f8").num
    return None if depth else new_words(*[0] * 64) if "*" in c_type else 0
