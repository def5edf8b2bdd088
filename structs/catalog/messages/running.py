"""Messages from a module that builds and imports."""

from structs.catalog.messages.fixes import UPGRADE_OR_NUMPY_1, UPGRADE_OR_REPORT
from structs.catalog.messages.message import Message
from structs.model import N_

MESSAGES = (
    Message(
        "axis-out-of-bounds",
        "run",
        N_("The largest axis no longer means all axes"),
        samples=(
            "AxisError: axis 64 is out of bounds for array of dimension 2",
            "AxisError: axis 32 is out of bounds for array of dimension 2",
        ),
        pattern=r"axis (?:32|64) is out of bounds for array of dimension",
        cause=N_(
            'If no Python code asked for this axis, C code passed `NPY_MAXDIMS` or 32 for "no '
            'axis". That works up to NumPy 1.26. From 2.0 it is an ordinary axis number.'
        ),
        for_users=UPGRADE_OR_NUMPY_1,
        for_maintainers=N_("Pass `NPY_RAVEL_AXIS` (since NumPy 2.0)."),
        entries=("NPY_MAXDIMS",),
        pitfalls=("maxdims_axis",),
    ),
    Message(
        "unresolved-writeback",
        "run",
        N_("A temporary copy was not resolved"),
        samples=(
            "WRITEBACKIFCOPY detected in array_dealloc.",
            "WRITEBACKIFCOPY detected in clearing of array.",
        ),
        pattern=r"WRITEBACKIFCOPY detected in (?:array_dealloc|clearing of array)",
        cause=N_(
            "C code released a copy made with `NPY_ARRAY_WRITEBACKIFCOPY` without saying whether "
            "to write it back."
        ),
        for_users=UPGRADE_OR_REPORT,
        for_maintainers=N_(
            "Before releasing it, call `PyArray_ResolveWritebackIfCopy`, or after an error "
            "`PyArray_DiscardWritebackIfCopy`."
        ),
        entries=("NPY_ARRAY_WRITEBACKIFCOPY",),
        pitfalls=("unresolved_writeback",),
    ),
    Message(
        "crash",
        "run",
        N_("The process crashes"),
        samples=("Segmentation fault",),
        cause=N_(
            "A crash has many possible causes, so `explain` names none. Two are particular to "
            "NumPy: a file whose API table was never imported, and a null `PyArray_ArrFuncs` slot."
        ),
        for_users=UPGRADE_OR_REPORT,
        for_maintainers=N_(
            "`npstructs check` finds a file without a table. `npstructs run --sanitize` shows "
            "where a module crashes."
        ),
        entries=("import_array",),
        pitfalls=("second_file", "string_copyswap"),
    ),
)
