"""Reads the data of the arrays that a module returns, so that ASan detects a dangling pointer."""

from __future__ import annotations

import doctest
from types import BuiltinFunctionType, FrameType, FunctionType, ModuleType
from typing import Any

import numpy

from .asan import check_readable
from .extension import Call
from .protocol import Reporter
from .reachability import list_referents

#: Not traversed, because they lead to every object in the process.
_NAMESPACE_TYPES = (ModuleType, type, FunctionType, BuiltinFunctionType, FrameType)


class ArrayChecker:
    def __init__(self, reporter: Reporter) -> None:
        self._reporter = reporter

    def start_statement(self, statement: doctest.Example) -> None:
        position = f"while reading the data of arrays from `{statement.source.strip()}`"
        self._reporter.report_position(statement.lineno, position)

    def check_call(self, site: str, call: Call) -> Any:
        result = call.invoke()
        _check_reachable_arrays([result])
        return result

    def finish_statement(self, namespace: dict[str, Any]) -> None:
        # An array may point into an argument or an object that was freed after the call.
        _check_reachable_arrays([x for name, x in namespace.items() if name != "__builtins__"])


def _check_reachable_arrays(values: list[Any]) -> None:
    visited: dict[int, Any] = {}
    while values:
        unvisited = {
            id(value): value
            for value in values
            if id(value) not in visited and not issubclass(type(value), _NAMESPACE_TYPES)
        }
        visited.update(unvisited)
        for value in unvisited.values():
            if issubclass(type(value), numpy.ndarray):
                _check_array(numpy.asarray(value))
        values = list_referents(list(unvisited.values()))


def _check_array(array: Any) -> None:
    if array.nbytes:
        offsets = [(length - 1) * stride for length, stride in zip(array.shape, array.strides)]
        start = array.ctypes.data + sum(offset for offset in offsets if offset < 0)
        check_readable(start, start + sum(map(abs, offsets)) + array.itemsize)
