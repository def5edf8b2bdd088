"""Tokenizes C for highlighting, and resolves its identifiers to catalog names.

Unlike a Pygments lexer, it tracks types in order to resolve the member in ``d->elsize``.
"""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from structs import catalog, model
from structs.measurements import layouts
from structs.releases import NEWEST, OLDEST
from structs.toolchain.c_tokens import find_comments, find_literals

_CODE_TOKEN = re.compile(
    r"""
      (?P<whitespace>\s+)
    | (?P<keyword>\#[ \t]*[a-z]+|(?:
        auto|bool|break|case|catch|char|class|const|constexpr|continue|default|delete|do|double
        |else|enum|explicit|extern|float|for|goto|if|inline|int|long|namespace|new|noexcept
        |nullptr|private|public|return|short|signed|sizeof|static|struct|switch|template|throw|try
        |typedef|typename|union|unsigned|using|void|volatile|while)\b)
    | (?P<identifier>[A-Za-z_]\w*)
    | (?P<number>[0-9][\w.]*)
    | (?P<string>(?<=include\ )<[^>\n]*>)
    | (?P<punctuator>->|.)
    """,
    re.VERBOSE,
)


class Token(NamedTuple):
    kind: str
    text: str
    #: The catalog name that an identifier refers to, or "".
    catalog_name: str = ""


@cache
def _index_struct_spellings() -> dict[str, str]:
    return {
        spelling.split()[-1]: entry.name
        for entry in catalog.entries()
        if isinstance(entry, model.Struct)
        for spelling in (entry.name, entry.c_name(OLDEST), entry.c_name(NEWEST))
    }


@cache
def _resolve_identifier(identifier: str, is_tag: bool) -> str:
    """Return the catalog name for `identifier`, or "". A struct tag resolves to its struct."""
    if identifier in catalog.items():
        return identifier
    for release in (NEWEST, OLDEST) if is_tag else ():
        if typedef := layouts.get_typedef(f"struct {identifier}", release):
            return _index_struct_spellings().get(typedef.type, "")
    return _index_struct_spellings().get(identifier, "")


@cache
def resolve_struct(c_type: str) -> str:
    """Return the catalog struct that `c_type` is or points to, through typedefs, or ""."""
    for word in re.findall(r"\w+", c_type):
        is_tag = f"struct {word}" in c_type
        name = _index_struct_spellings().get(word) or _resolve_identifier(word, is_tag)
        match catalog.items()[name].entry if name else None:
            case model.Struct():
                return name
            case model.Typedef(type=aliased):
                return resolve_struct(re.sub(rf"\b{name}\b", "", model.pick(aliased, NEWEST) or ""))
    return ""


@cache
def _resolve_value_struct(name: str) -> str:
    """Return the struct type of the member `name`, or of the result of the function `name`."""
    match catalog.items()[name].listings[0]:
        case model.Member(type=c_type) | model.Function(returns=c_type):
            return resolve_struct(model.pick(c_type, NEWEST))
    return ""


def split_source(source: str) -> Iterator[tuple[str, str]]:
    """Yield the kind and the text of each token. The texts concatenate to `source`."""
    spans = [(*match.span(), "comment") for match in find_comments(source)]
    spans += [(*match.span(), "string") for match in find_literals(source)]
    position = 0
    for start, end, kind in [*sorted(spans), (len(source), len(source), "")]:
        for match in _CODE_TOKEN.finditer(source, position, start):
            yield str(match.lastgroup), match[0]
        if kind:
            yield kind, source[start:end]
        position = end


def tokenize(source: str) -> Iterator[Token]:
    """Yield the tokens of `source`. A member resolves by the type of the expression before it."""
    variable_structs: dict[str, str] = {}
    bracket_structs: list[str] = []  # The struct of the value of each open ( or [.
    value_struct = declared_struct = initializer_struct = type_name = previous = ""
    for kind, text in split_source(source):
        name = ""
        if kind == "identifier":
            if previous in ("->", "."):
                member = f"{value_struct}.{text}"
                name = member if member in catalog.items() else ""
            else:
                name = _resolve_identifier(text, previous == "struct")
                if type_name:
                    declared_struct = variable_structs[text] = resolve_struct(type_name)
            value_struct = _resolve_value_struct(name) if name else variable_structs.get(text, "")
            type_name = text
        elif kind == "punctuator":
            if text in "([":
                bracket_structs.append(value_struct)
            elif text in ")]":
                # The type of a cast takes precedence over the type of its operand.
                value_struct = (bracket_structs.pop() if bracket_structs else "") or value_struct
                if previous == "*" and bracket_structs:
                    bracket_structs[-1] = bracket_structs[-1] or resolve_struct(type_name)
            elif text == "{" and previous == "=":
                initializer_struct = declared_struct
            elif text == "." and previous in ("{", ","):
                value_struct = initializer_struct
            if text not in (")", "]", "->", "."):
                value_struct = ""
            if text != "*":
                type_name = ""
        elif kind == "keyword" and text != "const":
            type_name = ""
        if kind not in ("whitespace", "comment"):
            previous = text
        yield Token(kind, text, name)
