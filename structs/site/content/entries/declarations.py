"""The C declaration of an entry and its ``#include`` lines, by release."""

from collections.abc import Iterator, Sequence

from docutils import nodes

from structs import formatting, model
from structs.catalog.includes import get_includes
from structs.formatting.i18n import _
from structs.measurements import layouts
from structs.releases import Release, format_releases
from structs.site.content.markup import (
    build_badge,
    build_c_code,
    build_container,
    build_literal,
    build_paragraph,
    join_inline,
)
from structs.site.content.selection import (
    group_by_release,
    group_by_selection,
    mark_selection,
    mark_variant,
)


def _build_declaration(name: str, code: str, *badges: nodes.Node) -> nodes.container:
    label = [build_paragraph(badges, "no-search")] if badges else []
    return build_container([*label, build_c_code(code, declared_name=name)], "declaration")


def _build_range_badge(releases: Sequence[Release]) -> nodes.Node:
    return build_badge(f"NumPy {format_releases(releases)}", "changed")


def _depends_on_platform(entry: model.Entry, release: Release) -> bool:
    if isinstance(entry, model.Constant):
        return model.pick(entry.value, release) is None
    return isinstance(entry, model.Typedef) and model.pick(entry.type, release) is None


def _build_platform_declarations(entry: model.Entry) -> Iterator[nodes.Node]:
    get_value = layouts.get_constant if isinstance(entry, model.Constant) else layouts.get_typedef

    def format_code(release: Release, platform: str) -> tuple[str, bool]:
        if not _depends_on_platform(entry, release):
            return formatting.format_declaration(entry, release), False
        if (value := get_value(entry.name, release, platform)) is None:
            return f"/* {_('Not defined on this platform.')} */", True
        return formatting.format_declaration(entry, release, str(value)), True

    groups = group_by_selection(entry.releases, format_code)
    for ((code, is_measured), releases), platforms in groups.items():
        badges = []
        if is_measured:
            badges.append(build_badge(_("depends on the platform"), "target"))
            badges.append(build_badge(layouts.DEFAULT_PLATFORM, "target selected-platform"))
        yield mark_variant(_build_declaration(entry.name, code, *badges), releases, platforms)


def build_declarations(entry: model.Entry, releases: Sequence[Release]) -> Iterator[nodes.Node]:
    """Yield each declaration that `entry` has in `releases`, newest first, with its range."""
    if any(_depends_on_platform(entry, release) for release in releases):
        yield from _build_platform_declarations(entry)
        return
    groups = formatting.group_releases_by(
        releases, lambda release: formatting.format_declaration(entry, release)
    )
    for code, group in reversed(groups.items()):
        if len(groups) > 1:
            declaration = _build_declaration(entry.name, code, _build_range_badge(group))
            yield mark_selection(declaration, group)
        elif code:
            yield _build_declaration(entry.name, code)


def build_includes(entry: model.Entry) -> Iterator[nodes.Node]:
    """Yield the ``#include`` lines, with their range of releases if they have ever changed."""
    groups = group_by_release(entry.releases, lambda release: get_includes(entry, release))
    for headers, releases in reversed(groups.items()):
        if headers:
            lines = (build_literal(f"#include <{header}>") for header in ("Python.h", *headers))
            paragraph = build_paragraph(join_inline(" ", lines), "includes no-search")
            if len(groups) > 1:
                paragraph += _build_range_badge([x for x in releases if x in entry.releases])
            yield mark_selection(paragraph, releases)
