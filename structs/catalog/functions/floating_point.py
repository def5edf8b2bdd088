"""Classifies floating-point values, finds adjacent values, and accesses the status flags."""

from structs.catalog.functions._errors import CANNOT_FAIL
from structs.catalog.functions._npymath import ANY_VALUE, define_precisions
from structs.model import Argument, Entry, Function

_BARRIER = Argument(
    "The address of a result of the computation to check. The function reads one byte from it, so "
    "that the compiler cannot move that computation after the call.",
    nullable=True,
)
_FLAGS = (
    "A bitwise OR of `NPY_FPE_DIVIDEBYZERO`, `NPY_FPE_OVERFLOW`, `NPY_FPE_UNDERFLOW` and "
    "`NPY_FPE_INVALID`, or 0."
)
_STICKY = (
    "\n\nA flag stays set until it is cleared, so clear the flags before the computation to check."
)
_REORDERING = (
    "\n\nAn optimizing compiler may move a computation across this call. Prefer the variant with "
    "the suffix `_barrier`."
)
_CLEARED = "\n\nThe result is the state of the flags before the call."


def _define_predicate(name: str, summary: str, python: str, related: str) -> Function:
    return Function(
        name,
        "int",
        ("double x",),
        header="npy_math.h",
        form="macro",
        doc=summary,
        arguments={
            "x": Argument(
                "A `float`, `double` or `long double`. For an `npy_half`, use the functions of "
                "`numpy/halffloat.h`."
            )
        },
        result="A nonzero value, not necessarily 1, if it is; otherwise 0.",
        errors=CANNOT_FAIL,
        needs_gil=False,
        python=python,
        related=(related,),
    )


def _define_status_function(name: str, doc: str, related: str, returns: str = "int") -> Function:
    has_barrier = name.endswith("_barrier")
    return Function(
        name,
        returns,
        ("char *address",) if has_barrier else (),
        header="npy_math.h",
        form="library",
        library="npymath",
        doc=doc,
        arguments={"address": _BARRIER} if has_barrier else {},
        result="" if returns == "void" else _FLAGS,
        errors=CANNOT_FAIL,
        needs_gil=False,
        related=(related,),
    )


def _define_setter(name: str, summary: str) -> Function:
    doc = (
        summary
        + "\n\nIt sets no Python exception and issues no warning. After a ufunc's loop returns, "
        "NumPy reports the flag as `numpy.errstate` specifies, unless the loop has "
        "`NPY_METH_NO_FLOATINGPOINT_ERRORS`."
    )
    return _define_status_function(name, doc, "npy_get_floatstatus_barrier", "void")


ENTRIES: tuple[Entry, ...] = (
    _define_predicate("npy_isnan", "Tests whether `x` is NaN.", "numpy.isnan", "npy_half_isnan"),
    _define_predicate(
        "npy_isinf",
        "Tests whether `x` is positive or negative infinity.",
        "numpy.isinf",
        "npy_half_isinf",
    ),
    _define_predicate(
        "npy_isfinite",
        "Tests whether `x` is neither infinite nor NaN.",
        "numpy.isfinite",
        "npy_half_isfinite",
    ),
    _define_predicate(
        "npy_signbit",
        "Tests whether the sign bit of `x` is set, as it is for negative zero.",
        "numpy.signbit",
        "npy_half_signbit",
    ),
    *define_precisions(
        "npy_copysign",
        {
            "{real} x": Argument("The value that supplies the magnitude."),
            "{real} y": Argument("The value that supplies the sign bit."),
        },
        doc="Combines the magnitude of `x` with the sign of `y`.",
        result="`x` with the sign bit of `y`.",
        errors=CANNOT_FAIL,
        python="numpy.copysign",
        macro_since="1.24",
    ),
    *define_precisions(
        "npy_nextafter",
        {
            "{real} x": Argument("The starting value."),
            "{real} y": Argument("The value to move toward."),
        },
        doc="Returns the next representable value after `x` in the direction of `y`.",
        result="The adjacent value, `y` if the two are equal, or NaN if either is NaN.",
        python="numpy.nextafter",
        macro_since="1.25",
    ),
    *define_precisions(
        "npy_spacing",
        {"{real} x": ANY_VALUE},
        doc="Returns the difference between the next representable value away from zero and "
        "`x`.\n\nFor 1, this is the machine epsilon.",
        result="The difference, which is negative if `x` is less than 0, and NaN if `x` is "
        "infinite or NaN.",
        python="numpy.spacing",
    ),
    _define_status_function(
        "npy_get_floatstatus",
        "Returns the floating-point status flags of the calling thread." + _STICKY + _REORDERING,
        "npy_get_floatstatus_barrier",
    ),
    _define_status_function(
        "npy_get_floatstatus_barrier",
        "Returns the floating-point status flags of the calling thread, after the value at "
        "`address` is computed." + _STICKY,
        "npy_clear_floatstatus_barrier",
    ),
    _define_status_function(
        "npy_clear_floatstatus",
        "Clears the floating-point status flags of the calling thread." + _CLEARED + _REORDERING,
        "npy_clear_floatstatus_barrier",
    ),
    _define_status_function(
        "npy_clear_floatstatus_barrier",
        "Clears the floating-point status flags of the calling thread, after the value at "
        "`address` is computed." + _CLEARED,
        "npy_get_floatstatus_barrier",
    ),
    _define_setter(
        "npy_set_floatstatus_divbyzero", "Sets the floating-point status flag for division by zero."
    ),
    _define_setter(
        "npy_set_floatstatus_overflow", "Sets the floating-point status flag for overflow."
    ),
    _define_setter(
        "npy_set_floatstatus_underflow", "Sets the floating-point status flag for underflow."
    ),
    _define_setter(
        "npy_set_floatstatus_invalid",
        "Sets the floating-point status flag for an invalid operation.",
    ),
)
