"""Compiles source files through the build cache and precompiled headers."""

import contextlib
import tempfile
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import Self

from structs.paths import get_cache_directory
from structs.toolchain.cache import BuildCache, CacheEntry, compute_key
from structs.toolchain.commands import CompileCommand
from structs.toolchain.driver import CompilerFailure, Driver
from structs.toolchain.preamble import SplitSource, split_source
from structs.toolchain.precompiled import PrecompiledHeaders
from structs.toolchain.processes import ProcessRunner


class CompilationSession:
    """The compilations of one run, from any number of threads.

    Without ``use_cache`` the cache is empty and temporary. Call ``processes.cancel()`` and join
    the threads before `close`.
    """

    def __init__(self, use_cache: bool = True) -> None:
        self._cleanup = tempfile.TemporaryDirectory(prefix="npstructs-", ignore_cleanup_errors=True)
        self.temporary_directory = Path(self._cleanup.name)
        cache_parent = get_cache_directory() if use_cache else self.temporary_directory
        self.cache = BuildCache(cache_parent / "builds")
        self.processes = ProcessRunner(self.temporary_directory)
        self._driver = Driver(self.processes, self.temporary_directory)
        self._headers = PrecompiledHeaders(self.cache, self._driver)
        self._split_source = cache(split_source)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exc_info: object) -> None:
        self.close()

    def close(self) -> None:
        self.processes.cancel()
        self.cache.prune()
        self._cleanup.cleanup()

    def plan(self, compilations: Iterable[tuple[CompileCommand, Path]]) -> None:
        """Announce upcoming compilations, so that the preambles they share are precompiled."""
        for command, source in compilations:
            with contextlib.suppress(OSError):  # `compile` reports an unreadable file
                if parts := self._split(command, source):
                    self._headers.add_use(command, parts.preamble)

    def compile(self, command: CompileCommand, source: Path, mode: Sequence[str]) -> CacheEntry:
        """Compile ``source`` with the ``mode`` options, such as ``-c`` or ``-E``.

        An error in ``source`` is in the result. Any other failure raises `CompilerFailure`.
        """
        path = self.cache.get_path(compute_key(command.key, source, tuple(mode)))
        if not (entry := self.cache.load(path)):
            entry = self._compile_with_header(command, source, mode)
            entry = entry or self._driver.compile(command, mode, source)
            if entry.inputs:
                self.cache.store(path, entry)
        return entry

    def _split(self, command: CompileCommand, source: Path) -> SplitSource | None:
        # A forced include precedes the file's own directives.
        if command.has_forced_include:
            return None
        return self._split_source(source, not command.release_flags)

    def _compile_with_header(
        self, command: CompileCommand, source: Path, mode: Sequence[str]
    ) -> CacheEntry | None:
        # Another run may prune the header. The plain compilation then gives the result.
        with contextlib.suppress(CompilerFailure, OSError):
            parts = self._split(command, source)
            if parts and (header := self._headers.get_header(command, parts.preamble)):
                mode = [*mode, *header.flags]
                entry = self._driver.compile(command, mode, source, parts.body, header.inputs)
                log = f"{header.warnings}\n{entry.log}".strip()
                return entry._replace(log=log, dependency=header.entry_name)
        return None
