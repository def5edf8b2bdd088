"""The exponentials, logarithms, powers and rounding functions of ``npy_math.h``."""

from structs.catalog.functions._errors import CANNOT_FAIL, UNCHECKED
from structs.catalog.functions._npymath import ANY_VALUE, define_precisions
from structs.model import Argument, Entry

_ANY = {"{real} x": ANY_VALUE}
_EXPONENT = {"{real} x": Argument("The exponent.")}
_NON_NEGATIVE = {"{real} x": Argument("A non-negative value.")}
_LOGARITHMS = {
    "{real} x": Argument("The logarithm of the first term."),
    "{real} y": Argument("The logarithm of the second term."),
}
_DIVISION = {"{real} x": Argument("The dividend."), "{real} y": Argument("The divisor.")}
_POWER_RESULT = "The power."
_LOGARITHM_RESULT = "The logarithm, which is negative infinity if `x` is 0."
_SUM_RESULT = "The logarithm of the sum."
_INTEGRAL_RESULT = "An integral value of the same floating-point type."
#: These `double` functions became macros, and their other variants stayed in the library.
_DOUBLE_ONLY = ("1.24", None, None)

ENTRIES: tuple[Entry, ...] = (
    *define_precisions(
        "npy_exp",
        _EXPONENT,
        doc="Returns e raised to the power `x`.",
        result=_POWER_RESULT,
        python="numpy.exp",
        macro_since=_DOUBLE_ONLY,
    ),
    *define_precisions(
        "npy_exp2",
        _EXPONENT,
        doc="Returns 2 raised to the power `x`.",
        result=_POWER_RESULT,
        python="numpy.exp2",
        macro_since="1.24",
    ),
    *define_precisions(
        "npy_expm1",
        _EXPONENT,
        doc="Returns `exp(x) - 1`, without loss of precision for `x` near 0.",
        result="A value of at least -1.",
        python="numpy.expm1",
        macro_since="1.24",
    ),
    *define_precisions(
        "npy_log",
        _NON_NEGATIVE,
        doc="Returns the natural logarithm of `x`.",
        result=_LOGARITHM_RESULT,
        python="numpy.log",
        macro_since="1.24",
    ),
    *define_precisions(
        "npy_log2",
        _NON_NEGATIVE,
        doc="Returns the base-2 logarithm of `x`.",
        result=_LOGARITHM_RESULT,
        python="numpy.log2",
    ),
    *define_precisions(
        "npy_log10",
        _NON_NEGATIVE,
        doc="Returns the base-10 logarithm of `x`.",
        result=_LOGARITHM_RESULT,
        python="numpy.log10",
        macro_since="1.24",
    ),
    *define_precisions(
        "npy_log1p",
        {"{real} x": Argument("A value of at least -1.")},
        doc="Returns `log(1 + x)`, without loss of precision for `x` near 0.",
        result="The logarithm, which is negative infinity if `x` is -1.",
        python="numpy.log1p",
        macro_since="1.24",
    ),
    *define_precisions(
        "npy_logaddexp",
        _LOGARITHMS,
        doc="Returns `log(exp(x) + exp(y))`, without overflow in the intermediate powers.",
        result=_SUM_RESULT,
        errors=CANNOT_FAIL,
        python="numpy.logaddexp",
    ),
    *define_precisions(
        "npy_logaddexp2",
        _LOGARITHMS,
        doc="Returns `log2(exp2(x) + exp2(y))`, without overflow in the intermediate powers.",
        result=_SUM_RESULT,
        errors=CANNOT_FAIL,
        python="numpy.logaddexp2",
    ),
    *define_precisions(
        "npy_pow",
        {
            "{real} x": Argument("The base."),
            "{real} y": Argument(
                "The exponent. It must be integral if `x` is finite and negative."
            ),
        },
        doc="Returns `x` raised to the power `y`.",
        result=_POWER_RESULT,
        python="numpy.power",
        macro_since=_DOUBLE_ONLY,
    ),
    *define_precisions(
        "npy_sqrt",
        _NON_NEGATIVE,
        doc="Returns the square root of `x`.",
        result="A non-negative value.",
        python="numpy.sqrt",
        macro_since=_DOUBLE_ONLY,
    ),
    *define_precisions(
        "npy_cbrt",
        _ANY,
        doc="Returns the real cube root of `x`.",
        result="A value with the sign of `x`.",
        errors=CANNOT_FAIL,
        python="numpy.cbrt",
        macro_since="1.24",
    ),
    *define_precisions(
        "npy_fabs",
        _ANY,
        doc="Returns the absolute value of `x`.",
        result="`x` with its sign bit cleared.",
        errors=CANNOT_FAIL,
        python="numpy.fabs",
        macro_since="1.24",
    ),
    *define_precisions(
        "npy_floor",
        _ANY,
        doc="Rounds `x` toward negative infinity.",
        result=_INTEGRAL_RESULT,
        errors=CANNOT_FAIL,
        python="numpy.floor",
        macro_since="1.24",
    ),
    *define_precisions(
        "npy_ceil",
        _ANY,
        doc="Rounds `x` toward positive infinity.",
        result=_INTEGRAL_RESULT,
        errors=CANNOT_FAIL,
        python="numpy.ceil",
        macro_since="1.24",
    ),
    *define_precisions(
        "npy_trunc",
        _ANY,
        doc="Rounds `x` toward zero.",
        result=_INTEGRAL_RESULT,
        errors=CANNOT_FAIL,
        python="numpy.trunc",
        macro_since="1.24",
    ),
    *define_precisions(
        "npy_rint",
        _ANY,
        doc="Rounds `x` in the current rounding mode, which by default is to the nearest integer "
        "with ties to even.",
        result=_INTEGRAL_RESULT,
        errors=CANNOT_FAIL,
        python="numpy.rint",
        macro_since="1.24",
    ),
    *define_precisions(
        "npy_fmod",
        _DIVISION,
        doc="Returns the remainder of dividing `x` by `y`, with the quotient rounded toward "
        "zero.\n\nFor the result of Python's `%` operator, use `npy_divmod`.",
        result="The remainder, which has the sign of `x`.",
        python="numpy.fmod",
        macro_since="1.24",
    ),
    *define_precisions(
        "npy_divmod",
        _DIVISION
        | {"{real} *modulus": Argument("Receives the remainder, which has the sign of `y`.")},
        doc="Computes the floor division of `x` by `y` and its remainder, as Python's `divmod` "
        "does.",
        result="The quotient, rounded toward negative infinity.",
        errors="Sets no Python exception. If `y` is 0, the remainder is NaN and the quotient is "
        "`x / y`; before NumPy 1.20 the quotient is NaN too.",
        python="numpy.divmod",
    ),
    *define_precisions(
        "npy_modf",
        _ANY | {"{real} *integral": Argument("Receives `x` rounded toward zero.")},
        doc="Splits `x` into its fractional and integral parts.",
        result="The fractional part, which has the sign of `x`.",
        errors=UNCHECKED,
        python="numpy.modf",
        macro_since=_DOUBLE_ONLY,
    ),
    *define_precisions(
        "npy_frexp",
        _ANY | {"int *exponent": Argument("Receives the base-2 exponent.")},
        doc="Splits `x` into a mantissa and a base-2 exponent.",
        result="The mantissa. For a finite, nonzero `x`, its magnitude is at least 0.5 and less "
        "than 1.",
        errors=UNCHECKED,
        python="numpy.frexp",
        macro_since="1.24",
    ),
    *define_precisions(
        "npy_ldexp",
        _ANY | {"int exponent": Argument("The base-2 exponent.")},
        doc="Multiplies `x` by 2 raised to the power `exponent`.",
        result="The product.",
        python="numpy.ldexp",
        macro_since="1.24",
    ),
    *define_precisions(
        "npy_heaviside",
        _ANY | {"{real} h0": Argument("The result when `x` is 0.")},
        doc="Returns the Heaviside step function of `x`.",
        result="0 if `x` is negative, `h0` if it is 0, 1 if it is positive, and NaN if it is NaN.",
        errors=CANNOT_FAIL,
        python="numpy.heaviside",
    ),
)
