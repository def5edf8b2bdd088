"""Queries AddressSanitizer's runtime, partly through the C files in this directory."""

from __future__ import annotations

import ctypes
import os
from types import ModuleType

import numpy

from .libraries import C_LIBRARY, get_address_range
from .protocol import HELPER_LIBRARY_VARIABLE

_helper_path = os.environ.get(HELPER_LIBRARY_VARIABLE)
_helper = ctypes.PyDLL(_helper_path) if _helper_path else None
if _helper:
    # Resolved now, because a later lookup would allocate objects during a measurement.
    _locate_address = C_LIBRARY["__asan_locate_address"]
    _is_allocated = C_LIBRARY["__sanitizer_get_ownership"]
    _find_poisoned_byte = C_LIBRARY["__asan_region_is_poisoned"]
    _find_poisoned_byte.restype = ctypes.c_void_p


def disable_numpy_caches() -> None:
    """Make NumPy free the memory of small arrays, so that ASan detects a later use."""
    assert _helper
    _helper.disable_numpy_caches()


def check_readable(start: int, stop: int) -> None:
    """Abort with ASan's report unless the addresses from ``start`` to ``stop`` can be read."""
    poisoned = _find_poisoned_byte(ctypes.c_void_p(start), ctypes.c_size_t(stop - start))
    # ASan intercepts memmove. Unmapped memory is not poisoned, but reading it faults.
    for address in (poisoned or start, stop - 1):
        ctypes.memmove(ctypes.create_string_buffer(1), address, 1)


def find_block(address: int) -> range | None:
    """Return the live malloc block that contains the mapped ``address``."""
    if _helper is None:
        return None
    start, size = ctypes.c_void_p(), ctypes.c_size_t()
    outputs = (ctypes.byref(start), ctypes.byref(size))
    _locate_address(ctypes.c_void_p(address), None, ctypes.c_size_t(0), *outputs)
    if not (start.value and _is_allocated(start)):
        return None
    block = range(start.value, start.value + size.value)
    return block if block.start <= address <= block.stop else None


def set_tracked_module(module: ModuleType) -> None:
    """Select the module whose allocations `start_tracking` records."""
    if _helper:
        ranges = map(get_address_range, (module, numpy.empty.__self__))  # type: ignore[attr-defined]
        bounds = (bound for addresses in ranges for bound in (addresses.start, addresses.stop))
        _helper.set_library_ranges(*map(ctypes.c_void_p, bounds))


def start_tracking() -> None:
    if _helper:
        _helper.start_tracking()


def count_leaked_blocks(call_count: int) -> int:
    """Stop tracking, and return the number of unreachable blocks per call."""
    # Half, because a stale pointer on the stack can make a leaked block appear reachable.
    threshold = (call_count + 1) // 2
    leaked_count: int = _helper.count_leaked_blocks(ctypes.c_long(threshold)) if _helper else 0
    if leaked_count < 0:
        raise OSError(f"cannot read the memory of process {os.getpid()} through /proc")
    return max(1, round(leaked_count / call_count)) if leaked_count >= threshold else 0
