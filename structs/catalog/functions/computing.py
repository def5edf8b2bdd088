"""Reductions, elementwise arithmetic and products of whole arrays."""

from structs.catalog.functions._arguments import (
    ARRAY,
    ARRAY_LIKE,
    AXIS,
    AXIS_OR_RAVEL,
    CASTING,
    INPUT_ARRAY,
    OUTPUT_ARRAY,
)
from structs.catalog.functions._errors import MINUS_ONE_ON_ERROR, NULL_ON_ERROR
from structs.catalog.functions._multiarray import function
from structs.model import Argument, Entry

AXIS_ERROR = {"AxisError": "`axis` is out of range."}
ACCUMULATOR_TYPE = Argument(
    "The type number to compute in, or `NPY_NOTYPE` for the default; 0 means "
    "`NPY_BOOL`. Without `out`, the default is the input's type, with booleans and "
    "smaller integers widened to the size of the default integer."
)
SEQUENCE = Argument("A non-empty 1-d array, or an object that converts to one.")
CORRELATION_MODE = Argument(
    '0 for complete overlaps only (`"valid"`), 1 for the length of the longer input '
    '(`"same"`), or 2 for every overlap (`"full"`).'
)
REDUCTION = (
    "`out` if it is given, and otherwise an array without the reduced axis. A result "
    "with no dimensions is usually a scalar, not a `PyArrayObject`."
)
ACCUMULATION = (
    "`out` if it is given, and otherwise an array of the input's shape, or a 1-d "
    "array for `NPY_RAVEL_AXIS` or a 0-d input."
)
CORRELATION = "A new 1-d array of the common dtype of the inputs."
EMPTY_AXIS = "The axis has length 0."
LENGTH_MISMATCH = "The summed axes differ in length."
CORRELATION_ERROR = {"ValueError": "An input is empty or not 1-d, or `mode` is invalid."}

ENTRIES: tuple[Entry, ...] = (
    function(
        "PyArray_Sum",
        "PyObject *",
        ("PyArrayObject *self", "int axis", "int rtype", "PyArrayObject *out"),
        api_index=149,
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Returns the sum of the elements along an axis.\n\n"
        "An empty axis gives 0. Integer overflow wraps around without an error.",
        arguments={
            "self": INPUT_ARRAY,
            "axis": AXIS_OR_RAVEL,
            "rtype": ACCUMULATOR_TYPE,
            "out": OUTPUT_ARRAY,
        },
        result=REDUCTION,
        raises=AXIS_ERROR,
        python="numpy.ndarray.sum",
        related=("PyArray_CumSum", "PyArray_Prod", "PyArray_Mean"),
    ),
    function(
        "PyArray_Prod",
        "PyObject *",
        ("PyArrayObject *self", "int axis", "int rtype", "PyArrayObject *out"),
        api_index=151,
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Returns the product of the elements along an axis.\n\n"
        "An empty axis gives 1. Integer overflow wraps around without an error.",
        arguments={
            "self": INPUT_ARRAY,
            "axis": AXIS_OR_RAVEL,
            "rtype": ACCUMULATOR_TYPE,
            "out": OUTPUT_ARRAY,
        },
        result=REDUCTION,
        raises=AXIS_ERROR,
        python="numpy.ndarray.prod",
        related=("PyArray_CumProd", "PyArray_Sum"),
    ),
    function(
        "PyArray_CumSum",
        "PyObject *",
        ("PyArrayObject *self", "int axis", "int rtype", "PyArrayObject *out"),
        api_index=150,
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Returns the cumulative sums of the elements along an axis.\n\n"
        "Integer overflow wraps around without an error.",
        arguments={
            "self": INPUT_ARRAY,
            "axis": AXIS_OR_RAVEL,
            "rtype": ACCUMULATOR_TYPE,
            "out": OUTPUT_ARRAY,
        },
        result=ACCUMULATION,
        raises=AXIS_ERROR,
        python="numpy.ndarray.cumsum",
        related=("PyArray_Sum", "PyArray_CumProd"),
    ),
    function(
        "PyArray_CumProd",
        "PyObject *",
        ("PyArrayObject *self", "int axis", "int rtype", "PyArrayObject *out"),
        api_index=152,
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Returns the cumulative products of the elements along an axis.\n\n"
        "Integer overflow wraps around without an error.",
        arguments={
            "self": INPUT_ARRAY,
            "axis": AXIS_OR_RAVEL,
            "rtype": ACCUMULATOR_TYPE,
            "out": OUTPUT_ARRAY,
        },
        result=ACCUMULATION,
        raises=AXIS_ERROR,
        python="numpy.ndarray.cumprod",
        related=("PyArray_Prod", "PyArray_CumSum"),
    ),
    function(
        "PyArray_Max",
        "PyObject *",
        ("PyArrayObject *ap", "int axis", "PyArrayObject *out"),
        api_index=139,
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Returns the maximum of the elements along an axis.\n\n"
        "It computes in the array's own type. In a floating-point array, any NaN makes the "
        "result NaN.",
        arguments={"ap": INPUT_ARRAY, "axis": AXIS_OR_RAVEL, "out": OUTPUT_ARRAY},
        result=REDUCTION,
        raises={**AXIS_ERROR, "ValueError": EMPTY_AXIS},
        python="numpy.ndarray.max",
        related=("PyArray_Min", "PyArray_ArgMax", "PyArray_Ptp"),
    ),
    function(
        "PyArray_Min",
        "PyObject *",
        ("PyArrayObject *ap", "int axis", "PyArrayObject *out"),
        api_index=140,
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Returns the minimum of the elements along an axis.\n\n"
        "It computes in the array's own type. In a floating-point array, any NaN makes the "
        "result NaN.",
        arguments={"ap": INPUT_ARRAY, "axis": AXIS_OR_RAVEL, "out": OUTPUT_ARRAY},
        result=REDUCTION,
        raises={**AXIS_ERROR, "ValueError": EMPTY_AXIS},
        python="numpy.ndarray.min",
        related=("PyArray_Max", "PyArray_ArgMin", "PyArray_Ptp"),
    ),
    function(
        "PyArray_Ptp",
        "PyObject *",
        ("PyArrayObject *ap", "int axis", "PyArrayObject *out"),
        api_index=141,
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Returns the maximum minus the minimum of the elements along an axis.\n\n"
        "It computes in the array's own type, so a large range of signed integers "
        "overflows to a negative number.",
        arguments={"ap": INPUT_ARRAY, "axis": AXIS_OR_RAVEL, "out": OUTPUT_ARRAY},
        result=REDUCTION,
        raises={**AXIS_ERROR, "ValueError": EMPTY_AXIS},
        python="numpy.ptp",
        related=("PyArray_Max", "PyArray_Min"),
    ),
    function(
        "PyArray_Mean",
        "PyObject *",
        ("PyArrayObject *self", "int axis", "int rtype", "PyArrayObject *out"),
        api_index=142,
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Returns the arithmetic mean of the elements along an axis.\n\n"
        "It computes the sum in `rtype` and then divides by the length of the axis. "
        "Unlike `ndarray.mean`, it does not sum integers in floating point by default: "
        "pass `NPY_DOUBLE` if their sum can overflow.",
        arguments={
            "self": INPUT_ARRAY,
            "axis": AXIS_OR_RAVEL,
            "rtype": ACCUMULATOR_TYPE,
            "out": OUTPUT_ARRAY,
        },
        result=REDUCTION,
        raises={**AXIS_ERROR, "TypeError": "`out` has an integer dtype."},
        python="numpy.ndarray.mean",
        related=("PyArray_Sum", "PyArray_Std"),
    ),
    function(
        "PyArray_Std",
        "PyObject *",
        ("PyArrayObject *self", "int axis", "int rtype", "PyArrayObject *out", "int variance"),
        api_index=148,
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Returns the standard deviation or the variance of the elements along an axis.\n\n"
        "The divisor is always the length of the axis, as with `ddof=0` in Python. Do not "
        "pass `out` if the result has no dimensions: NumPy then treats a scalar as an array, "
        "and can crash.",
        arguments={
            "self": INPUT_ARRAY,
            "axis": AXIS_OR_RAVEL,
            "rtype": Argument(
                "The type number in which to sum the elements and the squared deviations, or "
                "`NPY_NOTYPE` for the default. An integer type truncates the squared deviations."
            ),
            "out": OUTPUT_ARRAY,
            "variance": Argument("Nonzero for the variance, or 0 for the standard deviation."),
        },
        result=REDUCTION,
        raises=AXIS_ERROR,
        python="numpy.ndarray.std",
        related=("PyArray_Mean",),
    ),
    function(
        "PyArray_All",
        "PyObject *",
        ("PyArrayObject *self", "int axis", "PyArrayObject *out"),
        api_index=153,
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Tests whether all elements along an axis are true.\n\n"
        "An empty axis gives true. The result is a Python object, so test a single value "
        "with `PyObject_IsTrue`.",
        arguments={"self": INPUT_ARRAY, "axis": AXIS_OR_RAVEL, "out": OUTPUT_ARRAY},
        result=REDUCTION,
        raises=AXIS_ERROR,
        python="numpy.ndarray.all",
        related=("PyArray_Any", "PyArray_CountNonzero"),
    ),
    function(
        "PyArray_Any",
        "PyObject *",
        ("PyArrayObject *self", "int axis", "PyArrayObject *out"),
        api_index=154,
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Tests whether any element along an axis is true.\n\n"
        "An empty axis gives false. The result is a Python object, so test a single "
        "value with `PyObject_IsTrue`.",
        arguments={"self": INPUT_ARRAY, "axis": AXIS_OR_RAVEL, "out": OUTPUT_ARRAY},
        result=REDUCTION,
        raises=AXIS_ERROR,
        python="numpy.ndarray.any",
        related=("PyArray_All", "PyArray_CountNonzero"),
    ),
    function(
        "PyArray_Trace",
        "PyObject *",
        (
            "PyArrayObject *self",
            "int offset",
            "int axis1",
            "int axis2",
            "int rtype",
            "PyArrayObject *out",
        ),
        api_index=143,
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Returns the sum of the elements on a diagonal.\n\n"
        "An array of more than two dimensions gives one sum for each index of its other "
        "axes.",
        arguments={
            "self": INPUT_ARRAY,
            "offset": Argument(
                "The offset from the main diagonal: along `axis2` if positive, and along `axis1` "
                "if negative."
            ),
            "axis1": AXIS,
            "axis2": AXIS,
            "rtype": ACCUMULATOR_TYPE,
            "out": OUTPUT_ARRAY,
        },
        result="`out` if it is given, and otherwise an array without the two axes. A result "
        "with no dimensions is usually a scalar, not a `PyArrayObject`.",
        raises={
            "AxisError": "An axis is out of range.",
            "ValueError": "`self` has fewer than two dimensions, or the two axes are the same.",
        },
        python="numpy.ndarray.trace",
        related=("PyArray_Diagonal", "PyArray_Sum"),
    ),
    function(
        "PyArray_Clip",
        "PyObject *",
        ("PyArrayObject *self", "PyObject *min", "PyObject *max", "PyArrayObject *out"),
        api_index=145,
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Limits the elements of an array to an interval.\n\n"
        "The bounds are broadcast against `self` and take part in type promotion. Pass "
        "`self` as `out` to clip in place.",
        arguments={
            "self": ARRAY,
            "min": Argument(
                "The lower bound as a scalar or an array-like object, or `NULL` or `None` for no "
                "bound.",
                nullable=True,
            ),
            "max": Argument(
                "The upper bound as a scalar or an array-like object, or `NULL` or `None` for no "
                "bound.",
                nullable=True,
            ),
            "out": OUTPUT_ARRAY,
        },
        result="`out` if it is given, and otherwise a new array, or a scalar if all inputs are "
        "0-d.",
        raises={"ValueError": "Neither bound is given, or the shapes cannot be broadcast."},
        python="numpy.ndarray.clip",
        related=("PyArray_Where", "PyArray_Round"),
    ),
    function(
        "PyArray_Round",
        "PyObject *",
        ("PyArrayObject *a", "int decimals", "PyArrayObject *out"),
        api_index=190,
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Rounds the elements of an array to a number of decimal places, with ties going "
        "to the even value.\n\n"
        "It scales by a power of 10, rounds and scales back, which can introduce "
        "floating-point error. Before NumPy 2.4, it returns `a` itself, not a copy, if "
        "`a` is an integer array, `decimals` is not negative and `out` is `NULL`.",
        arguments={
            "a": ARRAY,
            "decimals": Argument(
                "The number of decimal places. A negative number rounds to tens, hundreds and so "
                "on."
            ),
            "out": OUTPUT_ARRAY,
        },
        result="The rounded values, in `out` if it is given. A 0-d input can give a scalar.",
        raises={"ValueError": "`out` and `a` differ in size."},
        python="numpy.ndarray.round",
        related=("PyArray_Clip",),
    ),
    function(
        "PyArray_Conjugate",
        "PyObject *",
        ("PyArrayObject *self", "PyArrayObject *out"),
        api_index=146,
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Returns the complex conjugate of each element.\n\n"
        "If the array has a built-in real type and `out` is `NULL`, it returns `self`, "
        "not a copy, so a write to the result modifies the input.",
        arguments={"self": ARRAY, "out": OUTPUT_ARRAY},
        result="The conjugated values, in `out` if it is given. A 0-d input can give a scalar.",
        raises={
            "TypeError": "The dtype is neither numeric nor `object`. Before NumPy 2.3, this is "
            "a `DeprecationWarning`."
        },
        python="numpy.ndarray.conjugate",
        related=("PyArray_Correlate2", "PyArray_InnerProduct"),
    ),
    function(
        "PyArray_MatrixProduct2",
        "PyObject *",
        ("PyObject *op1", "PyObject *op2", "PyArrayObject *out"),
        api_index=280,
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Computes the dot product of two arrays, optionally into an existing array.\n\n"
        "It converts the operands to their common dtype and sums products over the last "
        "axis of `op1` and the second-to-last, or only, axis of `op2`. A 0-d operand is "
        "multiplied elementwise. Unlike "
        "`numpy.matmul`, it does not broadcast stacks of matrices. Since NumPy 2.6, it "
        "emits a `DeprecationWarning` if `op1` has at least two dimensions and `op2` has "
        "more than two.\n\n"
        "For some inputs, such as float64 matrices, NumPy 2.5 leaks a descriptor reference.",
        arguments={
            "op1": ARRAY_LIKE,
            "op2": ARRAY_LIKE,
            "out": Argument(
                "A writeable C-contiguous array of exactly the result's dtype and shape, or "
                "`NULL` to allocate one.",
                nullable=True,
            ),
        },
        result="The product, in `out` if it is given. A single value is a scalar or a 0-d "
        "array, depending on the dtype.",
        raises={
            "ValueError": "The summed axes differ in length, or `out` does not meet the "
            "requirements."
        },
        python="numpy.dot",
        related=("PyArray_MatrixProduct", "PyArray_InnerProduct", "PyArray_EinsteinSum"),
    ),
    function(
        "PyArray_MatrixProduct",
        "PyObject *",
        ("PyObject *op1", "PyObject *op2"),
        api_index=170,
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Returns the dot product of two arrays.\n\n"
        "It converts the operands to their common dtype and sums products over the last "
        "axis of `op1` and the second-to-last, or only, axis of `op2`. A 0-d operand is "
        "multiplied elementwise. Unlike "
        "`numpy.matmul`, it does not broadcast stacks of matrices. Since NumPy 2.6, it "
        "emits a `DeprecationWarning` if `op1` has at least two dimensions and `op2` has "
        "more than two.\n\n"
        "For some inputs, such as float64 matrices, NumPy 2.5 leaks a descriptor reference.",
        arguments={"op1": ARRAY_LIKE, "op2": ARRAY_LIKE},
        result="The product. A single value is a scalar or a 0-d array, depending on the dtype.",
        raises={"ValueError": LENGTH_MISMATCH},
        python="numpy.dot",
        related=("PyArray_MatrixProduct2", "PyArray_InnerProduct", "PyArray_EinsteinSum"),
    ),
    function(
        "PyArray_InnerProduct",
        "PyObject *",
        ("PyObject *op1", "PyObject *op2"),
        api_index=169,
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Returns the sums of products over the last axis of two arrays.\n\n"
        "It converts the operands to their common dtype, and does not conjugate complex "
        "numbers. A 0-d operand is multiplied elementwise.\n\n"
        "For some inputs, such as float64 matrices, NumPy 2.5 leaks a descriptor reference.",
        arguments={"op1": ARRAY_LIKE, "op2": ARRAY_LIKE},
        result="The product, with the other axes of `op1` followed by those of `op2`. A single "
        "value is a scalar or a 0-d array, depending on the dtype.",
        raises={"ValueError": LENGTH_MISMATCH},
        python="numpy.inner",
        related=("PyArray_MatrixProduct", "PyArray_EinsteinSum"),
    ),
    function(
        "PyArray_EinsteinSum",
        "PyArrayObject *",
        (
            "char *subscripts",
            "npy_intp nop",
            "PyArrayObject **operands",
            "PyArray_Descr *dtype",
            "NPY_ORDER order",
            "NPY_CASTING casting",
            "PyArrayObject *out",
        ),
        api_index=276,
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Evaluates an Einstein summation over one or more arrays.\n\n"
        "It uses a single pass and does not optimize the order of contraction.\n\n"
        "With one operand, no summed axis and no `out`, the result is a view of the "
        "operand, and `order` is ignored. Before NumPy 2.6, `dtype` is then ignored too. "
        "Since NumPy 2.6, a different `dtype` gives a converted copy, or the view and a "
        "`DeprecationWarning` if `casting` forbids the cast.",
        arguments={
            "subscripts": Argument(
                'The subscripts in the notation of `numpy.einsum`, such as `"ij,jk->ik"`.'
            ),
            "nop": Argument("The number of operands, at least 1 and less than `NPY_MAXARGS`."),
            "operands": Argument("The `nop` input arrays."),
            "dtype": Argument(
                "The descriptor to compute in, or `NULL` for the common dtype. The reference is "
                "not stolen.",
                nullable=True,
            ),
            "order": Argument(
                "The memory layout of a newly allocated result, such as `NPY_KEEPORDER`."
            ),
            "casting": CASTING,
            "out": OUTPUT_ARRAY,
        },
        result="`out` if it is given, and otherwise a new array or a view. A single value is a "
        "0-d array.",
        raises={
            "ValueError": "`subscripts` is invalid or does not match the operands.",
            "TypeError": "`casting` forbids a required cast, or the dtype is not supported.",
        },
        python="numpy.einsum",
        related=("PyArray_MatrixProduct", "PyArray_InnerProduct", "PyArray_Trace"),
    ),
    function(
        "PyArray_Correlate2",
        "PyObject *",
        ("PyObject *op1", "PyObject *op2", "int mode"),
        api_index=212,
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Returns the cross-correlation of two 1-d sequences.\n\n"
        "It uses the complex conjugate of `op2`.",
        arguments={"op1": SEQUENCE, "op2": SEQUENCE, "mode": CORRELATION_MODE},
        result=CORRELATION,
        raises=CORRELATION_ERROR,
        python="numpy.correlate",
        related=("PyArray_Correlate",),
    ),
    function(
        "PyArray_Correlate",
        "PyObject *",
        ("PyObject *op1", "PyObject *op2", "int mode"),
        api_index=172,
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Returns the cross-correlation of two 1-d sequences without complex conjugation.\n\n"
        "If `op2` is longer than `op1`, it swaps the inputs, which reverses the result. "
        "Use `PyArray_Correlate2` to match `numpy.correlate`.",
        arguments={"op1": SEQUENCE, "op2": SEQUENCE, "mode": CORRELATION_MODE},
        result=CORRELATION,
        raises=CORRELATION_ERROR,
        related=("PyArray_Correlate2",),
    ),
    function(
        "PyArray_SetNumericOps",
        "int",
        ("PyObject *dict",),
        api_index=40,
        until="2.0",
        errors=MINUS_ONE_ON_ERROR,
        deprecated="1.16",
        instead="Replace a loop with `PyUFunc_ReplaceLoopBySignature`, or define "
        "`__array_ufunc__` on a subclass.",
        doc="Replaces the ufuncs that implement the operators of arrays, for the whole process.",
        arguments={
            "dict": Argument(
                'A dictionary that maps operation names, such as `"add"`, to callables.'
            )
        },
        result="0.",
        related=("PyArray_GetNumericOps", "PyUFunc_ReplaceLoopBySignature"),
    ),
    function(
        "PyArray_GetNumericOps",
        "PyObject *",
        (),
        api_index=41,
        until="2.0",
        reference="new",
        errors=NULL_ON_ERROR,
        deprecated="1.16",
        instead="Look the ufuncs up in the `numpy` module.",
        doc="Returns the ufuncs that implement the operators of arrays.",
        result="A new dictionary that maps operation names to callables.",
        related=("PyArray_SetNumericOps",),
    ),
)
