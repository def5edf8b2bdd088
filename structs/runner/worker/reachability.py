"""Traverses the heap, including what the garbage collector omits: arrays, dtypes and C memory."""

from __future__ import annotations

import contextlib
import ctypes
import gc
import sys
from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy

from .extension import Extension
from .libraries import call_pointer_getter, get_address_range, list_state_addresses
from .memory import ProcessMemory
from .tracking import collect_related_objects


class HeapGraph(NamedTuple):
    #: The number of references to each object, by id.
    references: Counter[int]
    #: The part of `references` that comes from C memory.
    c_pointers: Counter[int]
    #: The number of objects and blocks of Python's allocators, apart from the roots.
    block_count: int


def traverse_heap(
    roots: list[Any], extension: Extension, ignored_ids: set[int], unscanned_ids: set[int]
) -> HeapGraph:
    """Traverse from ``roots`` and the module's C variables, without scanning ``unscanned_ids``."""
    visited = {*ignored_ids, *map(id, roots)}
    root_count = len(visited)
    frontier = [root for root in roots if id(root) not in ignored_ids] or [[]]
    references: Counter[int] = Counter()
    opaque_ids: list[int] = []
    while frontier:
        opaque_ids += map(id, filter_opaque(frontier, extension))
        referents = list_referents(frontier)
        references.update(map(id, referents))
        frontier = list({id(x): x for x in referents if id(x) not in visited}.values())
        visited.update(map(id, frontier))
    c_pointers: Counter[int] = Counter()
    block_count = 0
    if sys.platform == "linux":
        with contextlib.closing(ProcessMemory()) as memory:
            c_pointers, block_count = memory.follow_pointers(
                memory.list_writable_ranges(get_address_range(extension.module)),
                [*list_state_addresses(extension.module), *set(opaque_ids) - unscanned_ids],
                # Without roots, the scan would otherwise cover the whole heap.
                visited if roots else range(2**64),
            )
    references.update(c_pointers)
    return HeapGraph(references, c_pointers, block_count + len(visited) - root_count)


def list_referents(values: list[Any]) -> list[Any]:
    """Like `gc.get_referents`, but include the contents of arrays and dtypes, and `str` keys."""
    referents = gc.get_referents(*values)
    classes = {id(cls): cls for cls in map(type, values)}
    # Some keys are listed twice, which does not matter: only the growth of a count is used.
    listers: Any = {
        numpy.ndarray: _list_array_parts,
        numpy.dtype: _list_dtype_parts,
        dict: dict.keys,
    }
    for base, list_parts in listers.items():
        if class_ids := {key for key, cls in classes.items() if issubclass(cls, base)}:
            referents += [
                part for x in values if id(type(x)) in class_ids for part in list_parts(x)
            ]
    return referents


def _list_array_parts(array: Any) -> Iterator[Any]:
    ndarray: Any = numpy.ndarray  # a subclass may override these attributes
    yield ndarray.dtype.__get__(array)
    if (base := ndarray.base.__get__(array)) is not None:
        yield base
    if ndarray.flags.__get__(array).owndata:
        yield from _list_object_items(numpy.asarray(array))


def _list_object_items(array: Any) -> Iterator[Any]:
    if array.dtype.kind == "O":
        yield from array.ravel()
    elif array.dtype.hasobject:
        for name in array.dtype.names or ():
            yield from _list_object_items(array[name])


def _list_dtype_parts(dtype: Any) -> Iterator[Any]:
    yield from dtype.subdtype or ()
    if dtype.names is not None:
        yield dtype.names
    # Each access creates a new proxy. The dtype references the underlying dict.
    yield from gc.get_referents(dtype.fields, dtype.metadata)


def filter_opaque(values: list[Any], extension: Extension) -> list[Any]:
    """Return the capsules and the module's instances, whose references may be untraversable."""
    samples = {id(type(value)): value for value in values}
    class_ids = {
        key
        for key, value in samples.items()
        if _is_capsule(value) or extension.defines_type(type(value))
    }
    return [value for value in values if id(type(value)) in class_ids]


def _is_capsule(value: Any) -> bool:
    return type(value).__name__ == "PyCapsule"


def is_borrowing_capsule(value: Any) -> bool:
    """Return whether ``value`` is a capsule without a destructor."""
    return _is_capsule(value) and not call_pointer_getter("PyCapsule_GetDestructor", value)


def find_handles(result: Any) -> set[int]:
    """Return the live addresses that ``result`` contains as integers or in borrowing capsules."""
    addresses = set()
    for name, value in collect_related_objects([("", result)]).values():
        if type(value) is int or isinstance(value, numpy.integer):
            addresses.add(int(value))
        elif is_borrowing_capsule(value) and not name.startswith("the base"):  # a base must own
            addresses.add(ctypes.c_void_p.from_address(id(value) + object.__basicsize__).value or 0)
    if not (sys.platform == "linux" and addresses):
        return set()
    with contextlib.closing(ProcessMemory()) as memory:
        return set(filter(memory.find_block, addresses))
