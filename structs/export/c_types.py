"""Parse a C type such as ``void *(*)(size_t)`` into a syntax tree, and format such a tree."""

from dataclasses import dataclass
from functools import cache
from typing import Any

from pycparser import CParser, c_ast

from structs.toolchain.c_tokens import split_tokens

_BASIC = {"void", "char", "short", "int", "long", "float", "double", "signed", "unsigned"}
_KEYWORDS = _BASIC | {"_Complex", "const", "struct", "enum"}


@dataclass(frozen=True)
class Name:
    """A basic type, a typedef or a struct."""

    name: str


@dataclass(frozen=True)
class Pointer:
    pointee: CType
    #: Whether the pointee is const.
    const: bool = False


@dataclass(frozen=True)
class Array:
    element: CType
    #: 0 for a flexible array member.
    length: int


@dataclass(frozen=True)
class Signature:
    returns: CType
    parameters: tuple[CType, ...]


type CType = Name | Pointer | Array | Signature


@cache
def parse_type(text: str) -> CType:
    """Parse the abstract declarator `text`, whose array lengths must be integer literals."""
    names = set(filter(str.isidentifier, split_tokens(text))) - _KEYWORDS
    typedefs = "".join(f"typedef int {name};" for name in sorted(names))
    function = CParser().parse(f"{typedefs} void f({text});").ext[-1]
    return _convert_node(function.type.args.params[0].type)


def _convert_node(node: Any) -> CType:
    match node:
        case c_ast.PtrDecl():
            return Pointer(_convert_node(node.type), "const" in getattr(node.type, "quals", ()))
        case c_ast.ArrayDecl():
            return Array(_convert_node(node.type), int(node.dim.value) if node.dim else 0)
        case c_ast.FuncDecl():
            converted = (
                _convert_node(each.type) for each in (node.args.params if node.args else ())
            )
            parameters = tuple(each for each in converted if each != Name("void"))
            return Signature(_convert_node(node.type), parameters)
    return Name(" ".join(node.type.names) if hasattr(node.type, "names") else node.type.name)


def format_type(c_type: CType, declarator: str = "", const: bool = False) -> str:
    """Return the C declaration of `declarator` with the type `c_type`."""
    qualifier = "const " if const else ""
    match c_type:
        case Pointer(pointee, is_pointee_const):
            declarator = f"*{qualifier}{declarator}"
            return format_type(
                pointee,
                f"({declarator})" if isinstance(pointee, Array | Signature) else declarator,
                is_pointee_const,
            )
        case Array(element, length):
            return format_type(element, f"{declarator}[{length or ''}]")
        case Signature(returns, parameters):
            return format_type(
                returns, f"{declarator}({', '.join(map(format_type, parameters)) or 'void'})"
            )
    return f"{qualifier}{c_type.name} {declarator}".rstrip()


def list_type_names(c_type: CType, through_pointers: bool) -> list[str]:
    """Return the type names in `c_type`, and those behind pointers if `through_pointers`."""
    match c_type:
        case Pointer(pointee):
            return list_type_names(pointee, True) if through_pointers else []
        case Array(element):
            return list_type_names(element, through_pointers)
        case Signature(returns, parameters):
            return [name for each in (returns, *parameters) for name in list_type_names(each, True)]
    return [c_type.name]
