"""Classifies a user's compiler options as passed on, irrelevant to parsing, or unsupported.

Only the options listed here reach the compiler, so none can load a plugin or write a file.
"""

import re
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from structs.diagnostics.check.msvc_options import translate_msvc_option
from structs.diagnostics.check.warning_policy import SERIOUS_WARNING_GROUPS
from structs.paths import normalize_path

_COMPILER_NAME = re.compile(
    r"(.*-)?(g?cc|[cg]\+\+|clang(\+\+)?|cl|icp?[cx])(-[\d.]+)?(\.exe)?", re.IGNORECASE
)
_LONG_OPTIONS = {
    "--define-macro": "-D",
    "--undefine-macro": "-U",
    "--include-directory": "-I",
    "--include": "-include",
    "--imacros": "-imacros",
    "--language": "-x",
    "--output": "-o",
}
_DIRECTORY_OPTIONS = ("-I", "-F", "-isystem", "-iquote", "-idirafter", "-iframework", "-isysroot")
# The value is attached or is the next argument.
_WITH_VALUE = re.compile(
    rf"""(?P<irrelevant>-include-pch|-M[FTQJ]|-[oL]|-l(?!oad$)|-X(?:linker|assembler)|--param|-mllvm)
    | {"|".join(_DIRECTORY_OPTIONS)} | -include | -imacros | -[DUx]
    | --sysroot=? | -target | --target= | -arch | --std=?""",
    re.VERBOSE,
)
# These define macros, or change the language or the layout of types.
_PASSED_ON = re.compile(
    rf"""-std=.+ | -stdlib=.+ | -ansi | -trigraphs | -undef | -nostdinc(\+\+)? | -pthreads?
    | -O(\d|[sgz]|fast)? | -m(?!odule|ain-)[\w.=+,-]+ | -Wp,-fopenmp
    | -Wno-(?!{SERIOUS_WARNING_GROUPS})[\w+-]+
    | -f(no-)?(
        pic | PIC | pie | PIE | openmp(-simd|=\w+)? | openacc | (un)?signed-(char|bitfields)
        | short-(enums|wchar) | pack-struct(=\d+)? | (ms|plan9)-extensions | declspec | blocks
        | ms-compatibility | (cxx-|non-call-)?exceptions | rtti | char8_t | coroutines | concepts
        | operator-names | gnu-keywords | asm | gnu89-inline | inline | builtin(-\w+)? | hosted
        | freestanding | fast-math | finite-math-only | math-errno | (trapping|rounding)-math
        | (associative|reciprocal)-math | unsafe-math-optimizations | signed-zeros | signaling-nans
        | cx-(limited-range|fortran-rules) | excess-precision=\w+ | sanitize=[\w,-]+
        | stack-protector(-\w+)? | cf-protection(=\w+)? | sized-deallocation | aligned-new(=\d+)?
        | threadsafe-statics | (template|constexpr|bracket)-[a-z-]+[=-]\d+ | access-control
        | (input|exec|wide-exec)-charset=[\w-]+ | dollars-in-identifiers | abi-version=\d+
        | lax-vector-conversions(=\w+)? | single-precision-constant | strict-flex-arrays(=\d)?
    )""",
    re.VERBOSE,
)
# These affect only diagnostics, code generation, output files or linking. Conda's Python
# passes `-B .../compiler_compat` to select a linker; any other directory there is unsupported.
_IRRELEVANT = re.compile(
    r"""-[cSEPwvs] | -W.* | --?pedantic(-errors)? | -g(?!cc-).* | -M(M?D?|[PG]) | -pipe | -pg?
    | --?coverage | -save-temps(=\w+)? | -shared | -static.* | -r?dynamic | -(no-)?pie | -emit-pch
    | -Qunused-arguments | -no-canonical-prefixes | -specs=.*/redhat-(hardened|annobin)-\w+
    | -B | (-B)?.*/compiler_compat/?
    | -f(no-)?(
        (diagnostics|profile|dump|opt-info|lto|tree|ipa|loop|sanitize|align|debug|pch|unroll|inline
            |visibility|strict|time|show|var-tracking|stack|reorder|schedule|prefetch|graphite
            |coverage|instrument|merge|devirtualize|record|split|whole-program)(\b.*)?
        | (color|caret)-diagnostics | ansi-escape-codes | (message-length|max-errors|error-limit)=.*
        | (file|macro)-prefix-map=.* | (function|data)-sections | omit-frame-pointer | permissive
        | wrapv | trapv | common | plt | semantic-interposition | (asynchronous-)?unwind-tables
        | fat-lto-objects | use-(ld=.*|linker-plugin) | fp-(contract|exception-behavior)=\w+
        | test-coverage | syntax-only | (slp-)?vectorize | delete-null-pointer-checks | ident
        | modules-ts | (module-mapper|deps-\w+|random-seed)=.* | canonical-system-headers
        | float-store | gnu-unique | elide-constructors | expensive-optimizations
        | optimize-sibling-calls | (trivial-auto-var-init|tls-model|zero-call-used-regs)=.*
    )""",
    re.VERBOSE,
)


class CompilerOptions(NamedTuple):
    flags: tuple[str, ...] = ()
    #: The ``-include`` and ``-imacros`` options, each followed by its file.
    forced_includes: tuple[str, ...] = ()
    #: Whether ``include/numpy`` is on the include path, for ``#include "arrayobject.h"``.
    has_numpy_subdirectory: bool = False
    #: The value of ``-x``, if any.
    language: str = ""
    unsupported: tuple[str, ...] = ()


def split_compiler(command: Sequence[str]) -> tuple[tuple[str, ...], list[str]]:
    """Split ``command`` into the program, such as ``ccache gcc``, and its options."""
    names = (PureWindowsPath(x).name if x[:1] != "-" else "" for x in command)
    ends = [index + 1 for index, name in enumerate(names) if _COMPILER_NAME.fullmatch(name)]
    ends += [index for index, x in enumerate(command) if index and x.startswith(("-", "@"))]
    end = ends[0] if ends else len(command)
    return tuple(command[:end]), list(command[end:])


def parse_options(
    arguments: Iterable[str],
    directory: Path,
    previous: CompilerOptions = CompilerOptions(),  # noqa: B008 (immutable)
    is_msvc: bool = False,
    is_windows: bool = False,
) -> CompilerOptions:
    """Add ``arguments`` to ``previous``. Relative paths start at ``directory``."""
    flags, forced_includes = list(previous.flags), list(previous.forced_includes)
    has_numpy_subdirectory, language = previous.has_numpy_subdirectory, previous.language
    unsupported = list(previous.unsupported)
    pending = deque(_unwrap_options(arguments))
    while pending:
        argument = pending.popleft()
        is_msvc_option = argument.startswith("/") or (is_msvc and argument.startswith("-"))
        if is_msvc_option and (translated := translate_msvc_option(argument)) is not None:
            if not translated:
                continue
            argument = translated
        if not (match := _WITH_VALUE.match(argument)):
            argument = argument.replace("-Wno-error=", "-Wno-")
            if _PASSED_ON.fullmatch(argument):
                flags.append(argument)
            elif not _IRRELEVANT.fullmatch(argument):
                unsupported.append(argument)
            continue
        option = match[0].removesuffix("=")
        value = argument[match.end() :] or (pending.popleft() if pending else "")
        path = normalize_path(directory / (value.replace("\\", "/") if is_windows else value))
        if match["irrelevant"]:
            continue
        if not value or value == "-":
            unsupported.append(argument)
        elif option == "-x":
            language = "" if value == "none" else value.removesuffix("-header")
        elif option in ("-include", "-imacros"):
            forced_includes += [option, str(path) if path.is_file() else value]
        elif option in ("-D", "-U"):
            flags.append(option + value)
        elif option in ("--std", "--target"):
            flags.append(f"{option}={value}")
        elif option in ("-target", "-arch"):
            flags += [option, value]
        elif (path / "ndarraytypes.h").is_file():
            has_numpy_subdirectory = True
        # The build's own NumPy would supply the headers that the checked release lacks.
        elif not (path / "numpy" / "ndarraytypes.h").is_file():
            flags += [option, str(path)]
    return CompilerOptions(
        tuple(flags), tuple(forced_includes), has_numpy_subdirectory, language, tuple(unsupported)
    )


def _unwrap_options(arguments: Iterable[str]) -> Iterator[str]:
    """Yield the short, direct form of long options and of those for a compiler stage."""
    is_wrapped = False
    for argument in arguments:
        name, _, value = argument.partition("=")
        if argument.startswith("-Wp,"):
            # Here the dependency options take a file name.
            yield from (re.sub(r"^-MM?D$", "-MF", part) for part in argument.split(",")[1:])
        elif name in _LONG_OPTIONS:
            yield _LONG_OPTIONS[name] + value
        elif is_wrapped and argument == "-fopenmp":
            yield "-Wp,-fopenmp"  # Apple's clang rejects the direct form
        elif argument not in ("-Xpreprocessor", "-Xclang", "--"):
            yield argument
        is_wrapped = argument in ("-Xpreprocessor", "-Xclang")
