"""Names that NumPy's manual describes and that an extension cannot use."""

from structs.model import Absent, Entry, Macro

_OBSOLETE = (
    "\n\nIt reads `loop->obj`, a member of a ufunc state struct that NumPy no longer declares. It "
    "also needs the variable that `NPY_BEGIN_THREADS_DEF` declares."
)

ENTRIES: tuple[Entry, ...] = (
    Absent(
        "NPY_MASK",
        doc="NumPy's manual lists this type number for masks, but no header defines it.",
        instead="Use `NPY_BOOL` or `NPY_UINT8` for an operand with `NPY_ITER_ARRAYMASK`.",
    ),
    Absent(
        "NPY_CONSTANT_finfo_epsneg",
        doc="NumPy's manual lists this macro, but no header defines it.",
        instead="Provide `NPY_CONSTANT_finfo_eps` and `NPY_CONSTANT_finfo_radix`, from which "
        "`numpy.finfo` computes `epsneg`.",
    ),
    Absent(
        "loopfunc",
        doc="NumPy's manual uses this name as a placeholder for the inner loop of a ufunc, which "
        "you write.",
        instead="Give your function the signature of `PyUFuncGenericFunction`.",
    ),
    Macro(
        "NPY_LOOP_BEGIN_THREADS",
        header="ufuncobject.h",
        doc="Releases the GIL unless a variable named `loop` has the flag `UFUNC_OBJ_NEEDS_API`."
        + _OBSOLETE,
        related=("NPY_BEGIN_THREADS", "NPY_LOOP_END_THREADS"),
    ),
    Macro(
        "NPY_LOOP_END_THREADS",
        header="ufuncobject.h",
        doc="Reacquires the GIL after `NPY_LOOP_BEGIN_THREADS`." + _OBSOLETE,
        related=("NPY_END_THREADS",),
    ),
)
