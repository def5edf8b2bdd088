"""Functions that create an array from a shape or from a range."""

from structs.catalog.functions._arguments import DIMENSION_COUNT, TYPE_NUMBER
from structs.catalog.functions._errors import NULL_ON_ERROR
from structs.catalog.functions._multiarray import function, macro
from structs.model import Argument, Entry

_SHAPE = Argument(
    "The `nd` lengths of the axes, which are copied and must not be negative. `NULL` is allowed "
    "only if `nd` is 0.",
    nullable=True,
)
_FIXED_SIZE_TYPE = Argument(
    "A type number, such as `NPY_DOUBLE`. Bytes, str and void need an item size, so use "
    "`PyArray_New` for them."
)
_UNCHECKED_TYPE = Argument(
    "A type number, such as `NPY_DOUBLE`. The macro does not check that the number is valid."
)
_DESCRIPTOR = Argument(
    "The descriptor of the elements, which is stolen even on failure. A subarray descriptor "
    "appends its axes to the shape."
)
_OPTIONAL_DESCRIPTOR = Argument(
    "The descriptor of the elements, or `NULL` for float64. Since NumPy 2.0, `NULL` leaks a "
    "reference to the built-in float64 descriptor.",
    nullable=True,
)
_FORTRAN_ORDER = Argument("Nonzero for Fortran order, or 0 for C order.")
_IGNORED = Argument("Ignored.")
_CONSTRUCTOR_ARGUMENTS = {
    "subtype": Argument("The class of the result: `&PyArray_Type` or a subclass of it."),
    "nd": DIMENSION_COUNT,
    "dims": _SHAPE,
    "strides": Argument(
        "The `nd` strides in bytes, which are not checked against the memory, or `NULL` for a "
        "contiguous layout.",
        nullable=True,
    ),
    "data": Argument(
        "The memory to use, which the array neither frees nor keeps alive, or `NULL` to allocate "
        "it.",
        nullable=True,
    ),
    "flags": Argument(
        "If `data` is `NULL`, 0 selects C order and any other value, even "
        "`NPY_ARRAY_C_CONTIGUOUS`, selects Fortran order. Otherwise, the flags of the array, such "
        "as `NPY_ARRAY_CARRAY` or `NPY_ARRAY_FARRAY`; without `NPY_ARRAY_WRITEABLE` it is "
        "read-only."
    ),
    "obj": Argument(
        "The argument for the `__array_finalize__` method of a subclass, or `NULL` for `None`. It "
        "does not become the base.",
        nullable=True,
    ),
}
_BY_DESCRIPTOR = {
    "nd": DIMENSION_COUNT,
    "dims": _SHAPE,
    "descr": _OPTIONAL_DESCRIPTOR,
    "is_f_order": _FORTRAN_ORDER,
}
_BY_TYPE_NUMBER = {
    "nd": DIMENSION_COUNT,
    "dims": _SHAPE,
    "type_num": _UNCHECKED_TYPE,
    "is_f_order": _FORTRAN_ORDER,
}

_OWNING_ARRAY = "A new base-class array that owns its data."
_SUBTYPE_INSTANCE = "A new instance of `subtype`, which owns its data only if `data` is `NULL`."
_RANGE = "A new one-dimensional array, which is empty if the range is."
_NO_RESULT = "There is no result, because the call always fails."

_INVALID_SHAPE = {
    "ValueError": "`nd` is out of range, a length is negative, or the size in bytes overflows."
}
_INVALID_SHAPE_OR_TYPE = {
    "ValueError": "`nd` is out of range, a length is negative, the size in bytes overflows, or "
    "`type_num` is invalid or lacks an item size."
}
_NOT_IMPLEMENTED = {"NotImplementedError": "Always."}


ENTRIES: tuple[Entry, ...] = (
    macro(
        "PyArray_SimpleNew",
        "PyObject *",
        ("int nd", "const npy_intp *dims", "int type_num"),
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Creates an uninitialized C-contiguous array of the given shape and type.\n\n"
        "The elements of an object array are initialized to `NULL`.",
        arguments={"nd": DIMENSION_COUNT, "dims": _SHAPE, "type_num": _FIXED_SIZE_TYPE},
        result=_OWNING_ARRAY,
        raises=_INVALID_SHAPE_OR_TYPE,
        python="numpy.empty",
        related=("PyArray_ZEROS", "PyArray_SimpleNewFromDescr", "PyArray_New"),
    ),
    macro(
        "PyArray_SimpleNewFromData",
        "PyObject *",
        ("int nd", "const npy_intp *dims", "int type_num", "void *data"),
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Creates a writeable C-contiguous array that uses existing memory, without copying "
        "it.\n\n"
        "NumPy neither frees the memory nor keeps it alive, and views can outlive this array, so "
        "set the owner of the memory as the base with `PyArray_SetBaseObject`.",
        arguments={
            "nd": DIMENSION_COUNT,
            "dims": _SHAPE,
            "type_num": _FIXED_SIZE_TYPE,
            "data": Argument(
                "The elements, in C order and native byte order. With `NULL`, the macro allocates "
                "an uninitialized array in Fortran order.",
                nullable=True,
            ),
        },
        result="A new base-class array, which owns its data only if `data` is `NULL`.",
        raises=_INVALID_SHAPE_OR_TYPE,
        related=("PyArray_SetBaseObject", "PyArray_NewFromDescr", "PyArray_FromBuffer"),
    ),
    macro(
        "PyArray_SimpleNewFromDescr",
        "PyObject *",
        ("int nd", "const npy_intp *dims", "PyArray_Descr *descr"),
        reference="new",
        errors=NULL_ON_ERROR,
        steals=("descr",),
        doc="Creates an uninitialized C-contiguous array of the given shape and descriptor.\n\n"
        "Use it for a dtype that a type number cannot describe, such as a structured dtype or a "
        "datetime with a unit. `PyArray_DESCR` returns a borrowed reference, so call `Py_INCREF` "
        "before you pass the descriptor of another array.",
        arguments={"nd": DIMENSION_COUNT, "dims": _SHAPE, "descr": _DESCRIPTOR},
        result=_OWNING_ARRAY,
        raises=_INVALID_SHAPE,
        python="numpy.empty",
        related=("PyArray_SimpleNew", "PyArray_Empty", "PyArray_NewFromDescr"),
    ),
    function(
        "PyArray_New",
        "PyObject *",
        (
            "PyTypeObject *subtype",
            "int nd",
            "const npy_intp *dims",
            "int type_num",
            "const npy_intp *strides",
            "void *data",
            "int itemsize",
            "int flags",
            "PyObject *obj",
        ),
        api_index=93,
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Creates an array from a class, a shape, a type number and, optionally, strides and "
        "existing memory.\n\n"
        "The memory that it allocates is **uninitialized**, unless the dtype has "
        "`NPY_NEEDS_INIT`, in which case it is zeroed and object elements are `NULL`.",
        arguments={
            **_CONSTRUCTOR_ARGUMENTS,
            "type_num": TYPE_NUMBER,
            "itemsize": Argument(
                "The item size in bytes for bytes, str and void, where it must be positive; other "
                "types ignore it. A str element takes four bytes for each character."
            ),
        },
        result=_SUBTYPE_INSTANCE,
        raises=_INVALID_SHAPE_OR_TYPE,
        related=("PyArray_NewFromDescr", "PyArray_SimpleNew", "PyArray_SetBaseObject"),
    ),
    function(
        "PyArray_NewFromDescr",
        "PyObject *",
        (
            "PyTypeObject *subtype",
            "PyArray_Descr *descr",
            "int nd",
            "const npy_intp *dims",
            "const npy_intp *strides",
            "void *data",
            "int flags",
            "PyObject *obj",
        ),
        api_index=94,
        reference="new",
        errors=NULL_ON_ERROR,
        steals=("descr",),
        doc="Creates an array from a class, a descriptor, a shape and, optionally, strides and "
        "existing memory.\n\n"
        "The memory that it allocates is **uninitialized**, unless the dtype has "
        "`NPY_NEEDS_INIT`, in which case it is zeroed and object elements are `NULL`. If you pass "
        "`data`, set its owner as the base with `PyArray_SetBaseObject`.",
        arguments={**_CONSTRUCTOR_ARGUMENTS, "descr": _DESCRIPTOR},
        result=_SUBTYPE_INSTANCE,
        raises=_INVALID_SHAPE,
        related=("PyArray_New", "PyArray_Zeros", "PyArray_SetBaseObject"),
    ),
    function(
        "PyArray_NewLikeArray",
        "PyObject *",
        ("PyArrayObject *prototype", "NPY_ORDER order", "PyArray_Descr *dtype", "int subok"),
        api_index=277,
        reference="new",
        errors=NULL_ON_ERROR,
        steals=("dtype",),
        doc="Creates an uninitialized array with the shape of another array.\n\n"
        "Object elements are initialized to `None` since NumPy 1.24, and to `NULL` before. If you "
        "store into one directly, release the previous reference with `Py_XDECREF`.",
        arguments={
            "prototype": Argument("The array whose shape is used."),
            "order": Argument(
                "The memory layout: `NPY_CORDER`, `NPY_FORTRANORDER`, `NPY_ANYORDER` for Fortran "
                "order if `PyArray_ISFORTRAN` is true and C order otherwise, or `NPY_KEEPORDER` "
                "to keep the order of the axes in memory."
            ),
            "dtype": Argument(
                "The descriptor of the elements, or `NULL` to use that of `prototype`. Before "
                "NumPy 1.22, an unsized bytes or str dtype with `NPY_KEEPORDER` can give strides "
                "of 0.",
                nullable=True,
            ),
            "subok": Argument(
                "Nonzero to use the class of `prototype`, or 0 for a base-class array."
            ),
        },
        result="A new array that owns its data and has neither gaps nor negative strides.",
        python="numpy.empty_like",
        related=("PyArray_NewCopy", "PyArray_Empty"),
    ),
    function(
        "PyArray_Zeros",
        "PyObject *",
        ("int nd", "const npy_intp *dims", "PyArray_Descr *descr", "int is_f_order"),
        api_index=183,
        reference="new",
        errors=NULL_ON_ERROR,
        steals=("descr",),
        doc="Creates a contiguous array of zeros with the given shape and descriptor.\n\n"
        "Object elements are the Python integer 0, and strings are empty. Numeric data is "
        "allocated already zeroed, which avoids a pass over a large array.",
        arguments=_BY_DESCRIPTOR,
        result=_OWNING_ARRAY,
        raises=_INVALID_SHAPE,
        python="numpy.zeros",
        related=("PyArray_ZEROS", "PyArray_Empty"),
    ),
    macro(
        "PyArray_ZEROS",
        "PyObject *",
        ("int nd", "const npy_intp *dims", "int type_num", "int is_f_order"),
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Creates a contiguous array of zeros with the given shape and type number.\n\n"
        "Object elements are the Python integer 0.",
        arguments=_BY_TYPE_NUMBER,
        result=_OWNING_ARRAY,
        raises=_INVALID_SHAPE,
        python="numpy.zeros",
        related=("PyArray_Zeros", "PyArray_EMPTY"),
    ),
    function(
        "PyArray_Empty",
        "PyObject *",
        ("int nd", "const npy_intp *dims", "PyArray_Descr *descr", "int is_f_order"),
        api_index=184,
        reference="new",
        errors=NULL_ON_ERROR,
        steals=("descr",),
        doc="Creates an uninitialized contiguous array with the given shape and descriptor.\n\n"
        "Unlike `PyArray_SimpleNew`, it initializes object elements to `None`. If you store into "
        "one directly, release the previous reference.",
        arguments=_BY_DESCRIPTOR,
        result=_OWNING_ARRAY,
        raises=_INVALID_SHAPE,
        python="numpy.empty",
        related=("PyArray_EMPTY", "PyArray_Zeros", "PyArray_NewLikeArray"),
    ),
    macro(
        "PyArray_EMPTY",
        "PyObject *",
        ("int nd", "const npy_intp *dims", "int type_num", "int is_f_order"),
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Creates an uninitialized contiguous array with the given shape and type number.\n\n"
        "Unlike `PyArray_SimpleNew`, it initializes object elements to `None`. If you store into "
        "one directly, release the previous reference.",
        arguments=_BY_TYPE_NUMBER,
        result=_OWNING_ARRAY,
        raises=_INVALID_SHAPE,
        python="numpy.empty",
        related=("PyArray_Empty", "PyArray_ZEROS", "PyArray_SimpleNew"),
    ),
    function(
        "PyArray_Arange",
        "PyObject *",
        ("double start", "double stop", "double step", "int type_num"),
        api_index=186,
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Creates an array of evenly spaced values from a start, a stop and a step given as C "
        "doubles.\n\n"
        "The length is `ceil((stop - start) / step)`. The first two values are converted to the "
        "type, and `PyArray_ArrFuncs.fill` computes the others from their difference, so a "
        "fractional step gives wrong values with an integer type.",
        arguments={
            "start": Argument("The first value."),
            "stop": Argument(
                "The end of the range, which is excluded unless rounding errors include it."
            ),
            "step": Argument("The difference between consecutive values, which must not be 0."),
            "type_num": TYPE_NUMBER,
        },
        result=_RANGE,
        raises={
            "ValueError": "The length is NaN, `type_num` is invalid, or there are more than two "
            "elements and the type has no `PyArray_ArrFuncs.fill`.",
            "OverflowError": "The length is infinite or does not fit in `npy_intp`.",
            "TypeError": "Since NumPy 1.24, the type is bool and there are more than two elements.",
        },
        python="numpy.arange",
        related=("PyArray_ArangeObj",),
    ),
    function(
        "PyArray_ArangeObj",
        "PyObject *",
        ("PyObject *start", "PyObject *stop", "PyObject *step", "PyArray_Descr *dtype"),
        api_index=187,
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Creates an array of evenly spaced values from a start, a stop and a step given as "
        "Python objects.\n\n"
        "It also supports datetimes and timedeltas. Unlike most constructors, it does not steal "
        "the reference to the descriptor.",
        arguments={
            "start": Argument("The first value, or the end of the range if `stop` is omitted."),
            "stop": Argument(
                "The end of the range. With `NULL` or `None`, the range runs from 0 to `start`.",
                nullable=True,
            ),
            "step": Argument(
                "The difference between consecutive values. `NULL` or `None` means 1.",
                nullable=True,
            ),
            "dtype": Argument(
                "The descriptor of the elements, or `NULL` to infer it from the other arguments.",
                nullable=True,
            ),
        },
        result=_RANGE,
        raises={
            "ValueError": "The length is NaN or too large.",
            "ZeroDivisionError": "The arguments are Python numbers and `step` is 0.",
            "TypeError": "The arguments do not support arithmetic or, since NumPy 1.24, the dtype "
            "has no `PyArray_ArrFuncs.fill`.",
        },
        python="numpy.arange",
        related=("PyArray_Arange",),
    ),
    function(
        "PyArray_FromDims",
        "PyObject *",
        ("int nd", "int *dims", "int type_num"),
        api_index=67,
        until="2.0",
        errors=NULL_ON_ERROR,
        instead="Use `PyArray_ZEROS`, with `npy_intp` lengths.",
        doc="Raises `NotImplementedError` in every release covered here.\n\n"
        "In earlier releases, it allocated an array whose shape was given as `int` values.",
        arguments=dict.fromkeys(("nd", "dims", "type_num"), _IGNORED),
        result=_NO_RESULT,
        raises=_NOT_IMPLEMENTED,
        related=("PyArray_ZEROS",),
    ),
    macro(
        "PyArray_FromDimsAndData",
        "PyObject *",
        ("int nd", "int *dims", "int type_num", "char *data"),
        until="2.0",
        errors=NULL_ON_ERROR,
        instead="Use `PyArray_SimpleNewFromData`, with `npy_intp` lengths.",
        doc="Raises `NotImplementedError` in every release covered here.\n\n"
        "In earlier releases, it created an array over existing memory, with a shape given as "
        "`int` values.",
        arguments={"nd": _IGNORED, "dims": _IGNORED, "type_num": _UNCHECKED_TYPE, "data": _IGNORED},
        result=_NO_RESULT,
        raises=_NOT_IMPLEMENTED,
        related=("PyArray_SimpleNewFromData",),
    ),
    function(
        "PyArray_FromDimsAndDataAndDescr",
        "PyObject *",
        ("int nd", "int *dims", "PyArray_Descr *descr", "char *data"),
        api_index=68,
        until="2.0",
        errors=NULL_ON_ERROR,
        steals=("descr",),
        instead="Use `PyArray_NewFromDescr`, with `npy_intp` lengths.",
        doc="Raises `NotImplementedError` in every release covered here.\n\n"
        "In earlier releases, it created an array over existing memory, with a shape given as "
        "`int` values.",
        arguments={
            "nd": _IGNORED,
            "dims": _IGNORED,
            "descr": Argument("A descriptor, which the function only releases."),
            "data": _IGNORED,
        },
        result=_NO_RESULT,
        raises=_NOT_IMPLEMENTED,
        related=("PyArray_NewFromDescr",),
    ),
)
