"""Compiles assertions, and distinguishes those that fail from a failure of the compiler."""

import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from structs.errors import UsageError
from structs.toolchain.compiler_diagnostics import parse_diagnostics
from structs.toolchain.compilers import find_compiler, get_macro_tracking_flags, is_clang
from structs.toolchain.environments import Environment
from structs.toolchain.processes import ProcessRunner
from structs.toolchain.sources import Language

# SAME compares pointers to the types in C, so that `const` is significant.
_ASSERTION_MACROS = """\
#include <stddef.h>
#ifdef __cplusplus
template <class A, class B> struct npstructs_same { enum { value = 0 }; };
template <class A> struct npstructs_same<A, A> { enum { value = 1 }; };
#define HOLDS(...) static_assert(__VA_ARGS__, "");
#define SAME(A, ...) HOLDS(npstructs_same<__typeof__(A), __typeof__(__VA_ARGS__)>::value)
#else
#define HOLDS(...) _Static_assert(__VA_ARGS__, "");
#define SAME(A, ...) HOLDS(__builtin_types_compatible_p(__typeof__(A) *, __typeof__(__VA_ARGS__) *))
#endif
"""
_C_ERROR_OPTIONS = (
    "-Werror=implicit-function-declaration",
    "-Werror=incompatible-pointer-types",
    "-Werror=int-conversion",
)
#: Invalid code that ends every translation unit. A compiler that stops early, mutes one of these
#: errors or compiles nothing does not report them all.
_SENTINELS = (
    "void npstructs_call(void) { npstructs_undeclared(); }",
    "int *npstructs_convert_pointer(char *value) { return value; }",
    "int *npstructs_convert_integer(int value) { return value; }",
    "HOLDS(0)",
)


class Assertion(NamedTuple):
    """C code, and the name and message to report if it does not compile."""

    name: str
    message: str
    code: str


class HeaderError(UsageError):
    """The compiler reported an error in a header, so no assertion was checked."""


class AssertionCompiler(NamedTuple):
    environment: Environment
    processes: ProcessRunner

    def find_failed_assertions(
        self, assertions: Sequence[Assertion], preamble: str, language: Language = "c"
    ) -> list[Assertion]:
        """Compile ``assertions`` after ``preamble`` and return those that fail."""
        # Each fragment gets its own file name, by which a diagnostic identifies it.
        fragments = {f"assertion{n}": each.code for n, each in enumerate(assertions)}
        sentinels = {f"sentinel{n}": code for n, code in enumerate(_SENTINELS)}
        body = "".join(f'#line 1 "{x}"\n{code}\n' for x, code in (fragments | sentinels).items())
        compiler = find_compiler(language)
        command = " ".join(compiler)
        output = self._compile(compiler, preamble + _ASSERTION_MACROS + body, language)
        errors = [each for each in parse_diagnostics(output) if each.severity == "error"]
        for error in errors:
            if error.file not in fragments and error.file not in sentinels:
                raise HeaderError(
                    f"the compiler `{command}` rejects the headers of NumPy "
                    f"{self.environment.numpy_version}: {error.file}:{error.line}: {error.message}"
                )
        failed_files = {error.file for error in errors}
        if not failed_files >= sentinels.keys():
            message = f"the compiler `{command}` did not report the errors in invalid code"
            raise UsageError(f"{message}:\n{output[-2000:]}" if output else message)
        return [x for file, x in zip(fragments, assertions, strict=True) if file in failed_files]

    def _compile(self, compiler: tuple[str, ...], source: str, language: Language) -> str:
        # Report every error, at the assertion rather than inside a macro that it uses.
        options = ["-ferror-limit=0"] if is_clang(compiler) else get_macro_tracking_flags(compiler)
        options += ["-Wno-error", *(_C_ERROR_OPTIONS if language == "c" else ())]
        with tempfile.TemporaryDirectory(prefix="npstructs-") as directory:
            path = Path(directory, "assertions.c" if language == "c" else "assertions.cpp")
            path.write_text(source, encoding="utf-8")
            # zig does not support -fsyntax-only.
            files = ["-x", language, "-c", str(path), "-o", f"{path}.o"]
            command = [*compiler, *self.environment.include_flags, *options, *files]
            return self.processes.run(command).output
