"""The short names of ``noprefix.h`` and ``oldnumeric.h``."""

from dataclasses import replace

from structs.catalog.removed._group import (
    ELEMENT_SIZE,
    INOUT,
    INOUT_FORTRAN,
    NO_SUCH_TYPE,
    SIGNALS,
    UNUSED,
    WRITEBACK,
    Group,
)
from structs.model import Entry

UNPREFIXED = Group(
    "noprefix.h",
    "2.0",
    "A name without NumPy's prefix, defined only in a file that includes `noprefix.h`.",
    generic=True,
)
NUMERIC = Group(
    "oldnumeric.h",
    "1.26",
    "A name from Numeric, NumPy's predecessor, defined only in a file that includes "
    "`oldnumeric.h`.",
)

CAPITALISED_TYPES = """
    Bool Int8 UInt8 Int16 UInt16 Int32 UInt32 Int64 UInt64 Float16 Float32 Complex64
    Float64 Complex128 Float80 Complex160 Float96 Complex192 Float128 Complex256
    """

ENTRIES: tuple[Entry, ...] = (
    *UNPREFIXED.define_prefix_renames(
        "",
        "npy_",
        """
        longlong ulonglong longdouble byte ushort uint ulong ubyte cfloat cdouble clongdouble intp
        uintp datetime timedelta
        """,
    ),
    *UNPREFIXED.define_renames(
        **{name: f"npy_{name.lower()}" for name in CAPITALISED_TYPES.split()}
    ),
    *UNPREFIXED.define_prefix_renames(
        "",
        "NPY_",
        """
        SIZEOF_LONGLONG SIZEOF_INTP SIZEOF_UINTP SIZEOF_HALF SIZEOF_LONGDOUBLE SIZEOF_DATETIME
        SIZEOF_TIMEDELTA LONGLONG_FMT ULONGLONG_FMT LONGLONG_SUFFIX ULONGLONG_SUFFIX MAX_INT8
        MIN_INT8 MAX_UINT8 MAX_INT16 MIN_INT16 MAX_UINT16 MAX_INT32 MIN_INT32 MAX_UINT32 MAX_INT64
        MIN_INT64 MAX_UINT64 MAX_BYTE MIN_BYTE MAX_UBYTE MAX_SHORT MIN_SHORT MAX_USHORT MAX_INT
        MIN_INT MAX_UINT MAX_LONG MIN_LONG MAX_ULONG MAX_LONGLONG MIN_LONGLONG MAX_ULONGLONG
        MIN_DATETIME MAX_DATETIME MIN_TIMEDELTA MAX_TIMEDELTA BITSOF_BOOL BITSOF_CHAR BITSOF_SHORT
        BITSOF_INT BITSOF_LONG BITSOF_LONGLONG BITSOF_HALF BITSOF_FLOAT BITSOF_DOUBLE
        BITSOF_LONGDOUBLE BITSOF_DATETIME BITSOF_TIMEDELTA BEGIN_THREADS_DEF BEGIN_THREADS
        END_THREADS ALLOW_C_API_DEF ALLOW_C_API DISABLE_C_API TRUE FALSE LONGDOUBLE_FMT
        MAX_INTP MIN_INTP MAX_UINTP INTP_FMT
        """,
    ),
    *UNPREFIXED.define_prefix_renames(
        "",
        "NPY_ARRAY_",
        """
        C_CONTIGUOUS F_CONTIGUOUS OWNDATA FORCECAST ENSURECOPY ENSUREARRAY ELEMENTSTRIDES ALIGNED
        NOTSWAPPED WRITEABLE WRITEBACKIFCOPY BEHAVED BEHAVED_NS CARRAY CARRAY_RO FARRAY FARRAY_RO
        DEFAULT IN_ARRAY OUT_ARRAY IN_FARRAY OUT_FARRAY UPDATE_ALL
        """,
    ),
    *replace(UNPREFIXED, generic=False).define_renames(ARR_HAS_DESCR="NPY_ARR_HAS_DESCR"),
    *UNPREFIXED.define_prefix_renames("", "PyArray_", "MIN MAX"),
    *UNPREFIXED.define_prefix_renames("_pya_", "PyArray_", "malloc free realloc"),
    *UNPREFIXED.define_prefix_renames("PY_", "NPY_", "FAIL SUCCEED"),
    *UNPREFIXED.define_renames(
        MAX_DIMS="NPY_MAXDIMS",
        REFCOUNT="Py_REFCNT",
        CONTIGUOUS="NPY_ARRAY_C_CONTIGUOUS",
        FORTRAN="NPY_ARRAY_F_CONTIGUOUS",
        OWN_DATA="NPY_ARRAY_OWNDATA",
        BEHAVED_FLAGS="NPY_ARRAY_BEHAVED",
        BEHAVED_FLAGS_NS="NPY_ARRAY_BEHAVED_NS",
        CARRAY_FLAGS="NPY_ARRAY_CARRAY",
        CARRAY_FLAGS_RO="NPY_ARRAY_CARRAY_RO",
        FARRAY_FLAGS="NPY_ARRAY_FARRAY",
        FARRAY_FLAGS_RO="NPY_ARRAY_FARRAY_RO",
        DEFAULT_FLAGS="NPY_ARRAY_DEFAULT",
        UPDATE_ALL_FLAGS="NPY_ARRAY_UPDATE_ALL",
    ),
    *UNPREFIXED.define_removals("INOUT_ARRAY", INOUT),
    *UNPREFIXED.define_removals("INOUT_FARRAY", INOUT_FORTRAN),
    *UNPREFIXED.with_range(None, "1.23").define_removals("UPDATEIFCOPY", WRITEBACK),
    *UNPREFIXED.define_removals("MAX_ELSIZE", ELEMENT_SIZE),
    *UNPREFIXED.define_removals("SIGSETJMP SIGLONGJMP SIGJMP_BUF", SIGNALS),
    *UNPREFIXED.define_removals(
        """
        Int128 UInt128 Int256 UInt256 MAX_INT128 MIN_INT128 MAX_UINT128 MAX_INT256 MIN_INT256
        MAX_UINT256
        Complex32
        """,
        NO_SUCH_TYPE,
    ),
    *NUMERIC.define_renames(
        PyArray_SBYTE="NPY_BYTE",
        PyArray_CopyArray="PyArray_CopyInto",
        PyScalarArray_Check="PyArray_CheckScalar",
        _PyArray_multiply_list="PyArray_MultiplyIntList",
    ),
    *NUMERIC.define_removals("PyArray_UNSIGNED_TYPES PyArray_ISSPACESAVER", UNUSED),
    *replace(NUMERIC, generic=True).define_removals(
        "OWN_DIMENSIONS OWN_STRIDES SAVESPACE SAVESPACEBIT", UNUSED
    ),
)
