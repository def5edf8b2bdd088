"""Find the known messages in a log, in time proportional to its length."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from structs import catalog
from structs.catalog.messages import MESSAGES
from structs.catalog.messages.linking import TABLE_SYMBOL
from structs.catalog.versions import get_abi_versions, get_api_versions
from structs.diagnostics import advice
from structs.diagnostics.normalized_log import NormalizedLog, compile_pattern, split_windows
from structs.diagnostics.undeclared_names import (
    UndeclaredName,
    find_undeclared_names,
    find_unresolved_symbols,
)
from structs.model import pick
from structs.releases import NEWEST, RELEASES

#: Keys that are not in `MESSAGES`: any error, and the deprecation ``#warning`` as an error.
ANY_ERROR, FATAL_WARNING = "any-error", "fatal-warning"

_MESSAGE_PATTERNS = {
    key: compile_pattern(message.pattern) for key, message in MESSAGES.items() if message.pattern
}
_CONTEXT_PATTERNS = {
    ANY_ERROR: compile_pattern(r"rror(?::|C\d|LNK)"),
    FATAL_WARNING: compile_pattern(r"error:(?:\#warning)?'Using deprecated NumPy API"),
}
_HEX_NUMBER = re.compile(r"(?:0x)?[0-9a-f]{1,8}")
_MEMBER_MESSAGE_KEYS = {
    "PyArrayObject": "array-member",
    "PyArray_Descr": "descriptor-member",
    "npy_cfloat": "complex-member",
    "npy_cdouble": "complex-member",
    "npy_clongdouble": "complex-member",
}


class MessageMatch(NamedTuple):
    """One occurrence of a message."""

    key: str
    #: The names or numbers in the message.
    arguments: tuple[str, ...] = ()


def find_messages(log: str) -> Iterator[MessageMatch]:
    """Yield the matches in `log`, possibly with duplicates."""
    for window, end in split_windows(log):
        matches = (match for offset, match in _scan_window(window) if match and offset < end)
        yield from dict.fromkeys(matches)


def _scan_window(log: NormalizedLog) -> Iterator[tuple[int, MessageMatch | None]]:
    for key, pattern in _CONTEXT_PATTERNS.items():
        if match := pattern.search(log.text):
            yield match.start(), MessageMatch(key)
    for key, pattern in _MESSAGE_PATTERNS.items():
        for match in pattern.finditer(log.text):
            arguments = tuple(filter(None, match.groups()))
            if "trailing_version" in pattern.groupindex:
                arguments += _select_version(log.list_word_candidates(match.end()))
            yield match.start(), MessageMatch(key, arguments)
    mentions_numpy = "numpy" in log.text.lower()
    for offset, undeclared in find_undeclared_names(log):
        yield offset, _match_undeclared_name(undeclared, mentions_numpy)
    for offset, candidates in find_unresolved_symbols(log):
        yield offset, next(filter(None, map(_match_symbol, reversed(candidates))), None)


def _select_version(candidates: list[str]) -> tuple[str, ...]:
    """Select the longest candidate that is a known version, or else the shortest number."""
    versions = {*get_api_versions().values(), *get_abi_versions().values()}
    numbers = list(filter(_HEX_NUMBER.fullmatch, candidates))
    known_numbers = [number for number in numbers if int(number, 16) in versions]
    return tuple(known_numbers[-1:] or numbers[:1])


@lru_cache(maxsize=4096)
def _match_undeclared_name(undeclared: UndeclaredName, mentions_numpy: bool) -> MessageMatch | None:
    item = advice.find_catalog_item(undeclared)
    # A Python 2 name such as PyInt_Check came from NumPy only in a build that uses NumPy.
    if item is None and mentions_numpy and not undeclared.owners:
        item = catalog.items().get(f"npy_3kcompat.{undeclared.name}")
    if item is None:
        return None
    # NPY_NO_DEPRECATED_API hides no member of PyArrayObject_fields.
    if not undeclared.owners or undeclared.owners[-1].endswith("PyArrayObject_fields"):
        return MessageMatch("missing-name", (item.name,))
    return MessageMatch(_MEMBER_MESSAGE_KEYS.get(item.entry.name, "missing-name"), (item.name,))


@lru_cache(maxsize=4096)
def _match_symbol(symbol: str) -> MessageMatch | None:
    if re.fullmatch(TABLE_SYMBOL, symbol):
        return MessageMatch("table-undefined")
    item = catalog.items().get(symbol) or catalog.items().get(symbol.removeprefix("_"))
    if item and item.entry.exists(NEWEST) and (library := pick(item.entry.library, NEWEST)):
        return MessageMatch(library)
    # C allows a call of an undeclared function, so only the linker may report its removal.
    if item and (item.entry.releases != RELEASES or item.entry.target or item.entry.deprecated):
        return MessageMatch("missing-name", (item.name,))
    return None
