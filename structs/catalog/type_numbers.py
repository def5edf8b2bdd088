"""The numbers and characters that name element types and byte orders."""

from functools import partial

from structs.model import Constant, Entry, Enum, Enumerator

HEADER = "ndarraytypes.h"
constant = partial(Constant, header=HEADER)

TYPES = Enum(
    "NPY_TYPES",
    header=HEADER,
    spelling="enum NPY_TYPES",
    doc="The type numbers, which `PyArray_Descr.type_num` stores.\n\nThey identify C types, not "
    "sizes: `NPY_LONG` and `NPY_LONGLONG` differ even where both have 64 bits, and an array from "
    "Python can have either. Compare them with `PyArray_EquivTypenums`, or convert the array to "
    "the required type.",
    related=("PyArray_TYPE", "PyArray_DescrFromType", "NPY_TYPECHAR"),
    enumerators=(
        Enumerator("NPY_BOOL", 0, doc="`npy_bool`, one byte."),
        Enumerator("NPY_BYTE", 1, doc="`signed char`."),
        Enumerator("NPY_UBYTE", 2, doc="`unsigned char`."),
        Enumerator("NPY_SHORT", 3, doc="`short`."),
        Enumerator("NPY_USHORT", 4, doc="`unsigned short`."),
        Enumerator("NPY_INT", 5, doc="C's `int`, not Python's."),
        Enumerator("NPY_UINT", 6, doc="`unsigned int`."),
        Enumerator("NPY_LONG", 7, doc="`long`, which has 32 bits even on 64-bit Windows."),
        Enumerator("NPY_ULONG", 8, doc="`unsigned long`."),
        Enumerator("NPY_LONGLONG", 9, doc="`long long`."),
        Enumerator("NPY_ULONGLONG", 10, doc="`unsigned long long`."),
        Enumerator("NPY_FLOAT", 11, doc="C's `float`, which is `numpy.float32`."),
        Enumerator(
            "NPY_DOUBLE", 12, doc="`double`, which is `numpy.float64` and Python's `float`."
        ),
        Enumerator(
            "NPY_LONGDOUBLE",
            13,
            doc="`long double`, whose size and precision depend on the platform.",
        ),
        Enumerator("NPY_CFLOAT", 14, doc="`npy_cfloat`, which is `numpy.complex64`."),
        Enumerator("NPY_CDOUBLE", 15, doc="`npy_cdouble`, which is `numpy.complex128`."),
        Enumerator("NPY_CLONGDOUBLE", 16, doc="`npy_clongdouble`."),
        Enumerator(
            "NPY_OBJECT",
            17,
            doc="An owned `PyObject *`. In a new array it may be `NULL`, which reads as `None`.",
        ),
        Enumerator(
            "NPY_STRING",
            18,
            doc="A fixed-length byte string, padded with null bytes. A value that fills the "
            "element is not null-terminated.",
        ),
        Enumerator(
            "NPY_UNICODE",
            19,
            doc="A fixed-length UCS-4 string, padded with null code points.",
        ),
        Enumerator("NPY_VOID", 20, doc="Raw bytes, a structured type or a subarray type."),
        Enumerator(
            "NPY_DATETIME",
            21,
            doc="A 64-bit count of units since 1970. The descriptor holds the unit.",
        ),
        Enumerator("NPY_TIMEDELTA", 22, doc="A duration, as a 64-bit count of units."),
        Enumerator(
            "NPY_HALF",
            23,
            doc="A half-precision floating-point number. Its C type, `npy_half`, is an integer "
            "that holds the bit pattern, so convert it before any arithmetic.",
        ),
        Enumerator(
            "NPY_NTYPES",
            24,
            until="2.0",
            instead="Use `NPY_NTYPES_LEGACY`.",
            doc="The number of built-in types.",
        ),
        Enumerator(
            "NPY_NTYPES_LEGACY",
            24,
            since="2.0",
            doc="The number of built-in types with consecutive numbers. Check a type number "
            "against it before you index a table: the numbers of `NPY_VSTRING` and of user-defined "
            "types are greater.",
        ),
        Enumerator(
            "NPY_NOTYPE",
            25,
            doc="A sentinel that terminates lists of type numbers, and makes some functions infer "
            "the type.",
        ),
        Enumerator(
            "NPY_CHAR",
            {"1.19": 26, "2.0": 24},
            deprecated="1.7",
            instead="Use `NPY_STRING` with an item size of 1.",
            doc="A string of one byte. No descriptor has this number. Since NumPy 2.0, "
            "`PyArray_DescrFromType` rejects it.",
        ),
        Enumerator(
            "NPY_USERDEF",
            256,
            doc="The type number of the first user-defined type. Numbers are assigned in order of "
            "registration, so they can differ between processes.",
        ),
        Enumerator("NPY_NTYPES_ABI_COMPATIBLE", 21, doc="The length of `PyArray_ArrFuncs.cast`."),
        Enumerator(
            "NPY_VSTRING",
            2056,
            since="2.0",
            doc="`StringDType`: UTF-8 text of any length. An element is an "
            "`npy_packed_static_string`.",
        ),
    ),
)

#: The character of each type that has one named after its type number.
LETTERS = {
    "BOOL": "?",
    "BYTE": "b",
    "UBYTE": "B",
    "SHORT": "h",
    "USHORT": "H",
    "INT": "i",
    "UINT": "I",
    "LONG": "l",
    "ULONG": "L",
    "LONGLONG": "q",
    "ULONGLONG": "Q",
    "HALF": "e",
    "FLOAT": "f",
    "DOUBLE": "d",
    "LONGDOUBLE": "g",
    "CFLOAT": "F",
    "CDOUBLE": "D",
    "CLONGDOUBLE": "G",
    "OBJECT": "O",
    "STRING": "S",
    "UNICODE": "U",
    "VOID": "V",
    "DATETIME": "M",
    "TIMEDELTA": "m",
}

CHARACTERS = Enum(
    "NPY_TYPECHAR",
    header=HEADER,
    spelling="enum NPY_TYPECHAR",
    doc="The character codes of `PyArray_Descr.type` and, in the last five enumerators, of "
    "`PyArray_Descr.kind`.\n\nThe two sets overlap: `b` is a signed byte as a type code and "
    "Boolean as a kind code.",
    related=("NPY_TYPES", "PyArray_DescrFromType"),
    enumerators=(
        *(
            Enumerator(f"NPY_{name}LTR", ord(letter), doc=f"`{letter}`: `NPY_{name}`.")
            for name, letter in LETTERS.items()
        ),
        Enumerator("NPY_VSTRINGLTR", ord("T"), since="2.0", doc="`T`: `NPY_VSTRING`."),
        Enumerator("NPY_CHARLTR", ord("c"), doc="`c`: a string of one byte."),
        Enumerator(
            "NPY_STRINGLTR2",
            ord("a"),
            until="2.0",
            instead="Use `NPY_STRINGLTR`.",
            doc="`a`: an old spelling of `S`.",
        ),
        Enumerator(
            "NPY_DEPRECATED_STRINGLTR2",
            ord("a"),
            since="2.0",
            until="2.5",
            deprecated="2.0",
            instead="Use `NPY_STRINGLTR`.",
            doc="`a`: an old spelling of `S`.",
        ),
        Enumerator(
            "NPY_INTPLTR",
            ord("p"),
            until="2.0",
            instead="Write `'n'` for `npy_intp`, or `'p'` for an integer that holds a pointer.",
            doc="`p`: a signed integer the size of a pointer.",
        ),
        Enumerator(
            "NPY_UINTPLTR",
            ord("P"),
            until="2.0",
            instead="Write `'N'` for `npy_uintp`, or `'P'` for an integer that holds a pointer.",
            doc="`P`: an unsigned integer the size of a pointer.",
        ),
        Enumerator("NPY_GENBOOLLTR", ord("b"), doc="`b`: the kind of booleans."),
        Enumerator("NPY_SIGNEDLTR", ord("i"), doc="`i`: the kind of signed integers."),
        Enumerator("NPY_UNSIGNEDLTR", ord("u"), doc="`u`: the kind of unsigned integers."),
        Enumerator(
            "NPY_FLOATINGLTR", ord("f"), doc="`f`: the kind of real floating-point numbers."
        ),
        Enumerator("NPY_COMPLEXLTR", ord("c"), doc="`c`: the kind of complex numbers."),
    ),
)

ENTRIES: tuple[Entry, ...] = (
    TYPES,
    constant(
        "NPY_DEFAULT_TYPE",
        12,
        doc="The type of a new array when none is given: `NPY_DOUBLE`.",
        related=("NPY_DEFAULT_INT",),
    ),
    Constant(
        "NPY_DEFAULT_INT",
        None,
        header="npy_2_compat.h",
        since="2.0",
        doc="The type number of the default integer type.\n\nIt is `NPY_LONG` on NumPy 1.x and "
        "`NPY_INTP` on NumPy 2, which differ on 64-bit Windows. With a target below 2.0 it is "
        "evaluated at run time, so it cannot be a `case` label.",
        related=("NPY_INTP", "NPY_DEFAULT_TYPE"),
    ),
    constant(
        "NPY_NUM_FLOATTYPE", 3, doc="The number of real floating-point types, not counting half."
    ),
    CHARACTERS,
    constant("NPY_LITTLE", ord("<"), doc="`<`: little-endian, in `PyArray_Descr.byteorder`."),
    constant("NPY_BIG", ord(">"), doc="`>`: big-endian."),
    constant("NPY_NATIVE", ord("="), doc="`=`: native byte order."),
    constant(
        "NPY_IGNORE",
        ord("|"),
        doc="A vertical bar: byte order does not apply. To `PyArray_DescrNewByteorder` it means "
        "no change.",
    ),
    constant(
        "NPY_SWAP",
        ord("s"),
        doc="`s`: makes `PyArray_DescrNewByteorder` swap the byte order.\n\nIt is not a value of "
        "`PyArray_Descr.byteorder`.",
    ),
    constant(
        "NPY_NATBYTE",
        None,
        doc="The character of the native byte order: `NPY_LITTLE` or `NPY_BIG`.\n\nA descriptor in "
        "native byte order usually has `NPY_NATIVE` instead, so test with `PyArray_ISNBO`.",
        related=("NPY_OPPBYTE", "PyArray_ISNOTSWAPPED"),
    ),
    constant(
        "NPY_OPPBYTE",
        None,
        doc="The character of the non-native byte order: `NPY_LITTLE` or `NPY_BIG`.\n\nOnly data "
        "in this order needs byte swapping.",
        related=("NPY_NATBYTE", "PyArray_ISBYTESWAPPED"),
    ),
    Constant(
        "NPY_BYTE_ORDER",
        None,
        header="npy_endian.h",
        doc="The byte order of the machine, for `#if`: `NPY_LITTLE_ENDIAN` or `NPY_BIG_ENDIAN`.",
        related=("PyArray_GetEndianness",),
    ),
    Constant(
        "NPY_LITTLE_ENDIAN",
        None,
        header="npy_endian.h",
        doc="The value of `NPY_BYTE_ORDER` on a little-endian platform.\n\nIt is defined on every "
        "platform, so compare it with `NPY_BYTE_ORDER` instead of using `#ifdef`.",
    ),
    Constant(
        "NPY_BIG_ENDIAN",
        None,
        header="npy_endian.h",
        doc="The value of `NPY_BYTE_ORDER` on a big-endian platform.",
    ),
)
