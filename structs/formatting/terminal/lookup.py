"""Resolve a user's query to catalog items, and suggest names for a misspelled one."""

import re
from collections import defaultdict
lazy from difflib import get_close_matches

from structs import catalog
from structs.catalog import Item
from structs.formatting.timeline import list_releases
from structs.measurements import layouts
from structs.model import Struct, TypeObject, pick
from structs.releases import RELEASES, Release

MAX_SUGGESTIONS = 5


def find_items(query: str, release: Release) -> list[Item]:
    """Return the item named `query`, or every member of that name, most relevant first."""
    items = catalog.items()
    name = re.sub(r"^(struct|enum)\s+|\(\)$", "", query.strip()).replace("->", ".")
    if name in items:
        return [items[name]]
    if members := [item for item in items.values() if item.name.partition(".")[2] == name != ""]:
        return sorted(members, key=lambda item: _rank_member(item, release))
    # `PyArrayObject_fields.nd` and `struct _PyArray_Descr` use another name of a struct.
    struct, dot, member = name.partition(".")
    spellings = {struct, *_resolve_typedef(struct), *_resolve_typedef(f"struct {struct}")}
    for entry in catalog.entries():
        if isinstance(entry, Struct) and entry.c_name(release) in spellings:
            item = items.get(entry.name + dot + member)
            return [item] if item else []
    types = (entry for entry in catalog.entries() if isinstance(entry, TypeObject))
    return [items[entry.name] for entry in types if pick(entry.python_name, release) == name][:1]


def _resolve_typedef(name: str) -> set[str]:
    return {alias.type for release in RELEASES if (alias := layouts.get_typedef(name, release))}


def _rank_member(item: Item, release: Release) -> tuple[bool, bool]:
    """Sort first the members that `release` has, and among those the members of Python objects."""
    is_object = isinstance(item.entry, Struct) and item.entry.type_object
    return release not in list_releases(item.listings, item.entry), not is_object


def suggest_names(query: str) -> list[str]:
    """Return names that end with `query`, then similar names, then names that contain it."""
    query = query.strip().lower()
    names_by_key = defaultdict(list)
    for name in catalog.items():
        for key in dict.fromkeys((name.lower(), name.lower().rpartition(".")[2])):
            names_by_key[key].append(name)
    substring_matches = sorted((key for key in names_by_key if query in key), key=len)
    if len(query) < 3:
        substring_matches = []
    suffix_matches = [key for key in substring_matches if key.endswith(query)]
    # difflib is slow, and a typo changes the length little.
    candidates = [key for key in names_by_key if abs(len(key) - len(query)) <= 3]
    close_matches = get_close_matches(query, candidates, MAX_SUGGESTIONS, cutoff=0.8)
    keys = [*suffix_matches, *close_matches, *substring_matches]
    return list(dict.fromkeys(name for key in keys for name in names_by_key[key]))[:MAX_SUGGESTIONS]
