"""Limits on axes, operands and buffers."""

from functools import partial

from structs.model import Constant, Entry

constant = partial(Constant, header="ndarraytypes.h")

ENTRIES: tuple[Entry, ...] = (
    constant(
        "NPY_MAXDIMS",
        {"1.19": 32, "2.0": 64},
        doc="The maximum number of dimensions of an array.\n\nIt is a compile-time constant, and "
        "the NumPy that imports your module may allow more: check `PyArray_NDIM` before you fill a "
        "buffer of this size.\n\nIn NumPy 1.x, this value as an axis argument selects the "
        "flattened array. NumPy 2 uses `NPY_RAVEL_AXIS` for that, and code that passes "
        "`NPY_MAXDIMS` compiles but fails at run time.",
        related=("NPY_MAXDIMS_LEGACY_ITERS", "NPY_RAVEL_AXIS", "NPY_MAXARGS"),
    ),
    constant(
        "NPY_MAXDIMS_LEGACY_ITERS",
        32,
        since="2.0",
        doc="The maximum number of dimensions of `PyArrayIterObject` and the other legacy "
        "iterators.\n\nFor an array with more dimensions, even `ndarray.flat` raises "
        "`RuntimeError`. This limit does not apply to `NpyIter`.",
        related=("NPY_MAXDIMS", "NpyIter_New"),
    ),
    Constant(
        "NPY_RAVEL_AXIS",
        -(2**31),
        header="npy_2_compat.h",
        since="2.0",
        doc="The axis argument that is equivalent to `axis=None`, which selects the flattened "
        "array.\n\nWith a target below 2.0 it is evaluated at run time, and is 32 on NumPy 1.x.",
        related=("PyArray_AxisConverter", "PyArray_CheckAxis"),
    ),
    Constant(
        "NPY_MAXARGS",
        {"1.19": 32, "2.0": 64},
        header={"1.19": "ndarraytypes.h", "2.0": "npy_2_compat.h"},
        doc="The maximum number of operands of a ufunc, counting inputs and outputs, or of a "
        "`PyArrayMultiIterObject`.\n\nThe limit is inclusive. With NumPy 2 headers and a target "
        "below 2.0 it is evaluated at run time, so it cannot be the length of a static array or a "
        "struct member.",
        related=("NPY_MAXDIMS",),
    ),
    constant(
        "NPY_BUFSIZE",
        8192,
        doc="The default length, in elements, of the buffers through which ufuncs cast and align "
        "their operands. `numpy.setbufsize` changes the length in use, so an inner loop cannot "
        "rely on it.",
        related=("NPY_MIN_BUFSIZE", "NPY_MAX_BUFSIZE"),
    ),
    constant(
        "NPY_MIN_BUFSIZE",
        16,
        doc="The minimum ufunc buffer size, in elements, that NumPy 1.x accepts.\n\nNumPy 2 "
        "defines the macro but does not use it.",
    ),
    constant(
        "NPY_MAX_BUFSIZE",
        16_000_000,
        doc="An upper bound on the ufunc buffer size, in elements.\n\n`numpy.setbufsize` has a "
        "smaller maximum and rejects this value.",
    ),
    Constant(
        "NPY_MAX_ELSIZE",
        None,
        header="ndarrayobject.h",
        until="2.0",
        instead="Use `sizeof(npy_clongdouble)`, or get the item size with `PyDataType_ELSIZE`.",
        doc="The item size of the largest built-in numeric type, in bytes.\n\nString and "
        "structured types can be larger.",
    ),
    constant(
        "NPY_ALLOW_THREADS",
        None,
        doc="1 if `NPY_BEGIN_THREADS` and the related macros release the GIL.\n\nIt is 0 only if "
        "NumPy was built without thread support.",
        related=("NPY_BEGIN_THREADS",),
    ),
)
