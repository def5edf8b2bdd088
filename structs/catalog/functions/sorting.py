"""Functions that order the elements of an array, or search ordered ones."""

from structs.catalog.functions._arguments import AXIS_OR_RAVEL, INPUT_ARRAY
from structs.catalog.functions._errors import MINUS_ONE_ON_ERROR, NULL_ON_ERROR
from structs.catalog.functions._multiarray import function
from structs.model import Argument, Entry

AXIS_ERROR = {"AxisError": "`axis` is out of range."}
DESTINATION = Argument("The writeable array to modify.")
SINGLE_AXIS = Argument(
    "The index of the axis. A negative index counts from the last axis. "
    "`NPY_RAVEL_AXIS` is not accepted."
)
SORT_KIND = Argument(
    "An `NPY_SORTKIND` value, such as `NPY_QUICKSORT`. Pass `NPY_STABLESORT` to keep "
    "equal elements in their original order."
)
PARTITION_INDICES = Argument(
    "A 0-d or 1-d integer array of the indices to partition at. A negative index "
    "counts from the end. Before NumPy 1.22, the dtype must cast safely to `npy_intp`."
)
SELECT_KIND = Argument(
    "An `NPY_SELECTKIND` value. Before NumPy 2.6, the only one is `NPY_INTROSELECT`."
)
FAILED_COMPARISON = (
    "Before NumPy 2.5, a failed comparison of elements, as in an object array, sets an exception "
    "but the function still returns an array, so also call `PyErr_Occurred`."
)
INDEX_OUTPUT = Argument(
    "An `npy_intp` array of the result's shape that receives the result, or `NULL` "
    "to allocate one.",
    nullable=True,
)
PERMUTATION = (
    "A new `npy_intp` array of the input's shape, or a 1-d array for `NPY_RAVEL_AXIS` or a 0-d "
    "input."
)
EXTREMUM_INDICES = (
    "`out` if it is given, and otherwise a new `npy_intp` array without the axis. A "
    "single index is a 0-d array, not a scalar."
)
UNORDERED_DTYPE = "The dtype or its elements do not support ordering."
INVALID_KTH_TYPE = "`kth` is neither integer nor boolean, or the elements do not support ordering."

ENTRIES: tuple[Entry, ...] = (
    function(
        "PyArray_Sort",
        "int",
        ("PyArrayObject *op", "int axis", "NPY_SORTKIND kind"),
        api_index=129,
        errors=MINUS_ONE_ON_ERROR,
        doc="Sorts an array in place along an axis.\n\n"
        "In a floating-point array, NaN sorts after every number. The array may be strided, "
        "misaligned or byte-swapped. A dtype without its own sort function is sorted with "
        "`PyArray_ArrFuncs.compare`.",
        arguments={"op": DESTINATION, "axis": SINGLE_AXIS, "kind": SORT_KIND},
        result="0.",
        raises={**AXIS_ERROR, "TypeError": UNORDERED_DTYPE, "ValueError": "`op` is read-only."},
        python="numpy.ndarray.sort",
        related=("PyArray_ArgSort", "PyArray_Partition", "PyArray_SearchSorted"),
    ),
    function(
        "PyArray_ArgSort",
        "PyObject *",
        ("PyArrayObject *op", "int axis", "NPY_SORTKIND kind"),
        api_index=130,
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Returns the indices that would sort an array along an axis.\n\n"
        "In a floating-point array, NaN sorts after every number.",
        arguments={"op": INPUT_ARRAY, "axis": AXIS_OR_RAVEL, "kind": SORT_KIND},
        result=PERMUTATION,
        raises={**AXIS_ERROR, "TypeError": UNORDERED_DTYPE},
        python="numpy.ndarray.argsort",
        related=("PyArray_Sort", "PyArray_LexSort", "PyArray_ArgPartition"),
    ),
    function(
        "PyArray_LexSort",
        "PyObject *",
        ("PyObject *sort_keys", "int axis"),
        api_index=189,
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Returns the indices of a stable sort by several keys.",
        arguments={
            "sort_keys": Argument(
                "A non-empty sequence of array-like objects of the same shape. The last is the "
                "primary key, and earlier keys break ties."
            ),
            "axis": SINGLE_AXIS,
        },
        result="A new `npy_intp` array with the shape of one key.",
        raises={
            **AXIS_ERROR,
            "TypeError": "`sort_keys` is empty or not a sequence, or a key does not support "
            "ordering.",
            "ValueError": "The keys differ in shape.",
        },
        python="numpy.lexsort",
        related=("PyArray_ArgSort",),
    ),
    function(
        "PyArray_Partition",
        "int",
        ("PyArrayObject *op", "PyArrayObject *kth", "int axis", "NPY_SELECTKIND which"),
        api_index=296,
        errors=MINUS_ONE_ON_ERROR,
        doc="Partitions an array in place along an axis, so that each index in `kth` holds "
        "the element that a sort would put there.\n\n"
        "In ascending order, no element before such an index is larger and no element "
        "after it is smaller. The order is otherwise unspecified. A dtype without a "
        "partition function is sorted completely.",
        arguments={
            "op": DESTINATION,
            "kth": PARTITION_INDICES,
            "axis": SINGLE_AXIS,
            "which": SELECT_KIND,
        },
        result="0.",
        raises={
            **AXIS_ERROR,
            "TypeError": INVALID_KTH_TYPE,
            "ValueError": "`op` is read-only, an index in `kth` is out of range, or, since NumPy "
            "2.3, `kth` is boolean.",
        },
        python="numpy.ndarray.partition",
        related=("PyArray_ArgPartition", "PyArray_Sort"),
    ),
    function(
        "PyArray_ArgPartition",
        "PyObject *",
        ("PyArrayObject *op", "PyArrayObject *kth", "int axis", "NPY_SELECTKIND which"),
        api_index=297,
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Returns the indices that would partition an array along an axis.\n\n"
        "For each index in `kth`, the result holds the index of the element that a sort "
        "would put there.",
        arguments={
            "op": INPUT_ARRAY,
            "kth": PARTITION_INDICES,
            "axis": AXIS_OR_RAVEL,
            "which": SELECT_KIND,
        },
        result=PERMUTATION,
        raises={
            **AXIS_ERROR,
            "TypeError": INVALID_KTH_TYPE,
            "ValueError": "An index in `kth` is out of range or, since NumPy 2.3, `kth` is "
            "boolean.",
        },
        python="numpy.ndarray.argpartition",
        related=("PyArray_Partition", "PyArray_ArgSort"),
    ),
    function(
        "PyArray_SearchSorted",
        "PyObject *",
        ("PyArrayObject *sorted", "PyObject *values", "NPY_SEARCHSIDE side", "PyObject *perm"),
        api_index=131,
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Finds by binary search the indices at which values must be inserted to keep an "
        "array sorted.\n\n"
        "If the common dtype of `sorted` and `values` is not that of `sorted`, each call "
        "converts the whole array.",
        arguments={
            "sorted": Argument(
                "A 1-d array that is in ascending order, either directly or through `perm`. The "
                "order is not checked."
            ),
            "values": Argument("A scalar or an array-like object of the values to search for."),
            "side": Argument(
                "`NPY_SEARCHLEFT` for the index before any equal elements, or `NPY_SEARCHRIGHT` "
                "for the index after them."
            ),
            "perm": Argument(
                "The integer indices that sort the array, as from `PyArray_ArgSort`, or `NULL` "
                "if it is already sorted. `None` is not accepted.",
                nullable=True,
            ),
        },
        result="A new `npy_intp` array with the shape of `values`. A scalar gives a 0-d array.",
        raises={
            "TypeError": "`perm` is not a 1-d sequence of integers.",
            "ValueError": "`sorted` is not 1-d, or `perm` has the wrong length.",
        },
        python="numpy.ndarray.searchsorted",
        related=("PyArray_Sort", "PyArray_ArgSort"),
    ),
    function(
        "PyArray_ArgMax",
        "PyObject *",
        ("PyArrayObject *op", "int axis", "PyArrayObject *out"),
        api_index=132,
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Returns the index of the first maximum along an axis.\n\n"
        "If a floating-point array contains NaN, the result is the index of the first NaN.\n\n"
        + FAILED_COMPARISON,
        arguments={"op": INPUT_ARRAY, "axis": AXIS_OR_RAVEL, "out": INDEX_OUTPUT},
        result=EXTREMUM_INDICES,
        raises={
            **AXIS_ERROR,
            "TypeError": UNORDERED_DTYPE,
            "ValueError": "The axis has length 0, or `out` has the wrong shape.",
        },
        python="numpy.ndarray.argmax",
        related=("PyArray_ArgMin", "PyArray_Max"),
    ),
    function(
        "PyArray_ArgMin",
        "PyObject *",
        ("PyArrayObject *op", "int axis", "PyArrayObject *out"),
        api_index=133,
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Returns the index of the first minimum along an axis.\n\n"
        "If a floating-point array contains NaN, the result is the index of the first NaN.\n\n"
        + FAILED_COMPARISON,
        arguments={"op": INPUT_ARRAY, "axis": AXIS_OR_RAVEL, "out": INDEX_OUTPUT},
        result=EXTREMUM_INDICES,
        raises={
            **AXIS_ERROR,
            "TypeError": UNORDERED_DTYPE,
            "ValueError": "The axis has length 0, or `out` has the wrong shape.",
        },
        python="numpy.ndarray.argmin",
        related=("PyArray_ArgMax", "PyArray_Min"),
    ),
)
