"""Precompiles the preambles that several compilations share."""

import threading
from collections import Counter
from typing import NamedTuple

from structs.toolchain.cache import BuildCache, CacheEntry, compute_key
from structs.toolchain.commands import CompileCommand
from structs.toolchain.compilers import get_macro_tracking_flags, is_clang
from structs.toolchain.driver import Driver

#: Precompiling costs about two plain compilations, so it is faster from the third use.
MIN_USE_COUNT = 3


class PrecompiledHeader(NamedTuple):
    #: The options that make the compiler use it.
    flags: list[str]
    #: The file name of the cache entry that lists its inputs.
    entry_name: str
    inputs: frozenset[str]
    warnings: str
    #: Whether a header that it includes refers to one of NumPy's.
    searches_numpy: bool


class _Preamble(NamedTuple):
    command: CompileCommand
    text: str


class PrecompiledHeaders:
    """Builds each header at most once, from any number of threads."""

    def __init__(self, cache: BuildCache, driver: Driver) -> None:
        self._cache = cache
        self._driver = driver
        self._use_counts: Counter[_Preamble] = Counter()
        self._locks: dict[_Preamble, threading.Lock] = {}
        self._headers: dict[_Preamble, PrecompiledHeader | None] = {}

    def add_use(self, command: CompileCommand, text: str) -> None:
        self._use_counts[_Preamble(command.shared_command, text)] += 1

    def get_header(self, command: CompileCommand, text: str) -> PrecompiledHeader | None:
        """Return the header for the preamble ``text``, if it is used often enough and compiles."""
        preamble = _Preamble(command.shared_command, text)
        if self._use_counts[preamble] < MIN_USE_COUNT:
            return None
        # While another thread builds this header, build one that is needed later.
        for other, use_count in list(self._use_counts.items()):
            if preamble in self._headers or preamble not in self._locks:
                break
            if use_count >= MIN_USE_COUNT and other not in self._locks:
                self._build_once(other)
        # One release compiles without the header in less time than the header takes to build.
        if command.release_flags and preamble in self._locks and preamble not in self._headers:
            return None
        header = self._build_once(preamble)
        # Built without `release_flags`, it found another NumPy's header, or none.
        return None if header and header.searches_numpy and command.release_flags else header

    def _build_once(self, preamble: _Preamble) -> PrecompiledHeader | None:
        with self._locks.setdefault(preamble, threading.Lock()):
            if preamble not in self._headers:
                self._headers[preamble] = self._load_or_build(*preamble)
        return self._headers[preamble]

    def _load_or_build(self, command: CompileCommand, text: str) -> PrecompiledHeader | None:
        key, clang = compute_key(command.key, text), is_clang(command.compiler)
        path, binary_path = self._cache.get_path(key, ".h"), self._cache.get_path(key, ".h.gch")
        entry = self._cache.load(path)
        if not (entry and self._cache.load(binary_path)):
            content = text.encode(errors="surrogateescape")
            self._cache.write_file(path, content)
            # The cache compares contents, so clang must not compare timestamps.
            mode = ["-Xclang", "-fno-pch-timestamp"] if clang else []
            mode += ["-c", "-x", f"{command.language}-header"]
            fast_flags = get_macro_tracking_flags(command.compiler)
            binary = self._driver.compile(command, [*mode, *fast_flags], path)
            if binary.log and fast_flags:  # these flags can add warnings
                binary = self._driver.compile(command, mode, path)
            # A warning about the preamble's own text must be reported at the user's line.
            if not binary.succeeded or f"\n{path}:" in f"\n{binary.log}":
                return None
            inputs = tuple(each for each in binary.inputs if each != str(path))
            entry = CacheEntry(content, inputs, binary.log)
            self._cache.store(path, entry)
            self._cache.store(binary_path, CacheEntry(binary.content, dependency=path.name))
        flags = ["-include-pch", str(binary_path)] if clang else ["-include", str(path)]
        inputs_and_outputs = frozenset([*entry.inputs, str(path), str(binary_path)])
        warnings = entry.log.replace(str(path), "<preamble>")
        searches_numpy = any("/numpy/" in each for each in entry.inputs)
        return PrecompiledHeader(flags, path.name, inputs_and_outputs, warnings, searches_numpy)
