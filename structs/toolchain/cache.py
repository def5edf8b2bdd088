"""The build cache. An entry is an output file and a manifest of the inputs that produced it.

No lock is needed. Both files are renamed into place, and the manifest has the output's checksum,
so an entry that is incomplete, damaged or mixed from two runs is only a cache miss.
"""

import contextlib
import hashlib
import json
import os
import re
import time
import zlib
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple

MAX_BYTES = 512 * 2**20
_ABSENT = "-"

# The directory may also contain the user's files. Only names of this form are ever deleted.
_FILE_NAME = re.compile(r"npstructs-([0-9a-f]{32})\.(out|h|h\.gch)(\.json)?(\.\w{16}\.partial)?")


class CacheEntry(NamedTuple):
    content: bytes
    #: The paths that the compiler read or searched for.
    inputs: tuple[str, ...] = ()
    #: What the compiler printed.
    log: str = ""
    succeeded: bool = True
    #: The file name of an entry whose inputs are also inputs of this one: a precompiled header.
    dependency: str = ""


def compute_key(*parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:32]


def _hash_input(path: str) -> str:
    """Hash a file's contents or a directory's listing. pathlib is too slow for thousands."""
    if os.path.isfile(path):  # noqa: PTH113
        with open(path, "rb", buffering=0) as file:  # noqa: PTH123
            return hashlib.sha256(file.read()).hexdigest()[:16]
    if os.path.isdir(path):  # noqa: PTH112
        return compute_key(sorted(os.listdir(path)))  # noqa: PTH208
    return _ABSENT


class BuildCache:
    """One run's view of the cache. It hashes each input once, however many entries share it."""

    def __init__(self, directory: Path, max_bytes: int = MAX_BYTES) -> None:
        self.directory = directory
        self._max_bytes = max_bytes
        self._start_time = time.time_ns()
        self._hash_input = cache(_hash_input)
        #: The checksum of each valid entry that this run has loaded or stored, by file name.
        self._checksums: dict[str, str] = {}
        #: The inputs of each entry that this run has loaded or produced, by file name.
        self.inputs_by_name: dict[str, tuple[str, ...]] = {}
        self._was_written = False
        directory.mkdir(parents=True, exist_ok=True, mode=0o700)

    def get_path(self, key: str, suffix: str = ".out") -> Path:
        return self.directory / f"npstructs-{key}{suffix}"

    def load(self, path: Path) -> CacheEntry | None:
        """Return the entry at ``path`` if it is intact and none of its inputs has changed."""
        manifest_path = Path(f"{path}.json")
        try:
            checksum, inputs, *fields = json.loads(manifest_path.read_bytes())
            entry = CacheEntry(path.read_bytes(), tuple(inputs), *fields)
            if entry.dependency and entry.dependency not in self._checksums:
                self.load(self.directory / entry.dependency)
            if checksum != self._compute_checksum(path, entry):
                return None
            os.utime(manifest_path)  # marks the entry as recently used
        except OSError, ValueError, TypeError:
            return None
        self.inputs_by_name[path.name] = entry.inputs
        self._checksums[path.name] = checksum
        return entry

    def store(self, path: Path, entry: CacheEntry) -> None:
        checksum = self._compute_checksum(path, entry)
        self.inputs_by_name[path.name] = entry.inputs
        self.write_file(path, entry.content)
        # The compiler may have read another version of an input that was edited during this run.
        if self._is_any_modified(x for x in entry.inputs if self._hash_input(x) != _ABSENT):
            return
        if not entry.dependency or entry.dependency in self._checksums:
            self.write_file(Path(f"{path}.json"), json.dumps([checksum, *entry[1:]]).encode())
            self._checksums[path.name] = checksum

    def write_file(self, path: Path, content: bytes) -> None:
        """Write ``path`` atomically."""
        partial_path = Path(f"{path}.{os.urandom(8).hex()}.partial")
        self._was_written = True
        try:
            partial_path.write_bytes(content)
            partial_path.replace(path)
        finally:
            partial_path.unlink(missing_ok=True)

    def prune(self) -> None:
        """Delete the least recently used entries until the rest fit in ``max_bytes``."""
        if not self._was_written:
            return
        files_by_key: dict[str, list[tuple[float, int, str]]] = {}
        for file in list(os.scandir(self.directory)):
            with contextlib.suppress(FileNotFoundError):  # another run may be pruning too
                if match := _FILE_NAME.fullmatch(file.name):
                    status = file.stat()
                    files = files_by_key.setdefault(match[1], [])
                    files.append((status.st_mtime, status.st_size, file.name))
        total_bytes = 0
        for files in sorted(files_by_key.values(), key=max, reverse=True):
            total_bytes += sum(size for _, size, _ in files)
            if total_bytes > self._max_bytes:
                for _, _, name in files:
                    (self.directory / name).unlink(missing_ok=True)

    def _compute_checksum(self, path: Path, entry: CacheEntry) -> str:
        hashes = "".join(map(self._hash_input, entry.inputs)), self._checksums.get(entry.dependency)
        return compute_key(path.name, zlib.crc32(entry.content), hashes, entry[2:])

    def _is_any_modified(self, paths: Iterable[str]) -> bool:
        # Not st_ctime: it is the creation time on Windows, and a new hard link changes it on POSIX.
        for path in paths:
            with contextlib.suppress(OSError):
                if self._start_time < os.stat(path).st_mtime_ns <= time.time_ns():  # noqa: PTH116
                    return True
        return False
