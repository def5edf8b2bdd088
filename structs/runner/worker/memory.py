"""Follows pointers through C memory, as a conservative garbage collector does. Linux only."""

from __future__ import annotations

import bisect
import os
import re
from collections import Counter
from collections.abc import Container, Iterable
from typing import NamedTuple

from . import asan
from .libraries import POINTER_SIZE

#: Python's debug allocator writes the size, the domain and guard bytes before each live block.
_HEADER = re.compile(
    rb"(?=(\0.{%d})([omr])\xfd{%d})" % (POINTER_SIZE - 1, POINTER_SIZE - 1), re.DOTALL
)
_HEADER_BYTES = 2 * POINTER_SIZE
#: pymalloc allocates blocks of up to this size without calling malloc.
_MAX_SMALL_BLOCK_BYTES = 512
_CHUNK_BYTES = 2**20
#: An object starts its block, or follows the GC header and optional dict and weakref pointers.
_OBJECT_OFFSETS = (0, 2 * POINTER_SIZE, 4 * POINTER_SIZE)


class Block(NamedTuple):
    addresses: range
    #: ``o`` for PyObject_Malloc, ``m`` for PyMem_Malloc, and ``r`` for the C library's memory.
    domain: bytes


class ProcessMemory:
    """Reads the memory of this process through /proc, so that an invalid pointer cannot crash."""

    def __init__(self) -> None:
        self._descriptor = os.open("/proc/self/mem", os.O_RDONLY)
        with open("/proc/self/maps", "rb") as maps:
            writable = re.findall(rb"^(\w+)-(\w+) rw", maps.read(), re.MULTILINE)
        #: An address is writable if an odd number of these are at or below it.
        self._bounds = [int(bound, 16) for pair in writable for bound in pair]

    def close(self) -> None:
        os.close(self._descriptor)

    def list_writable_ranges(self, addresses: range) -> list[range]:
        pairs = zip(self._bounds[::2], self._bounds[1::2])
        return [range(max(a, addresses.start), min(b, addresses.stop)) for a, b in pairs]

    def find_block(self, address: int) -> Block | None:
        """Return the live block that contains ``address``."""
        index = bisect.bisect(self._bounds, address)
        if index % 2 == 0:
            return None
        low = max(address - _MAX_SMALL_BLOCK_BYTES, self._bounds[index - 1])
        if block := self._find_python_block(low, address):
            return block
        if (outer := asan.find_block(address)) is None:
            return None
        # A large block of Python's is nested in a raw block, so it has two headers.
        inner = self._find_python_block(
            outer.start, min(outer.start + 2 * _HEADER_BYTES, outer.stop)
        )
        return inner or Block(outer, b"r")

    def _find_python_block(self, low: int, address: int) -> Block | None:
        """Return the block that contains ``address``, if its header is above ``low``."""
        for header in reversed([*_HEADER.finditer(self._read_bytes(low, address - low))]):
            start = low + header.start() + _HEADER_BYTES
            stop = start + int.from_bytes(header[1], "big")
            return Block(range(start, stop), header[2]) if address <= stop else None
        return None

    def follow_pointers(
        self, regions: Iterable[range], pointers: Iterable[int], object_ids: Container[int]
    ) -> tuple[Counter[int], int]:
        """Count the pointers to each of ``object_ids``, and the visited blocks of Python's."""
        pointer_counts: Counter[int] = Counter()
        domains: dict[int, bytes] = {}
        pending = [*regions]

        def visit_block(address: int, block: Block) -> None:
            start, stop = block.addresses.start, block.addresses.stop
            domains[start] = block.domain
            if block.domain == b"o" and address - start in _OBJECT_OFFSETS[1:]:
                # Skip the GC header, whose links lead to every other object.
                pending.extend((range(start, address - 2 * POINTER_SIZE), range(address, stop)))
            else:
                pending.append(block.addresses)

        def is_unvisited(block: Block) -> bool:
            start = block.addresses.start
            candidates = (start + offset for offset in _OBJECT_OFFSETS if block.domain == b"o")
            return start not in domains and not any(
                address in object_ids and address in block.addresses for address in candidates
            )

        for address in pointers:
            if block := self.find_block(address):
                visit_block(address, block)
        while pending:
            for address, count in self._count_pointers(pending.pop()).items():
                if address in object_ids:
                    pointer_counts[address] += count
                elif (block := self.find_block(address)) and is_unvisited(block):
                    visit_block(address, block)
        return pointer_counts, sum(domain != b"r" for domain in domains.values())

    def _count_pointers(self, region: range) -> Counter[int]:
        words: Counter[int] = Counter()
        low, high = self._bounds[0], self._bounds[-1]
        for start in region[::_CHUNK_BYTES]:
            content = self._read_bytes(start, min(_CHUNK_BYTES, region.stop - start))
            aligned = memoryview(content)[: len(content) - len(content) % POINTER_SIZE]
            words.update(word for word in aligned.cast("P") if low <= word < high)
        return words

    def _read_bytes(self, address: int, size: int) -> bytes:
        try:
            return os.pread(self._descriptor, size, address)
        except (OSError, OverflowError):
            return b""
