"""Floating-point error bits, the 1.x error modes, and constants that ufuncs no longer use."""

from functools import partial

from structs.model import Constant, Entry, Enum, Enumerator, Flag

_constant = partial(Constant, header="ufuncobject.h")
_status = partial(Flag, header="npy_math.h", word="PyUFunc_getfperr")
_removed = partial(
    _constant,
    until="2.0",
    instead="Set the mode with `numpy.errstate`, and report errors from C with "
    "`PyUFunc_GiveFloatingpointErrors`.",
)

_ALIAS = "An alias of the `NPY_FPE_` constant with the same suffix."
_SHIFT = "The bit offset of this error's three-bit mode in the error mask."
_MASK = (
    "Selects this error's mode in the error mask. It covers all lower bits too, so shift the "
    "result."
)
_METHOD = "A code for the ufunc method of this name. No public function takes it."
_LOOP_STATE = "An obsolete flag of an internal loop struct. No public function or struct uses it."

ENTRIES: tuple[Entry, ...] = (
    _status(
        "NPY_FPE_DIVIDEBYZERO",
        1,
        doc="Division by zero: finite operands gave an exact infinity, as in `1.0 / 0.0`.",
        related=("PyUFunc_getfperr", "PyUFunc_GiveFloatingpointErrors"),
    ),
    _status(
        "NPY_FPE_OVERFLOW",
        2,
        doc="Overflow: a result was too large for its type.",
        related=("PyUFunc_getfperr", "PyUFunc_GiveFloatingpointErrors"),
    ),
    _status(
        "NPY_FPE_UNDERFLOW",
        4,
        doc="Underflow: a result was so close to zero that it lost precision.",
        related=("PyUFunc_getfperr", "PyUFunc_GiveFloatingpointErrors"),
    ),
    _status(
        "NPY_FPE_INVALID",
        8,
        doc="Invalid operation: the result is undefined, as in `0.0 / 0.0`.",
        related=("PyUFunc_getfperr", "PyUFunc_GiveFloatingpointErrors"),
    ),
    _constant("UFUNC_FPE_DIVIDEBYZERO", 1, doc=_ALIAS),
    _constant("UFUNC_FPE_OVERFLOW", 2, doc=_ALIAS),
    _constant("UFUNC_FPE_UNDERFLOW", 4, doc=_ALIAS),
    _constant("UFUNC_FPE_INVALID", 8, doc=_ALIAS),
    _removed("UFUNC_ERR_IGNORE", 0, doc="The error is ignored."),
    _removed("UFUNC_ERR_WARN", 1, doc="The error issues a `RuntimeWarning`."),
    _removed("UFUNC_ERR_RAISE", 2, doc="The error raises `FloatingPointError`."),
    _removed("UFUNC_ERR_CALL", 3, doc="The error calls the function given to `numpy.seterrcall`."),
    _removed("UFUNC_ERR_PRINT", 4, doc="The error prints a message."),
    _removed(
        "UFUNC_ERR_LOG",
        5,
        doc="A message is passed to the `write` method of the object given to `numpy.seterrcall`.",
    ),
    _removed(
        "UFUNC_ERR_DEFAULT",
        521,
        doc="The initial error mask: ignore underflow and warn about the other errors. The macro "
        "is a sum without parentheses.",
    ),
    _removed("UFUNC_SHIFT_DIVIDEBYZERO", 0, doc=_SHIFT),
    _removed("UFUNC_SHIFT_OVERFLOW", 3, doc=_SHIFT),
    _removed("UFUNC_SHIFT_UNDERFLOW", 6, doc=_SHIFT),
    _removed("UFUNC_SHIFT_INVALID", 9, doc=_SHIFT),
    _removed(
        "UFUNC_MASK_DIVIDEBYZERO",
        0x7,
        doc="Selects the mode for division by zero in the error mask.",
    ),
    _removed("UFUNC_MASK_OVERFLOW", 0x3F, doc=_MASK),
    _removed("UFUNC_MASK_UNDERFLOW", 0x1FF, doc=_MASK),
    _removed("UFUNC_MASK_INVALID", 0xFFF, doc=_MASK),
    _constant("UFUNC_REDUCE", 0, doc=_METHOD),
    _constant("UFUNC_ACCUMULATE", 1, doc=_METHOD),
    _constant("UFUNC_REDUCEAT", 2, doc=_METHOD),
    _constant("UFUNC_OUTER", 3, doc=_METHOD),
    _constant("UFUNC_OBJ_ISOBJECT", 1, doc=_LOOP_STATE),
    _constant("UFUNC_OBJ_NEEDS_API", 2, doc=_LOOP_STATE),
    Enum(
        "NPY_TRIG_OP",
        header="npy_math.h",
        until="1.21",
        doc="An internal switch of NumPy's vectorized trigonometric loop.",
        instead="Call `sin` or `cos` from the C library.",
        enumerators=(
            Enumerator("npy_compute_sin", 0, doc="Compute the sine."),
            Enumerator("npy_compute_cos", 1, doc="Compute the cosine."),
        ),
    ),
)
