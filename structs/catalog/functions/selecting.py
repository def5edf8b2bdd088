"""Functions that read or write elements by index or by condition."""

from structs.catalog.functions._arguments import AXIS_OR_RAVEL, INPUT_ARRAY, OUTPUT_ARRAY
from structs.catalog.functions._errors import MINUS_ONE_ON_ERROR, NULL_ON_ERROR
from structs.catalog.functions._multiarray import function, macro
from structs.model import Argument, Entry

AXIS_ERROR = {"AxisError": "`axis` is out of range."}
INDICES = Argument(
    "An integer or an array-like object of integers. Use the type `NPY_INTP` to avoid a conversion."
)
CLIP_MODE = Argument(
    "The handling of an out-of-range index: `NPY_RAISE`, `NPY_WRAP` or `NPY_CLIP`. "
    "`NPY_CLIP` turns a negative index into 0."
)
DESTINATION = Argument("The writeable array to modify.")
VALUES = Argument(
    "The values, which are flattened, cast unsafely to the dtype of `self`, and "
    "repeated if there are fewer values than indices. If there are none, nothing is "
    "stored."
)
SELECTION_OUTPUT = Argument(
    "An array of the result's shape and dtype that receives the result, or `NULL` to allocate one.",
    nullable=True,
)
OUT_OR_NEW_ARRAY = "`out` if it is given, and otherwise a new array."
NONE = "`None`, which you must release."
INDEX_OUT_OF_RANGE = "An index is out of range."
RAISE_MODE_ERROR = "An index is out of range and `clipmode` is `NPY_RAISE`."
READ_ONLY = "`self` is read-only."

ENTRIES: tuple[Entry, ...] = (
    function(
        "PyArray_TakeFrom",
        "PyObject *",
        (
            "PyArrayObject *self",
            "PyObject *indices",
            "int axis",
            "PyArrayObject *out",
            "NPY_CLIPMODE clipmode",
        ),
        api_index=124,
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Copies the elements at the given indices along an axis.\n\n"
        "In the result, the shape of `indices` replaces that axis. With `NPY_RAISE`, "
        "`out` is filled through a temporary copy, so it saves no memory.",
        arguments={
            "self": INPUT_ARRAY,
            "indices": INDICES,
            "axis": AXIS_OR_RAVEL,
            "out": SELECTION_OUTPUT,
            "clipmode": CLIP_MODE,
        },
        result=OUT_OR_NEW_ARRAY,
        raises={
            **AXIS_ERROR,
            "IndexError": "An index is out of range and `clipmode` is `NPY_RAISE`, or the "
            "axis is empty and the result is not.",
            "ValueError": "`out` has the wrong shape.",
        },
        python="numpy.ndarray.take",
        related=("PyArray_Take", "PyArray_PutTo", "PyArray_Compress"),
    ),
    macro(
        "PyArray_Take",
        "PyObject *",
        ("PyArrayObject *self", "PyObject *indices", "int axis"),
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Copies the elements at the given indices along an axis into a new array.\n\n"
        "It is `PyArray_TakeFrom` with `NPY_RAISE`. A negative index counts from the "
        "end.",
        arguments={"self": INPUT_ARRAY, "indices": INDICES, "axis": AXIS_OR_RAVEL},
        result="A new array in which the shape of `indices` replaces the axis. A single element "
        "is a 0-d array.",
        raises={**AXIS_ERROR, "IndexError": INDEX_OUT_OF_RANGE},
        python="numpy.ndarray.take",
        related=("PyArray_TakeFrom", "PyArray_Put"),
    ),
    function(
        "PyArray_PutTo",
        "PyObject *",
        ("PyArrayObject *self", "PyObject *values", "PyObject *indices", "NPY_CLIPMODE clipmode"),
        api_index=125,
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Stores values at the given flat C-order indices of an array.\n\n"
        "The values come before the indices, unlike in `numpy.put`. After an "
        "`IndexError`, the values for earlier indices may already be stored. Before "
        "NumPy 2.0, `NPY_WRAP` and `NPY_CLIP` do not check for an empty `self`, so you "
        "must.",
        arguments={
            "self": DESTINATION,
            "values": VALUES,
            "indices": INDICES,
            "clipmode": CLIP_MODE,
        },
        result=NONE,
        raises={"IndexError": RAISE_MODE_ERROR, "ValueError": READ_ONLY},
        python="numpy.ndarray.put",
        related=("PyArray_Put", "PyArray_PutMask", "PyArray_TakeFrom"),
    ),
    macro(
        "PyArray_Put",
        "PyObject *",
        ("PyArrayObject *self", "PyObject *values", "PyObject *indices"),
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Stores values at the given flat C-order indices of an array, and rejects an "
        "out-of-range index.\n\n"
        "It is `PyArray_PutTo` with `NPY_RAISE`. The values come before the indices, "
        "although NumPy's header names the second parameter `items` and the third "
        "`values`.",
        arguments={"self": DESTINATION, "values": VALUES, "indices": INDICES},
        result=NONE,
        raises={"IndexError": INDEX_OUT_OF_RANGE, "ValueError": READ_ONLY},
        python="numpy.ndarray.put",
        related=("PyArray_PutTo", "PyArray_Take"),
    ),
    function(
        "PyArray_PutMask",
        "PyObject *",
        ("PyArrayObject *self", "PyObject *values", "PyObject *mask"),
        api_index=126,
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Stores values in the elements of an array where a mask is true.\n\n"
        "The element at flat index `i` receives `values[i % n]`, where `n` is the number "
        "of values. This differs from `self[mask] = values`, which consumes the values "
        "in sequence. Before NumPy 1.21, it overwrites a read-only contiguous array "
        "without an error.",
        arguments={
            "self": DESTINATION,
            "values": Argument(
                "The values, which are flattened. An array must cast safely to the dtype of `self`."
            ),
            "mask": Argument(
                "An array-like object with as many elements as `self`, which is cast to boolean. "
                "It is not broadcast."
            ),
        },
        result=NONE,
        raises={
            "TypeError": "`values` is an array that does not cast safely.",
            "ValueError": "`mask` has the wrong size, or `self` is read-only.",
        },
        python="numpy.putmask",
        related=("PyArray_PutTo", "PyArray_Where"),
    ),
    function(
        "PyArray_Compress",
        "PyObject *",
        ("PyArrayObject *self", "PyObject *condition", "int axis", "PyArrayObject *out"),
        api_index=155,
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Copies the slices along an axis for which a condition is true.",
        arguments={
            "self": INPUT_ARRAY,
            "condition": Argument(
                "A 1-d array-like object of truth values. If it is shorter than the axis, the "
                "remaining slices are omitted."
            ),
            "axis": AXIS_OR_RAVEL,
            "out": SELECTION_OUTPUT,
        },
        result=OUT_OR_NEW_ARRAY,
        raises={
            **AXIS_ERROR,
            "IndexError": "`condition` is true beyond the end of the axis.",
            "ValueError": "`condition` is not 1-d, or `out` has the wrong shape.",
        },
        python="numpy.ndarray.compress",
        related=("PyArray_TakeFrom", "PyArray_Nonzero"),
    ),
    function(
        "PyArray_Repeat",
        "PyObject *",
        ("PyArrayObject *self", "PyObject *repeats", "int axis"),
        api_index=127,
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Repeats each slice of an array along an axis.",
        arguments={
            "self": INPUT_ARRAY,
            "repeats": Argument(
                "One count for all slices, or a 1-d sequence with a count for each. A count of 0 "
                "omits the slice."
            ),
            "axis": AXIS_OR_RAVEL,
        },
        result="A new array of the same class and dtype as the input.",
        raises={
            **AXIS_ERROR,
            "ValueError": "A count is negative, or the number of counts does not match the axis.",
        },
        python="numpy.ndarray.repeat",
        related=("PyArray_Take", "PyArray_Concatenate"),
    ),
    function(
        "PyArray_Choose",
        "PyObject *",
        (
            "PyArrayObject *selector",
            "PyObject *choices",
            "PyArrayObject *out",
            "NPY_CLIPMODE clipmode",
        ),
        api_index=128,
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Builds an array by selecting each element from one of several arrays by index.\n\n"
        "`selector` and all the choices are broadcast together, and the choices are "
        "converted to their common dtype.",
        arguments={
            "selector": Argument("An integer array of indices into `choices`."),
            "choices": Argument(
                "A non-empty sequence of fewer than `NPY_MAXARGS` array-like objects."
            ),
            "out": OUTPUT_ARRAY,
            "clipmode": CLIP_MODE,
        },
        result=OUT_OR_NEW_ARRAY,
        raises={
            "TypeError": "`out` has the wrong shape.",
            "ValueError": "The shapes cannot be broadcast, or `clipmode` is `NPY_RAISE` and "
            "an index is negative or too large.",
        },
        python="numpy.ndarray.choose",
        related=("PyArray_Where", "PyArray_TakeFrom"),
    ),
    function(
        "PyArray_Where",
        "PyObject *",
        ("PyObject *condition", "PyObject *x", "PyObject *y"),
        api_index=185,
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Selects elements from `x` where a condition is true and from `y` elsewhere.\n\n"
        "The three inputs are broadcast together. If both `x` and `y` are `NULL`, it "
        "calls `PyArray_Nonzero` on the condition.",
        arguments={
            "condition": Argument("An array-like object of truth values."),
            "x": Argument(
                "The values to use where `condition` is true, or `NULL` if `y` is `NULL`.",
                nullable=True,
            ),
            "y": Argument(
                "The values to use where `condition` is false, or `NULL` if `x` is `NULL`.",
                nullable=True,
            ),
        },
        result="A new base-class `ndarray` of the common dtype of `x` and `y`, or a tuple of "
        "index arrays if both are `NULL`.",
        raises={
            "ValueError": "Only one of `x` and `y` is `NULL`, or the shapes cannot be broadcast."
        },
        python="numpy.where",
        related=("PyArray_Choose", "PyArray_Nonzero", "PyArray_PutMask"),
    ),
    function(
        "PyArray_Nonzero",
        "PyObject *",
        ("PyArrayObject *self",),
        api_index=147,
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Returns the indices of the nonzero elements of an array, in C order.\n\n"
        "The index arrays are strided views of one buffer, so do not assume that they "
        "are contiguous.",
        arguments={"self": INPUT_ARRAY},
        result="A tuple with one 1-d `npy_intp` array for each axis.",
        raises={"ValueError": "`self` is 0-d. Before NumPy 2.1, this is a `DeprecationWarning`."},
        python="numpy.ndarray.nonzero",
        related=("PyArray_CountNonzero", "PyArray_Where"),
    ),
    function(
        "PyArray_CountNonzero",
        "npy_intp",
        ("PyArrayObject *self",),
        api_index=270,
        errors=MINUS_ONE_ON_ERROR,
        doc="Counts the nonzero elements of an array over all axes.\n\n"
        "NaN counts as nonzero. For an object array, it tests the truth value of each "
        "element, which can raise any exception.",
        arguments={"self": INPUT_ARRAY},
        result="The number of nonzero elements.",
        python="numpy.count_nonzero",
        related=("PyArray_Nonzero", "PyArray_Any"),
    ),
)
