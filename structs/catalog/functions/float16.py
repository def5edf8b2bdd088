"""The half-precision functions and constants of ``halffloat.h``."""

from collections.abc import Mapping

from structs.catalog.functions._errors import CANNOT_FAIL
from structs.model import Argument, Constant, Entry, Function, parameter_name

_HALF = Argument("The half-precision value.")
_BITS = Argument("The IEEE 754 bit pattern of the value to convert.")
_VALUE = Argument("The value to convert.")
_EXACT = "The same value: the conversion is exact."
_ROUNDED = "The nearest half-precision value, with ties to even."
_ROUNDED_BITS = "The bit pattern of the nearest half-precision value, with ties to even."
_EXACT_BITS = "The bit pattern of the same value: the conversion is exact."
_BOOLEAN = "1 if the condition is true, otherwise 0."
_OVERFLOW = (
    "Sets no Python exception. An overflow gives an infinity and sets the status flag "
    "`NPY_FPE_OVERFLOW`."
)
_COMPARISON = (
    "\n\nPositive and negative zero are equal. C's operators compare the bit patterns instead."
)


def _define_function(
    name: str,
    returns: str,
    parameters: Mapping[str, Argument],
    *,
    doc: str,
    result: str,
    related: str,
    python: str = "",
    errors: str = CANNOT_FAIL,
) -> Function:
    return Function(
        name,
        returns,
        tuple(parameters),
        header="halffloat.h",
        form="library",
        library="npymath",
        doc=doc,
        arguments={parameter_name(key): value for key, value in parameters.items()},
        result=result,
        errors=errors,
        needs_gil=False,
        python=python,
        related=(related,),
    )


def _define_comparison(name: str, summary: str, python: str, related: str) -> Function:
    operands = {
        "npy_half h1": Argument("The first operand."),
        "npy_half h2": Argument("The second operand."),
    }
    if name.endswith("_nonan"):
        result = "1 if the condition is true, otherwise 0. A NaN operand makes it meaningless."
    elif name == "npy_half_ne":
        result = "1 if the operands differ or either operand is NaN, otherwise 0."
    else:
        result = "1 if the condition is true, otherwise 0. It is 0 if either operand is NaN."
    return _define_function(
        name,
        "int",
        operands,
        doc=summary + _COMPARISON,
        result=result,
        python=python,
        related=related,
    )


def _define_predicate(name: str, summary: str, python: str, related: str) -> Function:
    return _define_function(
        name,
        "int",
        {"npy_half h": _HALF},
        doc=summary,
        result=_BOOLEAN,
        python=python,
        related=related,
    )


def _define_constant(name: str, value: int, doc: str) -> Constant:
    return Constant(name, value, header="halffloat.h", doc=doc, related=("npy_half",))


_POSITIVE_ZERO = "The `npy_half` bit pattern of positive zero."

ENTRIES: tuple[Entry, ...] = (
    _define_function(
        "npy_half_to_float",
        "float",
        {"npy_half h": _HALF},
        doc="Converts a half-precision value to a `float`.",
        result=_EXACT,
        related="npy_float_to_half",
    ),
    _define_function(
        "npy_half_to_double",
        "double",
        {"npy_half h": _HALF},
        doc="Converts a half-precision value to a `double`.",
        result=_EXACT,
        related="npy_double_to_half",
    ),
    _define_function(
        "npy_float_to_half",
        "npy_half",
        {"float f": _VALUE},
        doc="Converts a `float` to half precision.",
        result=_ROUNDED,
        errors=_OVERFLOW,
        python="numpy.float16",
        related="npy_half_to_float",
    ),
    _define_function(
        "npy_double_to_half",
        "npy_half",
        {"double d": _VALUE},
        doc="Converts a `double` to half precision.",
        result=_ROUNDED,
        errors=_OVERFLOW,
        python="numpy.float16",
        related="npy_half_to_double",
    ),
    _define_comparison(
        "npy_half_eq", "Tests whether `h1` is equal to `h2`.", "numpy.equal", "npy_half_eq_nonan"
    ),
    _define_comparison(
        "npy_half_ne", "Tests whether `h1` is not equal to `h2`.", "numpy.not_equal", "npy_half_eq"
    ),
    _define_comparison(
        "npy_half_lt", "Tests whether `h1` is less than `h2`.", "numpy.less", "npy_half_lt_nonan"
    ),
    _define_comparison(
        "npy_half_le",
        "Tests whether `h1` is less than or equal to `h2`.",
        "numpy.less_equal",
        "npy_half_le_nonan",
    ),
    _define_comparison(
        "npy_half_gt", "Tests whether `h1` is greater than `h2`.", "numpy.greater", "npy_half_lt"
    ),
    _define_comparison(
        "npy_half_ge",
        "Tests whether `h1` is greater than or equal to `h2`.",
        "numpy.greater_equal",
        "npy_half_le",
    ),
    _define_comparison(
        "npy_half_eq_nonan",
        "Tests whether `h1` is equal to `h2`, without checking for NaN.",
        "",
        "npy_half_eq",
    ),
    _define_comparison(
        "npy_half_lt_nonan",
        "Tests whether `h1` is less than `h2`, without checking for NaN.",
        "",
        "npy_half_lt",
    ),
    _define_comparison(
        "npy_half_le_nonan",
        "Tests whether `h1` is less than or equal to `h2`, without checking for NaN.",
        "",
        "npy_half_le",
    ),
    _define_predicate(
        "npy_half_iszero", "Tests whether `h` is positive or negative zero.", "", "npy_half_signbit"
    ),
    _define_predicate("npy_half_isnan", "Tests whether `h` is NaN.", "numpy.isnan", "npy_isnan"),
    _define_predicate(
        "npy_half_isinf",
        "Tests whether `h` is positive or negative infinity.",
        "numpy.isinf",
        "npy_isinf",
    ),
    _define_predicate(
        "npy_half_isfinite",
        "Tests whether `h` is neither infinite nor NaN.",
        "numpy.isfinite",
        "npy_isfinite",
    ),
    _define_predicate(
        "npy_half_signbit",
        "Tests whether the sign bit of `h` is set, as it is for negative zero.",
        "numpy.signbit",
        "npy_signbit",
    ),
    _define_function(
        "npy_half_copysign",
        "npy_half",
        {
            "npy_half x": Argument("The value that supplies the magnitude."),
            "npy_half y": Argument("The value that supplies the sign bit."),
        },
        doc="Combines the magnitude of `x` with the sign of `y`.",
        result="`x` with the sign bit of `y`.",
        python="numpy.copysign",
        related="npy_copysign",
    ),
    _define_function(
        "npy_half_spacing",
        "npy_half",
        {"npy_half h": _HALF},
        doc="Returns the distance from `h` to the next greater half-precision value.\n\nUnlike "
        "the result of `npy_spacing`, it is positive for a negative argument too.",
        result="The distance, or NaN if `h` is infinite or NaN.",
        errors=_OVERFLOW,
        python="numpy.spacing",
        related="npy_half_nextafter",
    ),
    _define_function(
        "npy_half_nextafter",
        "npy_half",
        {
            "npy_half x": Argument("The starting value."),
            "npy_half y": Argument("The value to move toward."),
        },
        doc="Returns the next representable value after `x` in the direction of `y`.\n\nBefore "
        "NumPy 2.5, it returns `x` if the two are equal, which differs from `y` for zeros of "
        "opposite signs.",
        result="The adjacent value, `y` if the two are equal, or NaN if either is NaN.",
        errors=_OVERFLOW,
        python="numpy.nextafter",
        related="npy_half_spacing",
    ),
    _define_function(
        "npy_half_divmod",
        "npy_half",
        {
            "npy_half x": Argument("The dividend."),
            "npy_half y": Argument("The divisor."),
            "npy_half *modulus": Argument("Receives the remainder, which has the sign of `y`."),
        },
        doc="Computes the floor division of `x` by `y` and its remainder, as Python's `divmod` "
        "does.\n\nIt calls `npy_divmodf` and rounds both results to half precision.",
        result="The quotient, rounded toward negative infinity.",
        errors="Sets no Python exception. If `y` is 0, the remainder is NaN and the quotient is "
        "`x / y`; before NumPy 1.20 the quotient is NaN too.",
        python="numpy.divmod",
        related="npy_divmodf",
    ),
    _define_function(
        "npy_floatbits_to_halfbits",
        "npy_uint16",
        {"npy_uint32 f": _BITS},
        doc="Converts the bit pattern of a `float` to that of a half-precision value.",
        result=_ROUNDED_BITS,
        errors=_OVERFLOW,
        related="npy_float_to_half",
    ),
    _define_function(
        "npy_doublebits_to_halfbits",
        "npy_uint16",
        {"npy_uint64 d": _BITS},
        doc="Converts the bit pattern of a `double` to that of a half-precision value.",
        result=_ROUNDED_BITS,
        errors=_OVERFLOW,
        related="npy_double_to_half",
    ),
    _define_function(
        "npy_halfbits_to_floatbits",
        "npy_uint32",
        {"npy_uint16 h": _BITS},
        doc="Converts the bit pattern of a half-precision value to that of a `float`.",
        result=_EXACT_BITS,
        related="npy_half_to_float",
    ),
    _define_function(
        "npy_halfbits_to_doublebits",
        "npy_uint64",
        {"npy_uint16 h": _BITS},
        doc="Converts the bit pattern of a half-precision value to that of a `double`.",
        result=_EXACT_BITS,
        related="npy_half_to_double",
    ),
    _define_constant("NPY_HALF_ZERO", 0x0000, _POSITIVE_ZERO),
    _define_constant("NPY_HALF_PZERO", 0x0000, _POSITIVE_ZERO),
    _define_constant("NPY_HALF_NZERO", 0x8000, "The `npy_half` bit pattern of negative zero."),
    _define_constant("NPY_HALF_ONE", 0x3C00, "The `npy_half` bit pattern of 1."),
    _define_constant("NPY_HALF_NEGONE", 0xBC00, "The `npy_half` bit pattern of -1."),
    _define_constant("NPY_HALF_PINF", 0x7C00, "The `npy_half` bit pattern of positive infinity."),
    _define_constant("NPY_HALF_NINF", 0xFC00, "The `npy_half` bit pattern of negative infinity."),
    _define_constant(
        "NPY_HALF_NAN",
        0x7E00,
        "The `npy_half` bit pattern of a quiet NaN whose sign bit is clear.\n\nOther bit patterns "
        "are NaN too, so test with `npy_half_isnan`.",
    ),
    _define_constant(
        "NPY_MAX_HALF", 0x7BFF, "The `npy_half` bit pattern of the largest finite value, 65504."
    ),
)
