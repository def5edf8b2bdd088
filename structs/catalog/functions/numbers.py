"""Type numbers by width, integer limits, and the parts of complex values."""

from collections.abc import Iterator
from dataclasses import replace

from structs.catalog.functions._errors import CANNOT_FAIL, UNCHECKED
from structs.catalog.functions._npymath import COMPLEX_VALUE, PRECISIONS, Precision
from structs.model import Argument, Constant, Entry, Function, Macro

_PORTABLE = "\n\nIt works with both the struct of NumPy 1.x and the native complex type of NumPy 2."
_PARTS = {"real": Argument("The real part."), "imag": Argument("The imaginary part.")}
_GETTER_SUMMARIES = {
    "real": "Returns the real part of the complex number `z`.",
    "imag": "Returns the imaginary part of the complex number `z`.",
}
_SETTER_SUMMARIES = {
    "real": "Sets the real part of a complex number in place.",
    "imag": "Sets the imaginary part of a complex number in place.",
}
_SETTER_MACRO = (
    "\n\nFor NumPy 1.x, copy `numpy/npy_2_complexcompat.h` from NumPy 2 into your project. It "
    "defines this macro as an assignment to the struct's member."
)


def _define_complex_accessors(precision: Precision) -> Iterator[Function]:
    suffix = precision.suffix
    # NumPy 2 declares the setters with the C type, not with its typedef.
    setter_type = precision.real.replace("npy_longdouble", "long double")
    yield Function(
        f"npy_cpack{suffix}",
        precision.complex,
        tuple(f"{precision.real} {part}" for part in _PARTS),
        header="npy_math.h",
        form="inline",
        doc="Creates a complex number from its real and imaginary parts.\n\nUnlike `real + imag * "
        "I`, it preserves infinities and signed zeros." + _PORTABLE,
        arguments=_PARTS,
        result="The complex number.",
        errors=CANNOT_FAIL,
        needs_gil=False,
        related=(f"npy_creal{suffix}", f"npy_cimag{suffix}"),
    )
    for part, argument in _PARTS.items():
        getter_name = f"npy_c{part}{suffix}"
        setter = Function(
            f"npy_cset{part}{suffix}",
            "void",
            (f"{precision.complex} *z", f"{setter_type} {part}"),
            header="npy_math.h",
            form="inline",
            since="2.0",
            doc=_SETTER_SUMMARIES[part],
            arguments={"z": Argument("The complex number to modify."), part: argument},
            errors=UNCHECKED,
            needs_gil=False,
            related=(getter_name, f"npy_cpack{suffix}"),
        )
        yield Function(
            getter_name,
            precision.real,
            (f"{precision.complex} z",),
            header="npy_math.h",
            form="inline",
            doc=_GETTER_SUMMARIES[part] + _PORTABLE,
            arguments={"z": COMPLEX_VALUE},
            result=argument.doc,
            errors=CANNOT_FAIL,
            needs_gil=False,
            python=f"numpy.{part}",
            related=(setter.name, f"npy_cpack{suffix}"),
        )
        yield setter
        yield replace(
            setter,
            name=setter.name.upper(),
            form="macro",
            doc=setter.doc + _SETTER_MACRO,
            related=(setter.name,),
        )


def _define_comparison(name: str, doc: str) -> Function:
    return Function(
        name,
        "int",
        ("npy_cdouble p", "npy_cdouble q"),
        header="ndarraytypes.h",
        form="macro",
        until="2.0",
        doc=doc,
        arguments={"p": Argument("The first operand."), "q": Argument("The second operand.")},
        result="1 if the condition is true, otherwise 0.",
        errors=CANNOT_FAIL,
        needs_gil=False,
        instead="Compare the results of `npy_creal` and `npy_cimag`.",
        related=("npy_creal", "npy_cimag"),
    )


_LEXICOGRAPHIC = "\n\nIt compares the real parts, and the imaginary parts only if those are equal."
_EXTREMUM = (
    "\n\nIt evaluates one of its arguments twice. Since NumPy 2.0, it requires `numpy/npy_math.h`."
)

ENTRIES: tuple[Entry, ...] = (
    Constant(
        "NPY_INT8",
        None,
        header="npy_common.h",
        doc="The type number of `npy_int8`: `NPY_BYTE`.",
    ),
    Constant(
        "NPY_INT16",
        None,
        header="npy_common.h",
        doc="The type number of `npy_int16`: `NPY_SHORT`.",
    ),
    Constant(
        "NPY_INT32",
        None,
        header="npy_common.h",
        doc="The type number of `npy_int32`: `NPY_INT` where `long` has 64 bits, and `NPY_LONG` "
        "on Windows and 32-bit platforms.",
    ),
    Constant(
        "NPY_INT64",
        None,
        header="npy_common.h",
        doc="The type number of `npy_int64`: `NPY_LONG` where `long` has 64 bits, and "
        "`NPY_LONGLONG` on Windows and 32-bit platforms.",
    ),
    Constant(
        "NPY_UINT8",
        None,
        header="npy_common.h",
        doc="The type number of `npy_uint8`: `NPY_UBYTE`.",
    ),
    Constant(
        "NPY_UINT16",
        None,
        header="npy_common.h",
        doc="The type number of `npy_uint16`: `NPY_USHORT`.",
    ),
    Constant(
        "NPY_UINT32",
        None,
        header="npy_common.h",
        doc="The type number of `npy_uint32`: `NPY_UINT` where `long` has 64 bits, and "
        "`NPY_ULONG` on Windows and 32-bit platforms.",
    ),
    Constant(
        "NPY_UINT64",
        None,
        header="npy_common.h",
        doc="The type number of `npy_uint64`: `NPY_ULONG` where `long` has 64 bits, and "
        "`NPY_ULONGLONG` on Windows and 32-bit platforms.",
    ),
    Constant(
        "NPY_INTP",
        None,
        header="npy_common.h",
        doc="The type number of `npy_intp`.\n\nUse it for arrays of indices.",
    ),
    Constant(
        "NPY_UINTP",
        None,
        header="npy_common.h",
        doc="The type number of `npy_uintp`, the unsigned counterpart of `NPY_INTP`.",
    ),
    Constant(
        "NPY_FLOAT16",
        None,
        header="npy_common.h",
        doc="The type number of `npy_float16`: `NPY_HALF`.",
    ),
    Constant(
        "NPY_FLOAT32",
        None,
        header="npy_common.h",
        doc="The type number of `npy_float32`: `NPY_FLOAT`.",
    ),
    Constant(
        "NPY_FLOAT64",
        None,
        header="npy_common.h",
        doc="The type number of `npy_float64`: `NPY_DOUBLE`.",
    ),
    Constant(
        "NPY_COMPLEX64",
        None,
        header="npy_common.h",
        doc="The type number of `npy_complex64`: `NPY_CFLOAT`.",
    ),
    Constant(
        "NPY_COMPLEX128",
        None,
        header="npy_common.h",
        doc="The type number of `npy_complex128`: `NPY_CDOUBLE`.",
    ),
    Constant(
        "NPY_MAX_INTP",
        None,
        header="npy_common.h",
        doc="The largest `npy_intp`, which is also the maximum size of an array in bytes.",
    ),
    Constant(
        "NPY_MIN_INTP",
        None,
        header="npy_common.h",
        doc="The smallest `npy_intp`.",
    ),
    Constant(
        "NPY_MAX_INT32",
        None,
        header="npy_common.h",
        doc="The largest `npy_int32`.",
    ),
    Constant(
        "NPY_MIN_INT32",
        None,
        header="npy_common.h",
        doc="The smallest `npy_int32`.",
    ),
    Constant(
        "NPY_MAX_INT64",
        None,
        header="npy_common.h",
        doc="The largest `npy_int64`.",
    ),
    Constant(
        "NPY_MIN_INT64",
        None,
        header="npy_common.h",
        doc="The smallest `npy_int64`.\n\nIn a datetime or a timedelta, this value represents NaT.",
    ),
    *(function for precision in PRECISIONS for function in _define_complex_accessors(precision)),
    Macro(
        "NPY_UNUSED",
        header="utils.h",
        parameters=("x",),
        doc="Marks a parameter that a function does not use.\n\nIt renames the parameter, so that "
        "a use fails to compile. With GCC and Clang it also suppresses the warning about an "
        "unused parameter.",
    ),
    Macro(
        "NPY_INTP_FMT",
        header="npy_common.h",
        doc="The `printf` conversion for `npy_intp`, as a string literal without the `%`.",
    ),
    Macro(
        "PyArray_MAX",
        header={"1.19": "ndarraytypes.h", "2.0": "npy_math.h"},
        parameters=("a", "b"),
        doc="Expands to the larger of two values." + _EXTREMUM,
        related=("PyArray_MIN",),
    ),
    Macro(
        "PyArray_MIN",
        header={"1.19": "ndarraytypes.h", "2.0": "npy_math.h"},
        parameters=("a", "b"),
        doc="Expands to the smaller of two values." + _EXTREMUM,
        related=("PyArray_MAX",),
    ),
    _define_comparison("PyArray_CEQ", "Tests whether the complex struct `p` is equal to `q`."),
    _define_comparison("PyArray_CNE", "Tests whether the complex struct `p` is not equal to `q`."),
    _define_comparison(
        "PyArray_CLT", "Tests whether the complex struct `p` is less than `q`." + _LEXICOGRAPHIC
    ),
    _define_comparison(
        "PyArray_CLE",
        "Tests whether the complex struct `p` is less than or equal to `q`." + _LEXICOGRAPHIC,
    ),
    _define_comparison(
        "PyArray_CGT", "Tests whether the complex struct `p` is greater than `q`." + _LEXICOGRAPHIC
    ),
    _define_comparison(
        "PyArray_CGE",
        "Tests whether the complex struct `p` is greater than or equal to `q`." + _LEXICOGRAPHIC,
    ),
)
