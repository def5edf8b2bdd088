"""Rewrites Python code so that its calls and operators go through hooks in `builtins`."""

from __future__ import annotations

import ast
import operator
import os
import sys
from collections.abc import Callable, Sequence
from importlib.machinery import ModuleSpec, SourceFileLoader
from types import CodeType, ModuleType
from typing import Any

from .importer import find_next_spec

CALL_HOOK, OPERATOR_HOOK = "__npstructs_call__", "__npstructs_operator__"
OPERATORS: dict[str, Callable[..., Any]] = {
    "Attribute": getattr,
    "Subscript": operator.getitem,
    "Add": operator.add,
    "Sub": operator.sub,
    "Mult": operator.mul,
    "Div": operator.truediv,
    "MatMult": operator.matmul,
}


class _Transformer(ast.NodeTransformer):
    """Turns ``f(x)`` into ``CALL_HOOK(site, f)(x)``, and ``a + b`` into an `OPERATOR_HOOK` call."""

    def __init__(self, describe_site: Callable[[ast.expr], str]) -> None:
        self._describe_site = describe_site
        self._annotations: set[object] = set()

    def visit(self, node: ast.AST) -> Any:
        # A pattern may not contain a call, and libraries read the text of annotations.
        if type(node).__name__ in ("MatchValue", "MatchClass", "MatchMapping"):
            return node
        self._annotations.update(getattr(node, name, None) for name in ("annotation", "returns"))
        if node in self._annotations:
            return node
        if not isinstance(node, (ast.Call, ast.Attribute, ast.Subscript, ast.BinOp)):
            return self.generic_visit(node)
        site = ast.Constant(self._describe_site(node))
        self.generic_visit(node)
        if isinstance(node, ast.Call):
            node.func = ast.Call(ast.Name(CALL_HOOK, ast.Load()), [site, node.func], [])
            return node
        if isinstance(node, ast.BinOp):
            name, operands = type(node.op).__name__, [node.left, node.right]
        elif not isinstance(node.ctx, ast.Load):
            return node
        elif isinstance(node, ast.Subscript):
            name, operands = "Subscript", [node.value, node.slice]
        elif node.attr.startswith("__") and not node.attr.endswith("__"):
            return node  # the compiler mangles private names
        else:
            name, operands = "Attribute", [node.value, ast.Constant(node.attr)]
        if name not in OPERATORS:
            return node
        hook = ast.Name(OPERATOR_HOOK, ast.Load())
        return ast.Call(hook, [site, ast.Constant(name), *operands], [])


def compile_instrumented(
    source: str | bytes, path: str, mode: str, describe_site: Callable[[ast.expr], str]
) -> CodeType:
    tree = _Transformer(describe_site).visit(ast.parse(source, path, mode))
    code: CodeType = compile(ast.fix_missing_locations(tree), path, mode, dont_inherit=True)
    return code


class InstrumentingFinder:
    """Instruments imported Python files, except for NumPy and the standard library."""

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        spec = find_next_spec(self, name, path)
        if spec and spec.origin and isinstance(spec.loader, SourceFileLoader):
            package = name.partition(".")[0]
            is_standard = spec.origin.startswith(
                os.path.join(os.path.dirname(os.__file__), package)
            )
            if package != "numpy" and not is_standard:
                spec.loader = _InstrumentingLoader(name, spec.origin)
        return spec

    def install(self) -> None:
        sys.meta_path.insert(0, self)


class _InstrumentingLoader(SourceFileLoader):
    def get_code(self, fullname: str) -> CodeType:
        source = self.get_data(self.path)
        return compile_instrumented(source, self.path, "exec", self._describe_site)

    def _describe_site(self, node: ast.expr) -> str:
        return f"call at {self.path}:{node.lineno}"
