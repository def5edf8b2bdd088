"""A struct's declaration with offsets, beside its memory diagram, for every selection."""

from functools import cache
from html import escape
from itertools import pairwise
from typing import NamedTuple

from structs import catalog, formatting, model
from structs.formatting.i18n import _
from structs.measurements import layouts
from structs.releases import NEWEST, RELEASES, Release
from structs.site.content.cpython_shifts import subtract_cpython_shifts
from structs.site.content.entries.badges import Badge, list_availability_badges
from structs.site.content.html.forms import render_data_attributes
from structs.site.content.html.highlighting import highlight_c
from structs.site.content.html.memory_diagram import render_memory_diagram
from structs.site.content.links import UrlResolver


class _Line(NamedTuple):
    """One member, as one release declares it and one platform lays it out."""

    field: model.Field
    target: str | None
    #: Its offset and size without CPython's shifts, which the comparison reads.
    normalized: tuple[int, int] | None
    #: The releases in which NumPy moved it on this platform.
    moves: tuple[Release, ...]


class _Variant(NamedTuple):
    delimiters: tuple[str, str]
    lines: tuple[_Line, ...]
    layout: layouts.Layout | None
    #: The release that is shown in place of a selected release that lacks the struct.
    substitute_release: Release | None = None


def _list_variants(struct: model.Struct, platform: str) -> dict[Release, _Variant]:
    """Return the variant of `struct` for every release."""
    measured = {x: layouts.get_layout(struct.name, x, platform) for x in struct.releases}
    normalized = {
        release: {
            member.name: subtract_cpython_shifts(struct.name, member, release, platform)
            for member in (layout.members if layout else ())
        }
        for release, layout in measured.items()
    }
    moves: dict[str, tuple[Release, ...]] = {}
    for (_previous, old), (release, new) in pairwise(normalized.items()):
        for name in old.keys() & new.keys():
            if old[name][0] != new[name][0]:
                moves[name] = (*moves.get(name, ()), release)
    variants = {}
    for release, layout in measured.items():
        lines = tuple(
            _Line(field, target, normalized[release].get(field.name), moves.get(field.name, ()))
            for field, target in _list_fields(struct, release)
        )
        delimiters = formatting.format_struct_delimiters(struct, release)
        variants[release] = _Variant(delimiters, lines, layout)
    for release in set(RELEASES) - set(struct.releases):
        nearest = formatting.find_nearest_release(struct.releases, release)
        variants[release] = variants[nearest]._replace(substitute_release=nearest)
    return variants


@cache
def _list_fields(struct: model.Struct, release: Release) -> list[tuple[model.Field, str | None]]:
    return [(field, model.pick(field.member.target, release)) for field in struct.at(release)]


def _list_badges(struct: model.Struct, line: _Line) -> list[Badge]:
    """Return when the member was added, removed, retyped or moved, and the target it needs."""
    member = line.field.member
    listings = catalog.items()[f"{struct.name}.{member.name}"].listings
    available = formatting.list_releases(listings, struct)
    same_type = [
        release
        for release in formatting.list_releases([member], struct)
        if model.pick(member.type, release) == line.field.type
    ]
    changes = (
        dict(formatting.list_availability_changes(same_type)).keys()
        - dict(formatting.list_availability_changes(available)).keys()
    )
    badges = list_availability_badges(available, struct.releases)
    for release in sorted({*changes, *line.moves}):
        text = _("changed in {release}") if release in changes else _("moved in {release}")
        badges.append(Badge(text.format(release=release), "changed"))
    if line.target:
        badges.append(Badge(_("target ≥ {target}", target=line.target), "target"))
    return badges


def render_layout_variants(name: str, resolver: UrlResolver) -> tuple[list[int], list[str]]:
    """Return the index of the variant for each release and platform, and the HTML of each variant.

    Variant 0 is that of the default selection.
    """
    struct = catalog.items()[name].entry
    assert isinstance(struct, model.Struct)

    @cache
    def render_code(line: _Line) -> str:
        member = line.field.name
        code = f"{model.declare(line.field.type, member)};"
        link = f'<a href="#c.{name}.{member}"><b>{member}</b></a>'
        html = highlight_c(code, resolver, declared_name=member).replace(f"<b>{member}</b>", link)
        badges = (
            f' <span class="badge {style}">{escape(text)}</span>'
            for text, style in _list_badges(struct, line)
        )
        return f'<span>{html}</span><span class="badges">{"".join(badges)}</span>'

    def render_line(line: _Line, layout: layouts.Layout | None) -> str:
        measured = layout.get_member(line.field.name) if layout else None
        offset, size = line.normalized or ("", "")
        attributes = render_data_attributes(
            member=line.field.name,
            type=line.field.type,
            offset=offset,
            size=size,
            measured=f"{measured.offset} {measured.size}" if measured else "",
        )
        code = render_code(line._replace(normalized=None))
        return f"<div{attributes}><i>{measured.offset if measured else ''}</i>{code}</div>"

    def render_variant(variant: _Variant) -> str:
        delimiters, lines, layout, substitute_release = variant
        if not lines:
            return f'<p class="note">{escape(_("Opaque: the headers show no members."))}</p>'
        opening, closing = (highlight_c(code, resolver, declared_name=name) for code in delimiters)
        note = substitute_release and _("As of NumPy {release}:", release=substitute_release)
        return (f'<p class="note">{escape(note)}</p>' if note else "") + (
            f'<div class="layout"><div class="struct-code c-code"><div><i>{escape(_("offset"))}</i>'
            f"<span>{opening}</span></div>{''.join(render_line(line, layout) for line in lines)}"
            f"<div><i>{layout.size if layout else ''}</i><span>{closing}</span></div></div>"
            f"{render_memory_diagram(layout) if layout else ''}</div>"
        )

    variants = {platform: _list_variants(struct, platform) for platform in layouts.PLATFORMS}
    distinct = {variants[layouts.DEFAULT_PLATFORM][NEWEST]: 0}
    indices = [
        distinct.setdefault(variants[platform][release], len(distinct))
        for release in RELEASES
        for platform in layouts.PLATFORMS
    ]
    return indices, [render_variant(variant) for variant in distinct]
