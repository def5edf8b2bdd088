"""Passes each call into the module under test to a handler, whichever Python code makes it."""

from __future__ import annotations

import builtins
import functools
import itertools
import os
from collections.abc import Callable
from types import BuiltinFunctionType, MethodDescriptorType, ModuleType
from typing import Any

from .extension import Call, Extension
from .instrumentation import CALL_HOOK, OPERATOR_HOOK, OPERATORS, InstrumentingFinder

#: These only call their first argument, so it can be a proxy even for a type or a ufunc.
_HIGHER_ORDER_FUNCTIONS = {
    id(function)
    for function in (map, filter, functools.partial, functools.reduce, itertools.starmap)
}


class _Proxy:
    """Replaces a callable. Unlike a Python function, it does not bind as a method."""

    def __init__(self, function: Any, invoke: Callable[..., Any]) -> None:
        functools.update_wrapper(self, function, updated=())
        self.function = function
        self._invoke = invoke

    def __call__(self, /, *arguments: Any, **keywords: Any) -> Any:
        return self._invoke(arguments, keywords)


class Interceptor:
    def __init__(self, handler: Callable[[str, Call], Any]) -> None:
        """``handler`` takes a description of the call site and the call, which it must invoke."""
        self._handler = handler
        self._extensions: list[Extension] = []
        self._pid = os.getpid()
        setattr(builtins, CALL_HOOK, self._intercept_call)
        setattr(builtins, OPERATOR_HOOK, self._intercept_operator)
        InstrumentingFinder().install()

    def add_module(self, module: ModuleType) -> None:
        self._extensions.append(Extension(module))
        # These proxies also intercept calls from code that is not instrumented.
        vars(module).update({name: self._wrap_builtin(x) for name, x in vars(module).items()})

    def _intercept_call(self, site: str, function: Any) -> Any:
        if id(function) not in _HIGHER_ORDER_FUNCTIONS:
            return self._wrap_callable(function, site)
        return lambda first, /, *arguments, **keywords: function(
            self._wrap_callable(first), *arguments, **keywords
        )

    def _intercept_operator(self, site: str, name: str, *operands: Any) -> Any:
        for extension in self._extensions:
            if any(extension.defines_type(type(operand)) for operand in operands):
                call = Call(extension, OPERATORS[name], operands, {})
                return self._wrap_builtin(self._dispatch_call(site, call))
        return OPERATORS[name](*operands)

    def _wrap_builtin(self, value: Any) -> Any:
        return self._wrap_callable(value) if issubclass(type(value), BuiltinFunctionType) else value

    def _wrap_callable(self, function: Any, site: str = "") -> Any:
        """Return a proxy if the module defines ``function``, and otherwise ``function``."""
        if type(function) is _Proxy:
            function = function.function
        receiver = None
        if issubclass(type(function), BuiltinFunctionType):
            receiver = function.__self__
        elif type(function) is MethodDescriptorType:
            receiver = function.__objclass__
        for extension in self._extensions:
            if extension.defines_object(function) or extension.defines_object(receiver):
                break
        else:
            return function
        site = site or f"`{getattr(function, '__name__', type(function).__name__)}(...)`"

        def invoke(arguments: tuple[Any, ...], keywords: dict[str, Any]) -> Any:
            return self._dispatch_call(
                site, Call(extension, function, arguments, keywords, receiver)
            )

        return _Proxy(function, invoke)

    def _dispatch_call(self, site: str, call: Call) -> Any:
        # A handler may fork to repeat the call, and a callback must not reach it again there.
        return self._handler(site, call) if os.getpid() == self._pid else call.invoke()
