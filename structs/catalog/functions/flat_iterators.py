"""The older iterators, which step one element at a time."""

from structs.catalog.functions._arguments import ANY_OBJECT
from structs.catalog.functions._errors import (
    CANNOT_FAIL,
    MINUS_ONE_ON_ERROR,
    NULL_ON_ERROR,
    UNCHECKED,
)
from structs.catalog.functions._multiarray import function
from structs.model import Argument, Entry, Function

INDEX_INSTEAD = (
    "Index with `PyObject_GetItem` and `PyObject_SetItem`, or call a ufunc's `at` method."
)
FLAT_ITERATOR = Argument("The flat iterator.")
MULTI_ITERATOR = Argument("The multi-iterator.")
NEIGHBORHOOD_ITERATOR = Argument("The neighborhood iterator.")
MAP_ITERATOR = Argument("The map iterator.")
ITERATED_ARRAY = Argument("The array to iterate over. Other objects are not converted.")
OPERAND_INDEX = Argument("The index of the operand, from 0 to the number of operands minus 1.")
COORDINATES = Argument(
    "One index for each axis. A negative index counts from the end, and is **overwritten** with "
    "its nonnegative equivalent."
)
FLAT_INDEX = Argument("The flat index in C order. A negative index counts from the end.")
NEW_FLAT_ITERATOR = (
    "A `PyArrayIterObject` at the first element, which holds a reference to the array."
)
NEW_MULTI_ITERATOR = "A `PyArrayMultiIterObject` at the first element."
TOO_MANY_AXES = "An array has more than 32 dimensions, which is possible since NumPy 2.0."
MULTI_ITERATOR_EXCEPTIONS = {
    "ValueError": "The shapes cannot be broadcast together, or there are more than `NPY_MAXARGS` "
    "operands.",
    "RuntimeError": TOO_MANY_AXES,
}

ENTRIES: tuple[Entry, ...] = (
    function(
        "PyArray_IterNew",
        "PyObject *",
        ("PyObject *obj",),
        api_index=98,
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Creates a flat iterator, which visits the elements of an array in C order.",
        arguments={"obj": ITERATED_ARRAY},
        result=NEW_FLAT_ITERATOR,
        raises={"SystemError": "`obj` is not an array.", "RuntimeError": TOO_MANY_AXES},
        python="numpy.ndarray.flat",
        related=("PyArray_ITER_NEXT", "PyArray_IterAllButAxis", "NpyIter_New"),
    ),
    function(
        "PyArray_IterAllButAxis",
        "PyObject *",
        ("PyObject *obj", "int *inaxis"),
        api_index=107,
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Creates a flat iterator over all axes but one, which your own inner loop "
        "traverses.\n\n"
        "The iterator visits the elements whose index along that axis is 0. Do not use "
        "`PyArray_ITER_GOTO1D` with it. For a 0-d array, the function ignores `inaxis`.",
        arguments={
            "obj": ITERATED_ARRAY,
            "inaxis": Argument(
                "Points to the index of the axis to omit; the upper bound is not "
                "checked. A negative value does **not** count from the end: the function then "
                "selects an axis and stores it here. If all strides are positive, it selects the "
                "one with the smallest stride."
            ),
        },
        result=NEW_FLAT_ITERATOR,
        raises={"ValueError": "`obj` is not an array.", "RuntimeError": TOO_MANY_AXES},
        related=("PyArray_IterNew", "PyArray_RemoveSmallest", "NpyIter_RemoveAxis"),
    ),
    function(
        "PyArray_BroadcastToShape",
        "PyObject *",
        ("PyObject *obj", "npy_intp *dims", "int nd"),
        api_index=200,
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Creates a flat iterator that visits an array as if it were broadcast to a "
        "given shape.\n\n"
        "Unlike `numpy.broadcast_to`, it returns an **iterator**, not an array.",
        arguments={
            "obj": Argument("The array to iterate over. Its type is not checked."),
            "dims": Argument("The `nd` lengths of the shape."),
            "nd": Argument("The number of dimensions, at most 32. This limit is not checked."),
        },
        result=NEW_FLAT_ITERATOR,
        raises={"ValueError": "`obj` cannot be broadcast to the shape."},
        related=("PyArray_IterNew", "PyArray_MultiIterNew"),
    ),
    Function(
        "PyArrayIter_Check",
        "int",
        ("PyObject *obj",),
        header="ndarraytypes.h",
        form="macro",
        errors=CANNOT_FAIL,
        doc="Tests whether an object is a flat iterator, an instance of "
        "`numpy.flatiter`.\n\n"
        "Instances of `numpy.nditer` and `numpy.broadcast` are not flat iterators.",
        arguments={"obj": ANY_OBJECT},
        result="1 if so, and otherwise 0.",
        related=("PyArray_IterNew", "PyArrayIter_Type"),
    ),
    Function(
        "PyArray_ITER_NOTDONE",
        "int",
        ("PyArrayIterObject *it",),
        header="ndarraytypes.h",
        form="macro",
        errors=UNCHECKED,
        doc="Tests whether a flat iterator is at an element, and not past the end.\n\n"
        "Test it before the first access too, because the array may be empty.",
        arguments={"it": FLAT_ITERATOR},
        result="1 if so, and otherwise 0.",
        needs_gil=False,
        related=("PyArray_ITER_NEXT", "PyArray_ITER_DATA"),
    ),
    Function(
        "PyArray_ITER_DATA",
        "void *",
        ("PyArrayIterObject *it",),
        header="ndarraytypes.h",
        form="macro",
        errors=UNCHECKED,
        doc="Returns a pointer to the current element of a flat iterator.",
        arguments={"it": FLAT_ITERATOR},
        result="A pointer into the array, whose data may be unaligned or byte-swapped.",
        needs_gil=False,
        related=("PyArray_ITER_NEXT", "PyArray_GETITEM"),
    ),
    Function(
        "PyArray_ITER_NEXT",
        "void",
        ("PyArrayIterObject *it",),
        header="ndarraytypes.h",
        form="macro",
        errors=UNCHECKED,
        doc="Advances a flat iterator to the next element in C order.\n\n"
        "It does not test for the end. For a C-contiguous array with several axes, it does not "
        "update `PyArrayIterObject.coordinates` unless you first set "
        "`PyArrayIterObject.contiguous` to 0.",
        arguments={"it": FLAT_ITERATOR},
        needs_gil=False,
        related=("PyArray_ITER_NOTDONE", "PyArray_ITER_DATA", "PyArray_ITER_RESET"),
    ),
    Function(
        "PyArray_ITER_RESET",
        "void",
        ("PyArrayIterObject *it",),
        header="ndarraytypes.h",
        form="macro",
        limited_api=False,
        errors=UNCHECKED,
        doc="Moves a flat iterator back to the first element.\n\n"
        "The macro calls `memset`, so include `string.h` yourself under the limited API.",
        arguments={"it": FLAT_ITERATOR},
        needs_gil=False,
        related=("PyArray_ITER_NEXT", "PyArray_ITER_GOTO1D"),
    ),
    Function(
        "PyArray_ITER_GOTO",
        "void",
        ("PyArrayIterObject *it", "npy_intp *destination"),
        header="ndarraytypes.h",
        form="macro",
        errors=UNCHECKED,
        doc="Moves a flat iterator to the element at a multi-index, without checking "
        "bounds.\n\n"
        "With three or more axes, the data pointer is correct but `PyArrayIterObject.index` can "
        "be wrong, so do not rely on `PyArray_ITER_NOTDONE` afterwards.",
        arguments={"it": FLAT_ITERATOR, "destination": COORDINATES},
        needs_gil=False,
        related=("PyArray_ITER_GOTO1D", "PyArray_GetPtr"),
    ),
    Function(
        "PyArray_ITER_GOTO1D",
        "void",
        ("PyArrayIterObject *it", "npy_intp index"),
        header="ndarraytypes.h",
        form="macro",
        errors=UNCHECKED,
        doc="Moves a flat iterator to the element at a flat index, without checking "
        "bounds.\n\n"
        "It does not update `PyArrayIterObject.coordinates` for a C-contiguous or 1-d array. With "
        "headers before NumPy 1.22 it never updates them, so `PyArray_ITER_NEXT` can then compute "
        "a wrong address for a noncontiguous array.",
        arguments={"it": FLAT_ITERATOR, "index": FLAT_INDEX},
        needs_gil=False,
        related=("PyArray_ITER_GOTO", "PyArray_ITER_RESET"),
    ),
    function(
        "PyArray_MultiIterNew",
        "PyObject *",
        ("int n", "..."),
        api_index=99,
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Creates a multi-iterator, which converts its arguments to arrays and "
        "broadcasts them together.\n\n"
        "An argument that is itself a multi-iterator contributes all of its arrays.",
        arguments={
            "n": Argument("The number of arguments that follow, from 0 to `NPY_MAXARGS`."),
            "...": Argument("The operands, each a `PyObject *` that `numpy.asarray` accepts."),
        },
        result=NEW_MULTI_ITERATOR,
        raises=MULTI_ITERATOR_EXCEPTIONS,
        python="numpy.broadcast",
        related=("PyArray_MultiIterFromObjects", "PyArray_MultiIter_NEXT", "NpyIter_MultiNew"),
    ),
    function(
        "PyArray_MultiIterFromObjects",
        "PyObject *",
        ("PyObject **mps", "int n", "int nadd", "..."),
        api_index=209,
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Creates a multi-iterator from a C array of objects, followed by further "
        "arguments.\n\n"
        "It converts and broadcasts the operands as `PyArray_MultiIterNew` does.",
        arguments={
            "mps": Argument("The first `n` operands."),
            "n": Argument("The number of objects in `mps`."),
            "nadd": Argument(
                "The number of arguments that follow. `n + nadd` must not exceed `NPY_MAXARGS`."
            ),
            "...": Argument("The operands, each a `PyObject *` that `numpy.asarray` accepts."),
        },
        result=NEW_MULTI_ITERATOR,
        raises=MULTI_ITERATOR_EXCEPTIONS,
        python="numpy.broadcast",
        related=("PyArray_MultiIterNew",),
    ),
    function(
        "PyArray_Broadcast",
        "int",
        ("PyArrayMultiIterObject *mit",),
        api_index=102,
        errors=MINUS_ONE_ON_ERROR,
        doc="Adjusts the flat iterators in a multi-iterator so that they traverse their "
        "common broadcast shape.\n\n"
        "It stores the shape and the size in `mit`, gives each flat iterator a stride of 0 along "
        "the axes where it repeats, and resets each one. It does not reset "
        "`PyArrayMultiIterObject.index`. `PyArray_MultiIterNew` calls this function for you.",
        arguments={
            "mit": Argument(
                "A multi-iterator, or any struct that begins with the same members "
                "as `PyArrayMultiIterObject`; its type is not checked. "
                "`PyArrayMultiIterObject.numiter` and that many items of "
                "`PyArrayMultiIterObject.iters` must be set."
            )
        },
        result="0.",
        raises={
            "ValueError": "The shapes cannot be broadcast together, or the size overflows "
            "`npy_intp`."
        },
        related=("PyArray_MultiIterNew", "PyArray_BroadcastToShape", "PyArrayMultiIterObject"),
    ),
    function(
        "PyArray_RemoveSmallest",
        "int",
        ("PyArrayMultiIterObject *multi",),
        api_index=118,
        errors=UNCHECKED,
        doc="Removes the axis with the smallest sum of strides from a multi-iterator, "
        "so that your own inner loop can traverse it.\n\n"
        "The sum is signed, so negative strides count as small. The axis keeps its length in "
        "`PyArrayMultiIterObject.dimensions` and its stride in each flat iterator. Do not use "
        "`PyArray_MultiIter_GOTO1D` afterwards.",
        arguments={"multi": MULTI_ITERATOR},
        result="The index of the removed axis, or -1, with no exception set, if the "
        "broadcast shape has no axes.",
        needs_gil=False,
        related=("PyArray_IterAllButAxis", "NpyIter_RemoveAxis"),
    ),
    Function(
        "PyArray_MultiIter_NOTDONE",
        "int",
        ("PyArrayMultiIterObject *multi",),
        header="ndarraytypes.h",
        form="macro",
        errors=UNCHECKED,
        doc="Tests whether a multi-iterator is at an element, and not past the end.",
        arguments={"multi": MULTI_ITERATOR},
        result="1 if so, and otherwise 0.",
        needs_gil=False,
        related=("PyArray_MultiIter_NEXT", "PyArray_MultiIter_DATA"),
    ),
    Function(
        "PyArray_MultiIter_DATA",
        "void *",
        ("PyArrayMultiIterObject *multi", "int i"),
        header="ndarraytypes.h",
        form="macro",
        errors=UNCHECKED,
        doc="Returns a pointer to the current element of one operand of a "
        "multi-iterator.\n\n"
        "A broadcast operand yields the same pointer at several positions.",
        arguments={"multi": MULTI_ITERATOR, "i": OPERAND_INDEX},
        result="A pointer into the array, whose data may be unaligned or byte-swapped.",
        needs_gil=False,
        related=("PyArray_MultiIter_NEXT", "PyArray_ITER_DATA"),
    ),
    Function(
        "PyArray_MultiIter_NEXT",
        "void",
        ("PyArrayMultiIterObject *multi",),
        header="ndarraytypes.h",
        form="macro",
        errors=UNCHECKED,
        doc="Advances all operands of a multi-iterator to the next element in C "
        "order.\n\n"
        "It does not test for the end.",
        arguments={"multi": MULTI_ITERATOR},
        needs_gil=False,
        related=("PyArray_MultiIter_NOTDONE", "PyArray_MultiIter_NEXTi"),
    ),
    Function(
        "PyArray_MultiIter_NEXTi",
        "void",
        ("PyArrayMultiIterObject *multi", "int i"),
        header="ndarraytypes.h",
        form="macro",
        errors=UNCHECKED,
        doc="Advances one operand of a multi-iterator to its next element.\n\n"
        "It does not change `PyArrayMultiIterObject.index`, so `PyArray_MultiIter_NOTDONE` does "
        "not detect the end of that operand.",
        arguments={"multi": MULTI_ITERATOR, "i": OPERAND_INDEX},
        needs_gil=False,
        related=("PyArray_MultiIter_NEXT",),
    ),
    Function(
        "PyArray_MultiIter_RESET",
        "void",
        ("PyArrayMultiIterObject *multi",),
        header="ndarraytypes.h",
        form="macro",
        limited_api=False,
        errors=UNCHECKED,
        doc="Moves all operands of a multi-iterator back to the first element.\n\n"
        "The macro calls `memset`, so include `string.h` yourself under the limited API.",
        arguments={"multi": MULTI_ITERATOR},
        needs_gil=False,
        python="numpy.broadcast.reset",
        related=("PyArray_ITER_RESET", "PyArray_MultiIter_GOTO1D"),
    ),
    Function(
        "PyArray_MultiIter_GOTO",
        "void",
        ("PyArrayMultiIterObject *multi", "npy_intp *destination"),
        header="ndarraytypes.h",
        form="macro",
        errors=UNCHECKED,
        doc="Moves all operands of a multi-iterator to a multi-index, without checking "
        "bounds.\n\n"
        "With three or more axes, the data pointers are correct but "
        "`PyArrayMultiIterObject.index` can be wrong, so do not rely on "
        "`PyArray_MultiIter_NOTDONE` afterwards.",
        arguments={"multi": MULTI_ITERATOR, "destination": COORDINATES},
        needs_gil=False,
        related=("PyArray_ITER_GOTO", "PyArray_MultiIter_GOTO1D"),
    ),
    Function(
        "PyArray_MultiIter_GOTO1D",
        "void",
        ("PyArrayMultiIterObject *multi", "npy_intp index"),
        header="ndarraytypes.h",
        form="macro",
        errors=UNCHECKED,
        doc="Moves all operands of a multi-iterator to a flat index, without checking "
        "bounds.\n\n"
        "Do not use it if an operand is 0-d and the broadcast shape has several axes: it then "
        "divides by `PyArrayIterObject.factors`, which NumPy leaves uninitialized. With headers "
        "before NumPy 1.22 it does not update the coordinates, so `PyArray_MultiIter_NEXT` can "
        "then compute wrong addresses.",
        arguments={"multi": MULTI_ITERATOR, "index": FLAT_INDEX},
        needs_gil=False,
        related=("PyArray_ITER_GOTO1D", "PyArray_MultiIter_GOTO"),
    ),
    Function(
        "PyArray_MultiIter_NUMITER",
        "int",
        ("PyArrayMultiIterObject *multi",),
        header="ndarraytypes.h",
        form="inline",
        since="2.0",
        errors=UNCHECKED,
        doc="Returns the number of operands of a multi-iterator.",
        arguments={"multi": MULTI_ITERATOR},
        result="The number of operands.",
        needs_gil=False,
        python="numpy.broadcast.numiter",
        related=("PyArray_MultiIter_ITERS",),
    ),
    Function(
        "PyArray_MultiIter_SIZE",
        "npy_intp",
        ("PyArrayMultiIterObject *multi",),
        header="ndarraytypes.h",
        form="inline",
        since="2.0",
        errors=UNCHECKED,
        doc="Returns the number of positions that a multi-iterator visits.",
        arguments={"multi": MULTI_ITERATOR},
        result="The size of the broadcast shape, without any axis that "
        "`PyArray_RemoveSmallest` removed.",
        needs_gil=False,
        python="numpy.broadcast.size",
        related=("PyArray_MultiIter_INDEX", "PyArray_MultiIter_DIMS"),
    ),
    Function(
        "PyArray_MultiIter_INDEX",
        "npy_intp",
        ("PyArrayMultiIterObject *multi",),
        header="ndarraytypes.h",
        form="inline",
        since="2.0",
        errors=UNCHECKED,
        doc="Returns the current position of a multi-iterator.",
        arguments={"multi": MULTI_ITERATOR},
        result="The flat index in C order, counted from 0.",
        needs_gil=False,
        python="numpy.broadcast.index",
        related=("PyArray_MultiIter_SIZE", "PyArray_MultiIter_GOTO1D"),
    ),
    Function(
        "PyArray_MultiIter_NDIM",
        "int",
        ("PyArrayMultiIterObject *multi",),
        header="ndarraytypes.h",
        form="inline",
        since="2.0",
        errors=UNCHECKED,
        doc="Returns the number of dimensions of a multi-iterator's broadcast shape.",
        arguments={"multi": MULTI_ITERATOR},
        result="The number of axes.",
        needs_gil=False,
        python="numpy.broadcast.ndim",
        related=("PyArray_MultiIter_DIMS",),
    ),
    Function(
        "PyArray_MultiIter_DIMS",
        "npy_intp *",
        ("PyArrayMultiIterObject *multi",),
        header="ndarraytypes.h",
        form="inline",
        since="2.0",
        errors=UNCHECKED,
        doc="Returns the broadcast shape of a multi-iterator.",
        arguments={"multi": MULTI_ITERATOR},
        result="`PyArray_MultiIter_NDIM` lengths, in memory that the iterator owns.",
        needs_gil=False,
        python="numpy.broadcast.shape",
        related=("PyArray_MultiIter_NDIM", "PyArray_MultiIter_SIZE"),
    ),
    Function(
        "PyArray_MultiIter_ITERS",
        "void **",
        ("PyArrayMultiIterObject *multi",),
        header="ndarraytypes.h",
        form="inline",
        since="2.0",
        errors=UNCHECKED,
        doc="Returns the list of a multi-iterator's flat iterators.\n\n"
        "Cast each item to a pointer to `PyArrayIterObject`.",
        arguments={"multi": MULTI_ITERATOR},
        result="One **borrowed reference** for each operand, in memory that the iterator owns.",
        needs_gil=False,
        python="numpy.broadcast.iters",
        related=("PyArray_MultiIter_NUMITER", "PyArray_MultiIter_DATA"),
    ),
    function(
        "PyArray_NeighborhoodIterNew",
        "PyObject *",
        ("PyArrayIterObject *iter", "const npy_intp *bounds", "int mode", "PyArrayObject *fill"),
        api_index=213,
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Creates an iterator over a rectangular neighborhood of the current element "
        "of a flat iterator.\n\n"
        "Create it before you advance `iter`: the function sets `PyArrayIterObject.contiguous` to "
        "0, and only then does `iter` track its coordinates in a C-contiguous array with several "
        "axes.",
        arguments={
            "iter": Argument(
                "The flat iterator that marks the center. The result holds a reference to it."
            ),
            "bounds": Argument(
                "The lowest and the highest offset, both inclusive, for each axis "
                "in turn. `{-1, 1, -1, 1}` is a 3 by 3 neighborhood."
            ),
            "mode": Argument(
                "The padding mode, which defines the values outside the array, such "
                "as `NPY_NEIGHBORHOOD_ITER_ZERO_PADDING`."
            ),
            "fill": Argument(
                "For `NPY_NEIGHBORHOOD_ITER_CONSTANT_PADDING`, a 0-d array of the "
                "same dtype that holds the padding value. The other modes ignore it and accept "
                "`NULL`.",
                nullable=True,
            ),
        },
        result="A `PyArrayNeighborhoodIterObject` at the first point of the neighborhood.",
        raises={"ValueError": "`mode` is not a padding mode."},
        related=(
            "PyArrayNeighborhoodIter_Reset",
            "PyArrayNeighborhoodIter_Next",
            "PyArray_IterNew",
        ),
    ),
    Function(
        "PyArrayNeighborhoodIter_Reset",
        "int",
        ("PyArrayNeighborhoodIterObject *iter",),
        header="_neighborhood_iterator_imp.h",
        form="inline",
        errors=UNCHECKED,
        doc="Moves a neighborhood iterator to the first point of the neighborhood.\n\n"
        "Call it whenever the underlying flat iterator has moved.",
        arguments={"iter": NEIGHBORHOOD_ITERATOR},
        result="0.",
        needs_gil=False,
        related=("PyArray_NeighborhoodIterNew", "PyArrayNeighborhoodIter_Next"),
    ),
    Function(
        "PyArrayNeighborhoodIter_Next",
        "int",
        ("PyArrayNeighborhoodIterObject *iter",),
        header="_neighborhood_iterator_imp.h",
        form="inline",
        errors=UNCHECKED,
        doc="Advances a neighborhood iterator to the next point in C order.\n\n"
        "After the last point it returns to the first and does not report the end, so count up to "
        "`PyArrayNeighborhoodIterObject.size` yourself.",
        arguments={"iter": NEIGHBORHOOD_ITERATOR},
        result="0.",
        needs_gil=False,
        related=("PyArray_NeighborhoodIterNew", "PyArrayNeighborhoodIter_Reset"),
    ),
    function(
        "PyArray_MapIterArray",
        "PyObject *",
        ("PyArrayObject *a", "PyObject *index"),
        api_index=294,
        until="2.0",
        reference="new",
        errors=NULL_ON_ERROR,
        instead=INDEX_INSTEAD,
        doc="Creates an iterator over the elements that an advanced index selects.",
        arguments={
            "a": Argument("The array to index."),
            "index": Argument("The index, as in `a[index]`."),
        },
        result="A `PyArrayMapIterObject` at the first selected element.",
        raises={"IndexError": "`index` is invalid or out of bounds."},
        related=("PyArray_MapIterNext", "PyArray_MapIterArrayCopyIfOverlap"),
    ),
    function(
        "PyArray_MapIterArrayCopyIfOverlap",
        "PyObject *",
        ("PyArrayObject *a", "PyObject *index", "int copy_if_overlap", "PyArrayObject *extra_op"),
        api_index=301,
        until="2.0",
        reference="new",
        errors=NULL_ON_ERROR,
        instead=INDEX_INSTEAD,
        doc="Creates an iterator over the elements that an advanced index selects, "
        "using a writeback copy if the memory overlaps.",
        arguments={
            "a": Argument("The array to index."),
            "index": Argument("The index, as in `a[index]`."),
            "copy_if_overlap": Argument(
                "Nonzero to iterate over a writeback copy of `a` if `a` may overlap "
                "an index array or `extra_op`."
            ),
            "extra_op": Argument("Another array to test for overlap with `a`.", nullable=True),
        },
        result="A `PyArrayMapIterObject` at the first selected element.",
        raises={"IndexError": "`index` is invalid or out of bounds."},
        related=("PyArray_MapIterArray", "PyArray_ResolveWritebackIfCopy"),
    ),
    function(
        "PyArray_MapIterNext",
        "void",
        ("PyArrayMapIterObject *mit",),
        api_index=295,
        until="2.0",
        instead=INDEX_INSTEAD,
        errors=UNCHECKED,
        doc="Advances a map iterator to the next selected element, without reporting the end.",
        arguments={"mit": MAP_ITERATOR},
        related=("PyArray_MapIterArray",),
    ),
    function(
        "PyArray_MapIterSwapAxes",
        "void",
        ("PyArrayMapIterObject *mit", "PyArrayObject **ret", "int getmap"),
        api_index=293,
        until="2.0",
        instead=INDEX_INSTEAD,
        errors="Stores `NULL` in `*ret` with an exception set.",
        doc="Transposes an array between the axis order of a map iterator and that of "
        "the indexing result.\n\n"
        "It releases the reference in `*ret` and stores a new reference there.",
        arguments={
            "mit": MAP_ITERATOR,
            "ret": Argument("Points to the array, and receives the transposed array."),
            "getmap": Argument(
                "Nonzero to convert from the iterator's axis order to the result's, "
                "or 0 for the reverse."
            ),
        },
        related=("PyArray_MapIterArray",),
    ),
)
