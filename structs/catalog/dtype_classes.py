"""The DType classes that NumPy exports to C."""

from structs.model import DTypeClass, Entry, Varying

_DTYPE = ("PyArrayDescr_Type",)
_INTEGER = ("PyArray_IntAbstractDType",)
_FLOAT = ("PyArray_FloatAbstractDType",)
_COMPLEX = ("PyArray_ComplexAbstractDType",)
_NUMBER = ("PyArray_NumberAbstractDType",)
_SIGNED = {"2.0": _INTEGER, "2.6": ("PyArray_SignedIntegerAbstractDType",)}
_UNSIGNED = {"2.0": _INTEGER, "2.6": ("PyArray_UnsignedIntegerAbstractDType",)}
_INEXACT = {"2.0": _DTYPE, "2.6": ("PyArray_InexactAbstractDType",)}

_BY_WIDTH = "An alias of the DType class of the C integer type that has this width and signedness."


def _make_dtype_class(
    stem: str,
    python_stem: Varying[str],
    bases: Varying[tuple[str, ...]],
    doc: str,
    since: str = "2.0",
) -> DTypeClass:
    """``PyArray_<stem>DType``, which Python calls ``numpy.dtypes.<python_stem>DType``."""
    python_name: Varying[str] = (
        f"numpy.dtypes.{python_stem}DType"
        if isinstance(python_stem, str)
        else {release: f"numpy.dtypes.{each}DType" for release, each in python_stem.items()}
    )
    return DTypeClass(
        f"PyArray_{stem}DType",
        python_name,
        header="_public_dtype_api_table.h",
        since=since,
        target=since,
        bases=bases,
        doc=doc,
    )


ENTRIES: tuple[Entry, ...] = (
    _make_dtype_class(
        "Bool",
        "Bool",
        _DTYPE,
        "The DType class of `npy_bool` elements. It is not one of the integer classes.",
    ),
    _make_dtype_class(
        "Byte",
        "Int8",
        _SIGNED,
        "The DType class of `signed char` elements. For byte strings see `PyArray_BytesDType`.",
    ),
    _make_dtype_class("UByte", "UInt8", _UNSIGNED, "The DType class of `unsigned char` elements."),
    _make_dtype_class("Short", "Int16", _SIGNED, "The DType class of `short` elements."),
    _make_dtype_class(
        "UShort", "UInt16", _UNSIGNED, "The DType class of `unsigned short` elements."
    ),
    _make_dtype_class("Int", "Int32", _SIGNED, "The DType class of `int` elements."),
    _make_dtype_class("UInt", "UInt32", _UNSIGNED, "The DType class of `unsigned int` elements."),
    _make_dtype_class(
        "Long",
        "Int64",
        _SIGNED,
        "The DType class of `long` elements, which have 32 bits on Windows.",
    ),
    _make_dtype_class("ULong", "UInt64", _UNSIGNED, "The DType class of `unsigned long` elements."),
    _make_dtype_class(
        "LongLong",
        "LongLong",
        _SIGNED,
        "The DType class of `long long` elements. It is a different class from "
        "`PyArray_LongDType` even where both have 64 bits, so a loop registered for one does not "
        "match the other.",
    ),
    _make_dtype_class(
        "ULongLong", "ULongLong", _UNSIGNED, "The DType class of `unsigned long long` elements."
    ),
    *(
        _make_dtype_class(f"Int{bits}", f"Int{bits}", _SIGNED, _BY_WIDTH)
        for bits in (8, 16, 32, 64)
    ),
    *(
        _make_dtype_class(f"UInt{bits}", f"UInt{bits}", _UNSIGNED, _BY_WIDTH)
        for bits in (8, 16, 32, 64)
    ),
    _make_dtype_class(
        "Intp",
        "Int64",
        _SIGNED,
        "An alias of the DType class whose elements are `npy_intp`, the type of indices.",
    ),
    _make_dtype_class(
        "UIntp", "UInt64", _UNSIGNED, "An alias of the DType class whose elements are `npy_uintp`."
    ),
    _make_dtype_class(
        "DefaultInt",
        "Int64",
        _SIGNED,
        "The default DType class for Python integers. It is `PyArray_IntpDType`.",
    ),
    _make_dtype_class("Half", "Float16", _FLOAT, "The DType class of `npy_half` elements."),
    _make_dtype_class("Float", "Float32", _FLOAT, "The DType class of C `float` elements."),
    _make_dtype_class(
        "Double",
        "Float64",
        _FLOAT,
        "The DType class of `double` elements. The C API has no alias by width for the "
        "floating-point classes.",
    ),
    _make_dtype_class(
        "LongDouble", "LongDouble", _FLOAT, "The DType class of `npy_longdouble` elements."
    ),
    _make_dtype_class("CFloat", "Complex64", _COMPLEX, "The DType class of `npy_cfloat` elements."),
    _make_dtype_class(
        "CDouble", "Complex128", _COMPLEX, "The DType class of `npy_cdouble` elements."
    ),
    _make_dtype_class(
        "CLongDouble", "CLongDouble", _COMPLEX, "The DType class of `npy_clongdouble` elements."
    ),
    _make_dtype_class(
        "Bytes",
        "Bytes",
        _DTYPE,
        "The DType class of fixed-width byte strings, with the type number `NPY_STRING`. A string "
        "that fills its element is not null-terminated.",
    ),
    _make_dtype_class(
        "Unicode",
        "Str",
        _DTYPE,
        "The DType class of fixed-width Unicode strings, one `npy_ucs4` per character, with the "
        "type number `NPY_UNICODE`.",
    ),
    _make_dtype_class(
        "String",
        "String",
        _DTYPE,
        "The DType class of variable-width UTF-8 strings, with the type number `NPY_VSTRING`, not "
        "`NPY_STRING`. Its descriptors are `PyArray_StringDTypeObject`.",
    ),
    _make_dtype_class(
        "Datetime",
        "DateTime64",
        _DTYPE,
        "The DType class of `npy_datetime` elements; each descriptor has a unit.",
    ),
    _make_dtype_class(
        "Timedelta",
        "TimeDelta64",
        _DTYPE,
        "The DType class of `npy_timedelta` elements; each descriptor has a unit. It is not a "
        "subclass of `PyArray_IntAbstractDType`, although `numpy.timedelta64` is a subclass of "
        "`numpy.integer`.",
    ),
    _make_dtype_class(
        "Object",
        "Object",
        _DTYPE,
        "The DType class of `PyObject *` elements, each a strong reference. Treat a `NULL` "
        "element as `None`.",
    ),
    _make_dtype_class(
        "Void",
        "Void",
        _DTYPE,
        "The DType class of unstructured void, structured and subarray dtypes.",
    ),
    _make_dtype_class(
        "PyLong",
        "_PyLong",
        _INTEGER,
        "Represents a Python `int` operand during promotion, before it has a width. No array has "
        "this DType. Handle it in a promoter to support `array + 1`.",
    ),
    _make_dtype_class(
        "PyFloat",
        "_PyFloat",
        _FLOAT,
        "Represents a Python `float` operand during promotion. It lets `float32_array + 1.0` stay "
        "in single precision.",
    ),
    _make_dtype_class(
        "PyComplex",
        "_PyComplex",
        _COMPLEX,
        "Represents a Python `complex` operand during promotion.",
    ),
    _make_dtype_class(
        "IntAbstract",
        {"2.0": "_IntegerAbstract", "2.6": "IntegerAbstract"},
        {"2.0": _DTYPE, "2.6": _NUMBER},
        "The abstract base of the integer classes. A promoter registered for it matches all of "
        "them, and Python's `int` too.\n\n"
        "Like the other abstract classes, it has no instances and is meant only for registering "
        "promoters and for subclass checks.",
    ),
    _make_dtype_class(
        "FloatAbstract",
        {"2.0": "_FloatAbstract", "2.6": "FloatingAbstract"},
        _INEXACT,
        "The abstract base of the real floating-point classes and of `PyArray_PyFloatDType`.",
    ),
    _make_dtype_class(
        "ComplexAbstract",
        {"2.0": "_ComplexAbstract", "2.6": "ComplexFloatingAbstract"},
        _INEXACT,
        "The abstract base of the complex classes and of `PyArray_PyComplexDType`.",
    ),
    _make_dtype_class(
        "NumberAbstract",
        "NumberAbstract",
        _DTYPE,
        "The abstract base of the integer, floating-point and complex classes.",
        "2.6",
    ),
    _make_dtype_class(
        "SignedIntegerAbstract",
        "SignedIntegerAbstract",
        _INTEGER,
        "The abstract base of the signed integer classes. `PyArray_PyLongDType` is not a subclass "
        "of it.",
        "2.6",
    ),
    _make_dtype_class(
        "UnsignedIntegerAbstract",
        "UnsignedIntegerAbstract",
        _INTEGER,
        "The abstract base of the unsigned integer classes.",
        "2.6",
    ),
    _make_dtype_class(
        "InexactAbstract",
        "InexactAbstract",
        _NUMBER,
        "The abstract base of the floating-point and complex classes.",
        "2.6",
    ),
)
