"""Explain from the catalog why a name or a member is undeclared, and what replaces it."""

import re
from functools import cache
from typing import NamedTuple

from structs import catalog, formatting, model
from structs.catalog.includes import get_includes
from structs.catalog.removed.headers import DEPRECATED_HEADERS
from structs.diagnostics.normalized_log import NormalizedLog
from structs.diagnostics.undeclared_names import UndeclaredName, find_undeclared_names
from structs.formatting.i18n import _
from structs.model import pick
from structs.releases import NEWEST, OLDEST, RELEASES, Release

# The affixes that distinguish a struct's tag from its typedef name.
_TAG = re.compile(r"_?(?:tag)?(\w+?)(?:_fields)?(?:_tag)?")
#: With MSVC the complex types of 2.x are these structs of its C library.
_MSVC_COMPLEX = {
    "_C_float_complex": "npy_cfloat",
    "_C_double_complex": "npy_cdouble",
    "_C_ldouble_complex": "npy_clongdouble",
}


class Advice(NamedTuple):
    """Sentences in the current language, with code in backticks."""

    #: The catalog's name, such as ``PyArray_Descr.elsize``.
    name: str
    cause: str
    fix: str
    #: The release that removed it from a build with default settings, if any.
    removal_release: Release | None


def find_first_missing_name(text: str) -> catalog.Item | None:
    """Return the first catalog item that the compiler output `text` reports as undeclared."""
    names = sorted(find_undeclared_names(NormalizedLog(text)))
    return next(filter(None, (find_catalog_item(name) for _offset, name in names)), None)


def find_catalog_item(undeclared: UndeclaredName) -> catalog.Item | None:
    """Look up `undeclared` in the catalog. A member matches only in one of NumPy's structs."""
    items = catalog.items()
    if not undeclared.owners:
        return items.get(undeclared.name)
    for owner in undeclared.owners:
        tag = _TAG.fullmatch(owner)
        for struct in (owner, _MSVC_COMPLEX.get(owner, ""), tag[1] if tag else ""):
            struct = _get_typedef_targets().get(struct, struct)
            if undeclared.name and (item := items.get(f"{struct}.{undeclared.name}")):
                return item
            # Where a struct became a plain type, clang does not name the requested member.
            if not undeclared.name and (item := _find_former_struct_member(struct)):
                return item
    return None


@cache
def _get_typedef_targets() -> dict[str, str]:
    typedefs = (each for each in catalog.entries() if isinstance(each, model.Typedef))
    types = {each.name: pick(each.type, NEWEST) or "" for each in typedefs}
    return {alias: name for alias, name in types.items() if name in catalog.items()}


def _find_former_struct_member(name: str) -> catalog.Item | None:
    item = catalog.items().get(name)
    if item is None or not isinstance(struct := item.entry, model.Struct) or not struct.members:
        return None
    is_former_struct = struct.exists(NEWEST) and not struct.at(NEWEST)
    return catalog.items()[f"{name}.{struct.members[0].name}"] if is_former_struct else None


def get_removal_release(item: catalog.Item) -> Release | None:
    """Return the release that removed `item`, or hid it from every older target."""
    releases = formatting.list_releases(item.listings, item.entry)
    for release in releases[1:]:
        if pick(formatting.get_listing(item.listings, release).target, release) == str(release):
            return release
    if not releases or NEWEST in releases:
        return None
    return RELEASES[RELEASES.index(releases[-1]) + 1]


def get_advice(item: catalog.Item) -> Advice:
    """Explain why `item` is undeclared in a build, and how to fix that."""
    releases = formatting.list_releases(item.listings, item.entry)
    if not releases:
        history = formatting.format_history(item.listings)
        return Advice(item.name, " ".join(history), _format_replacement(item), None)
    if removal := get_removal_release(item):
        cause = _format_removal_cause(item, removal, releases)
        return Advice(item.name, cause, _format_replacement(item), removal)

    named, first = item.listings[0], releases[0]
    causes, fixes = [], [_format_replacement(item)]
    if first == OLDEST:
        causes.append(_("`{name}` is in every known release.", name=item.name))
    else:
        causes.append(_("`{name}` was added in NumPy {release}.", name=item.name, release=first))
        fixes.append(_("Build against NumPy {release} or later.", release=first))
    if target := pick(named.target, NEWEST) or pick(item.entry.target, NEWEST):
        macro = f"NPY_{target.replace('.', '_')}_API_VERSION"
        fixes.append(_("Define `NPY_TARGET_VERSION` as `{macro}` or later.", macro=macro))
    if not isinstance(named, model.Member):
        headers = ", ".join(f"`{header}`" for header in get_includes(item.entry, NEWEST))
        fixes.append(_("Check that the file includes {headers}.", headers=headers))
    elif isinstance(item.entry, model.Struct) and item.entry.spelling:
        causes.append(_("`NPY_NO_DEPRECATED_API` hides the members of this struct."))
        if not named.accessor:
            fixes.append(_("Cast the pointer to `{type} *`.", type=item.entry.c_name(NEWEST)))
    for listings in (item.listings, (item.entry,)):
        causes += formatting.format_conditions(listings)
    return Advice(item.name, " ".join(dict.fromkeys(causes)), " ".join(filter(None, fixes)), None)


def _format_removal_cause(item: catalog.Item, removal: Release, releases: list[Release]) -> str:
    last = max(release for release in releases if release < removal)
    if removal in releases:
        text = _(
            "`{name}` is hidden from NumPy {release} on; {last} is the last to show it always."
        )
        conditions = formatting.format_conditions(item.listings)
    else:
        text = _("`{name}` was removed in NumPy {release}; {last} is the last to have it.")
        conditions = []
    if pick(item.entry.header, last) in DEPRECATED_HEADERS:
        conditions.append(_("Before that, `NPY_NO_DEPRECATED_API` hides it."))
    return " ".join([text.format(name=item.name, release=removal, last=last), *conditions])


def _format_replacement(item: catalog.Item) -> str:
    """Return the catalog's replacement advice, or else a sentence that names the accessor."""
    # The error occurs in the releases since the removal, so the advice is written for those.
    releases = [release for release in RELEASES if release >= (get_removal_release(item) or OLDEST)]
    for named in (*item.listings, item.entry):
        if named.instead:
            return formatting.format_replacement(named, item.subject, releases)
        if isinstance(named, model.Member) and named.accessor:
            text = _("Call `{accessor}`.", accessor=named.accessor)
            return formatting.annotate_availability(text, releases)
    return ""
