"""The elementary functions of complex numbers in ``npy_math.h``."""

from structs.catalog.functions._errors import CANNOT_FAIL
from structs.catalog.functions._npymath import COMPLEX_VALUE, define_precisions
from structs.model import Argument, Entry, Function

_OPERAND = {"{complex} z": COMPLEX_VALUE}
_ERRORS = (
    "Sets no Python exception. A part of the result is infinite or NaN after an overflow or at a "
    "pole."
)
_COMPLEX_RESULT = "A complex number of the same type."
_REAL_HALF_TURN = "The principal value, whose real part is from -π/2 to π/2."
_IMAGINARY_HALF_TURN = "The principal value, whose imaginary part is from -π/2 to π/2."
_BRANCH_CUT = (
    "\n\nThe branch cut is the negative real axis, where the sign of the zero imaginary part "
    "selects the side."
)


def _define_unary(
    name: str, python: str, doc: str, result: str = _COMPLEX_RESULT
) -> list[Function]:
    return define_precisions(
        name, _OPERAND, returns="{complex}", doc=doc, result=result, errors=_ERRORS, python=python
    )


ENTRIES: tuple[Entry, ...] = (
    *define_precisions(
        "npy_cabs",
        _OPERAND,
        doc="Returns the absolute value of the complex number `z`.",
        result="A non-negative value.",
        python="numpy.absolute",
    ),
    *define_precisions(
        "npy_carg",
        _OPERAND,
        doc="Returns the phase angle of the complex number `z`." + _BRANCH_CUT,
        result="The angle in radians, from -π to π.",
        errors=CANNOT_FAIL,
        python="numpy.angle",
    ),
    *_define_unary("npy_cexp", "numpy.exp", "Returns e raised to the complex power `z`."),
    *_define_unary(
        "npy_clog",
        "numpy.log",
        "Returns the complex natural logarithm of `z`." + _BRANCH_CUT,
        "The principal value, whose imaginary part is from -π to π.",
    ),
    *define_precisions(
        "npy_cpow",
        {"{complex} x": Argument("The base."), "{complex} y": Argument("The exponent.")},
        returns="{complex}",
        doc="Returns the complex number `x` raised to the complex power `y`.\n\nIf `y` is 0, the "
        "result is 1 for every `x`. Otherwise, if `x` is 0, the result is 0 when the real part of "
        "`y` is positive, and NaN in both parts when it is not. Before NumPy 1.25, that result is "
        "also NaN when `y` has a nonzero imaginary part.",
        result=_COMPLEX_RESULT,
        errors=_ERRORS,
        python="numpy.power",
    ),
    *_define_unary(
        "npy_csqrt",
        "numpy.sqrt",
        "Returns the complex square root of `z`." + _BRANCH_CUT,
        "The principal value, whose real part is not negative.",
    ),
    *_define_unary("npy_csin", "numpy.sin", "Returns the complex sine of `z`."),
    *_define_unary("npy_ccos", "numpy.cos", "Returns the complex cosine of `z`."),
    *_define_unary("npy_ctan", "numpy.tan", "Returns the complex tangent of `z`."),
    *_define_unary(
        "npy_casin", "numpy.arcsin", "Returns the complex inverse sine of `z`.", _REAL_HALF_TURN
    ),
    *_define_unary(
        "npy_cacos",
        "numpy.arccos",
        "Returns the complex inverse cosine of `z`.",
        "The principal value, whose real part is from 0 to π.",
    ),
    *_define_unary(
        "npy_catan", "numpy.arctan", "Returns the complex inverse tangent of `z`.", _REAL_HALF_TURN
    ),
    *_define_unary("npy_csinh", "numpy.sinh", "Returns the complex hyperbolic sine of `z`."),
    *_define_unary("npy_ccosh", "numpy.cosh", "Returns the complex hyperbolic cosine of `z`."),
    *_define_unary("npy_ctanh", "numpy.tanh", "Returns the complex hyperbolic tangent of `z`."),
    *_define_unary(
        "npy_casinh",
        "numpy.arcsinh",
        "Returns the complex inverse hyperbolic sine of `z`.",
        _IMAGINARY_HALF_TURN,
    ),
    *_define_unary(
        "npy_cacosh",
        "numpy.arccosh",
        "Returns the complex inverse hyperbolic cosine of `z`.",
        "The principal value, whose real part is not negative.",
    ),
    *_define_unary(
        "npy_catanh",
        "numpy.arctanh",
        "Returns the complex inverse hyperbolic tangent of `z`.",
        _IMAGINARY_HALF_TURN,
    ),
)
