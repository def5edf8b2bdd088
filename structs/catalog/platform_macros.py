"""The macros that describe the platform: the sizes of types and the CPU architecture."""

from structs.model import Absent, Constant, Entry, Macro, Varying

_CONFIGURATION = "_numpyconfig.h"
_COMMON = "npy_common.h"
_BRANCH_HINT = (
    "\n\nIt expands to `__builtin_expect` only if `HAVE___BUILTIN_EXPECT` is defined. NumPy's "
    "installed headers do not define that macro, so by default this one expands to `(x)`."
)
_UNDEFINED = "NumPy's manual lists this macro, but no header defines it."


def _define_size(
    name: str, c_type: str, header: Varying[str], value: int | None = None, since: str | None = None
) -> Constant:
    return Constant(
        f"NPY_SIZEOF_{name}",
        value,
        header=header,
        since=since,
        doc=f"The size of `{c_type}` in bytes, as a constant that `#if` can test.",
    )


def _define_cpu(
    name: str, doc: str, since: str | None = None, until: str | None = None, instead: str = ""
) -> Macro:
    doc += "\n\nIt has no value and is undefined for other targets, so test it with `#ifdef`."
    return Macro(
        f"NPY_CPU_{name}", header="npy_cpu.h", since=since, until=until, instead=instead, doc=doc
    )


ENTRIES: tuple[Entry, ...] = (
    _define_size("CHAR", "char", _COMMON, 1),
    _define_size("BYTE", "npy_byte", _COMMON, 1),
    _define_size("SHORT", "short", _CONFIGURATION),
    _define_size("LONG", "long", _CONFIGURATION),
    _define_size("LONGLONG", "long long", _CONFIGURATION),
    _define_size("PY_LONG_LONG", "PY_LONG_LONG", _CONFIGURATION),
    _define_size("UINTP", "npy_uintp", {"1.19": _COMMON, "2.0": _CONFIGURATION}),
    _define_size("PY_INTPTR_T", "Py_intptr_t", _CONFIGURATION),
    _define_size("HASH_T", "npy_hash_t", _COMMON),
    _define_size("OFF_T", "off_t", _CONFIGURATION),
    _define_size("WCHAR_T", "wchar_t", _CONFIGURATION, since="2.0"),
    _define_size("HALF", "npy_half", _COMMON, 2),
    _define_size("FLOAT", "float", _CONFIGURATION),
    _define_size("DOUBLE", "double", _CONFIGURATION),
    _define_size("LONGDOUBLE", "npy_longdouble", _CONFIGURATION),
    _define_size("CFLOAT", "npy_cfloat", _COMMON),
    _define_size("CDOUBLE", "npy_cdouble", _COMMON),
    _define_size("CLONGDOUBLE", "npy_clongdouble", _COMMON),
    _define_size("COMPLEX_FLOAT", "npy_cfloat", _CONFIGURATION),
    _define_size("COMPLEX_DOUBLE", "npy_cdouble", _CONFIGURATION),
    _define_size("COMPLEX_LONGDOUBLE", "npy_clongdouble", _CONFIGURATION),
    _define_size("DATETIME", "npy_datetime", _COMMON, 8),
    _define_size("TIMEDELTA", "npy_timedelta", _COMMON, 8),
    Absent("NPY_SIZEOF_LONG_DOUBLE", doc=_UNDEFINED, instead="Use `NPY_SIZEOF_LONGDOUBLE`."),
    _define_cpu("X86", "Defined when compiling for 32-bit x86."),
    _define_cpu("AMD64", "Defined when compiling for x86-64."),
    _define_cpu("ARMEL_AARCH64", "Defined when compiling for little-endian 64-bit Arm."),
    _define_cpu("ARMEL_AARCH32", "Defined when compiling for little-endian 32-bit Arm."),
    _define_cpu(
        "ARMEL",
        "Defined when compiling for little-endian Arm, if the compiler does not identify the "
        "execution state as 32-bit or 64-bit.",
    ),
    _define_cpu("ARMEB_AARCH64", "Defined when compiling for big-endian 64-bit Arm."),
    _define_cpu("ARMEB_AARCH32", "Defined when compiling for big-endian 32-bit Arm."),
    _define_cpu(
        "ARMEB",
        "Defined when compiling for big-endian Arm, if the compiler does not identify the "
        "execution state as 32-bit or 64-bit.",
    ),
    _define_cpu("PPC", "Defined when compiling for 32-bit PowerPC."),
    _define_cpu("PPC64", "Defined when compiling for big-endian 64-bit PowerPC."),
    _define_cpu("PPC64LE", "Defined when compiling for little-endian 64-bit PowerPC."),
    _define_cpu("S390", "Defined when compiling for s390 or s390x."),
    _define_cpu("RISCV64", "Defined when compiling for 64-bit RISC-V."),
    _define_cpu("RISCV32", "Defined when compiling for 32-bit RISC-V.", since="2.2"),
    _define_cpu("LOONGARCH64", "Defined when compiling for 64-bit LoongArch.", since="2.3"),
    _define_cpu(
        "LOONGARCH",
        "Defined when compiling for LoongArch.",
        since="1.22",
        until="2.3",
        instead="Use `NPY_CPU_LOONGARCH64`.",
    ),
    _define_cpu(
        "WASM", "Defined when compiling for WebAssembly (before NumPy 2.4, only with Emscripten)."
    ),
    _define_cpu("MIPSEL", "Defined when compiling for little-endian MIPS."),
    _define_cpu("MIPSEB", "Defined when compiling for big-endian MIPS."),
    _define_cpu("SPARC", "Defined when compiling for 32-bit or 64-bit SPARC."),
    _define_cpu("IA64", "Defined when compiling for Itanium."),
    _define_cpu("HPPA", "Defined when compiling for PA-RISC."),
    _define_cpu("ALPHA", "Defined when compiling for DEC Alpha."),
    _define_cpu("SW_64", "Defined when compiling for Sunway SW64.", since="2.4"),
    _define_cpu("SH_LE", "Defined when compiling for little-endian SuperH."),
    _define_cpu("SH_BE", "Defined when compiling for big-endian SuperH."),
    _define_cpu("ARCEL", "Defined when compiling for little-endian ARC."),
    _define_cpu("ARCEB", "Defined when compiling for big-endian ARC."),
    _define_cpu("OR1K", "Defined when compiling for OpenRISC 1000."),
    _define_cpu("M68K", "Defined when compiling for Motorola 68000."),
    Absent("NPY_CPU_SPARC64", doc=_UNDEFINED, instead="Use `NPY_CPU_SPARC`."),
    Absent("NPY_CPU_PARISC", doc=_UNDEFINED, instead="Use `NPY_CPU_HPPA`."),
    Macro(
        "NPY_LIKELY",
        header=_COMMON,
        parameters=("x",),
        doc="Marks the condition `x` as usually true." + _BRANCH_HINT,
        related=("NPY_UNLIKELY",),
    ),
    Macro(
        "NPY_UNLIKELY",
        header=_COMMON,
        parameters=("x",),
        doc="Marks the condition `x` as usually false." + _BRANCH_HINT,
        related=("NPY_LIKELY",),
    ),
)
