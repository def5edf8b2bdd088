"""A compiler's command line, apart from its input and output files."""

import os
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from structs.toolchain.cache import compute_key
from structs.toolchain.compilers import identify_compiler
from structs.toolchain.options import COMPILER_VARIABLES
from structs.toolchain.sources import Language


@dataclass(frozen=True)
class CompileCommand:
    compiler: tuple[str, ...]
    language: Language
    flags: tuple[str, ...]
    #: The ``-I`` options of one NumPy release, if they are not in ``flags``. Commands that differ
    #: only here share a precompiled header, which then ends before NumPy's first header.
    release_flags: tuple[str, ...] = ()

    @property
    def arguments(self) -> list[str]:
        return [*self.compiler, *self.release_flags, *self.flags]

    @cached_property
    def shared_command(self) -> CompileCommand:
        """The command without ``release_flags``, which is the same for every release."""
        return replace(self, release_flags=())

    @property
    def has_forced_include(self) -> bool:
        return any(x.startswith(("-include", "--include", "-imacros")) for x in self.arguments)

    @cached_property
    def input_files(self) -> list[str]:
        """The files that the arguments name, such as a wrapper script or a plugin."""
        paths = (argument.rpartition("=")[2] for argument in self.arguments[1:])
        return [path for path in paths if os.path.isfile(path)]  # noqa: PTH113 (never raises)

    @cached_property
    def key(self) -> str:
        """A hash of everything that determines the output, except for the input files."""
        variables = [os.getenv(name) for name in COMPILER_VARIABLES]
        # Arguments and variables may contain relative paths.
        compiler = identify_compiler(self.compiler)
        return compute_key(compiler, self.language, self.arguments, variables, Path.cwd())
