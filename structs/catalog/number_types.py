"""The C types of array elements, sizes and indices."""

from functools import partial

from structs.model import Constant, Entry, Enum, Enumerator, Member, Struct, Typedef

_HEADER = "npy_common.h"
_typedef = partial(Typedef, header=_HEADER)

_PLAIN = "An alias of the standard C type, for macros that build type names with the prefix `npy_`."
_SIGNED = "A signed integer type with exactly the bit width in its name."
_UNSIGNED = "An unsigned integer type with exactly the bit width in its name."
_WIDE = (
    "An extended-precision type that is defined only where `npy_longdouble` occupies 128 "
    "bits.\n\nThe bit width in the name includes padding, so it does not indicate the precision."
)


def _make_complex_struct(name: str, part: str, suffix: str, doc: str) -> Struct:
    """A complex type, whose accessors end in ``suffix``."""
    instead = (
        "Read the parts with `npy_creal` and `npy_cimag` and set them with `npy_csetreal` "
        "and `npy_csetimag`, adding `f` for `npy_cfloat` and `l` for `npy_clongdouble`."
    )
    member = partial(Member, type=part, until="2.0", instead=instead)
    members = (
        member("real", accessor=f"npy_creal{suffix}", doc="The real part."),
        member("imag", accessor=f"npy_cimag{suffix}", doc="The imaginary part."),
    )
    related = tuple(f"npy_c{stem}{suffix}" for stem in ("real", "imag", "pack"))
    return Struct(name, header=_HEADER, members=members, doc=doc, related=related)


ENTRIES: tuple[Entry, ...] = (
    _typedef(
        "npy_intp",
        {"1.19": "Py_intptr_t", "2.0": "Py_ssize_t"},
        doc="The signed integer type of shapes, strides, sizes and indices.\n\nIt has the width of "
        "a pointer on all common platforms, so it is wider than `long` on 64-bit Windows. Do not "
        "pass an array of `int` or `long` where NumPy expects `npy_intp *`. Parse it with the "
        "format unit `n` of `PyArg_ParseTuple`, and print it with `NPY_INTP_FMT`.",
        related=("NPY_INTP", "npy_uintp", "NPY_MAX_INTP"),
    ),
    _typedef(
        "npy_uintp",
        {"1.19": "Py_uintptr_t", "2.0": "size_t"},
        doc="The unsigned counterpart of `npy_intp`.\n\nDo not use it for strides, which can be "
        "negative.",
        related=("NPY_UINTP", "npy_intp"),
    ),
    _typedef(
        "npy_hash_t",
        "Py_hash_t",
        doc="A Python hash value, as in `PyArray_Descr.hash`. No valid hash is -1.",
    ),
    Constant(
        "NPY_SIZEOF_INT",
        None,
        header="_numpyconfig.h",
        doc="The size of `int` in bytes, as a constant that `#if` can test.",
    ),
    Constant(
        "NPY_SIZEOF_INTP",
        None,
        header={"1.19": _HEADER, "2.0": "_numpyconfig.h"},
        doc="The size of `npy_intp` in bytes, as a constant that `#if` can test.",
    ),
    _typedef(
        "npy_bool",
        "unsigned char",
        doc="The element type of `NPY_BOOL`.\n\nUnlike C's `bool`, it does not convert nonzero "
        "values to 1: assigning 256 stores 0. Assign `x != 0`, and treat any nonzero byte as true.",
        related=("NPY_TRUE", "NPY_FALSE"),
    ),
    Constant("NPY_FALSE", 0, header=_HEADER, doc="The false value of an `npy_bool`."),
    Constant("NPY_TRUE", 1, header=_HEADER, doc="The true value to store in an `npy_bool`."),
    _typedef("npy_char", "char", doc=_PLAIN),
    _typedef(
        "npy_byte",
        "signed char",
        doc="The element type of `NPY_BYTE`.\n\nIt is signed on every platform, whereas plain "
        "`char` is unsigned on Arm Linux.",
    ),
    _typedef("npy_ubyte", "unsigned char", doc=_PLAIN),
    _typedef("npy_short", "short", doc=_PLAIN),
    _typedef("npy_ushort", "unsigned short", doc=_PLAIN),
    _typedef("npy_int", "int", doc=_PLAIN),
    _typedef("npy_uint", "unsigned int", doc=_PLAIN),
    _typedef(
        "npy_long",
        "long",
        doc="The element type of `NPY_LONG`.\n\nOn 64-bit Windows it has only 32 bits. Before "
        "NumPy 2.0, it is the default integer type; since NumPy 2.0, that is `npy_intp`.",
        related=("NPY_DEFAULT_INT", "npy_int64"),
    ),
    _typedef("npy_ulong", "unsigned long", doc=_PLAIN),
    _typedef("npy_longlong", "long long", doc=_PLAIN),
    _typedef("npy_ulonglong", "unsigned long long", doc=_PLAIN),
    _typedef("npy_int8", "signed char", doc=_SIGNED),
    _typedef("npy_int16", "short", doc=_SIGNED),
    _typedef(
        "npy_int32",
        None,
        doc="A signed integer of 32 bits. It is `long` where that has 32 bits, so a pointer to it "
        "need not be compatible with `int32_t *`.",
        related=("NPY_INT32", "NPY_INT32_FMT"),
    ),
    _typedef(
        "npy_int64",
        None,
        doc="A signed integer of 64 bits: `long` where that is wide enough, otherwise `long long`. "
        "On macOS that differs from `int64_t`, which matters to C++ overloads.",
        related=("NPY_INT64", "NPY_INT64_FMT"),
    ),
    _typedef("npy_uint8", "unsigned char", doc=_UNSIGNED),
    _typedef("npy_uint16", "unsigned short", doc=_UNSIGNED),
    _typedef("npy_uint32", None, doc=_UNSIGNED),
    _typedef("npy_uint64", None, doc=_UNSIGNED),
    _typedef(
        "npy_half",
        "npy_uint16",
        doc="An unsigned integer type that holds the bit pattern of an IEEE 754 half-precision "
        "value.\n\nC's operators and casts treat it as an integer: 1.0 reads as 15360. Convert it "
        "with the functions of `numpy/halffloat.h`, which need the `npymath` library, or cast the "
        "array to another dtype.",
        related=("npy_half_to_float", "npy_float_to_half"),
    ),
    _typedef("npy_float", "float", doc=_PLAIN),
    _typedef("npy_double", "double", doc=_PLAIN),
    _typedef(
        "npy_longdouble",
        None,
        doc="The element type of `NPY_LONGDOUBLE`.\n\nIt is `double` where `long double` has the "
        "same size, as with MSVC and on Apple silicon. On x86 Linux it is an 80-bit number with "
        "padding, so do not compare or hash its bytes.",
        related=("NPY_SIZEOF_LONGDOUBLE", "NPY_LONGDOUBLE_FMT"),
    ),
    _typedef(
        "npy_float16",
        "npy_half",
        doc="An alias of `npy_half`, and therefore an integer type in C.",
    ),
    _typedef("npy_float32", "float", doc="An IEEE single-precision number."),
    _typedef("npy_float64", "double", doc="An IEEE double-precision number."),
    _typedef("npy_float128", None, doc=_WIDE),
    _make_complex_struct(
        "npy_cfloat",
        "float",
        "f",
        "A complex number of two `float` values.\n\nSince NumPy 2.0, it has no members `real` and "
        "`imag`: see `npy_cdouble`.",
    ),
    _make_complex_struct(
        "npy_cdouble",
        "double",
        "",
        "A complex number of two `double` values, real part first.\n\nBefore NumPy 2.0, it is a "
        "struct. Since NumPy 2.0, it is `double _Complex` in C (`_Dcomplex` with MSVC), and a "
        "struct that contains an array in C++. The memory layout is the same, but code that "
        "accesses `real` or `imag` does not compile.",
    ),
    _make_complex_struct(
        "npy_clongdouble",
        "npy_longdouble",
        "l",
        "A complex number of two `npy_longdouble` values.\n\nSince NumPy 2.0, it has no members "
        "`real` and `imag`: see `npy_cdouble`.",
    ),
    _typedef("npy_complex64", "npy_cfloat", doc="A complex number with two 32-bit parts."),
    _typedef("npy_complex128", "npy_cdouble", doc="A complex number with two 64-bit parts."),
    _typedef("npy_complex256", None, doc=_WIDE),
    _typedef(
        "npy_ucs4",
        None,
        doc="A 32-bit code point of an `NPY_UNICODE` element.\n\nIt is not interchangeable with "
        "`wchar_t`, which has 16 bits on Windows.",
    ),
    _typedef(
        "npy_datetime",
        "npy_int64",
        doc="The element type of `NPY_DATETIME`: a count of time units since 1970-01-01.\n\nThe "
        "descriptor specifies the unit. Test for `NPY_DATETIME_NAT` before any arithmetic.",
        related=("PyArray_DatetimeMetaData", "npy_timedelta"),
    ),
    _typedef(
        "npy_timedelta",
        "npy_int64",
        doc="A duration, as a count of the descriptor's units, or `NPY_DATETIME_NAT`.",
        related=("PyArray_DatetimeMetaData", "npy_datetime"),
    ),
    Enum(
        "NPY_CPU_ENDIANNESS",
        header=_HEADER,
        spelling=None,
        doc="The results of `PyArray_GetEndianness`. The enum has no name in C.",
        related=("NPY_BYTE_ORDER",),
        enumerators=(
            Enumerator(
                "NPY_CPU_UNKNOWN_ENDIAN",
                0,
                doc="The byte order is neither little-endian nor big-endian.",
            ),
            Enumerator("NPY_CPU_LITTLE", 1, doc="The least significant byte comes first."),
            Enumerator("NPY_CPU_BIG", 2, doc="The most significant byte comes first."),
        ),
    ),
)
