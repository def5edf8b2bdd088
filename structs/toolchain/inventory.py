"""Lists what NumPy's headers declare, as libclang parses them."""

import re
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from clang.cindex import Cursor, CursorKind, LinkageKind, Type, TypeKind

from structs.toolchain import headers
from structs.toolchain.environments import Environment

type Kind = Literal[
    "struct", "enum", "enumerator", "callback", "typedef", "library", "inline", "macro", "variable"
]

_FUNCTION_KINDS = (TypeKind.FUNCTIONPROTO, TypeKind.FUNCTIONNOPROTO)
_API_TABLE_ACCESS = re.compile(r"Py(?:Array|UFunc)_API (?:\+ (\d+) \) )?\[ (\d+) \]")


class Field(NamedTuple):
    """A member of a struct, with its type as the header spells it."""

    name: str
    type: str
    offset: int


@dataclass(frozen=True)
class Declaration:
    """One name at file scope. A tag is named with its keyword: ``struct _PyArray_Descr``."""

    name: str
    kind: Kind
    header: str
    #: A type as the header spells it, an enumerator's value, or a macro's tokens with spaces.
    text: str = ""
    #: The same for all the names of one struct or enum, and for that enum's enumerators.
    identity: str = ""
    fields: tuple[Field, ...] = ()
    size: int = 0
    #: The parameters of a function-like macro.
    parameters: tuple[str, ...] | None = None

    @property
    def api_index(self) -> int | None:
        """The index in an API table, for a macro that reads one."""
        match = _API_TABLE_ACCESS.search(self.text) if self.kind == "macro" else None
        return int(match[1] or 0) + int(match[2]) if match else None


@dataclass
class Inventory:
    """The declarations of one translation unit that come from NumPy."""

    declarations: dict[str, Declaration] = field(default_factory=dict)
    #: The arithmetic typedefs of all headers. Two may be the same type on one platform only.
    arithmetic_types: set[str] = field(default_factory=set)

    def resolve(self, name: str) -> Declaration | None:
        """Return the declaration of ``name``, following macros that are aliases."""
        declaration = self.declarations.get(name)
        if declaration and declaration.kind == "macro" and declaration.text != name:
            return self.resolve(declaration.text) or declaration
        return declaration


def collect_declarations(environment: Environment, source: str | None = None) -> Inventory:
    """Return what NumPy declares in ``source``, by default in the public headers."""
    inventory = Inventory()
    for cursor in headers.parse_headers(environment, source).cursor.get_children():
        if cursor.kind == CursorKind.TYPEDEF_DECL and _is_arithmetic(cursor.type):
            inventory.arithmetic_types.add(cursor.spelling)
        if cursor.kind in (CursorKind.MACRO_INSTANTIATION, CursorKind.INCLUSION_DIRECTIVE):
            continue
        file = cursor.location.file
        if file and (header := headers.get_header_name(environment, file.name)):
            for declaration in _read_cursor(cursor, header):
                inventory.declarations[declaration.name] = declaration
    return inventory


def has_tag(c_type: Type) -> bool:
    """Return whether a struct or an enum is spelled with a tag, as ``struct NpyAuxData_tag`` is."""
    return bool(re.fullmatch(r"\w+ \w+", c_type.spelling))


def _is_arithmetic(c_type: Type) -> bool:
    kind = c_type.get_canonical().kind
    return kind == TypeKind.ENUM or bool(
        TypeKind.BOOL.value <= kind.value <= TypeKind.LONGDOUBLE.value
    )


def _read_cursor(cursor: Cursor, header: str) -> list[Declaration]:
    name = cursor.spelling
    match cursor.kind:
        case CursorKind.MACRO_DEFINITION:
            return [_read_macro(cursor, header)]
        case CursorKind.TYPEDEF_DECL:
            return [_read_type(name, cursor.underlying_typedef_type, header)]
        case CursorKind.FUNCTION_DECL:
            kind: Kind = "library" if cursor.linkage == LinkageKind.EXTERNAL else "inline"
            return [Declaration(name, kind, header, cursor.type.spelling)]
        case CursorKind.VAR_DECL:
            return [Declaration(name, "variable", header, cursor.type.spelling)]
        case CursorKind.STRUCT_DECL | CursorKind.ENUM_DECL:
            c_type = cursor.type
            tags = [_read_type(c_type.spelling, c_type, header)] if has_tag(c_type) else []
            return tags + [
                Declaration(
                    each.spelling, "enumerator", header, str(each.enum_value), cursor.get_usr()
                )
                for each in cursor.get_children()
                if each.kind == CursorKind.ENUM_CONSTANT_DECL
            ]
    return []


def _read_type(name: str, c_type: Type, header: str) -> Declaration:
    canonical = c_type.get_canonical()
    if canonical.kind == TypeKind.ENUM:
        return Declaration(
            name, "enum", header, c_type.spelling, canonical.get_declaration().get_usr()
        )
    if canonical.kind == TypeKind.RECORD:
        identity = canonical.get_declaration().get_usr()
        fields = tuple(
            Field(each.spelling, each.type.spelling, each.get_field_offsetof() // 8)
            for each in canonical.get_fields()
        )
        size = max(canonical.get_size(), 0)
        return Declaration(name, "struct", header, c_type.spelling, identity, fields, size)
    is_callable = (
        canonical.kind in _FUNCTION_KINDS or canonical.get_pointee().kind in _FUNCTION_KINDS
    )
    return Declaration(name, "callback" if is_callable else "typedef", header, c_type.spelling)


def _read_macro(cursor: Cursor, header: str) -> Declaration:
    name, *tokens = cursor.get_tokens()
    spellings = [token.spelling.lstrip("\\\n") for token in tokens if token.kind.name != "COMMENT"]
    # Only a parenthesis directly after the name opens a parameter list.
    if spellings[:1] == ["("] and tokens[0].extent.start.offset == name.extent.end.offset:
        end_index = spellings.index(")")
        body = " ".join(spellings[end_index + 1 :])
        return Declaration(
            name.spelling, "macro", header, body, parameters=(*spellings[1:end_index:2],)
        )
    return Declaration(name.spelling, "macro", header, " ".join(spellings))
