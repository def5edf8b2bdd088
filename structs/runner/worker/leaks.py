"""Repeats one call, and detects the reference counts and allocations that change each time.

A change is an error only if it persists, and if no reachable object accounts for it.
"""

from __future__ import annotations

import ctypes
import gc
import math
import signal
import sys
import time
from array import array
from collections import Counter
from collections.abc import Sequence
from typing import Any

from . import asan, reachability
from .extension import Call
from .protocol import SKIPPED
from .tracking import collect_related_objects, list_global_objects

_IMMORTAL_REFCOUNT = 2**29
_MIN_BATCH_CALLS, _MAX_BATCH_CALLS, _BATCH_SECONDS = 8, 24, 0.05
#: A cache with fewer entries is full before the last measurement, unless the calls are slow.
_WARM_UP_CALLS, _WARM_UP_SECONDS = 1100, 0.5
_MAX_FINDINGS = 3


class LeakDetector:
    """Corrupts the process, so it must run in a fork."""

    def __init__(self, call: Call, leaked_by_numpy: object, timeout: float) -> None:
        self._call = call
        self._leaked_by_numpy = leaked_by_numpy
        module = call.extension.module
        tracked = collect_related_objects([*call.list_inputs(), *list_global_objects(module)])
        # Extra references, so that an over-released object is not freed during the measurement.
        self._guard_references = [[value for _, value in tracked.values()] * 8]
        self._guard_count = 0
        signal.signal(signal.SIGALRM, signal.SIG_DFL)
        self._timeout = math.ceil(timeout)
        start_time = time.perf_counter()
        result = self._invoke_call()
        self._timeout = 5 + int(10 * (time.perf_counter() - start_time))
        tracked = {**collect_related_objects([("the result", result)]), **tracked}
        pairs = sorted(tracked.values(), key=lambda pair: not pair[0].startswith("argument"))
        pairs = [pair for pair in pairs if sys.getrefcount(pair[1]) < _IMMORTAL_REFCOUNT]
        self._names = [name for name, _ in pairs]
        self._objects = [value for _, value in pairs]
        start_time = time.process_time()
        self._repeat_call(2)
        self._call_seconds = (time.process_time() - start_time) / 2 + 1e-9
        batch_size = int(_BATCH_SECONDS / self._call_seconds)
        self._batch_size = max(_MIN_BATCH_CALLS, min(_MAX_BATCH_CALLS, batch_size))

    def detect_errors(self) -> list[tuple[str, str]]:
        """Return the findings, each as a kind and the predicate of a sentence about the call."""
        asan.start_tracking()
        has_changes = any(self._measure_rates())
        block_count = asan.count_leaked_blocks(self._batch_size)
        # Evaluated first, because `_classify_changes` ends by freeing the inputs.
        transfers_ownership = (has_changes or block_count) and self._returns_new_handle()
        findings = self._classify_changes() if has_changes else []
        if block_count and all(kind == SKIPPED for kind, _ in findings):
            findings = [("leak", f"leaves {_pluralize(block_count, 'block')} from malloc unfreed")]
        return [x for x in findings if not (transfers_ownership and x[0] == "leak")][:_MAX_FINDINGS]

    def _returns_new_handle(self) -> bool:
        """Return whether each call returns the address of a new block, for the caller to free."""
        first, second = self._invoke_call(), self._invoke_call()
        return bool(reachability.find_handles(first) - reachability.find_handles(second))

    def _classify_changes(self) -> list[tuple[str, str]]:
        gc.unfreeze()  # the roots must include what the server loaded before it forked
        initial_counts, batch_size = self._collect_and_count(), self._batch_size
        warm_up_calls = min(_WARM_UP_CALLS, int(_WARM_UP_SECONDS / self._call_seconds))
        warm_up_calls = max(3 * batch_size, warm_up_calls)
        self._repeat_call(warm_up_calls)
        self._count_reachable([])  # the first traversal fills caches of its own
        roots = gc.get_objects()
        reachable_before = self._count_reachable(roots)[0]
        rates = self._measure_rates()
        reachable_after, c_pointers = self._count_reachable(roots)
        del roots
        reachable_rates = _compute_rates(reachable_before, reachable_after, batch_size)
        rates = [0 if reachable else rate for rate, reachable in zip(rates, reachable_rates)]
        findings = [
            ("over-release", f"releases {_pluralize(-rate, 'reference')} too many to {name}")
            for name, value, rate in zip(self._names, self._objects, rates)
            # A C container that releases its references need not clear their slots.
            if rate < 0 and c_pointers[id(value)] < warm_up_calls
        ]
        if findings:
            return findings
        del c_pointers
        # An input may own references that the garbage collector cannot see.
        final_counts = self._free_owners_and_count()
        final_rates = _compute_rates(initial_counts, final_counts, warm_up_calls + batch_size)
        *rates, block_rate = map(min, rates, final_rates)
        if block_rate > 0:
            suffix = "s" * (block_rate > 1)
            predicate = f"leaves {block_rate} new object{suffix} or block{suffix} unfreed"
            findings.append(("leak", predicate))
        for name, value, rate in zip(self._names, self._objects, rates):
            predicate = f"leaks {_pluralize(rate, 'reference')} to {name}"
            if rate > 0 and value is not None and value is self._leaked_by_numpy:
                findings.append((SKIPPED, f"{predicate}, as NumPy's own zeros and empty do"))
            elif rate > 0:
                findings.append(("leak", predicate))
        return sorted(findings, key=lambda finding: finding[0] == SKIPPED)

    def _invoke_call(self) -> Any:
        signal.alarm(self._timeout)
        try:
            return self._call.invoke()
        except BaseException as error:
            return type(error)
        finally:
            signal.alarm(0)

    def _repeat_call(self, call_count: int) -> None:
        guard_count = 4 * call_count + 1
        self._guard_references.append(self._objects * guard_count)
        self._guard_count += guard_count
        for _ in range(call_count):
            self._invoke_call()

    def _measure_rates(self) -> list[int]:
        """Return the changes per call. A batch of no calls measures the detector's own changes."""
        idle, before, after = (self._run_batch(size) for size in (0, 0, self._batch_size))
        expected = [2 * second - first for first, second in zip(idle, before)]
        return _compute_rates(expected, after, self._batch_size)

    def _run_batch(self, call_count: int) -> Sequence[int]:
        self._repeat_call(call_count)
        return self._collect_and_count()

    def _collect_and_count(self) -> Sequence[int]:
        # The attribute cache keeps the name from every PyObject_GetAttrString alive.
        getattr(sys, "_clear_internal_caches", sys._clear_type_cache)()
        gc.collect()
        return self._read_counts()

    def _read_counts(self) -> array[int]:
        """Return each object's reference count, then the block count, without creating ints."""
        counts = array("q", (sys.getrefcount(x) - self._guard_count for x in self._objects))
        counts.append(sys.getallocatedblocks())
        return counts

    def _count_reachable(self, roots: list[Any]) -> tuple[Sequence[int], Counter[int]]:
        """Like `_read_counts` for what is reachable from ``roots``. Also count C's pointers."""
        guards = {id(self._guard_references), *map(id, self._guard_references)}
        # Freeing the owners counts their references, and also reveals an extra reference.
        owners = set(map(id, self._list_owners()))
        graph = reachability.traverse_heap(roots, self._call.extension, guards, owners)
        counts = [*(graph.references[id(value)] for value in self._objects), graph.block_count]
        return array("q", counts), graph.c_pointers

    def _list_owners(self) -> list[Any]:
        """List the opaque inputs that release their references when they are freed."""
        inputs = [value for _, value in self._call.list_inputs()]
        opaque_inputs = reachability.filter_opaque(inputs, self._call.extension)
        return [value for value in opaque_inputs if not reachability.is_borrowing_capsule(value)]

    def _free_owners_and_count(self) -> Sequence[int]:
        counts = self._collect_and_count()
        indices = {id(value): index for index, value in enumerate(self._objects)}
        owner_ids = dict.fromkeys(map(id, self._list_owners()))
        gc.disable()  # the objects that still point to a freed owner must not be visited
        owner_counts = {}
        for index in [indices[key] for key in owner_ids if key in indices]:
            owner_counts[index] = counts[index]
            address, refcount = id(self._objects[index]), sys.getrefcount(self._objects[index])
            self._objects[index] = object()
            # Subtract the reference that was just dropped, and the argument of getrefcount.
            for _ in range(min(refcount - 2, 2**20)):
                ctypes.pythonapi.Py_DecRef(ctypes.c_void_p(address))
            counts = self._read_counts()
        return [owner_counts.get(index, count) for index, count in enumerate(counts)]


def _compute_rates(before: Sequence[int], after: Sequence[int], call_count: int) -> list[int]:
    """Return the change of each count per call. A rate well below 1 is noise."""
    rates = ((new - old) / call_count for old, new in zip(before, after))
    return [round(rate) if abs(rate) > 0.8 else 0 for rate in rates]


def _pluralize(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count > 1)}"
