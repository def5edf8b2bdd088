"""The iterator behind advanced indexing, which was public in NumPy 1.x."""

from structs.model import Absent, Entry, Member, Struct

_INSTEAD = "Use `PyObject_GetItem` and `PyObject_SetItem` with the index, or a ufunc's `at` method."
_PER_AXIS = "npy_intp[NPY_MAXDIMS]"

ENTRIES: tuple[Entry, ...] = (
    Struct(
        "PyArrayMapIterObject",
        header="ndarraytypes.h",
        until="2.0",
        instead=_INSTEAD,
        doc="An iterator over the elements that an advanced index selects. It points into the "
        "indexed array, and visits an element once for each time that it is selected. "
        "`PyArray_MapIterArray` returns a new reference, and `PyArray_MapIterNext` advances it. "
        "An extension needs only `size`, `dataptr` and the shape; the other members are internal "
        "state.",
        members=(
            Member("ob_base", "PyObject", doc="The object header."),
            Member("numiter", "int", doc="The number of index arrays."),
            Member("size", "npy_intp", doc="The number of elements selected."),
            Member(
                "index",
                "npy_intp",
                doc="Unused: `PyArray_MapIterNext` does not update it. It matches the layout of "
                "`PyArrayMultiIterObject`.",
            ),
            Member("nd", "int", doc="The number of dimensions of the result."),
            Member(
                "dimensions", _PER_AXIS, doc="The shape of the result, with the indexed axes first."
            ),
            Member("outer", "NpyIter *", doc="The iterator over the index arrays."),
            Member(
                "unused",
                "void *[NPY_MAXDIMS - 2]",
                doc="Unused. It preserves the offsets of the following members.",
            ),
            Member(
                "array", "PyArrayObject *", doc="An owned reference to the array being indexed."
            ),
            Member(
                "ait",
                "PyArrayIterObject *",
                doc="A flat iterator over `array`, kept for older callers.",
            ),
            Member(
                "subspace",
                "PyArrayObject *",
                doc="A view of the axes that no index array selects from, or `NULL`.",
            ),
            Member(
                "iteraxes",
                "int[NPY_MAXDIMS]",
                doc="The axis of `array` that each index array selects from.",
            ),
            Member("fancy_strides", _PER_AXIS, doc="The stride of each of those axes."),
            Member("baseoffset", "char *", doc="The address that all-zero indices select."),
            Member(
                "consec",
                "int",
                doc="The axis of the result at which the dimensions of the index arrays are "
                "inserted. If it is not 0, `PyArray_MapIterSwapAxes` converts between the two "
                "orders.",
            ),
            Member("dataptr", "char *", doc="The current element of `array`."),
            Member(
                "nd_fancy", "int", doc="The number of dimensions of the broadcast index arrays."
            ),
            Member(
                "fancy_dims",
                _PER_AXIS,
                doc="The length of each indexed axis, for checking and wrapping indices.",
            ),
            Member("needs_api", "int", doc="Nonzero if iterating needs the GIL."),
            Member(
                "extra_op",
                "PyArrayObject *",
                doc="The values being assigned or the result being filled, or `NULL`.",
            ),
            Member(
                "extra_op_dtype",
                "PyArray_Descr *",
                doc="The descriptor that `extra_op` is accessed with.",
            ),
            Member("extra_op_flags", "npy_uint32 *", doc="Unused. NumPy never sets it."),
            Member(
                "extra_op_iter", "NpyIter *", doc="A separate iterator over `extra_op`, or `NULL`."
            ),
            Member(
                "extra_op_next",
                "NpyIter_IterNextFunc *",
                doc="The cached function that advances `extra_op_iter`.",
            ),
            Member("extra_op_ptrs", "char **", doc="The cached data pointers of `extra_op_iter`."),
            Member(
                "outer_next",
                "NpyIter_IterNextFunc *",
                doc="The cached function that advances `outer`.",
            ),
            Member("outer_ptrs", "char **", doc="The cached data pointers of `outer`."),
            Member("outer_strides", "npy_intp *", doc="The cached inner strides of `outer`."),
            Member("subspace_iter", "NpyIter *", doc="The iterator over `subspace`, or `NULL`."),
            Member(
                "subspace_next",
                "NpyIter_IterNextFunc *",
                doc="The cached function that advances `subspace_iter`.",
            ),
            Member("subspace_ptrs", "char **", doc="The cached data pointers of `subspace_iter`."),
            Member(
                "subspace_strides", "npy_intp *", doc="The cached inner strides of `subspace_iter`."
            ),
            Member(
                "iter_count",
                "npy_intp",
                doc="The number of elements remaining in the current inner loop.",
            ),
        ),
        related=("PyArray_MapIterArray", "PyArray_MapIterNext", "PyArray_MapIterSwapAxes"),
    ),
    Absent(
        "PyArrayMapIter_Type",
        doc="NumPy's manual lists this type object, but no release exports it to extensions.",
        instead=_INSTEAD,
    ),
)
