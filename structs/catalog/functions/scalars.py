"""Functions that convert one value between C memory, a NumPy scalar and a 0-d array."""

from structs.catalog.functions._arguments import ANY_OBJECT, TYPE_NUMBER
from structs.catalog.functions._errors import (
    CANNOT_FAIL,
    MINUS_ONE_ON_ERROR,
    NULL_ON_ERROR,
    UNCHECKED,
)
from structs.catalog.functions._multiarray import function, macro
from structs.model import Argument, Entry

_SCALAR = Argument(
    "A NumPy scalar, not a Python number. The function does not check this; use `PyArray_IsScalar`."
)
_OUTPUT_BUFFER = Argument("Aligned memory that receives one element of the requested type.")
_PROTOTYPE = Argument(
    "An array whose dtype is used. It must not be StringDType, for which the function packs the "
    "string into uninitialized memory and **can crash**."
)
_FIRST_STRING = Argument("The first string.")
_SECOND_STRING = Argument("The second string.")

_NEW_SCALAR = (
    "A NumPy scalar. For the object dtype it is the stored object, and for StringDType a Python "
    "`str` or the missing-value object."
)
_NEW_ELEMENT = "A pointer to one element in the byte order of `arr`. Free it with `PyDataMem_FREE`."
_ORDERING = "-1, 0 or 1 if `s1` is less than, equal to or greater than `s2`."

_ELEMENT_EXCEPTIONS = {
    "TypeError": "The dtype is unstructured void, or is structured and contains objects.",
    "ValueError": "The dtype is a datetime without a unit.",
}


ENTRIES: tuple[Entry, ...] = (
    function(
        "PyArray_Return",
        "PyObject *",
        ("PyArrayObject *arr",),
        api_index=76,
        reference="new",
        errors=NULL_ON_ERROR,
        steals=("arr",),
        doc="Converts a zero-dimensional array to a scalar, and returns any other object "
        "unchanged.\n\n"
        "Use it in the `return` statement of a function that should return scalars as NumPy's own "
        "functions do. If an exception is already set, it releases `arr` and returns `NULL`.",
        arguments={
            "arr": Argument(
                "An array or any other object, or `NULL`, for which the function returns `NULL`.",
                nullable=True,
            )
        },
        result="The result of `PyArray_ToScalar` if `arr` is a zero-dimensional array, and "
        "otherwise `arr`.",
        related=("PyArray_ToScalar", "PyArray_FromScalar"),
    ),
    function(
        "PyArray_Scalar",
        "PyObject *",
        ("void *data", "PyArray_Descr *descr", "PyObject *base"),
        api_index=60,
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Creates a NumPy scalar from an element in memory.\n\n"
        "The value is copied, except that a structured scalar with a `base` is a view of `data`. "
        "The function does not steal the reference to `descr`.",
        arguments={
            "data": Argument("A pointer to the element, which may be misaligned."),
            "descr": Argument("The descriptor of the element, which may be byte-swapped."),
            "base": Argument(
                "The array that contains the element. `NULL` is allowed for built-in numeric "
                "dtypes; others, such as StringDType, may need the array.",
                nullable=True,
            ),
        },
        result=_NEW_SCALAR,
        related=("PyArray_ToScalar", "PyArray_ScalarAsCtype", "PyArray_Pack"),
    ),
    macro(
        "PyArray_ToScalar",
        "PyObject *",
        ("void *data", "PyArrayObject *arr"),
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Creates a NumPy scalar from an element of an array.\n\n"
        "It returns, for example, a `numpy.float64` where `PyArray_GETITEM` returns a Python "
        "`float`. A structured scalar is a view of the element; other values are copied.",
        arguments={
            "data": Argument("A pointer to the element, which may be misaligned."),
            "arr": Argument("The array that contains the element. The macro evaluates it twice."),
        },
        result=_NEW_SCALAR,
        related=("PyArray_Scalar", "PyArray_GETITEM"),
    ),
    function(
        "PyArray_Pack",
        "int",
        ("PyArray_Descr *descr", "void *item", "PyObject *value"),
        api_index=65,
        since="2.0",
        target="2.0",
        errors=MINUS_ONE_ON_ERROR,
        instead="Use `PyArray_SETITEM` in a build that must run on NumPy 1.x.",
        doc="Converts an object to a dtype and stores it in one element, as assignment to an "
        "array element does.\n\n"
        "Unlike `PyArray_SETITEM`, it needs no array, and it casts a NumPy scalar from the "
        "scalar's own dtype. An integer scalar that is out of range wraps around for an unsigned "
        "dtype, but is an error for a signed one.",
        arguments={
            "descr": Argument("The descriptor of the element."),
            "item": Argument(
                "A pointer to the element. If the dtype contains references, the memory must be "
                "zeroed or hold a valid element, whose references are then released."
            ),
            "value": Argument("The object to store."),
        },
        result="0.",
        raises={
            "OverflowError": "An integer is out of range for the dtype.",
            "ValueError": "`value` cannot be converted to one element.",
            "TypeError": "The dtype does not accept the type of `value`.",
        },
        related=("PyArray_SETITEM", "PyArray_Scalar", "PyArray_CastScalarToCtype"),
    ),
    function(
        "PyArray_FromScalar",
        "PyObject *",
        ("PyObject *scalar", "PyArray_Descr *descr"),
        api_index=61,
        reference="new",
        errors=NULL_ON_ERROR,
        steals=("descr",),
        doc="Creates a zero-dimensional array from a NumPy scalar.\n\n"
        "The value is copied, except that a structured scalar that is a view of an array remains "
        "a view if `descr` is `NULL`.",
        arguments={
            "scalar": _SCALAR,
            "descr": Argument(
                "The descriptor of the result, to which the value is cast unsafely, or `NULL` to "
                "keep the dtype of the scalar.",
                nullable=True,
            ),
        },
        result="A new base-class array with no dimensions.",
        raises={
            "TypeError": "No cast exists between the dtypes. Before NumPy 1.21, this can be "
            "`ValueError`.",
            "ValueError": "The value cannot be converted, such as a string that is not a number.",
        },
        related=("PyArray_Return", "PyArray_FROM_O"),
    ),
    function(
        "PyArray_ScalarAsCtype",
        "void",
        ("PyObject *scalar", "void *ctypeptr"),
        api_index=62,
        errors=UNCHECKED,
        doc="Copies the value of a NumPy scalar to a C variable, without a cast.\n\n"
        "For bytes, str, void and user-defined types, it stores a pointer to the data of the "
        "scalar instead, which is valid while the scalar is alive.",
        arguments={
            "scalar": _SCALAR,
            "ctypeptr": Argument(
                "The address of a variable of the scalar's C type, or of a pointer for the types "
                "that are not copied."
            ),
        },
        related=("PyArray_CastScalarToCtype", "PyArray_Scalar"),
    ),
    function(
        "PyArray_CastScalarToCtype",
        "int",
        ("PyObject *scalar", "void *ctypeptr", "PyArray_Descr *descr"),
        api_index=63,
        errors=MINUS_ONE_ON_ERROR,
        doc="Casts the value of a NumPy scalar to the given dtype and stores it in C memory.\n\n"
        "The cast is unsafe, so an integer scalar that is out of range wraps around. Since NumPy "
        "2.0, a string that holds such an integer is an error, and `descr` is never stolen.\n\n"
        "NumPy 1.x ignores the byte order and datetime unit of `descr` for numbers and datetimes, "
        "and can return 0 with an exception set if a string cannot be parsed. It also **steals "
        "`descr`** if either type is bytes, str, void or a user-defined type.",
        arguments={
            "scalar": _SCALAR,
            "ctypeptr": _OUTPUT_BUFFER,
            "descr": Argument("The descriptor of the requested type."),
        },
        result="0.",
        raises={
            "ValueError": "The value cannot be converted, such as a string that is not a number.",
            "OverflowError": "Since NumPy 2.0, a string holds an integer that is out of range for "
            "`descr`.",
        },
        related=("PyArray_CastScalarDirect", "PyArray_ScalarAsCtype", "PyArray_Pack"),
    ),
    function(
        "PyArray_CastScalarDirect",
        "int",
        ("PyObject *scalar", "PyArray_Descr *indescr", "void *ctypeptr", "int outtype"),
        api_index=64,
        errors=MINUS_ONE_ON_ERROR,
        doc="Casts the value of a NumPy scalar with a known descriptor to the given type and "
        "stores it in C memory.\n\n"
        "The cast is unsafe, so an integer scalar that is out of range wraps around. Use it only "
        "for types of fixed size: in NumPy 1.x, a str scalar causes a crash.",
        arguments={
            "scalar": _SCALAR,
            "indescr": Argument(
                "The descriptor of `scalar`, as `PyArray_DescrFromScalar` returns it. The "
                "function does not check that they match."
            ),
            "ctypeptr": _OUTPUT_BUFFER,
            "outtype": TYPE_NUMBER,
        },
        result="0.",
        raises={"ValueError": "`outtype` is invalid."},
        related=("PyArray_CastScalarToCtype", "PyArray_DescrFromScalar"),
    ),
    function(
        "PyArray_CheckAnyScalarExact",
        "int",
        ("PyObject *obj",),
        api_index=300,
        errors="Returns 0 with an exception set if `obj` is `NULL`. Before NumPy 1.23, `NULL` "
        "causes a crash.",
        doc="Tests whether the class of an object is exactly one of NumPy's built-in scalar "
        "classes.\n\n"
        "It is false for instances of subclasses and, unlike `PyArray_CheckAnyScalar`, for Python "
        "numbers and zero-dimensional arrays.",
        arguments={"obj": ANY_OBJECT},
        result="1 if the condition is true, otherwise 0.",
        raises={"ValueError": "Since NumPy 1.23, `obj` is `NULL`."},
        related=("PyArray_CheckAnyScalar", "PyArray_IsScalar"),
    ),
    function(
        "PyArray_Zero",
        "char *",
        ("PyArrayObject *arr",),
        api_index=47,
        errors=NULL_ON_ERROR,
        doc="Allocates one element that holds the integer 0 converted to the dtype of an "
        "array.\n\n"
        "For the object dtype, the element is a borrowed reference to the integer. For bytes and "
        "str, it is the digit `0`, not an empty string.",
        arguments={"arr": _PROTOTYPE},
        result=_NEW_ELEMENT,
        raises=_ELEMENT_EXCEPTIONS,
        related=("PyArray_One", "PyDataMem_FREE"),
    ),
    function(
        "PyArray_One",
        "char *",
        ("PyArrayObject *arr",),
        api_index=48,
        errors=NULL_ON_ERROR,
        doc="Allocates one element that holds the integer 1 converted to the dtype of an "
        "array.\n\n"
        "For the object dtype, the element is a borrowed reference to the integer. For bytes and "
        "str, it is the digit `1`.",
        arguments={"arr": _PROTOTYPE},
        result=_NEW_ELEMENT,
        raises=_ELEMENT_EXCEPTIONS,
        related=("PyArray_Zero", "PyDataMem_FREE"),
    ),
    function(
        "PyArray_ScalarFromObject",
        "PyObject *",
        ("PyObject *object",),
        api_index=65,
        until="2.0",
        reference="new",
        deprecated="1.23",
        instead="Call `PyArray_FROM_O`, then `PyArray_Return`.",
        errors="Returns `NULL`, without an exception if `object` has another type or is an "
        "integer that does not fit in `long long`.",
        doc="Converts a Python number or a zero-dimensional array to a NumPy scalar.",
        arguments={
            "object": Argument(
                "A Python `bool`, `int`, `float` or `complex`, or a zero-dimensional array."
            )
        },
        result="The scalar.",
        related=("PyArray_FROM_O", "PyArray_Return"),
    ),
    function(
        "PyArray_CompareString",
        "int",
        ("const char *s1", "const char *s2", "size_t len"),
        api_index=208,
        until="2.0",
        errors=CANNOT_FAIL,
        instead="Use `memcmp`.",
        doc="Compares two byte strings as unsigned values, without stopping at a null byte.",
        arguments={
            "s1": _FIRST_STRING,
            "s2": _SECOND_STRING,
            "len": Argument("The number of bytes to compare."),
        },
        result=_ORDERING,
        needs_gil=False,
        related=("PyArray_CompareUCS4",),
    ),
    function(
        "PyArray_CompareUCS4",
        "int",
        ("const npy_ucs4 *s1", "const npy_ucs4 *s2", "size_t len"),
        api_index=117,
        until="2.0",
        errors=CANNOT_FAIL,
        instead="Compare the `npy_ucs4` values in a loop of your own.",
        doc="Compares two UCS-4 strings by code point, without stopping at a null character.",
        arguments={
            "s1": _FIRST_STRING,
            "s2": _SECOND_STRING,
            "len": Argument("The number of code points to compare."),
        },
        result=_ORDERING,
        needs_gil=False,
        related=("PyArray_CompareString",),
    ),
)
