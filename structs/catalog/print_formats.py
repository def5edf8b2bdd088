"""The ``printf`` conversions for NumPy's number types."""

from structs.model import Absent, Entry, Macro

_TYPE_NAMES = """
    byte ubyte short ushort int uint long ulong longlong ulonglong
    int8 uint8 int16 uint16 int32 uint32 int64 uint64
    float double longdouble float32 float64 datetime timedelta
"""

ENTRIES: tuple[Entry, ...] = (
    *(
        Macro(
            f"NPY_{name.upper()}_FMT",
            header="npy_common.h",
            doc=f"The `printf` conversion for `npy_{name}`, as a string literal without the `%`.",
        )
        for name in _TYPE_NAMES.split()
    ),
    Macro(
        "NPY_HALF_FMT",
        header="npy_common.h",
        doc="The `printf` conversion for a half-precision value that was converted to "
        "`double`.\n\nAn `npy_half` is an integer in C, so pass the result of "
        "`npy_half_to_double`.",
    ),
    Absent(
        "NPY_UINTP_FMT",
        doc="NumPy's manual lists this macro, but no header defines it.",
        instead="Cast the value to `size_t`, and use `%zu`.",
    ),
)
