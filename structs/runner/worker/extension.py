"""Distinguishes the objects that the module under test defines from NumPy's and Python's."""

from __future__ import annotations

import builtins
from collections.abc import Callable
from types import ModuleType
from typing import Any, NamedTuple

import numpy


class Extension:
    def __init__(self, module: ModuleType) -> None:
        self.module = module
        self._exports = {
            id(value): value
            for value in vars(module).values()
            if callable(value) and not _is_reexport(value)
        }

    def defines_type(self, cls: type) -> bool:
        return any(
            id(base) in self._exports or getattr(base, "__module__", "") == self.module.__name__
            for base in cls.__mro__
        )

    def defines_object(self, value: Any) -> bool:
        return (
            value is self.module
            or id(value) in self._exports
            or self.defines_type(type(value))
            or (issubclass(type(value), type) and self.defines_type(value))
        )


def _is_reexport(value: Any) -> bool:
    """Return whether ``value`` is a builtin or belongs to NumPy, as ``numpy.add`` does."""
    name = getattr(value, "__name__", "")
    return any(vars(module).get(name) is value for module in (builtins, numpy))


class Call(NamedTuple):
    """A call of a function or an operator that `extension` defines."""

    extension: Extension
    function: Callable[..., Any]
    arguments: tuple[Any, ...]
    keywords: dict[str, Any]
    #: The object that `function` is bound to.
    receiver: Any = None

    def invoke(self) -> Any:
        return self.function(*self.arguments, **self.keywords)

    def list_inputs(self) -> list[tuple[str, Any]]:
        """Return the receiver and the arguments, each with its name for a report."""
        is_method = self.receiver is not None and not isinstance(self.receiver, ModuleType)
        receiver = [("self", self.receiver)] if is_method else []
        arguments = [*enumerate(self.arguments, 1), *self.keywords.items()]
        return [*receiver, *((f"argument {name}", value) for name, value in arguments)]
