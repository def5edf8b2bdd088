"""Find the undeclared names and unresolved symbols that gcc, clang and MSVC report."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from structs.diagnostics.normalized_log import NormalizedLog, compile_pattern


class UndeclaredName(NamedTuple):
    """A name or member that the compiler reports as undeclared."""

    name: str
    #: For a member, each spelling of the type that lacks it.
    owners: tuple[str, ...] = ()


# Every pattern starts with fixed text, which is fast to search for, and no repeat is unbounded.
# MSVC localizes its messages, so they are also matched by their error codes.
_NAME = r"'(?P<name>\w{1,120})'"
_TYPE = r"'(?P<type>[^']{1,120})'(?:\(aka'(?P<aka>[^']{1,120})'\))?"
_NAME_FOLLOWS = [
    compile_pattern(rf"use of undeclared identifier {_NAME}"),
    compile_pattern(rf"implicit declaration of function {_NAME}"),
    compile_pattern(rf"call to undeclared function {_NAME}"),
    compile_pattern(rf"unknown type name {_NAME}"),
    compile_pattern(rf"there are no arguments to {_NAME}"),
    compile_pattern(rf"C(?:2065|3861|4013|2061):[^']{{0,40}}{_NAME}"),
    compile_pattern(rf"no member named {_NAME} in {_TYPE}"),
    compile_pattern(rf"field designator {_NAME} does not refer to any field in type {_TYPE}"),
    compile_pattern(rf"member reference base type {_TYPE} is not a structure or union"),
    compile_pattern(rf"C2039:{_NAME}[^']{{1,60}}{_TYPE}"),
    compile_pattern(
        rf"request for member {_NAME} in '[^']{{1,200}}', which is of non-class type {_TYPE}"
    ),
]
_NAME_PRECEDES = compile_pattern(
    r"'(?:undeclared|was not declared in this scope|has not been declared|does not name a type"
    r"|: undeclared identifier|: identifier not found|undefined; assuming extern)"
)
_TYPE_PRECEDES = compile_pattern(rf"has no (?:non-static data )?member named {_NAME}")
_NOT_A_MEMBER = compile_pattern(rf"': is not a member of {_TYPE}")
_UNRESOLVED = compile_pattern(
    r"(?:undefined (?:hidden)? symbol:|undefined reference to|unresolved external symbol"
    r"|ymbol not found(?::|in flat namespace))'?"
)
_TRAILING_NAME = re.compile(r"'(\w{1,120})$", re.ASCII)
_TRAILING_TYPE = re.compile(r"(?:^|')([^']+)'(?:\{aka'([^']+)'\})?$")
_QUALIFIERS = re.compile(r"^(?:const|volatile|struct|class)+|\*+$")


def _normalize_type_names(*types: str | None) -> tuple[str, ...]:
    # Before version 8, gcc has both inside one pair of quotes: 'T {aka struct _T}'.
    parts = (part for each in types if each for part in each.rstrip("}").split("{aka"))
    return tuple(_QUALIFIERS.sub("", part) for part in parts)


def find_undeclared_names(log: NormalizedLog) -> Iterator[tuple[int, UndeclaredName]]:
    """Yield the offset and name of each undeclared name or member, NumPy's or not."""

    def get_preceding_text(match: re.Match[str], length: int = 122) -> str:
        return log.text[max(match.start() - length, 0) : match.start()]

    for pattern in _NAME_FOLLOWS:
        for match in pattern.finditer(log.text):
            parts = match.groupdict()
            owners = _normalize_type_names(parts.get("type"), parts.get("aka"))
            yield match.start(), UndeclaredName(parts.get("name", ""), owners)
    for match in _NAME_PRECEDES.finditer(log.text):
        if name := _TRAILING_NAME.search(get_preceding_text(match)):
            yield match.start(), UndeclaredName(name[1])
    for match in _TYPE_PRECEDES.finditer(log.text):
        if owner := _TRAILING_TYPE.search(get_preceding_text(match, 250)):
            yield (
                match.start(),
                UndeclaredName(match["name"], _normalize_type_names(*owner.groups())),
            )
    for match in _NOT_A_MEMBER.finditer(log.text):
        if name := _TRAILING_NAME.search(get_preceding_text(match)):
            yield match.start(), UndeclaredName(name[1], _normalize_type_names(match["type"]))


def find_unresolved_symbols(log: NormalizedLog) -> Iterator[tuple[int, list[str]]]:
    """Yield the offset and the candidate spellings of each unresolved symbol."""
    for match in _UNRESOLVED.finditer(log.text):
        yield match.start(), log.list_word_candidates(match.end())
