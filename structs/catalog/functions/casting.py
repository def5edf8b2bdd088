"""Functions that test casts and promote types."""

from structs.catalog.functions._arguments import CASTING, INPUT_ARRAY, TYPE_NUMBER
from structs.catalog.functions._errors import FALSE_ON_ERROR, NULL_ON_ERROR, UNCHECKED
from structs.catalog.functions._multiarray import function
from structs.model import Argument, Entry

SOURCE = Argument("The descriptor to cast from.")
TARGET = Argument("The descriptor to cast to.")
SOURCE_NUMBER = Argument("The type number to cast from.")
TARGET_NUMBER = Argument("The type number to cast to.")
IS_ALLOWED = "Nonzero if the cast is allowed, and 0 otherwise."
IS_SAFE = "Nonzero if the cast is safe, and 0 otherwise."
COMMON_DESCRIPTOR = "The descriptor of the common dtype."
PROMOTION_ERROR = {"TypeError": "The inputs have no common dtype."}

ENTRIES: tuple[Entry, ...] = (
    function(
        "PyArray_CanCastTypeTo",
        "npy_bool",
        ("PyArray_Descr *source", "PyArray_Descr *target", "NPY_CASTING casting"),
        api_index=275,
        errors=FALSE_ON_ERROR,
        doc="Tests whether a casting rule allows a cast from one descriptor to another.\n\n"
        "The test takes string lengths, datetime units and byte order into account. An "
        "unsized string `target` stands for any required length. Before NumPy 1.21, that "
        "does not apply if `source` is a string too.",
        arguments={"source": SOURCE, "target": TARGET, "casting": CASTING},
        result=IS_ALLOWED,
        python="numpy.can_cast",
        related=("PyArray_CanCastTo", "PyArray_CanCastArrayTo", "PyArray_CastToType"),
    ),
    function(
        "PyArray_CanCastTo",
        "npy_bool",
        ("PyArray_Descr *source", "PyArray_Descr *target"),
        api_index=53,
        errors=FALSE_ON_ERROR,
        doc="Tests whether a cast from one descriptor to another is safe.\n\n"
        "It is `PyArray_CanCastTypeTo` with `NPY_SAFE_CASTING`. NumPy considers int64 to "
        "float64 safe, although large values are rounded.",
        arguments={"source": SOURCE, "target": TARGET},
        result=IS_SAFE,
        python="numpy.can_cast",
        related=("PyArray_CanCastTypeTo", "PyArray_CanCastSafely"),
    ),
    function(
        "PyArray_CanCastSafely",
        "int",
        ("int fromtype", "int totype"),
        api_index=52,
        errors=UNCHECKED,
        doc="Tests whether a cast from one type number to another is safe.\n\n"
        "A type number has no string length or datetime unit, so use `PyArray_CanCastTo` "
        "for those types.",
        arguments={"fromtype": SOURCE_NUMBER, "totype": TARGET_NUMBER},
        result=IS_SAFE,
        related=("PyArray_CanCastTo", "PyArray_CanCastScalar"),
    ),
    function(
        "PyArray_CanCastArrayTo",
        "npy_bool",
        ("PyArrayObject *arr", "PyArray_Descr *target", "NPY_CASTING casting"),
        api_index=274,
        errors=FALSE_ON_ERROR,
        doc="Tests whether a casting rule allows a cast of an array to a descriptor.\n\n"
        "NumPy 1.x tests a 0-d array by its value, so an int64 that holds 100 casts "
        "safely to int8. Since NumPy 2.0, only the dtype matters.",
        arguments={"arr": INPUT_ARRAY, "target": TARGET, "casting": CASTING},
        result=IS_ALLOWED,
        python="numpy.can_cast",
        related=("PyArray_CanCastTypeTo", "PyArray_MinScalarType"),
    ),
    function(
        "PyArray_CanCastScalar",
        "npy_bool",
        ("PyTypeObject *source", "PyTypeObject *target"),
        api_index=116,
        errors=FALSE_ON_ERROR,
        doc="Tests whether a cast from one built-in NumPy scalar type to another is safe.\n\n"
        "The result is 0 for any other class, including a subclass, a Python type such "
        "as `float`, and a registered user-defined type.",
        arguments={
            "source": Argument("The scalar type to cast from, such as `numpy.int32`."),
            "target": Argument("The scalar type to cast to."),
        },
        result=IS_SAFE,
        related=("PyArray_CanCastSafely",),
    ),
    function(
        "PyArray_PromoteTypes",
        "PyArray_Descr *",
        ("PyArray_Descr *type1", "PyArray_Descr *type2"),
        api_index=271,
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Returns the common dtype of two descriptors, in native byte order.\n\n"
        "The result may differ from both inputs: int64 and uint64 give float64. "
        "Promotion is not associative, so pass three or more descriptors to "
        "`PyArray_ResultType` in one call. Before NumPy 1.23, the fields of a structured "
        "dtype keep their byte order.",
        arguments={
            "type1": Argument("The first descriptor."),
            "type2": Argument("The second descriptor."),
        },
        result=COMMON_DESCRIPTOR,
        raises=PROMOTION_ERROR,
        python="numpy.promote_types",
        related=("PyArray_ResultType", "PyArray_CanCastTo"),
    ),
    function(
        "PyArray_ResultType",
        "PyArray_Descr *",
        ("npy_intp narrs", "PyArrayObject **arrs", "npy_intp ndtypes", "PyArray_Descr **descrs"),
        api_index=273,
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Returns the common dtype of any number of arrays and descriptors.\n\n"
        "Pass at least one array or descriptor. In NumPy 1.x, the value of a 0-d array "
        "can affect the result when another input has dimensions or is a descriptor. "
        "Since NumPy 2.0, only its dtype matters, even if you created it from a Python "
        "number.",
        arguments={
            "narrs": Argument("The number of arrays in `arrs`."),
            "arrs": Argument("The arrays, or `NULL` if `narrs` is 0.", nullable=True),
            "ndtypes": Argument("The number of descriptors in `descrs`."),
            "descrs": Argument("The descriptors, or `NULL` if `ndtypes` is 0.", nullable=True),
        },
        result=COMMON_DESCRIPTOR,
        raises=PROMOTION_ERROR,
        python="numpy.result_type",
        related=("PyArray_PromoteTypes", "PyArray_MinScalarType"),
    ),
    function(
        "PyArray_MinScalarType",
        "PyArray_Descr *",
        ("PyArrayObject *arr",),
        api_index=272,
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Returns the smallest dtype whose range contains the value of a numeric 0-d "
        "array.\n\n"
        "A non-negative integer gives an unsigned type. A floating-point or complex "
        "value keeps its kind, but may lose precision or underflow to 0 in the returned type. "
        "The floating-point limits are rounded down, so 65400.0 gives float32.",
        arguments={"arr": INPUT_ARRAY},
        result="The smallest descriptor, or the descriptor of `arr` if the array is not 0-d or "
        "not numeric.",
        python="numpy.min_scalar_type",
        related=("PyArray_ResultType", "PyArray_CanCastArrayTo"),
    ),
    function(
        "PyArray_ScalarKind",
        "NPY_SCALARKIND",
        ("int typenum", "PyArrayObject **arr"),
        api_index=113,
        errors=UNCHECKED,
        doc="Returns the scalar kind of a type number, as used by the value-based casting of "
        "NumPy 1.x.\n\n"
        "For a user-defined type, it calls `PyArray_ArrFuncs.scalarkind`.",
        arguments={
            "typenum": TYPE_NUMBER,
            "arr": Argument(
                "The address of a non-empty array of that type. A signed integer type gives "
                "`NPY_INTNEG_SCALAR` if the first element is negative, and `NPY_INTPOS_SCALAR` "
                "if it is not or if `arr` is `NULL`.",
                nullable=True,
            ),
        },
        result="The kind, or `NPY_NOSCALAR` for a user-defined type without a `scalarkind` "
        "function.",
        needs_gil="The GIL is required only for a user-defined type.",
        related=("PyArray_CanCoerceScalar", "NPY_SCALARKIND"),
    ),
    function(
        "PyArray_CanCoerceScalar",
        "int",
        ("int thistype", "int neededtype", "NPY_SCALARKIND scalar"),
        api_index=114,
        errors=UNCHECKED,
        doc="Tests whether value-based casting allows a scalar of a given kind to be cast to "
        "a type number.\n\n"
        "For built-in numeric types it compares kinds, not sizes, so any non-negative "
        "integer is accepted for int8.",
        arguments={
            "thistype": SOURCE_NUMBER,
            "neededtype": TARGET_NUMBER,
            "scalar": Argument(
                "The kind from `PyArray_ScalarKind`. With `NPY_NOSCALAR`, the function is "
                "equivalent to `PyArray_CanCastSafely`."
            ),
        },
        result=IS_ALLOWED,
        related=("PyArray_ScalarKind", "PyArray_CanCastSafely"),
    ),
    function(
        "PyArray_GetCastFunc",
        "PyArray_VectorUnaryFunc *",
        ("PyArray_Descr *descr", "int type_num"),
        api_index=66,
        until="2.0",
        errors=NULL_ON_ERROR,
        instead="Cast arrays with `PyArray_CopyInto`, and single values with `PyArray_Pack` or "
        "`PyArray_CastScalarToCtype`.",
        doc="Returns the legacy function that casts contiguous, aligned elements from a "
        "descriptor to a type number.",
        arguments={"descr": SOURCE, "type_num": TARGET_NUMBER},
        result="The cast function.",
        raises={"ValueError": "No cast function is registered for these types."},
        related=("PyArray_CopyInto", "PyArray_CastScalarToCtype"),
    ),
)
