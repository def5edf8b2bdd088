"""The flat, broadcast and neighborhood iterators, whose members are public."""

from dataclasses import replace
from functools import partial

from structs.model import (
    Absent,
    Callback,
    Entry,
    Enum,
    Enumerator,
    Member,
    Struct,
    Typedef,
    TypeObject,
)

_HEADER = "ndarraytypes.h"
_make_fields_typedef = partial(
    Typedef,
    header=_HEADER,
    since="2.5",
    doc="The same struct as the name without `_fields` in an ordinary build. Under the "
    "free-threaded stable ABI that name is opaque, and this one has the members without the "
    "object header.",
)

_PER_AXIS = {"1.19": "npy_intp[NPY_MAXDIMS]", "2.0": "npy_intp[NPY_MAXDIMS_LEGACY_ITERS]"}
_PAIR_PER_AXIS = {release: f"{c_type}[2]" for release, c_type in _PER_AXIS.items()}
_OBJECT_HEADER = Member("ob_base", "PyObject", doc="The object header.")

_FLAT_MEMBERS = (
    _OBJECT_HEADER,
    Member(
        "nd_m1",
        "int",
        doc="The number of dimensions minus one, so -1 for a 0-d array. The per-axis arrays have "
        "`nd_m1 + 1` valid entries.",
    ),
    Member(
        "index",
        "npy_intp",
        doc="The flat index of the current element, in C order. `PyArray_ITER_NOTDONE` compares "
        "it with `size`. `PyArray_ITER_GOTO` computes it incorrectly for three or more "
        "dimensions; `PyArray_ITER_GOTO1D` does not.",
    ),
    Member(
        "size",
        "npy_intp",
        doc="The number of elements to visit. It can be 0, so test before the first read.",
    ),
    Member(
        "coordinates",
        _PER_AXIS,
        doc="The current index along each axis. `PyArray_ITER_NEXT` does not update it for a "
        "multidimensional array while `contiguous` is set.",
    ),
    Member("dims_m1", _PER_AXIS, doc="The length of each axis minus one."),
    Member(
        "strides",
        _PER_AXIS,
        doc="The stride of each axis in bytes. It is 0 on a broadcast axis, so it can differ from "
        "the array's own strides.",
    ),
    Member(
        "backstrides",
        _PER_AXIS,
        doc="The distance in bytes from the first element of each axis to its last: `strides` "
        "times `dims_m1`. The iterator subtracts it when an axis wraps around.",
    ),
    Member(
        "factors",
        _PER_AXIS,
        doc="For each axis, the amount by which one step along it increases the flat index. "
        "`PyArray_ITER_GOTO1D` divides by it to find the coordinates.",
    ),
    Member(
        "ao", "PyArrayObject *", doc="The array, never `NULL`. The iterator owns a reference to it."
    ),
    Member(
        "dataptr",
        "char *",
        accessor="PyArray_ITER_DATA",
        doc="A pointer to the current element in the array's buffer, which may be unaligned, "
        "byte-swapped or read-only. Do not dereference it after the last element.",
    ),
    Member(
        "contiguous",
        "npy_bool",
        doc="True if each step advances `dataptr` by the item size. Clear it before the first "
        "step if you need `coordinates`.",
    ),
    Member(
        "bounds",
        _PAIR_PER_AXIS,
        doc="The first and last coordinate to visit on each axis, both included.",
    ),
    Member(
        "limits",
        _PAIR_PER_AXIS,
        doc="The first and last valid coordinate on each axis. A neighborhood iterator built on "
        "this one pads outside them.",
    ),
    Member(
        "limits_sizes",
        _PER_AXIS,
        doc="The number of coordinates within `limits` on each axis: the period of circular "
        "padding.",
    ),
    Member(
        "translate",
        "npy_iter_get_dataptr_t",
        doc="Converts coordinates to an element's address, without bounds checking.",
    ),
)

# A neighborhood iterator starts with the same members, and gives some another meaning.
_AS_IN_FLAT = (
    "Copied from the array as in `PyArrayIterObject`. It does not describe the neighborhood."
)
_IN_A_NEIGHBORHOOD = {
    "index": "Not advanced by `PyArrayNeighborhoodIter_Next`. Count the steps yourself.",
    "size": "The number of points in the neighborhood. Take exactly this many steps: the iterator "
    "wraps around and does not signal the end.",
    "coordinates": "The current point's offset from the center along each axis.",
    "dims_m1": _AS_IN_FLAT,
    "strides": _AS_IN_FLAT,
    "backstrides": _AS_IN_FLAT,
    "factors": _AS_IN_FLAT,
    "dataptr": "A pointer to the current point. Outside the array it points to `constant` or to "
    "another element, so do not write through it.",
    "contiguous": _AS_IN_FLAT,
    "bounds": "The first and last offset from the center on each axis, both included: -1 and 1 "
    "give three points.",
    "limits": "The array's range of coordinates on each axis, widened to include `bounds`. A "
    "neighborhood iterator stacked on this one pads outside it.",
    "translate": "Converts offsets from the center to an address, applying the padding.",
}

ENTRIES: tuple[Entry, ...] = (
    Struct(
        "PyArrayIterObject",
        header=_HEADER,
        type_object="PyArrayIter_Type",
        members=_FLAT_MEMBERS,
        related=("PyArray_IterNew", "PyArray_ITER_NEXT", "PyArrayMultiIterObject", "NpyIter"),
        doc="The C struct of `ndarray.flat`, which iterates over one array in C order, regardless "
        "of its strides. `PyArray_IterNew` returns a new reference that is already at the first "
        "element. Loop with `PyArray_ITER_NOTDONE` and `PyArray_ITER_NEXT`, then release it with "
        "`Py_DECREF`.\n\n"
        "It handles at most 32 dimensions, although arrays can have 64 since NumPy 2.0; creating "
        "it for more raises `RuntimeError`.",
    ),
    TypeObject(
        "PyArrayIter_Type",
        "numpy.flatiter",
        header="__multiarray_api.h",
        doc="The type of `PyArrayIterObject`. Test for it with `PyArrayIter_Check`.\n\n"
        "It implements the iterator and mapping protocols. `PyObject_GetItem` and "
        "`PyObject_SetItem` index the array as if it were one-dimensional in C order, with an "
        "integer, a slice, or an integer or Boolean array. Reading a slice returns a copy, and "
        "assignment writes to the array. Reading an element this way resets the iterator to the "
        "first element.",
    ),
    _make_fields_typedef("PyArrayIterObject_fields", "PyArrayIterObject"),
    Callback(
        "npy_iter_get_dataptr_t",
        "char *",
        ("PyArrayIterObject *iter", "const npy_intp *coordinates"),
        header=_HEADER,
        pointer=True,
        doc="Returns the address of the element at `coordinates`, which has one entry for each "
        "axis. It neither moves the iterator nor reports errors.",
    ),
    Struct(
        "PyArrayMultiIterObject",
        header=_HEADER,
        type_object="PyArrayMultiIter_Type",
        related=("PyArray_MultiIterNew", "PyArray_MultiIter_NEXT", "NpyIter_MultiNew"),
        doc="The C struct of `numpy.broadcast`, which iterates over several arrays broadcast to "
        "one shape. `PyArray_MultiIterNew` returns a new reference. Advance with "
        "`PyArray_MultiIter_NEXT` and read with `PyArray_MultiIter_DATA`.\n\n"
        "Since NumPy 2.0, the object is larger at run time than its `sizeof`, which also differs "
        "between C and C++. Never allocate, copy or embed one.",
        members=(
            _OBJECT_HEADER,
            Member(
                "numiter",
                "int",
                accessor="PyArray_MultiIter_NUMITER",
                doc="The number of arrays, at most `NPY_MAXARGS`.",
            ),
            Member(
                "size",
                "npy_intp",
                accessor="PyArray_MultiIter_SIZE",
                doc="The number of elements in the broadcast shape.",
            ),
            Member(
                "index",
                "npy_intp",
                accessor="PyArray_MultiIter_INDEX",
                doc="The current flat index in the broadcast shape, in C order.",
            ),
            Member(
                "nd",
                "int",
                accessor="PyArray_MultiIter_NDIM",
                doc="The number of dimensions of the broadcast shape, at most 32.",
            ),
            Member(
                "dimensions",
                _PER_AXIS,
                accessor="PyArray_MultiIter_DIMS",
                doc="The broadcast shape. Pass it with `nd` to `PyArray_SimpleNew` to allocate a "
                "result.",
            ),
            Member(
                "iters",
                {"1.19": "PyArrayIterObject *[NPY_MAXARGS]", "2.0": "PyArrayIterObject *[]"},
                accessor="PyArray_MultiIter_ITERS",
                doc="An owned flat iterator for each array, adjusted to the broadcast shape. Only "
                "the first `numiter` are set. Since NumPy 2.0, it has 64 entries at run time, "
                "although it is declared with 32 in C++.",
            ),
        ),
    ),
    TypeObject(
        "PyArrayMultiIter_Type",
        "numpy.broadcast",
        header="__multiarray_api.h",
        doc="The type of `PyArrayMultiIterObject`.",
    ),
    _make_fields_typedef("PyArrayMultiIterObject_fields", "PyArrayMultiIterObject"),
    Struct(
        "PyArrayNeighborhoodIterObject",
        header=_HEADER,
        related=(
            "PyArray_NeighborhoodIterNew",
            "PyArrayNeighborhoodIter_Next",
            "NPY_NEIGHBORHOOD_ITER_PADDING",
        ),
        doc="An iterator over a rectangular neighborhood of another iterator's current element, "
        "with padding outside the array. `PyArray_NeighborhoodIterNew` returns a new reference. "
        "Call `PyArrayNeighborhoodIter_Reset` each time the center moves, and step with "
        "`PyArrayNeighborhoodIter_Next`.\n\n"
        "Its first members are those of `PyArrayIterObject`, so it can be the center of another "
        "neighborhood. The `PyArray_ITER_NEXT` macro compiles on it, but ignores the "
        "neighborhood's bounds.",
        members=(
            *(
                replace(member, doc=_IN_A_NEIGHBORHOOD.get(member.name, member.doc))
                for member in _FLAT_MEMBERS
            ),
            Member("nd", "npy_intp", doc="The number of dimensions of the array."),
            Member("dimensions", _PER_AXIS, doc="The shape of the array, not of the neighborhood."),
            Member(
                "_internal_iter",
                "PyArrayIterObject *",
                doc="An owned reference to the iterator that gives the center. NumPy clears that "
                "iterator's `PyArrayIterObject.contiguous`, so that its coordinates stay current.",
            ),
            Member(
                "constant",
                "char *",
                doc="The iterator's own copy of the padding element. It is `NULL` for circular and "
                "mirror padding.",
            ),
            Member(
                "mode",
                "int",
                doc="The padding mode, such as `NPY_NEIGHBORHOOD_ITER_ZERO_PADDING`. Changing it "
                "later has no effect on the values that you read.",
            ),
        ),
    ),
    _make_fields_typedef("PyArrayNeighborhoodIterObject_fields", "PyArrayNeighborhoodIterObject"),
    Enum(
        "NPY_NEIGHBORHOOD_ITER_PADDING",
        header=_HEADER,
        spelling=None,
        doc="The padding modes, which determine a neighborhood's values outside the array. The "
        "enum has no name in C; pass its values as an `int`.",
        enumerators=(
            Enumerator("NPY_NEIGHBORHOOD_ITER_ZERO_PADDING", 0, doc="Pads with zeros."),
            Enumerator("NPY_NEIGHBORHOOD_ITER_ONE_PADDING", 1, doc="Pads with ones."),
            Enumerator(
                "NPY_NEIGHBORHOOD_ITER_CONSTANT_PADDING",
                2,
                doc="Pads with the value of the fill array, which must not be `NULL`. Make it "
                "0-d, with the array's dtype: since NumPy 2.4, a 1-d `float64` array raises "
                "`ValueError` even if it has one element.",
            ),
            Enumerator(
                "NPY_NEIGHBORHOOD_ITER_CIRCULAR_PADDING",
                3,
                doc="Pads by repeating the array: `1 2 3` is followed by `1 2 3`.",
            ),
            Enumerator(
                "NPY_NEIGHBORHOOD_ITER_MIRROR_PADDING",
                4,
                doc="Pads by reflecting the array, including the edge element: `1 2 3` is "
                "followed by `3 2 1`.",
            ),
        ),
    ),
    Absent(
        "PyArrayNeighborhoodIter_Type",
        doc="NumPy's manual lists this type object, but the headers declare it only for NumPy's "
        "own build.",
        instead="Apply `Py_TYPE` to the result of `PyArray_NeighborhoodIterNew`.",
    ),
)
