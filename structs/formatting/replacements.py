"""Advice on what replaces a removed name, use or header, and the releases in which it applies."""

import re
from collections.abc import Sequence
from inspect import cleandoc
from typing import Literal

from structs import catalog, model
from structs.catalog.removed.accessors import STOPPED_ASSIGNING, STOPPED_CASTING
from structs.catalog.removed.headers import REMOVED_HEADERS
from structs.formatting.i18n import _, get_language, translate
from structs.formatting.timeline import list_releases
from structs.model import N_
from structs.releases import NEWEST, RELEASES, Release, format_releases, group_release_ranges

# A name that a release number follows, as in "`NPY_TARGET_VERSION` 2.0", needs no annotation.
_CODE_SPAN = re.compile(r"`(?P<name>[^`]+)`(?P<release> \d+\.\d+)?")


def annotate_availability(text: str, releases: Sequence[Release] = RELEASES) -> str:
    """Append its release range to each catalog name in `text` that one of `releases` lacks."""

    def annotate(span: re.Match[str]) -> str:
        item = catalog.items().get(span["name"].removeprefix("struct "))
        available = list_releases(item.listings, item.entry) if item else []
        if span["release"] or not available or set(releases) <= set(available):
            return span[0]
        if group_release_ranges(available) == [(available[0], NEWEST)]:
            return _("{name} (since NumPy {release})", name=span[0], release=available[0])
        ranges = format_releases(available)
        return _("{name} (NumPy {releases} only)", name=span[0], releases=ranges)

    return _CODE_SPAN.sub(annotate, text)


def format_replacement(
    named: model.Named, subject: str, releases: Sequence[Release] = RELEASES
) -> str:
    """Return the advice on what replaces `named`, or "", for a reader who uses `releases`.

    `subject` is the catalog module of `named`.
    """
    if isinstance(named, model.Removed) and named.replacement:
        text = _("Use `{name}`.", name=named.replacement)
    else:
        text = translate(cleandoc(named.instead), get_language(), f"catalog/{subject}")
    return annotate_availability(text, releases)


def format_accessor(member: model.Member, releases: Sequence[Release] = RELEASES) -> str:
    """Return the line that names the accessor of `member`, or "" if it has none."""
    if not member.accessor:
        return ""
    text = _("Accessor: `{name}`", name=member.accessor)
    return annotate_availability(text, releases)


def format_accessor_advice(name: str, use: Literal["assign", "cast"]) -> tuple[Release, str] | None:
    """Return the first release in which accessor `name` rejects `use`, and the advice."""
    if use == "assign" and name in STOPPED_ASSIGNING:
        release, *setters = STOPPED_ASSIGNING[name]
        text = N_("From NumPy {release}, `{name}` cannot be assigned to. Use {setters}.")
        names = ", ".join(f"`{setter}`" for setter in setters)
        return Release.parse(release), _(text, release=release, name=name, setters=names)
    if use == "cast" and name in STOPPED_CASTING:
        release = STOPPED_CASTING[name]
        text = N_(
            "From NumPy {release}, `{name}` does not cast its argument. Pass a `PyArrayObject *`."
        )
        return Release.parse(release), _(text, release=release, name=name)
    return None


def format_header_advice(header: str) -> tuple[Release, str] | None:
    """Return the release that removed `header`, and the advice, or None if none removed it."""
    if header not in REMOVED_HEADERS:
        return None
    release = REMOVED_HEADERS[header]
    text = N_(
        "NumPy {release} removed `{header}`. Include `numpy/arrayobject.h`, and replace the names "
        "that the old header defined."
    )
    return Release.parse(release), _(text, release=release, header=f"numpy/{header}")
