"""The structs of array scalars, and the macros that read and create them."""

from functools import partial

from structs.model import Entry, Macro, Member, Struct

_HEADER = "arrayscalars.h"
_macro = partial(Macro, header=_HEADER)
# In 1.x the limited API hides nothing: the whole header fails to compile.
_NOT_LIMITED_FROM_2 = {"1.19": True, "2.0": False}
_FROM_1_20 = {"1.20": None, "1.25": "1.20"}

_OBJECT_HEADER = Member("ob_base", "PyObject", doc=("The object header."))
_UNIT = Member(
    "obmeta",
    "PyArray_DatetimeMetaData",
    doc="The unit of `obval`. Two values are comparable as integers only if their units match.",
)
_BY_WIDTH = "An alias of the scalar struct whose C type has the bit width in the name."
_WIDTHS = (
    "Int8",
    "Int16",
    "Int32",
    "Int64",
    "UInt8",
    "UInt16",
    "UInt32",
    "UInt64",
    "Float32",
    "Float64",
    "Complex64",
    "Complex128",
)


def _make_scalar_struct(stem: str, c_type: str, doc: str, *more: Member) -> Struct:
    """``Py<stem>ScalarObject``: an object header, then the value."""
    value = Member(
        "obval",
        c_type,
        accessor="PyArray_ScalarAsCtype",
        doc="The value, aligned and in native byte order.",
    )
    return Struct(
        f"Py{stem}ScalarObject",
        header=_HEADER,
        type_object=f"Py{stem}ArrType_Type",
        members=(_OBJECT_HEADER, value, *more),
        doc=doc,
        related=("PyArray_IsScalar", "PyArrayScalar_VAL"),
    )


ENTRIES: tuple[Entry, ...] = (
    _make_scalar_struct(
        "Bool",
        "npy_bool",
        "The instance struct of `numpy.bool_`.\n\nThe only instances are `PyArrayScalar_True` and "
        "`PyArrayScalar_False`. Do not allocate or modify one.",
    ),
    _make_scalar_struct("Byte", "signed char", "The instance struct of `numpy.byte`."),
    _make_scalar_struct("Short", "short", "The instance struct of `numpy.short`."),
    _make_scalar_struct("Int", "int", "The instance struct of `numpy.intc`."),
    _make_scalar_struct(
        "Long",
        "long",
        "The instance struct of the scalar type of `NPY_LONG`.\n\nIt is unrelated to CPython's "
        "`PyLongObject`.",
    ),
    _make_scalar_struct("LongLong", "npy_longlong", "The instance struct of `numpy.longlong`."),
    _make_scalar_struct("UByte", "unsigned char", "The instance struct of `numpy.ubyte`."),
    _make_scalar_struct("UShort", "unsigned short", "The instance struct of `numpy.ushort`."),
    _make_scalar_struct("UInt", "unsigned int", "The instance struct of `numpy.uintc`."),
    _make_scalar_struct(
        "ULong", "unsigned long", "The instance struct of the scalar type of `NPY_ULONG`."
    ),
    _make_scalar_struct("ULongLong", "npy_ulonglong", "The instance struct of `numpy.ulonglong`."),
    _make_scalar_struct(
        "Half",
        "npy_half",
        "The instance struct of `numpy.float16`.\n\nThe value is a bit pattern: see `npy_half`.",
    ),
    _make_scalar_struct(
        "Float",
        "float",
        "The instance struct of `numpy.float32`.\n\nIt is unrelated to CPython's `PyFloatObject`.",
    ),
    _make_scalar_struct(
        "Double",
        "double",
        "The instance struct of `numpy.float64`.\n\nIt has the layout of a Python `float`, so "
        "`PyFloat_AS_DOUBLE` reads it too.",
    ),
    _make_scalar_struct(
        "LongDouble",
        "npy_longdouble",
        "The instance struct of `numpy.longdouble`.\n\nReading it through `PyFloat_AsDouble` loses "
        "any extra precision.",
    ),
    _make_scalar_struct("CFloat", "npy_cfloat", "The instance struct of `numpy.complex64`."),
    _make_scalar_struct(
        "CDouble",
        "npy_cdouble",
        "The instance struct of `numpy.complex128`.\n\nIt has the layout of a Python `complex`.",
    ),
    _make_scalar_struct(
        "CLongDouble", "npy_clongdouble", "The instance struct of `numpy.clongdouble`."
    ),
    _make_scalar_struct(
        "Datetime",
        "npy_datetime",
        "The instance struct of `numpy.datetime64`.\n\nWhen you allocate one, set the unit as well "
        "as the value.",
        _UNIT,
    ),
    _make_scalar_struct(
        "Timedelta",
        "npy_timedelta",
        "The instance struct of `numpy.timedelta64`.\n\nWhen you allocate one, set the unit as "
        "well as the value.",
        _UNIT,
    ),
    Struct(
        "PyObjectScalarObject",
        header=_HEADER,
        type_object="PyObjectArrType_Type",
        doc="The instance struct of `numpy.object_`, which NumPy does not instantiate.\n\nIndexing "
        "an object array returns the stored object itself.",
        members=(_OBJECT_HEADER, Member("obval", "PyObject *", doc="The wrapped object.")),
    ),
    Struct(
        "PyScalarObject",
        header=_HEADER,
        doc="A generic scalar struct, with one byte in place of the value.\n\nDo not use it to "
        "locate the value: a type with stricter alignment, such as `long double`, can store its "
        "value at a greater offset.",
        members=(
            _OBJECT_HEADER,
            Member(
                "obval",
                "char",
                accessor="PyArray_ScalarAsCtype",
                doc="The first byte after the object header.",
            ),
        ),
    ),
    _macro(
        "PyStringScalarObject",
        limited_api=_NOT_LIMITED_FROM_2,
        doc="The instance struct of `numpy.bytes_`, as a macro for `PyBytesObject`.\n\nRead it "
        "with `PyBytes_AsStringAndSize`. In NumPy 1.19 it expands to `PyStringObject`, which "
        "compiles only with `numpy/npy_3kcompat.h`.",
    ),
    Struct(
        "PyUnicodeScalarObject",
        header=_HEADER,
        type_object="PyUnicodeArrType_Type",
        limited_api=_NOT_LIMITED_FROM_2,
        doc="The instance struct of `numpy.str_`, which extends Python's `str` with a cache for "
        "the buffer protocol.\n\nRead it with CPython's string functions.",
        members=(
            Member(
                "base",
                "PyUnicodeObject",
                doc="The string itself. Its size depends on CPython's version.",
            ),
            Member(
                "obval",
                "Py_UCS4 *",
                doc="An owned UCS-4 copy of the text. It is `NULL` until NumPy needs one, for "
                "example to export a buffer.",
            ),
            Member(
                "buffer_fmt",
                "char *",
                since="1.20",
                target=_FROM_1_20,
                doc="The cached format string of the buffer protocol, or `NULL`.",
            ),
        ),
    ),
    Struct(
        "PyVoidScalarObject",
        header=_HEADER,
        type_object="PyVoidArrType_Type",
        doc="The instance struct of `numpy.void`, which represents raw bytes or one element of a "
        "structured array.\n\nA structured scalar obtained by indexing is a view, so writing to it "
        "modifies the array.",
        related=("PyArray_Scalar", "PyArray_DescrFromScalar"),
        members=(
            Member("ob_base", "PyVarObject", doc="The object header of a variable-size object."),
            Member(
                "obval",
                "char *",
                doc="The address of the bytes, not the bytes themselves. They may be unaligned, "
                "and each field keeps its own byte order.",
            ),
            Member(
                "descr",
                "PyArray_Descr *",
                doc="An owned reference to the descriptor, which gives the size and the fields.",
            ),
            Member(
                "flags",
                "int",
                doc="Bits as in `PyArrayObject.flags`. With `NPY_ARRAY_OWNDATA` the scalar frees "
                "`obval`. Test `NPY_ARRAY_WRITEABLE` before writing.",
            ),
            Member(
                "base",
                "PyObject *",
                doc="An owned reference to the array that `obval` points into, or `NULL` if the "
                "scalar has its own copy.",
            ),
            Member(
                "_buffer_info",
                "void *",
                since="1.20",
                target=_FROM_1_20,
                doc="A private cache of the buffer protocol. A C subclass built with the older, "
                "shorter struct overlaps it.",
            ),
        ),
    ),
    *(Macro(f"Py{width}ScalarObject", header="npy_common.h", doc=_BY_WIDTH) for width in _WIDTHS),
    _macro(
        "PyArrayScalar_VAL",
        parameters=("obj", "cls"),
        limited_api=_NOT_LIMITED_FROM_2,
        doc="Expands to the `obval` member of the array scalar `obj`.\n\n`cls` selects the struct: "
        "`Double` for `PyDoubleScalarObject`. The macro casts `obj` without checking its type, so "
        "test it with `PyArray_IsScalar` first. Under the limited API, use "
        "`PyArray_ScalarAsCtype`.",
        related=("PyArray_IsScalar", "PyArray_ScalarAsCtype", "PyArrayScalar_ASSIGN"),
    ),
    _macro(
        "PyArrayScalar_New",
        parameters=("cls",),
        doc="Allocates a zero-initialized array scalar.\n\n`cls` selects the type: `Double` for "
        "`PyDoubleArrType_Type`. The result is a new reference, or `NULL` with an exception set. "
        "The macro does not compile under the limited API; use `PyArray_Scalar` there.",
        related=("PyArrayScalar_ASSIGN", "PyArray_Scalar"),
    ),
    _macro(
        "PyArrayScalar_ASSIGN",
        parameters=("obj", "cls", "val"),
        limited_api=_NOT_LIMITED_FROM_2,
        doc="Assigns `val` to the `obval` member of the array scalar `obj`.\n\nOther code treats "
        "scalars as immutable, so use it only to initialize the result of `PyArrayScalar_New`.",
        related=("PyArrayScalar_New", "PyArrayScalar_VAL"),
    ),
    _macro(
        "PyArrayScalar_True",
        doc="A borrowed reference to `numpy.True_`, which is not `Py_True`.",
        related=("PyArrayScalar_RETURN_TRUE",),
    ),
    _macro(
        "PyArrayScalar_False",
        doc="A borrowed reference to `numpy.False_`, which is not `Py_False`.",
        related=("PyArrayScalar_RETURN_FALSE",),
    ),
    _macro(
        "PyArrayScalar_FromLong",
        parameters=("i",),
        doc="Expands to `PyArrayScalar_False` if `i` is 0, otherwise to "
        "`PyArrayScalar_True`.\n\nThe result is a borrowed reference to a Boolean scalar, not an "
        "integer scalar.",
        related=("PyArrayScalar_RETURN_BOOL_FROM_LONG",),
    ),
    _macro(
        "PyArrayScalar_RETURN_TRUE",
        doc="Returns a new reference to `numpy.True_` from the current function.",
    ),
    _macro(
        "PyArrayScalar_RETURN_FALSE",
        doc="Returns a new reference to `numpy.False_` from the current function.",
    ),
    _macro(
        "PyArrayScalar_RETURN_BOOL_FROM_LONG",
        parameters=("i",),
        doc="Returns a new reference to the Boolean scalar for `i` from the current "
        "function.\n\nBefore NumPy 2.4, it evaluates `i` twice. Since NumPy 2.4, it declares a "
        "local variable `obj`, which shadows any `obj` in the argument. Pass a variable with "
        "another name.",
        related=("PyArrayScalar_FromLong",),
    ),
    Macro(
        "_PyArrayScalar_BoolValues",
        header="__multiarray_api.h",
        doc="The internal array of the two Boolean scalars, false first.",
    ),
)
