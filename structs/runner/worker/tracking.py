"""Selects the objects whose reference counts a call could change, and names them for a report."""

from __future__ import annotations

import itertools
from collections.abc import Iterable, Iterator
from types import ModuleType
from typing import Any

import numpy

_MAX_ITEMS = 4
_MAX_DEPTH = 3


def collect_related_objects(named_objects: Iterable[tuple[str, Any]]) -> dict[int, tuple[str, Any]]:
    """Map the id of each object and of its components to its most direct name and itself."""
    related: dict[int, tuple[str, Any]] = {}
    for _ in range(_MAX_DEPTH):
        added = [pair for pair in named_objects if related.setdefault(id(pair[1]), pair) is pair]
        named_objects = [pair for name, value in added for pair in _list_components(name, value)]
    return related


def _list_components(name: str, value: Any) -> Iterator[tuple[str, Any]]:
    cls = type(value)
    items: Iterable[Any] = ()
    if issubclass(cls, numpy.ndarray):
        ndarray: Any = numpy.ndarray  # a subclass may override these attributes
        dtype = ndarray.dtype.__get__(value)
        yield f"the dtype of {name}", dtype
        yield f"the base of {name}", ndarray.base.__get__(value)
        # `flat` supports only 32 dimensions.
        items = numpy.asarray(value).ravel() if dtype.kind == "O" else ()
    elif issubclass(cls, numpy.dtype):
        yield f"the names of {name}", value.names
        items = (value.fields or {}).values()
    elif cls in (list, tuple, set, frozenset, dict):
        items = itertools.chain(*value.items()) if cls is dict else value
    for item in itertools.islice(items, _MAX_ITEMS):
        yield f"an item of {name}", item
    yield f"the type of {name}", cls


def list_global_objects(module: ModuleType) -> Iterator[tuple[str, Any]]:
    """Yield the objects that any function of ``module`` can access without an argument."""
    for constant in (None, True, False, NotImplemented, Ellipsis):
        yield repr(constant), constant
    for code in "?bBhHiIlLqQefdgFDGO":
        yield f"dtype('{numpy.dtype(code)}')", numpy.dtype(code)
    yield "the module", module
    yield "numpy", numpy
    for name, value in vars(module).items():
        if not name.startswith("__"):
            yield f"{module.__name__}.{name}", value
