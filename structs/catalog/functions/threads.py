"""Statements that release and acquire the GIL."""

from structs.model import Entry, Macro

ENTRIES: tuple[Entry, ...] = (
    Macro(
        "NPY_BEGIN_ALLOW_THREADS",
        header="ndarraytypes.h",
        doc="Opens a block and releases the GIL, as `Py_BEGIN_ALLOW_THREADS` does.\n\n"
        "Close the block with `NPY_END_ALLOW_THREADS`. Do not leave it with `return`, `goto` or "
        "`break`.",
        related=("NPY_END_ALLOW_THREADS", "NPY_BEGIN_THREADS"),
    ),
    Macro(
        "NPY_END_ALLOW_THREADS",
        header="ndarraytypes.h",
        doc="Reacquires the GIL and closes the block that `NPY_BEGIN_ALLOW_THREADS` opened.",
        related=("NPY_BEGIN_ALLOW_THREADS",),
    ),
    Macro(
        "NPY_BEGIN_THREADS_DEF",
        header="ndarraytypes.h",
        doc="Declares the variable `_save`, in which `NPY_BEGIN_THREADS` and its "
        "conditional forms store the thread state.",
        related=("NPY_BEGIN_THREADS", "NPY_END_THREADS"),
    ),
    Macro(
        "NPY_BEGIN_THREADS",
        header="ndarraytypes.h",
        doc="Releases the GIL without opening a block, so that the release can be "
        "conditional.\n\n"
        "The thread must hold the GIL, and `NPY_BEGIN_THREADS_DEF` must be in scope. Reacquire "
        "the GIL with `NPY_END_THREADS`.",
        related=("NPY_BEGIN_THREADS_DEF", "NPY_END_THREADS", "NPY_BEGIN_ALLOW_THREADS"),
    ),
    Macro(
        "NPY_BEGIN_THREADS_THRESHOLDED",
        header="ndarraytypes.h",
        parameters=("loop_size",),
        doc="Releases the GIL if `loop_size`, the number of elements to process, is "
        "greater than 500.\n\n"
        "It does not check whether the dtype needs the Python API. `NPY_BEGIN_THREADS_DEF` must "
        "be in scope. Reacquire the GIL with `NPY_END_THREADS`.",
        related=("NPY_BEGIN_THREADS_DEF", "NPY_END_THREADS", "NPY_BEGIN_THREADS_DESCR"),
    ),
    Macro(
        "NPY_BEGIN_THREADS_DESCR",
        header={"1.19": "ndarraytypes.h", "2.0": "ndarrayobject.h"},
        parameters=("dtype",),
        doc="Releases the GIL unless the descriptor `dtype` has the flag "
        "`NPY_NEEDS_PYAPI`.\n\n"
        "`NPY_BEGIN_THREADS_DEF` must be in scope. Reacquire the GIL with `NPY_END_THREADS_DESCR` "
        "or `NPY_END_THREADS`.",
        related=("NPY_BEGIN_THREADS_DEF", "NPY_END_THREADS_DESCR"),
    ),
    Macro(
        "NPY_END_THREADS",
        header="ndarraytypes.h",
        doc="Reacquires the GIL if `NPY_BEGIN_THREADS` or one of its conditional forms "
        "released it, and otherwise does nothing.",
        related=("NPY_BEGIN_THREADS", "NPY_BEGIN_THREADS_THRESHOLDED", "NPY_BEGIN_THREADS_DESCR"),
    ),
    Macro(
        "NPY_END_THREADS_DESCR",
        header={"1.19": "ndarraytypes.h", "2.0": "ndarrayobject.h"},
        parameters=("dtype",),
        doc="Runs `NPY_END_THREADS` unless the descriptor `dtype` has the flag "
        "`NPY_NEEDS_PYAPI`.\n\n"
        "Pass the same descriptor as to `NPY_BEGIN_THREADS_DESCR`.",
        related=("NPY_BEGIN_THREADS_DESCR", "NPY_END_THREADS"),
    ),
    Macro(
        "NPY_ALLOW_C_API_DEF",
        header="ndarraytypes.h",
        doc="Declares the variable in which `NPY_ALLOW_C_API` stores the previous state "
        "of the GIL.",
        related=("NPY_ALLOW_C_API", "NPY_DISABLE_C_API"),
    ),
    Macro(
        "NPY_ALLOW_C_API",
        header="ndarraytypes.h",
        doc="Acquires the GIL with `PyGILState_Ensure`, which also works if the thread "
        "already holds it.\n\n"
        "Use it to set an exception in a loop that may run without the GIL. `NPY_ALLOW_C_API_DEF` "
        "must be in scope, and `NPY_DISABLE_C_API` must follow.",
        related=("NPY_ALLOW_C_API_DEF", "NPY_DISABLE_C_API"),
    ),
    Macro(
        "NPY_DISABLE_C_API",
        header="ndarraytypes.h",
        doc="Restores the state that the GIL had before `NPY_ALLOW_C_API`, with "
        "`PyGILState_Release`.",
        related=("NPY_ALLOW_C_API",),
    ),
)
