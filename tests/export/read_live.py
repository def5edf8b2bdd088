"""Read live NumPy objects through an export, and compare them with what Python reports.

Usage: ``PYTHON read_live.py FILE``, where FILE is the ctypes (.py) or cffi (.h) export for that
Python's NumPy and platform. It needs nothing of npstructs, so it also runs under an emulator.
"""

import ctypes
import runpy
import sys
from pathlib import Path

import numpy as np


class CtypesBinding:
    def __init__(self, path):
        self.names = runpy.run_path(path)
        self.get_constant = self.names.get

    def get_size(self, struct):
        return ctypes.sizeof(self.names[struct])

    def cast_object(self, struct, obj):
        return self.names[struct].from_address(id(obj))

    def get_address(self, pointer):
        return ctypes.cast(pointer, ctypes.c_void_p).value

    def read_string(self, pointer):
        return pointer


class CffiBinding:
    def __init__(self, path):
        import cffi

        self.ffi = cffi.FFI()
        self.ffi.cdef(Path(path).read_text())
        self.get_constant = self.ffi.dlopen(None).__getattr__
        self.get_size, self.read_string = self.ffi.sizeof, self.ffi.string

    def cast_object(self, struct, obj):
        return self.ffi.cast(f"{struct} *", id(obj))

    def get_address(self, pointer):
        return int(self.ffi.cast("uintptr_t", pointer))


def check_arrays(binding):
    owner = np.zeros((3, 4, 5), dtype=np.int16)
    array = owner[::-1, :, ::2]
    fields = binding.cast_object("PyArrayObject_fields", array)
    assert fields.nd == 3
    assert tuple(fields.dimensions[0:3]) == array.shape
    assert tuple(fields.strides[0:3]) == array.strides
    assert binding.get_address(fields.data) == array.ctypes.data
    assert binding.get_address(fields.base) == id(owner)
    assert binding.get_address(fields.ob_base.ob_type) == id(np.ndarray)
    assert fields.flags == array.flags.num
    assert fields.descr[0].elsize == 2
    assert binding.cast_object("PyArrayObject_fields", owner).flags & binding.get_constant(
        "NPY_ARRAY_OWNDATA"
    )

    flat = array.flat
    for _ in range(7):
        next(flat)
    iterator = binding.cast_object("PyArrayIterObject", flat)
    assert (iterator.index, iterator.size) == (7, array.size)
    assert tuple(iterator.coordinates[0:3]) == flat.coords
    assert list(iterator.limits_sizes[0:3]) == list(array.shape)

    broadcast = np.broadcast(owner, np.zeros(5))
    multi = binding.cast_object("PyArrayMultiIterObject", broadcast)
    assert (multi.numiter, multi.size, tuple(multi.dimensions[0:3])) == (2, 60, broadcast.shape)


def check_descriptors(binding):
    for dtype in [*map(np.dtype, "?bhilqpefdgFDGO"), np.dtype(">U7"), np.dtype("i1,f8", True)]:
        descr = binding.cast_object("PyArray_Descr", dtype)
        assert (descr.elsize, descr.alignment) == (dtype.itemsize, dtype.alignment), dtype
        assert (descr.kind.decode(), descr.type_num) == (dtype.kind, dtype.num), dtype
        assert binding.get_address(descr.typeobj) == id(dtype.type)
    assert np.dtype(np.intp).num == binding.get_constant("NPY_INTP")
    assert np.dtype(np.int64).num == binding.get_constant("NPY_INT64")
    assert np.dtype("g").itemsize == binding.get_constant("NPY_SIZEOF_LONGDOUBLE")


def check_ufuncs(binding):
    ufunc = binding.cast_object("PyUFuncObject", np.matmul)
    assert (ufunc.nin, ufunc.nout, ufunc.ntypes) == (2, 1, np.matmul.ntypes)
    assert binding.read_string(ufunc.name) == b"matmul"
    assert binding.read_string(ufunc.core_signature).decode() == np.matmul.signature


def check_scalars(binding):
    double, date, long_double = np.float64(2.5), np.datetime64(12, "D"), np.longdouble(0.75)
    assert binding.cast_object("PyDoubleScalarObject", double).obval == 2.5
    assert float(binding.cast_object("PyLongDoubleScalarObject", long_double).obval) == 0.75
    fields = binding.cast_object("PyDatetimeScalarObject", date)
    assert (fields.obval, fields.obmeta.base) == (12, binding.get_constant("NPY_FR_D"))


def check_sizes(binding):
    types = {
        "PyArrayObject_fields": np.ndarray,
        "PyArrayIterObject": np.flatiter,
        "PyUFuncObject": np.ufunc,
        "PyArray_Descr": np.dtype,
        "PyVoidScalarObject": np.void,
        "PyLongScalarObject": np.dtype("l").type,
        "PyCDoubleScalarObject": np.cdouble,
        "PyCLongDoubleScalarObject": np.clongdouble,
    }
    for struct, cls in types.items():
        assert binding.get_size(struct) == cls.__basicsize__, (
            struct,
            binding.get_size(struct),
            cls.__basicsize__,
        )
    if isinstance(binding, CtypesBinding):  # only this format adapts to the CPython version
        assert binding.get_size("PyUnicodeScalarObject") == np.str_.__basicsize__
        if "PyArray_DTypeMeta" in binding.names:
            assert binding.get_size("PyArray_DTypeMeta") == type(np.dtype).__basicsize__
            assert binding.cast_object("PyArray_DTypeMeta", type(np.dtype("d"))).type_num == 12


if __name__ == "__main__":
    binding = (CtypesBinding if sys.argv[1].endswith(".py") else CffiBinding)(sys.argv[1])
    for check in (check_sizes, check_arrays, check_descriptors, check_ufuncs, check_scalars):
        check(binding)
    print(f"read NumPy {np.__version__}")
