"""The facts and their English prose. Each module is one subject and lists its ``ENTRIES``."""

import importlib
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from structs.model import Entry, Enum, Named, Removed, Struct

_MODULES_WITHOUT_ENTRIES = (
    "advice",
    "errata",
    "includes",
    "messages",
    "ownership",
    "removed.accessors",
    "removed.headers",
)


class Item(NamedTuple):
    """The result of a lookup by name: an entry, a member or an enumerator."""

    #: ``PyArray_Descr.elsize`` for a member, the C name for anything else.
    name: str
    #: Its definitions, the one with the prose first. Only a member can have several.
    listings: tuple[Named, ...]
    #: The entry that it is, or that it is part of.
    entry: Entry
    #: The catalog module that holds it.
    subject: str


@cache
def subjects() -> dict[str, tuple[Entry, ...]]:
    """Return the entries of each catalog module, by its name below this package."""
    directory = Path(__file__).parent
    depth = len(directory.parts)
    modules = sorted((*path.parts[depth:-1], path.stem) for path in directory.rglob("[!_]*.py"))
    return {
        name: importlib.import_module(f"{__name__}.{name}").ENTRIES
        for name in map(".".join, modules)
        if {name, name.partition(".")[0]}.isdisjoint(_MODULES_WITHOUT_ENTRIES)
    }


def entries() -> tuple[Entry, ...]:
    """Return every entry of the catalog."""
    return tuple(entry for subject in subjects().values() for entry in subject)


@cache
def items() -> dict[str, Item]:
    """Return every entry, member and enumerator, by its full name."""
    return {
        item.name: item
        for subject, subject_entries in subjects().items()
        for entry in subject_entries
        for item in items_of(entry, subject)
    }


def full_name(entry: Entry) -> str:
    """Return the key of ``entry`` in `items`."""
    if isinstance(entry, Removed) and entry.generic:
        return f"{str(entry.header).removesuffix('.h')}.{entry.name}"
    return entry.name


def items_of(entry: Entry, subject: str = "") -> Iterator[Item]:
    """Yield the entry itself, then its members or enumerators in order."""
    yield Item(full_name(entry), (entry,), entry, subject)
    if isinstance(entry, Struct):
        for name in dict.fromkeys(member.name for member in entry.members):
            listings = [member for member in entry.members if member.name == name]
            listings.sort(key=lambda member: not member.doc)
            yield Item(f"{entry.name}.{name}", tuple(listings), entry, subject)
    elif isinstance(entry, Enum):
        for enumerator in entry.enumerators:
            yield Item(enumerator.name, (enumerator,), entry, subject)
