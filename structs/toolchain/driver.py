"""Runs the compiler driver on one file, and distinguishes its failures from errors in that file."""

import os
import re
import tempfile
import threading
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from structs.errors import UsageError
from structs.toolchain.cache import CacheEntry
from structs.toolchain.commands import CompileCommand
from structs.toolchain.includes import IncludeScanner, parse_depfile, parse_search_directories
from structs.toolchain.processes import ProcessRunner

# The assembler capitalizes its errors.
_LOCATED_ERROR = re.compile(r"^(.+?):\d+(?::\d+)?: (?:fatal )?[Ee]rror: ", re.MULTILINE)
_COMPILER_CRASH = re.compile(r"internal compiler error: |: fatal error: \w+ signal terminated")
_FORCED_INCLUDE = ("-include", "-imacros")


class CompilerFailure(UsageError):
    """The compiler failed for a reason that is not in the source file."""

    def __init__(self, command: CompileCommand, reason: str, output: str) -> None:
        compiler = " ".join(command.compiler)
        super().__init__(f"the compiler `{compiler}` {reason}:\n{output[-2000:]}".strip(":\n"))


class Driver:
    def __init__(self, processes: ProcessRunner, temporary_directory: Path) -> None:
        self._processes = processes
        self._temporary_directory = temporary_directory
        self._scanner = IncludeScanner()
        self._query_lock = threading.Lock()
        self._get_search_directories = cache(self._query_search_directories)
        self._require_python_header = cache(self._compile_python_header)

    def compile(
        self,
        command: CompileCommand,
        mode: Sequence[str],
        source: Path,
        text: str | None = None,
        known_inputs: frozenset[str] = frozenset(),
    ) -> CacheEntry:
        """Compile ``source``, or ``text`` as its content, with the additional ``mode`` options.

        The entry omits ``known_inputs``. It has no inputs if the compiler did not list them all.
        """
        directories = [flag.removeprefix("-I") for flag in command.release_flags]
        with self._query_lock:
            directories += self._get_search_directories(command.shared_command)
        with tempfile.TemporaryDirectory(dir=self._temporary_directory) as directory:
            input_path = source if text is None else Path(directory, f".body{source.suffix}")
            if text is not None:
                input_path.write_text(text, encoding="utf-8", errors="surrogateescape")
            output, depfile = Path(directory, ".output"), Path(directory, ".depfile")
            language = [] if "-x" in mode else ["-x", command.language]
            files = ["-MD", "-MF", str(depfile), "-o", str(output), str(input_path)]
            succeeded, log = self._processes.run([*command.arguments, *mode, *language, *files])
            if not succeeded:
                self._reject_compiler_failure(command.shared_command, source, log)
            elif not depfile.exists():
                raise CompilerFailure(command, "wrote no dependency file for -MD", log)
            content = output.read_bytes() if succeeded and output.exists() else b""
            if not depfile.exists() or "fatal error: " in log:
                return CacheEntry(content, (), log, succeeded)
            paths = {str(source), *parse_depfile(depfile)} - known_inputs
            if text is not None:
                paths.discard(str(input_path))
        inputs = self._scanner.list_dependencies(paths, directories).union(command.input_files)
        return CacheEntry(content, tuple(sorted(inputs - known_inputs)), log, succeeded)

    def _query_search_directories(self, command: CompileCommand) -> list[str]:
        arguments = [*_remove_forced_includes(command), "-E", "-x", command.language, os.devnull]
        succeeded, output = self._processes.run([*arguments, "-v"])
        if not succeeded:
            # Without -v, the output is only the error message.
            output = self._processes.run(arguments).output
            raise CompilerFailure(command, "cannot preprocess an empty file", output)
        if not (directories := parse_search_directories(output)):
            raise CompilerFailure(command, "does not accept the options of gcc or clang", output)
        return [directory.rstrip("/") or "/" for directory in directories]

    def _reject_compiler_failure(self, command: CompileCommand, source: Path, log: str) -> None:
        error = _LOCATED_ERROR.search(log)
        if not error or _COMPILER_CRASH.search(log):
            raise CompilerFailure(command, f"failed on {source} without reporting a line", log)
        if error[1] != str(source):
            self._require_python_header(command)

    def _compile_python_header(self, command: CompileCommand) -> None:
        with tempfile.TemporaryDirectory(dir=self._temporary_directory) as directory:
            source = Path(directory, "probe")
            source.write_text("#include <Python.h>\n", encoding="utf-8")
            files = ["-x", command.language, "-c", str(source), "-o", f"{source}.o"]
            succeeded, log = self._processes.run([*_remove_forced_includes(command), "-w", *files])
        if not succeeded:
            raise CompilerFailure(command, "cannot compile Python.h", log)


def _remove_forced_includes(command: CompileCommand) -> list[str]:
    """Return the arguments without ``-include FILE``, because an error there is the user's."""
    arguments = command.arguments
    pairs = zip(["", *arguments], arguments, strict=False)
    return [x for before, x in pairs if not (before in _FORCED_INCLUDE or x in _FORCED_INCLUDE)]
