"""The compiler flags and the process environment for AddressSanitizer and UBSan."""

from pathlib import Path
lazy import platform

from structs.errors import UsageError
from structs.toolchain.compilers import find_compiler, is_clang, query_compiler


def get_sanitizer_flags(compiler: tuple[str, ...]) -> list[str]:
    flags = ["-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"]
    # Both C APIs require calls through cast function pointers.
    return [*flags, "-fno-sanitize=function,vptr"] if is_clang(compiler) else flags


def get_sanitizer_variables() -> dict[str, str]:
    """Return the variables with which an uninstrumented Python can load a sanitized module."""
    compiler = find_compiler()
    name = f"libclang_rt.asan-{platform.machine()}.so" if is_clang(compiler) else "libasan.so"
    runtime = _find_library(compiler, name) or _find_library(compiler, "libclang_rt.asan.so")
    if not runtime:
        raise UsageError(
            f"--sanitize needs gcc or clang on Linux with its ASan library, and {compiler[0]} has "
            f"no {name}; install it, or set CC to another compiler"
        )
    return {
        # ASan can intercept a thrown exception only if the C++ library is preloaded too.
        "LD_PRELOAD": f"{runtime} {_find_library(compiler, 'libstdc++.so')}".strip(),
        # Python frees little at exit, so leaks are detected by repeating calls instead.
        "ASAN_OPTIONS": "detect_leaks=0:allocator_may_return_null=1:allow_addr2line=1:color=never",
        "UBSAN_OPTIONS": "color=never",
        "PYTHONMALLOC": "malloc",
    }


def _find_library(compiler: tuple[str, ...], name: str) -> str:
    path = Path(query_compiler(compiler, f"-print-file-name={name}"))
    return str(path) if path.is_absolute() and path.is_file() else ""
