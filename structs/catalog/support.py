"""Small structs that carry arguments and private data."""

from structs.model import Callback, Constant, Entry, Member, Struct

HEADER = "ndarraytypes.h"

ENTRIES: tuple[Entry, ...] = (
    Struct(
        "PyArray_Dims",
        header=HEADER,
        related=("PyArray_IntpConverter", "PyDimMem_FREE", "PyArray_Newshape"),
        doc="An array of integers with its length, such as the shape for `PyArray_Newshape` or "
        "the axis permutation for `PyArray_Transpose`. Point it at an array of your own, or have "
        "`PyArray_IntpConverter` fill it from a Python argument.",
        members=(
            Member(
                "ptr",
                "npy_intp *",
                doc="The integers; it may be `NULL` if there are none. The converter allocates "
                "them, and you release them with `PyDimMem_FREE`, even if a later argument fails "
                "to parse. Initialize it to `NULL`.",
            ),
            Member(
                "len",
                "int",
                doc="The number of integers. The converter accepts up to `NPY_MAXDIMS`.",
            ),
        ),
    ),
    Struct(
        "PyArray_Chunk",
        header=HEADER,
        related=("PyArray_BufferConverter", "PyArray_FromBuffer"),
        doc="One contiguous block of another object's memory, as `PyArray_BufferConverter` "
        "reports it. The converter releases the buffer before it returns, so the owner can still "
        "resize or free the block. Use `PyObject_GetBuffer` to prevent that.",
        members=(
            Member(
                "ob_base",
                "PyObject",
                doc="An object header that the converter does not initialize. The struct is not a "
                "Python object.",
            ),
            Member(
                "base",
                "PyObject *",
                doc="The owner of the memory, as a borrowed reference. It is `NULL` if the "
                "argument was `None`.",
            ),
            Member(
                "ptr", "void *", doc="The start of the block, or `NULL` if the argument was `None`."
            ),
            Member(
                "len",
                "npy_intp",
                doc="The size of the block in bytes. It is not set if the argument was `None`.",
            ),
            Member(
                "flags",
                "int",
                doc="`NPY_ARRAY_WRITEABLE` if the buffer is writeable. `NPY_ARRAY_ALIGNED` is "
                "always set, without a check.",
            ),
        ),
    ),
    Constant(
        "NPY_SUCCEED",
        1,
        header=HEADER,
        related=("NPY_FAIL",),
        doc="The value that converters and many `NpyIter` functions return on success. Many other "
        "functions return 0 for success, so check each one's convention.",
    ),
    Constant(
        "NPY_FAIL",
        0,
        header=HEADER,
        doc="The failure value of functions that return `NPY_SUCCEED` on success. It is 0, so a "
        "test for a negative result does not detect it.",
    ),
    Struct(
        "NpyAuxData",
        header=HEADER,
        related=("NPY_AUXDATA_FREE", "NPY_AUXDATA_CLONE"),
        doc="The base struct of auxiliary data that NumPy can copy and free without knowing its "
        "contents. Make it the first member of your own struct, and pass a pointer to that. Inner "
        "loops get their state this way, and descriptors their C metadata. The owner frees it "
        "with `NPY_AUXDATA_FREE`.",
        members=(
            Member(
                "free",
                "NpyAuxData_FreeFunc *",
                accessor="NPY_AUXDATA_FREE",
                doc="Frees the auxiliary data. It must not be `NULL`.",
            ),
            Member(
                "clone",
                "NpyAuxData_CloneFunc *",
                accessor="NPY_AUXDATA_CLONE",
                doc="Copies the auxiliary data, as when an iterator or a descriptor is copied. "
                "NumPy calls it without checking for `NULL`.",
            ),
            Member("reserved", "void *[2]", doc="Reserved for future use. Leave it zeroed."),
        ),
    ),
    Callback(
        "NpyAuxData_FreeFunc",
        "void",
        ("NpyAuxData *data",),
        header=HEADER,
        doc="Releases the resources that `data` owns, and then frees `data` itself. It cannot "
        "fail.",
    ),
    Callback(
        "NpyAuxData_CloneFunc",
        "NpyAuxData *",
        ("NpyAuxData *data",),
        header=HEADER,
        doc="Returns a copy of `data`, including its `NpyAuxData` base, that can be used and "
        "freed independently of the original. It returns `NULL` if allocation fails.",
    ),
    Struct(
        "npy_stride_sort_item",
        header=HEADER,
        related=("PyArray_CreateSortedStridePerm",),
        doc="One axis in the result of `PyArray_CreateSortedStridePerm`, which orders axes from "
        "the largest absolute stride to the smallest. You supply one item for each axis.",
        members=(
            Member("perm", "npy_intp", doc="The original index of the axis."),
            Member("stride", "npy_intp", doc="The signed stride of the axis."),
        ),
    ),
)
