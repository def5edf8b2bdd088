"""Compiles and preprocesses a translation unit against one NumPy version. Nothing is linked."""

import os
import re
import tempfile
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from structs.diagnostics.check.finding import CheckedVersion
from structs.diagnostics.check.preprocessed import PreprocessedUnit, get_path
from structs.diagnostics.check.source_file import SourceFile
from structs.diagnostics.check.translation_units import TranslationUnit
from structs.diagnostics.check.warning_policy import (
    SERIOUS_WARNING_FLAGS,
    is_serious_warning,
    may_suppress_warnings,
)
from structs.errors import UsageError
from structs.paths import get_cache_directory
from structs.toolchain.cache import CacheEntry
from structs.toolchain.commands import CompileCommand
from structs.toolchain.compilation import CompilationSession
from structs.toolchain.compiler_diagnostics import MISSING_HEADER, Diagnostic, parse_diagnostics
from structs.toolchain.compilers import get_macro_tracking_flags, is_clang, is_zig
from structs.toolchain.driver import CompilerFailure
from structs.toolchain.environments import get_python_include
from structs.toolchain.installations import ensure_installed
from structs.toolchain.line_markers import split_segments
lazy from structs.catalog.removed.headers import REMOVED_HEADERS

# These request all diagnostics, each on one line.
_GCC_FLAGS = (
    "-fno-diagnostics-show-caret",
    "-fmessage-length=0",
    "-fdiagnostics-color=never",
    "-ftabstop=1",
)
_CLANG_FLAGS = ("-fno-caret-diagnostics", "-ferror-limit=0", "-fmacro-backtrace-limit=0")
# In C++ every serious warning is an error, which no pragma can suppress.
_LANGUAGE_FLAGS = {"c": (*SERIOUS_WARNING_FLAGS, "-Wsystem-headers"), "c++": ("-std=gnu++17",)}
_DIAGNOSTIC_PRAGMA_OR_MACRO = re.compile(
    r"\n[ \t]*#[ \t]*(?:pragma\s+\w+\s+diagnostic|define|undef)\b.*"
)


class Compilation(NamedTuple):
    unit: TranslationUnit
    version: CheckedVersion
    command: CompileCommand
    #: The errors and the serious warnings.
    diagnostics: list[Diagnostic]
    #: The files that it may have read, except Python's and NumPy's.
    sources: frozenset[SourceFile]
    #: The file names that it searched for in NumPy's include directory.
    numpy_headers: frozenset[str]


class UnitCompiler:
    """Compiles against any NumPy version, always with the headers of the running Python.

    A change in CPython is thus not reported as NumPy's, and all versions share one precompiled
    ``Python.h``.
    """

    def __init__(self, session: CompilationSession, versions: Sequence[CheckedVersion]) -> None:
        self._session = session
        self._python_include = get_python_include()
        directories = [
            *(version.numpy_include for version in versions),
            self._python_include,
            _get_stub_directory(),
            session.temporary_directory,
            session.cache.directory,
        ]
        self._library_prefixes = tuple(f"{directory}{os.sep}" for directory in directories)
        self.get_source = cache(SourceFile)
        self._find_source = cache(self._find_user_source)
        self._is_numpy_include = cache(
            lambda root: (
                Path(root, "numpy/ndarraytypes.h").exists()
                and all(Path(root) != version.numpy_include for version in versions)
            )
        )
        self._list_header_sources = cache(self._load_header_sources)
        self._may_suppress_warnings = cache(lambda source: may_suppress_warnings(source.text))

    def get_command(self, unit: TranslationUnit, version: CheckedVersion) -> CompileCommand:
        flags = (
            *(_CLANG_FLAGS if is_clang(unit.compiler) else _GCC_FLAGS),
            *_LANGUAGE_FLAGS[unit.language],
            "-g0",
            f"-I{self._python_include}",
            *unit.options.flags,
            *unit.options.forced_includes,
        )
        release_flags = _get_include_flags(unit, version.numpy_include)
        return CompileCommand(unit.compiler, unit.language, flags, release_flags)

    def require_warnings(self, compiler: tuple[str, ...]) -> None:
        """Raise `CompilerFailure` if ``compiler`` omits warnings, as a wrapper with -w does."""
        command = CompileCommand(compiler, "c", _LANGUAGE_FLAGS["c"])
        diagnostics = self._compile_text(command, "int f(void) { return undeclared(); }\n")
        if not any(map(is_serious_warning, diagnostics)):
            raise CompilerFailure(command, "does not report a call of an undeclared function", "")

    def compile(self, unit: TranslationUnit, version: CheckedVersion) -> Compilation:
        command = self.get_command(unit, version)
        entry, diagnostics = self._check_syntax(command, unit.path)
        missing = {Path(a or b).name for a, b in MISSING_HEADER.findall(entry.log)}
        if missing and not missing.isdisjoint(REMOVED_HEADERS):
            # The compiler stopped there. With a stub for the header it reports the later errors.
            stub_flags = _get_include_flags(unit, _install_stubs())
            command = replace(command, release_flags=command.release_flags + stub_flags)
            entry, later_diagnostics = self._check_syntax(command, unit.path)
            diagnostics += later_diagnostics
        sources = self._find_sources(entry.inputs) | self._list_header_sources(entry.dependency)
        prefix = f"{version.numpy_include}{os.sep}"
        headers = frozenset(x.rpartition("/")[2] for x in entry.inputs if x.startswith(prefix))
        compilation = Compilation(unit, version, command, diagnostics, sources, headers)
        self._reject_other_numpy(compilation, entry.inputs)
        if unit.language == "c" and (
            any(map(self._may_suppress_warnings, sources))
            or may_suppress_warnings("\n".join(unit.options.flags))
        ):
            diagnostics += self._find_suppressed_warnings(compilation)
        return compilation

    def preprocess(self, compilation: Compilation, skip_preamble: bool = False) -> PreprocessedUnit:
        """With ``skip_preamble``, the result may omit the headers that precede NumPy's."""
        output = self._run_preprocessor(compilation, skip_preamble)
        numpy_prefix = f"{compilation.version.numpy_include}{os.sep}"
        return PreprocessedUnit(output, numpy_prefix, self._library_prefixes, self.get_source)

    def _run_preprocessor(self, compilation: Compilation, skip_preamble: bool = False) -> str:
        command = compilation.command
        mode = ["-E", "-dD", *get_macro_tracking_flags(command.compiler)]
        if skip_preamble and not is_clang(command.compiler):
            mode.append("-fpch-preprocess")
        entry = self._session.compile(command, compilation.unit.path, mode)
        if not entry.succeeded and not compilation.diagnostics:
            raise CompilerFailure(command, f"cannot preprocess {compilation.unit.path}", entry.log)
        return entry.content.decode(errors="surrogateescape").replace("\r\n", "\n")

    def _check_syntax(
        self, command: CompileCommand, path: Path
    ) -> tuple[CacheEntry, list[Diagnostic]]:
        mode = "-c" if is_zig(command.compiler) else "-fsyntax-only"
        entry = self._session.compile(command, path, [mode])
        diagnostics = parse_diagnostics(entry.log)
        if not entry.succeeded and not any(x.severity == "error" for x in diagnostics):
            raise CompilerFailure(command, f"failed on {path} without a diagnostic", entry.log)
        return entry, [x for x in diagnostics if x.severity == "error" or is_serious_warning(x)]

    def _compile_text(self, command: CompileCommand, text: str) -> list[Diagnostic]:
        with tempfile.TemporaryDirectory(dir=self._session.temporary_directory) as directory:
            path = Path(directory, "generated.c")
            path.write_text(text, encoding="utf-8", errors="surrogateescape")
            return self._check_syntax(command, path)[1]

    def _reject_other_numpy(self, compilation: Compilation, inputs: Iterable[str]) -> None:
        """Raise `UsageError` if another NumPy supplied a header that this version lacks."""
        version = compilation.version
        for name in inputs:
            root, separator, header = name.rpartition("/numpy/")
            if (
                separator
                and self._is_numpy_include(root)
                and not (version.numpy_include / "numpy" / header).exists()
                and Path(name).exists()
                and any(x.file == name for x in split_segments(self._run_preprocessor(compilation)))
            ):
                raise UsageError(
                    f"{compilation.unit.path} cannot be checked: NumPy {version.label} has no "
                    f"{header}, and the compiler reads that of the NumPy in {root} instead"
                )

    def _find_suppressed_warnings(self, compilation: Compilation) -> list[Diagnostic]:
        """Compile the preprocessed text without its diagnostic pragmas, whatever produced them."""
        output = self._run_preprocessor(compilation)
        lines = _DIAGNOSTIC_PRAGMA_OR_MACRO.findall(output)
        if not any(may_suppress_warnings(line) for line in lines if "pragma" in line):
            return []
        # The text already has the effect of the macros and the forced includes.
        unit = compilation.unit
        flags = tuple(flag for flag in unit.options.flags if not flag.startswith("-D"))
        unit = unit._replace(options=unit.options._replace(flags=flags, forced_includes=()))
        command = self.get_command(unit, compilation.version)
        diagnostics = self._compile_text(command, _DIAGNOSTIC_PRAGMA_OR_MACRO.sub("\n", output))
        reported = {
            (get_path(each.file), each.line, diagnostic.message)
            for diagnostic in compilation.diagnostics
            for each in (diagnostic, *diagnostic.notes)
        }
        warnings = filter(is_serious_warning, diagnostics)
        return [x for x in warnings if (get_path(x.file), x.line, x.message) not in reported]

    def _find_user_source(self, name: str) -> SourceFile | None:
        is_source = not name.startswith(self._library_prefixes) and os.path.isfile(name)  # noqa: PTH113
        return self.get_source(get_path(name)) if is_source else None

    def _find_sources(self, names: Iterable[str]) -> frozenset[SourceFile]:
        return frozenset(filter(None, map(self._find_source, names)))

    def _load_header_sources(self, entry_name: str) -> frozenset[SourceFile]:
        return self._find_sources(
            self._session.cache.inputs_by_name[entry_name] if entry_name else ()
        )


def _get_include_flags(unit: TranslationUnit, directory: Path) -> tuple[str, ...]:
    subdirectories = [directory / "numpy"] if unit.options.has_numpy_subdirectory else []
    return tuple(f"-I{each}" for each in (directory, *subdirectories))


def _get_stub_directory() -> Path:
    return get_cache_directory() / "headers" / "stubs"


def _install_stubs() -> Path:
    """Write a stub for each header that NumPy removed, and return the include directory."""
    directory = _get_stub_directory()

    def write_stubs() -> list[Path]:
        (directory / "numpy").mkdir(parents=True)
        for name in REMOVED_HEADERS:
            (directory / "numpy" / name).write_bytes(b"#include <numpy/arrayobject.h>\n")
        return []

    ensure_installed(directory, write_stubs)
    return directory
