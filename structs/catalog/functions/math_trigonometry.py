"""The trigonometric and hyperbolic functions of ``npy_math.h``."""

from dataclasses import replace

from structs.catalog.functions._errors import CANNOT_FAIL
from structs.catalog.functions._npymath import ANY_VALUE, PRECISIONS, define_precisions
from structs.model import Argument, Entry, Function

_RADIANS = {"{real} x": Argument("The angle in radians.")}
_ANY = {"{real} x": ANY_VALUE}
_UNIT_INTERVAL = {"{real} x": Argument("A value from -1 to 1.")}
_UNIT_RESULT = "A value from -1 to 1."
_HALF_TURN_RESULT = "The angle in radians, from -π/2 to π/2."
_SIGNED_RESULT = "A value with the sign of `x`."

_TO_RADIANS = define_precisions(
    "npy_deg2rad",
    {"{real} x": Argument("The angle in degrees.")},
    doc="Converts an angle from degrees to radians.",
    result="The angle in radians.",
    errors=CANNOT_FAIL,
    python="numpy.deg2rad",
)
_TO_DEGREES = define_precisions(
    "npy_rad2deg",
    _RADIANS,
    doc="Converts an angle from radians to degrees.",
    result="The angle in degrees.",
    python="numpy.rad2deg",
)


def _define_aliases(name: str, functions: list[Function]) -> list[Function]:
    return [
        replace(function, name=name + precision.suffix, form="macro", related=(function.name,))
        for precision, function in zip(PRECISIONS, functions, strict=True)
    ]


ENTRIES: tuple[Entry, ...] = (
    *define_precisions(
        "npy_sin", _RADIANS, doc="Returns the sine of `x`.", result=_UNIT_RESULT, python="numpy.sin"
    ),
    *define_precisions(
        "npy_cos",
        _RADIANS,
        doc="Returns the cosine of `x`.",
        result=_UNIT_RESULT,
        python="numpy.cos",
    ),
    *define_precisions(
        "npy_tan",
        _RADIANS,
        doc="Returns the tangent of `x`.",
        result="The sine divided by the cosine.",
        python="numpy.tan",
    ),
    *define_precisions(
        "npy_asin",
        _UNIT_INTERVAL,
        doc="Returns the inverse sine of `x`.",
        result=_HALF_TURN_RESULT,
        python="numpy.arcsin",
        macro_since="1.24",
    ),
    *define_precisions(
        "npy_acos",
        _UNIT_INTERVAL,
        doc="Returns the inverse cosine of `x`.",
        result="The angle in radians, from 0 to π.",
        python="numpy.arccos",
        macro_since="1.24",
    ),
    *define_precisions(
        "npy_atan",
        _ANY,
        doc="Returns the inverse tangent of `x`.",
        result=_HALF_TURN_RESULT,
        errors=CANNOT_FAIL,
        python="numpy.arctan",
        macro_since="1.24",
    ),
    *define_precisions(
        "npy_atan2",
        {
            "{real} y": Argument("The vertical coordinate."),
            "{real} x": Argument("The horizontal coordinate."),
        },
        doc="Returns the angle between the positive x-axis and the point (`x`, `y`).\n\nThe "
        "vertical coordinate comes first, although the header names the first parameter `x`.",
        result="The angle in radians, from -π to π.",
        errors=CANNOT_FAIL,
        python="numpy.arctan2",
    ),
    *define_precisions(
        "npy_hypot",
        {"{real} x": ANY_VALUE, "{real} y": ANY_VALUE},
        doc="Returns `sqrt(x*x + y*y)`, without overflow in the intermediate squares.",
        result="The Euclidean norm. It is infinite if either argument is, even if the other is "
        "NaN.",
        python="numpy.hypot",
    ),
    *define_precisions(
        "npy_sinh",
        _ANY,
        doc="Returns the hyperbolic sine of `x`.",
        result=_SIGNED_RESULT,
        python="numpy.sinh",
        macro_since="1.24",
    ),
    *define_precisions(
        "npy_cosh",
        _ANY,
        doc="Returns the hyperbolic cosine of `x`.",
        result="A value of at least 1.",
        python="numpy.cosh",
        macro_since="1.24",
    ),
    *define_precisions(
        "npy_tanh",
        _ANY,
        doc="Returns the hyperbolic tangent of `x`.",
        result=_UNIT_RESULT,
        errors=CANNOT_FAIL,
        python="numpy.tanh",
        macro_since="1.24",
    ),
    *define_precisions(
        "npy_asinh",
        _ANY,
        doc="Returns the inverse hyperbolic sine of `x`.",
        result=_SIGNED_RESULT,
        errors=CANNOT_FAIL,
        python="numpy.arcsinh",
        macro_since="1.24",
    ),
    *define_precisions(
        "npy_acosh",
        {"{real} x": Argument("A value of at least 1.")},
        doc="Returns the inverse hyperbolic cosine of `x`.",
        result="A non-negative value.",
        python="numpy.arccosh",
        macro_since="1.24",
    ),
    *define_precisions(
        "npy_atanh",
        _UNIT_INTERVAL,
        doc="Returns the inverse hyperbolic tangent of `x`.",
        result=_SIGNED_RESULT,
        python="numpy.arctanh",
        macro_since="1.24",
    ),
    *_TO_RADIANS,
    *_define_aliases("npy_radians", _TO_RADIANS),
    *_TO_DEGREES,
    *_define_aliases("npy_degrees", _TO_DEGREES),
)
