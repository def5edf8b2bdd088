"""The type objects of array scalars."""

from functools import partial

from structs.model import Entry, Macro, TypeObject, Varying

_HEADER = "__multiarray_api.h"
_make_type_object = partial(TypeObject, header=_HEADER, python_name="")

_BY_WIDTH = "An alias of the scalar type whose C type has the bit width in the name."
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


def _make_scalar_type(
    stem: str,
    python_name: Varying[str],
    parent: str,
    doc: str,
    *,
    before: tuple[str, ...] = (),
    after: tuple[str, ...] = (),
    header: str = _HEADER,
) -> TypeObject:
    """``Py<stem>ArrType_Type``. A base from CPython comes ``before`` or ``after`` its parent."""
    bases = (*before, f"Py{parent}ArrType_Type", *after)
    return TypeObject(
        f"Py{stem}ArrType_Type",
        python_name,
        header=header,
        bases=bases,
        doc=doc,
        related=("PyArray_IsScalar", "PyArray_DescrFromTypeObject"),
    )


ENTRIES: tuple[Entry, ...] = (
    TypeObject(
        "PyGenericArrType_Type",
        "numpy.generic",
        header=_HEADER,
        doc="The abstract base of all array scalars. Derive the scalar type of a legacy user dtype "
        "from it. A 0-d array is not an instance.",
        related=("PyArray_IsScalar", "PyArray_CheckScalar"),
    ),
    _make_scalar_type(
        "Number",
        "numpy.number",
        "Generic",
        "The abstract base of integer, floating-point and complex scalars.\n\nThe Boolean scalar "
        "type does not derive from it.",
    ),
    _make_scalar_type(
        "Integer",
        "numpy.integer",
        "Number",
        "The abstract base of integer scalars.\n\nThey do not derive from Python's `int`, so "
        "`PyLong_Check` is false. Convert them with `PyNumber_Index`, which raises `TypeError` for "
        "the subclass `numpy.timedelta64`.",
    ),
    _make_scalar_type(
        "SignedInteger",
        "numpy.signedinteger",
        "Integer",
        "The abstract base of signed integer scalars, and of `numpy.timedelta64`.",
    ),
    _make_scalar_type(
        "UnsignedInteger",
        "numpy.unsignedinteger",
        "Integer",
        "The abstract base of unsigned integer scalars.",
    ),
    _make_scalar_type(
        "Inexact",
        "numpy.inexact",
        "Number",
        "The abstract base of floating-point and complex scalars.",
    ),
    _make_scalar_type(
        "Floating", "numpy.floating", "Inexact", "The abstract base of real floating-point scalars."
    ),
    _make_scalar_type(
        "ComplexFloating",
        "numpy.complexfloating",
        "Inexact",
        "The abstract base of complex scalars.",
    ),
    _make_scalar_type(
        "Flexible",
        "numpy.flexible",
        "Generic",
        "The abstract base of the bytes, string and void scalars, whose item size varies between "
        "instances.",
    ),
    _make_scalar_type(
        "Character",
        "numpy.character",
        "Flexible",
        "The abstract base of `numpy.bytes_` and `numpy.str_`.",
    ),
    _make_scalar_type(
        "Bool",
        {"1.19": "numpy.bool_", "2.0": "numpy.bool"},
        "Generic",
        "The scalar type of `NPY_BOOL`. `PyBool_Check` is false for it; use `PyObject_IsTrue`.",
    ),
    _make_scalar_type("Byte", "numpy.int8", "SignedInteger", "The scalar type of `NPY_BYTE`."),
    _make_scalar_type("Short", "numpy.int16", "SignedInteger", "The scalar type of `NPY_SHORT`."),
    _make_scalar_type("Int", "numpy.int32", "SignedInteger", "The scalar type of `NPY_INT`."),
    _make_scalar_type(
        "Long",
        "numpy.int64",
        "SignedInteger",
        "The scalar type of `NPY_LONG`. It has 32 bits on Windows and on 32-bit systems.",
    ),
    _make_scalar_type(
        "LongLong",
        "numpy.longlong",
        "SignedInteger",
        "The scalar type of `NPY_LONGLONG`. It differs from `PyLongArrType_Type` even where both "
        "have 64 bits, so test for both.",
    ),
    _make_scalar_type("UByte", "numpy.uint8", "UnsignedInteger", "The scalar type of `NPY_UBYTE`."),
    _make_scalar_type(
        "UShort", "numpy.uint16", "UnsignedInteger", "The scalar type of `NPY_USHORT`."
    ),
    _make_scalar_type("UInt", "numpy.uint32", "UnsignedInteger", "The scalar type of `NPY_UINT`."),
    _make_scalar_type(
        "ULong", "numpy.uint64", "UnsignedInteger", "The scalar type of `NPY_ULONG`."
    ),
    _make_scalar_type(
        "ULongLong", "numpy.ulonglong", "UnsignedInteger", "The scalar type of `NPY_ULONGLONG`."
    ),
    _make_scalar_type("Half", "numpy.float16", "Floating", "The scalar type of `NPY_HALF`."),
    _make_scalar_type(
        "Float",
        "numpy.float32",
        "Floating",
        "The scalar type of `NPY_FLOAT`. `PyFloat_Check` is false for it.",
    ),
    _make_scalar_type(
        "Double",
        "numpy.float64",
        "Floating",
        "The scalar type of `NPY_DOUBLE`. It also derives from Python's `float`, so "
        "`PyFloat_Check` is true.",
        after=("PyFloat_Type",),
    ),
    _make_scalar_type(
        "LongDouble",
        {"1.19": "numpy.float128", "1.25": "numpy.longdouble"},
        "Floating",
        "The scalar type of `NPY_LONGDOUBLE`.",
    ),
    _make_scalar_type(
        "CFloat", "numpy.complex64", "ComplexFloating", "The scalar type of `NPY_CFLOAT`."
    ),
    _make_scalar_type(
        "CDouble",
        "numpy.complex128",
        "ComplexFloating",
        "The scalar type of `NPY_CDOUBLE`. It also derives from Python's `complex`.",
        after=("PyComplex_Type",),
    ),
    _make_scalar_type(
        "CLongDouble",
        {"1.19": "numpy.complex256", "1.25": "numpy.clongdouble"},
        "ComplexFloating",
        "The scalar type of `NPY_CLONGDOUBLE`.",
    ),
    _make_scalar_type(
        "Datetime",
        "numpy.datetime64",
        "Generic",
        "The scalar type of `NPY_DATETIME`, for every unit.",
    ),
    _make_scalar_type(
        "Timedelta",
        "numpy.timedelta64",
        "SignedInteger",
        "The scalar type of `NPY_TIMEDELTA`.\n\nIt derives from `numpy.signedinteger`, so "
        "`PyArray_IsScalar(obj, Integer)` is true for its instances.",
    ),
    _make_scalar_type(
        "Object",
        "numpy.object_",
        "Generic",
        "The scalar type of `NPY_OBJECT`.\n\nCalling it does not create an instance of it: "
        "`numpy.object_(3)` returns the `int` 3.",
    ),
    _make_scalar_type(
        "String",
        "numpy.bytes_",
        "Character",
        "The scalar type of `NPY_STRING`, derived from `bytes`. StringDType does not use it: its "
        "elements are plain `str`.",
        before=("PyBytes_Type",),
    ),
    _make_scalar_type(
        "Unicode",
        "numpy.str_",
        "Character",
        "The scalar type of `NPY_UNICODE`, derived from `str`.",
        before=("PyUnicode_Type",),
    ),
    _make_scalar_type(
        "Void",
        "numpy.void",
        "Flexible",
        "The scalar type of `NPY_VOID`, structured dtypes included.",
    ),
    _make_scalar_type(
        "Intp",
        "numpy.int64",
        "SignedInteger",
        "An alias of the scalar type of `NPY_INTP`.",
        header="npy_common.h",
    ),
    _make_scalar_type(
        "UIntp",
        "numpy.uint64",
        "UnsignedInteger",
        "An alias of the scalar type of `NPY_UINTP`.",
        header="npy_common.h",
    ),
    *(Macro(f"Py{width}ArrType_Type", header="npy_common.h", doc=_BY_WIDTH) for width in _WIDTHS),
    _make_type_object(
        "PyTimeIntegerArrType_Type",
        doc="An unused type object that NumPy exports but does not initialize.\n\nNo type derives "
        "from it, and using it as a Python object crashes.",
    ),
    _make_type_object(
        "PyBigArray_Type",
        until="2.0",
        instead="Use `PyArray_Type`.",
        doc="An unused, uninitialized type object that preserves an index of the API table.",
    ),
)
