"""Builds extension modules with the compiler driver, without a build system."""

import hashlib
import os
import sys
import tempfile
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from structs.toolchain.cache import CacheEntry, compute_key
from structs.toolchain.commands import CompileCommand
from structs.toolchain.compilation import CompilationSession
from structs.toolchain.compilers import find_compiler, is_zig
from structs.toolchain.driver import CompilerFailure
from structs.toolchain.environments import Environment
from structs.toolchain.options import COMPILER_VARIABLES, get_user_flags, split_variable
from structs.toolchain.sanitizers import get_sanitizer_flags
from structs.toolchain.sources import Language, find_sources, get_language

STRICT_FLAGS = ("-Wall", "-Wextra", "-Werror")
#: Relative to ``numpy.get_include()``. npyrandom calls npymath, so it is linked first.
STATIC_LIBRARY_DIRECTORIES = {"npyrandom": "../../random/lib", "npymath": "../lib"}


class CompileError(Exception):
    """The sources do not compile or link. The message is the compiler's output."""


class BuiltModule(NamedTuple):
    path: Path
    warnings: str


class ModuleBuilder:
    """Builds modules for one environment, from any number of threads."""

    def __init__(
        self,
        environment: Environment,
        session: CompilationSession,
        *,
        strict: bool = False,
        sanitize: bool = False,
    ) -> None:
        self._environment = environment
        self._session = session
        self._strict = strict
        self._sanitize = sanitize
        self._get_command = cache(self._create_command)

    def plan(self, sources: Iterable[Path]) -> None:
        """Announce the sources that will be built, so that shared preambles are precompiled."""
        self._session.plan((self._get_command(select_language([x])), x) for x in sources)

    def build(self, name: str, sources: Sequence[Path], output_directory: Path) -> BuiltModule:
        """Build the module ``name`` from the absolute ``sources``. Raise `CompileError`."""
        objects = [self._compile(source) for source in sources]
        command = self._get_command(select_language(sources))
        module = self._load_or_link(command, [entry.content for entry in objects])
        path = output_directory / (name + self._environment.extension_suffix)
        path.write_bytes(module.content)
        return BuiltModule(path, "\n".join(x.log for x in [*objects, module] if x.log))

    def _create_command(self, language: Language) -> CompileCommand:
        compiler = find_compiler(language)
        flags = (
            *("-fPIC", "-pipe", "-O0"),
            *(["-std=c++17"] if language == "c++" else []),
            *(STRICT_FLAGS if self._strict else []),
            *(get_sanitizer_flags(compiler) if self._sanitize else []),
            *self._environment.include_flags,
            *get_user_flags(language),
        )
        return CompileCommand(compiler, language, flags)

    def _compile(self, source: Path) -> CacheEntry:
        command = self._get_command(select_language([source]))
        entry = self._session.compile(command, source, ["-c"])
        if not entry.succeeded:
            raise CompileError(entry.log)
        return entry

    def _load_or_link(self, command: CompileCommand, objects: Sequence[bytes]) -> CacheEntry:
        # Only the linker can resolve the libraries that the user's settings name.
        if _has_user_settings(command):
            return self._link(command, objects)
        hashes = [hashlib.sha256(content).digest() for content in objects]
        path = self._session.cache.get_path(compute_key(command.key, hashes))
        if not (entry := self._session.cache.load(path)):
            entry = self._link(command, objects)
            self._session.cache.store(path, entry)
        return entry

    def _link(self, command: CompileCommand, objects: Sequence[bytes]) -> CacheEntry:
        libraries = list(map(str, find_static_libraries(self._environment).values()))
        flags = [*get_link_flags(self._environment), *libraries, *split_variable("LDFLAGS")]
        run = self._session.processes.run
        with tempfile.TemporaryDirectory(dir=self._session.temporary_directory) as directory:
            output = Path(directory, "module")
            paths = [Path(directory, f"{index}.o") for index in range(len(objects))]
            for path, content in zip(paths, objects, strict=True):
                path.write_bytes(content)
            succeeded, log = run([*command.arguments, *map(str, paths), "-o", str(output), *flags])
            if succeeded:
                return CacheEntry(output.read_bytes(), tuple(libraries), log)
            # If a trivial module does not link either, the sources are not the cause.
            (probe := Path(directory, "probe.c")).write_text("int probe;\n", encoding="utf-8")
            if not run([*command.arguments, "-w", str(probe), "-o", str(output), *flags]).succeeded:
                raise CompilerFailure(command, "cannot link an empty module", log)
        raise CompileError(log)


def select_language(sources: Iterable[Path]) -> Language:
    """Return the language of the driver that links ``sources``."""
    return "c++" if "c++" in map(get_language, sources) else "c"


def _has_user_settings(command: CompileCommand) -> bool:
    has_compiler_options = len(command.compiler) > 1 and not is_zig(command.compiler)
    variables = (*COMPILER_VARIABLES, "CPPFLAGS", "CFLAGS", "CXXFLAGS", "LDFLAGS")
    return has_compiler_options or any(map(os.getenv, variables))


def get_link_flags(environment: Environment, platform: str = sys.platform) -> list[str]:
    """Return the options that link object files into an extension module on ``platform``."""
    if platform == "darwin":
        return ["-shared", "-undefined", "dynamic_lookup"]
    if platform == "win32":
        library = "python" + environment.python_version.replace(".", "")
        return ["-shared", f"-L{environment.python_include.parent / 'libs'}", f"-l{library}"]
    return ["-shared"]


def find_static_libraries(environment: Environment) -> dict[str, Path]:
    """Return the path of each of NumPy's static libraries by its name, in link order."""
    return {
        name: path
        for name, directory in STATIC_LIBRARY_DIRECTORIES.items()
        for file_name in (f"lib{name}.a", f"{name}.lib")
        if (path := (environment.numpy_include / directory / file_name).resolve()).is_file()
    }


def build_module(source: Path, environment: Environment, output_directory: Path) -> Path:
    """Build ``NAME.c``, or all of ``NAME/`` for ``NAME/NAME.c``, without the user's cache."""
    source = source.absolute()
    sources = list(find_sources(source.parent)) if source.parent.name == source.stem else [source]
    output_directory.mkdir(parents=True, exist_ok=True)
    with CompilationSession(use_cache=False) as session:
        builder = ModuleBuilder(environment, session)
        return builder.build(source.stem, sources, output_directory).path
