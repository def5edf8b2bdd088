"""Functions that give the same data another shape or type, and that join arrays."""

from structs.catalog.functions._arguments import AXIS, INPUT_ARRAY
from structs.catalog.functions._errors import CANNOT_FAIL, NULL_ON_ERROR
from structs.catalog.functions._multiarray import function
from structs.model import Argument, Entry

AXIS_ERROR = {"AxisError": "`axis` is out of range."}
FLATTENING_ORDER = Argument(
    "The order in which elements are read: `NPY_CORDER`, `NPY_FORTRANORDER`, "
    "`NPY_ANYORDER` or `NPY_KEEPORDER`."
)
VIEW = "A view of the same class and dtype as the input."
INVALID_AXIS = "An axis is out of range."
OBJECT_REINTERPRETATION = "The view would reinterpret object references."

ENTRIES: tuple[Entry, ...] = (
    function(
        "PyArray_Newshape",
        "PyObject *",
        ("PyArrayObject *self", "PyArray_Dims *newdims", "NPY_ORDER order"),
        api_index=135,
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Returns an array with the same elements and a new shape.\n\n"
        "The result is a view if strides can express the new shape, and otherwise a view of a "
        "copy, so a write to it does not always reach `self`.",
        arguments={
            "self": INPUT_ARRAY,
            "newdims": Argument(
                "The new shape, which must have as many elements as `self`. One length may be -1; "
                "the function then computes it and stores it in `newdims`."
            ),
            "order": Argument(
                "The index order in which elements are read and assigned: `NPY_CORDER`, "
                "`NPY_FORTRANORDER` or `NPY_ANYORDER`."
            ),
        },
        result="An array of the same class and dtype as `self`.",
        raises={"ValueError": "The sizes differ, or `order` is `NPY_KEEPORDER`."},
        python="numpy.ndarray.reshape",
        related=("PyArray_Reshape", "PyArray_Resize", "PyArray_IntpConverter"),
    ),
    function(
        "PyArray_Reshape",
        "PyObject *",
        ("PyArrayObject *self", "PyObject *shape"),
        api_index=134,
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Returns an array with the same elements in C order and a shape given as a "
        "Python object.\n\n"
        "The result is a view if strides can express the new shape, and otherwise a view "
        "of a copy, so a write to it does not always reach `self`.",
        arguments={
            "self": INPUT_ARRAY,
            "shape": Argument(
                "An integer or a sequence of integers. One length may be -1; the function then "
                "computes it."
            ),
        },
        result="An array of the same class and dtype as `self`.",
        raises={"TypeError": "A length is not an integer.", "ValueError": "The sizes differ."},
        python="numpy.ndarray.reshape",
        related=("PyArray_Newshape", "PyArray_Ravel"),
    ),
    function(
        "PyArray_Ravel",
        "PyObject *",
        ("PyArrayObject *arr", "NPY_ORDER order"),
        api_index=157,
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Returns the elements of an array as a contiguous 1-d array, and copies them "
        "only if necessary.\n\n"
        "The result is a view if the elements are already contiguous in the requested "
        "order. A `numpy.matrix` gives a 2-d result with one row.",
        arguments={"arr": INPUT_ARRAY, "order": FLATTENING_ORDER},
        result="A view or a copy, of the same class and dtype as the input.",
        python="numpy.ndarray.ravel",
        related=("PyArray_Flatten", "PyArray_Newshape"),
    ),
    function(
        "PyArray_Flatten",
        "PyObject *",
        ("PyArrayObject *a", "NPY_ORDER order"),
        api_index=156,
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Copies the elements of an array into a new 1-d array.\n\n"
        "Unlike `PyArray_Ravel`, it never returns a view of the input. A `numpy.matrix` gives a "
        "2-d result with one row.",
        arguments={"a": INPUT_ARRAY, "order": FLATTENING_ORDER},
        result="A new array of the same class and dtype as the input.",
        python="numpy.ndarray.flatten",
        related=("PyArray_Ravel", "PyArray_NewCopy"),
    ),
    function(
        "PyArray_Squeeze",
        "PyObject *",
        ("PyArrayObject *self",),
        api_index=136,
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Returns a view of an array without its axes of length 1.\n\n"
        "An array of one element gives a 0-d array, not a scalar.",
        arguments={"self": INPUT_ARRAY},
        result="A view, or `self` if no axis has length 1.",
        python="numpy.ndarray.squeeze",
        related=("PyArray_RemoveAxesInPlace", "PyArray_Newshape"),
    ),
    function(
        "PyArray_Transpose",
        "PyObject *",
        ("PyArrayObject *ap", "PyArray_Dims *permute"),
        api_index=123,
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Returns a view of an array with its axes permuted.",
        arguments={
            "ap": INPUT_ARRAY,
            "permute": Argument(
                "The permutation, or `NULL` to reverse the axes. Axis `i` of the result is axis "
                "`permute->ptr[i]` of `ap`. A negative index counts from the last axis.",
                nullable=True,
            ),
        },
        result=VIEW,
        raises={
            "AxisError": INVALID_AXIS,
            "ValueError": "`permute` has the wrong length or repeats an axis.",
        },
        python="numpy.ndarray.transpose",
        related=("PyArray_SwapAxes",),
    ),
    function(
        "PyArray_SwapAxes",
        "PyObject *",
        ("PyArrayObject *ap", "int a1", "int a2"),
        api_index=138,
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Returns a view of an array with two axes swapped.\n\n"
        "The view of a C-contiguous array is usually not C-contiguous.",
        arguments={"ap": INPUT_ARRAY, "a1": AXIS, "a2": AXIS},
        result=VIEW,
        raises={"AxisError": INVALID_AXIS},
        python="numpy.ndarray.swapaxes",
        related=("PyArray_Transpose",),
    ),
    function(
        "PyArray_Diagonal",
        "PyObject *",
        ("PyArrayObject *self", "int offset", "int axis1", "int axis2"),
        api_index=144,
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Returns a read-only view of a diagonal of an array.\n\n"
        "An offset outside the array gives a diagonal of length 0.",
        arguments={
            "self": INPUT_ARRAY,
            "offset": Argument(
                "The offset from the main diagonal: along `axis2` if positive, and along `axis1` "
                "if negative."
            ),
            "axis1": AXIS,
            "axis2": AXIS,
        },
        result="A view without `axis1` and `axis2`, whose last axis is the diagonal.",
        raises={
            "AxisError": INVALID_AXIS,
            "ValueError": "`self` has fewer than two dimensions, or the two axes are the same.",
        },
        python="numpy.ndarray.diagonal",
        related=("PyArray_Trace",),
    ),
    function(
        "PyArray_View",
        "PyObject *",
        ("PyArrayObject *self", "PyArray_Descr *descr", "PyTypeObject *pytype"),
        api_index=137,
        reference="new",
        errors=NULL_ON_ERROR,
        steals=("descr",),
        doc="Returns a view of an array's data, optionally with another dtype or class.\n\n"
        "The bytes are reinterpreted, not converted. A different item size changes the "
        "length of the last axis, which must be contiguous. Before NumPy 1.23, the whole "
        "array must be contiguous, and for an array that is only Fortran-contiguous the "
        "first axis changes instead.",
        arguments={
            "self": INPUT_ARRAY,
            "descr": Argument(
                "The descriptor of the view, or `NULL` to keep that of `self`.", nullable=True
            ),
            "pytype": Argument(
                "`PyArray_Type` or a subclass of it, or `NULL` to keep the class of `self`.",
                nullable=True,
            ),
        },
        result="A new array object that shares the data of `self`.",
        raises={
            "TypeError": OBJECT_REINTERPRETATION,
            "ValueError": "The new item size is incompatible with the shape or strides.",
        },
        python="numpy.ndarray.view",
        related=("PyArray_GetField", "PyArray_CastToType"),
    ),
    function(
        "PyArray_GetField",
        "PyObject *",
        ("PyArrayObject *self", "PyArray_Descr *descr", "int offset"),
        api_index=77,
        reference="new",
        errors=NULL_ON_ERROR,
        steals=("descr",),
        doc="Returns a view of the bytes at a given offset in each element, interpreted as "
        "another dtype.\n\n"
        "The bytes do not have to be a named field. The view may be misaligned.",
        arguments={
            "self": INPUT_ARRAY,
            "descr": Argument("The descriptor of the field."),
            "offset": Argument("The offset of the field from the start of each element, in bytes."),
        },
        result="A view with the dtype `descr`.",
        raises={
            "TypeError": OBJECT_REINTERPRETATION,
            "ValueError": "The field does not lie inside the element.",
        },
        python="numpy.ndarray.getfield",
        related=("PyArray_SetField", "PyArray_View"),
    ),
    function(
        "PyArray_Resize",
        "PyObject *",
        ("PyArrayObject *self", "PyArray_Dims *newshape", "int refcheck", "NPY_ORDER order"),
        api_index=80,
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Changes the shape and size of an array in place.\n\n"
        "A change of size reallocates the data, which invalidates existing views and "
        "data pointers. New elements of a writeable array are set to zero.",
        arguments={
            "self": Argument(
                "A C-contiguous or Fortran-contiguous array. To change size, it must own its "
                "data and have no base object or weak reference. Since NumPy 2.6, it must be "
                "writeable."
            ),
            "newshape": Argument("The new shape. No length may be negative."),
            "refcheck": Argument(
                "Nonzero to reject a change of size if the reference count of `self` exceeds 2. "
                "That misses one view if you hold the only other reference. NumPy 2.4 and later "
                "on Python 3.14 and later require a unique reference instead."
            ),
            "order": Argument("Ignored."),
        },
        result="`None`, which you must release.",
        raises={
            "ValueError": "`self` or `newshape` does not meet the requirements, or the "
            "reference check fails."
        },
        python="numpy.ndarray.resize",
        related=("PyArray_Newshape",),
    ),
    function(
        "PyArray_RemoveAxesInPlace",
        "void",
        ("PyArrayObject *arr", "const npy_bool *flags"),
        api_index=284,
        errors=CANNOT_FAIL,
        doc="Removes the selected axes from an array in place.\n\n"
        "Removing an axis that is longer than 1 selects index 0 on it. Do not remove an "
        "axis of length 0.",
        arguments={
            "arr": Argument(
                "The array to modify. No other code should have a reference to it, so pass a new "
                "view."
            ),
            "flags": Argument("One value for each axis of `arr`: true to remove the axis."),
        },
        needs_gil=False,
        related=("PyArray_Squeeze", "PyArray_View"),
    ),
    function(
        "PyArray_Concatenate",
        "PyObject *",
        ("PyObject *op", "int axis"),
        api_index=168,
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Joins a sequence of arrays along an existing axis.",
        arguments={
            "op": Argument(
                "A non-empty sequence of array-like objects whose shapes are equal except along "
                "`axis`."
            ),
            "axis": Argument(
                "The index of the axis, or `NPY_RAVEL_AXIS` to flatten inputs of any shape "
                "first. A negative index counts from the last axis."
            ),
        },
        result="A new array of the common dtype of the inputs.",
        raises={
            **AXIS_ERROR,
            "TypeError": "`op` is not a sequence, or the inputs have no common dtype.",
            "ValueError": "`op` is empty, or the shapes do not match.",
        },
        python="numpy.concatenate",
        related=("PyArray_Repeat", "PyArray_ResultType"),
    ),
    function(
        "PyArray_CheckAxis",
        "PyObject *",
        ("PyArrayObject *arr", "int *axis", "int flags"),
        api_index=206,
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Validates and normalizes an axis argument, and returns the array to which it "
        "applies.\n\n"
        "For `NPY_RAVEL_AXIS` or a 0-d array, the result is a 1-d array and `*axis` "
        "becomes 0, except that a `numpy.matrix` gives one row and axis 1. Continue with the "
        "result, not with `arr`.",
        arguments={
            "arr": INPUT_ARRAY,
            "axis": Argument(
                "On input, the index of the axis, which may be negative, or `NPY_RAVEL_AXIS`. On "
                "success, the non-negative index of the axis in the result."
            ),
            "flags": Argument(
                "Requirements for `PyArray_CheckFromAny`, such as `NPY_ARRAY_CARRAY_RO`, or 0 "
                "for none."
            ),
        },
        result="`arr` itself, or a view or a copy if flattening or `flags` requires one.",
        raises=AXIS_ERROR,
        related=("PyArray_AxisConverter", "PyArray_Ravel"),
    ),
)
