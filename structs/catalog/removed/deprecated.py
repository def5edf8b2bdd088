"""What NumPy 1.7 deprecated."""

from dataclasses import replace

from structs.catalog.removed._group import INOUT, INOUT_FORTRAN, WRITEBACK, Group
from structs.model import Entry

DEPRECATED = Group(
    "npy_1_7_deprecated_api.h",
    "2.3",
    "Deprecated in NumPy 1.7, and hidden since then by `NPY_NO_DEPRECATED_API`.",
    deprecated="1.7",
)
METADATA = (
    "Read the unit from the `PyArray_DatetimeDTypeMetaData` that `PyDataType_C_METADATA` returns."
)

ENTRIES: tuple[Entry, ...] = (
    *DEPRECATED.define_prefix_renames(
        "NPY_",
        "NPY_ARRAY_",
        """
        C_CONTIGUOUS F_CONTIGUOUS OWNDATA FORCECAST ENSURECOPY ENSUREARRAY ELEMENTSTRIDES ALIGNED
        NOTSWAPPED WRITEABLE BEHAVED BEHAVED_NS CARRAY CARRAY_RO FARRAY FARRAY_RO DEFAULT IN_ARRAY
        OUT_ARRAY IN_FARRAY OUT_FARRAY UPDATE_ALL
        """,
    ),
    *DEPRECATED.define_renames(
        NPY_CONTIGUOUS="NPY_ARRAY_C_CONTIGUOUS",
        NPY_FORTRAN="NPY_ARRAY_F_CONTIGUOUS",
        PyArray_DEFAULT="NPY_DEFAULT_TYPE",
    ),
    *DEPRECATED.define_removals("NPY_INOUT_ARRAY", INOUT),
    *DEPRECATED.define_removals("NPY_INOUT_FARRAY", INOUT_FORTRAN),
    *DEPRECATED.with_range(None, "1.23").define_removals("NPY_UPDATEIFCOPY", WRITEBACK),
    *DEPRECATED.with_range(None, "2.0").define_removals("PyDataType_GetDatetimeMetaData", METADATA),
    *DEPRECATED.define_removals("NPY_METADATA_DTSTR", METADATA),
    *DEPRECATED.define_removals(
        """
        NPY_STR_Y NPY_STR_M NPY_STR_W NPY_STR_D NPY_STR_h NPY_STR_m NPY_STR_s NPY_STR_ms NPY_STR_us
        NPY_STR_ns NPY_STR_ps NPY_STR_fs NPY_STR_as
        """,
        'Use the suffix of the name as a string literal, such as `"ms"`.',
    ),
    *replace(DEPRECATED, generic=True).define_renames(FORTRAN_IF="PyArray_FORTRAN_IF"),
    *replace(DEPRECATED, generic=True).define_removals(
        "fortran", "Nothing replaces it: the macro only renamed your own identifiers."
    ),
)
