"""Removed helper macros, and the macros that described NumPy's own build."""

from structs.catalog.removed._group import NO_SUCH_TYPE, SIGNALS, Group
from structs.model import Entry

HELPER = "A helper macro."
BUILD_CONFIGURATION = (
    "A configuration macro of NumPy's own build. After its removal, `#if` evaluates the name as 0, "
    "by default without a warning."
)
KEEP_TRUE_BRANCH = "Remove the conditional, and keep the branch for a nonzero value."
TARGET = "Write the compiler's `target` attribute yourself."
INTRINSICS = "Test the compiler's own macros, such as `__SSE2__`."

ENTRIES: tuple[Entry, ...] = (
    *Group("ndarrayobject.h", "2.0", HELPER).define_renames(NPY_REFCOUNT="Py_REFCNT"),
    *Group("ndarraytypes.h", "2.0", HELPER).define_removals(
        "NPY_ATTR_DEPRECATE", "Write the compiler's `deprecated` attribute yourself."
    ),
    *Group("npy_interrupt.h", "2.0", HELPER).define_removals(
        "NPY_SIGINT_ON NPY_SIGINT_OFF NPY_SIGSETJMP NPY_SIGLONGJMP NPY_SIGJMP_BUF", SIGNALS
    ),
    *Group("npy_cpu.h", "1.20", HELPER).define_removals(
        "NPY_COPY_PYOBJECT_PTR", "Copy the pointer with `memcpy`."
    ),
    *Group("npy_common.h", "2.3", HELPER).define_removals(
        "NPY_MAX_INT256 NPY_MIN_INT256 NPY_MAX_UINT256", NO_SUCH_TYPE
    ),
    *Group("ufuncobject.h", "2.3", HELPER).define_renames(
        generate_divbyzero_error="npy_set_floatstatus_divbyzero",
        generate_overflow_error="npy_set_floatstatus_overflow",
    ),
    *Group("_numpyconfig.h", "1.23", BUILD_CONFIGURATION).define_removals(
        "NPY_RELAXED_STRIDES_CHECKING", KEEP_TRUE_BRANCH
    ),
    *Group("_numpyconfig.h", "1.25", BUILD_CONFIGURATION).define_removals(
        "NPY_HAVE_DECL_ISNAN NPY_HAVE_DECL_ISINF NPY_HAVE_DECL_ISFINITE NPY_HAVE_DECL_SIGNBIT",
        KEEP_TRUE_BRANCH,
    ),
    *Group("_numpyconfig.h", "2.0", BUILD_CONFIGURATION).define_removals(
        """
        NPY_USE_C99_COMPLEX NPY_USE_C99_FORMATS NPY_HAVE_COMPLEX_FLOAT NPY_HAVE_COMPLEX_DOUBLE
        NPY_HAVE_COMPLEX_LONG_DOUBLE
        """,
        KEEP_TRUE_BRANCH,
    ),
    *Group("npy_cpu.h", "2.4", BUILD_CONFIGURATION, since="1.21").define_removals(
        "NPY_ALIGNMENT_REQUIRED", KEEP_TRUE_BRANCH
    ),
    *Group("npy_cpu.h", "1.21", BUILD_CONFIGURATION).define_removals(
        "NPY_CPU_HAVE_UNALIGNED_ACCESS", "Read and write unaligned data with `memcpy`."
    ),
    *Group("npy_common.h", "1.25", BUILD_CONFIGURATION).define_removals(
        "NPY_GCC_TARGET_AVX NPY_GCC_TARGET_AVX2 NPY_GCC_TARGET_AVX512F NPY_GCC_TARGET_FMA", TARGET
    ),
    *Group("npy_common.h", "1.25", BUILD_CONFIGURATION, since="1.20").define_removals(
        "NPY_GCC_TARGET_AVX512_SKX", TARGET
    ),
    *Group("npy_common.h", "1.25", BUILD_CONFIGURATION).define_removals(
        """
        NPY_HAVE_SSE_INTRINSICS NPY_HAVE_SSE2_INTRINSICS NPY_HAVE_AVX2_INTRINSICS
        NPY_HAVE_AVX512F_INTRINSICS
        """,
        INTRINSICS,
    ),
)
