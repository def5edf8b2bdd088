"""The tables of a struct's offsets by release."""

from collections import defaultdict
from itertools import groupby

from docutils import nodes

from structs import formatting, model
from structs.formatting.i18n import _
from structs.measurements import layouts
from structs.releases import RELEASES, Release, format_releases
from structs.site.content import markup
from structs.site.content.cpython_shifts import list_cpython_changes
from structs.site.content.selection import mark_selection, mark_variant

#: The offset of each member followed by the size, and the consecutive releases that have them.
type _Column = tuple[tuple[str, ...], tuple[Release, ...]]


def _list_columns(struct: model.Struct, names: list[str], platform: str) -> tuple[_Column, ...]:
    def list_cells(release: Release) -> tuple[str, ...]:
        layout = layouts.get_layout(struct.name, release, platform)
        offsets = {member.name: str(member.offset) for member in layout.members} if layout else {}
        return *(offsets.get(name, "—") for name in names), str(layout.size) if layout else "—"

    return tuple((cells, tuple(releases)) for cells, releases in groupby(RELEASES, list_cells))


def _build_table(
    struct: model.Struct, names: list[str], columns: tuple[_Column, ...]
) -> nodes.Node:
    labels = [nodes.literal("", name, catalog_name=f"{struct.name}.{name}") for name in names]
    labels.append(markup.build_literal("sizeof"))
    header = [_("Member"), *(format_releases(releases) for _cells, releases in columns)]
    rows = zip(labels, *(cells for cells, _releases in columns), strict=True)
    table = markup.build_table(header, rows, "by-release")
    for row in table.findall(nodes.row):
        for cell, (_cells, releases) in zip(
            list(row.findall(nodes.entry))[1:], columns, strict=True
        ):
            mark_selection(cell, releases)
    return table


def build_offset_tables(struct: model.Struct) -> nodes.Node:
    """Return a table for each group of platforms, expanded if the default one has ever changed."""
    names = list(dict.fromkeys(member.name for member in struct.members))
    columns = {platform: _list_columns(struct, names, platform) for platform in layouts.PLATFORMS}
    platform_groups = defaultdict(list)
    for platform, platform_columns in columns.items():
        platform_groups[platform_columns].append(platform)
    children: list[nodes.Node] = []
    for platform_columns, platforms in platform_groups.items():
        label = markup.join_inline(", ", map(markup.build_literal, platforms))
        table = _build_table(struct, names, platform_columns)
        container = markup.build_container([markup.build_paragraph(label, "note"), table])
        children.append(mark_variant(container, RELEASES, platforms))
    if any(list_cpython_changes(struct.name, platform) for platform in layouts.PLATFORMS):
        pythons = formatting.group_releases_by(struct.releases, layouts.get_measured_python)
        versions = ", ".join(f"{x} (NumPy {format_releases(pythons[x])})" for x in pythons)
        note = _("The layout also depends on CPython. It was measured with {versions}.")
        children.append(markup.build_paragraph(note.format(versions=versions)))
    default_columns = columns[layouts.DEFAULT_PLATFORM]
    has_changed = sum(releases[0] in struct.releases for _cells, releases in default_columns) > 1
    summary = _("Offsets by release")
    return markup.build_collapsible(summary, children, "no-search", expanded=has_changed)
