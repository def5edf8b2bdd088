"""The directive that lists what each release added, removed and changed."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from docutils import nodes

from structs import catalog, formatting, model
from structs.formatting.i18n import _
from structs.measurements import layouts
from structs.model import N_
from structs.releases import RELEASES, Release
from structs.site.content import markup
from structs.site.content.c_lexer import resolve_struct
from structs.site.content.directives.base import ContentDirective

ADDED, REMOVED = N_("Added:"), N_("Removed:")
DEPRECATED, SIGNATURE = N_("Deprecated:"), N_("With a new signature:")
CPYTHON = N_("Moved or resized only by the newer CPython that this release was measured with:")
#: A longer list of names is collapsed.
MAX_EXPANDED_NAMES = 30

_CHANGE_LABELS = {
    "size": N_("size"),
    "offset": N_("offset"),
    "type": N_("type"),
    "value": N_("value"),
}


def _group_changed_names() -> dict[Release, dict[str, set[str]]]:
    """Return the names that each release added, removed, deprecated or redeclared, by label."""
    names: dict[Release, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
    for item in catalog.items().values():
        listing, entry = item.listings[0], item.entry
        if entry.name != catalog.full_name(entry):
            continue  # A generic name such as `MAX` is meaningless without its header.
        releases = formatting.list_releases(item.listings, entry)
        # When a whole struct is added or removed, its members are not listed.
        inherited = [] if listing is entry else formatting.list_availability_changes(entry.releases)
        for release, is_added in formatting.list_availability_changes(releases):
            if (release, is_added) not in inherited:
                names[release][ADDED if is_added else REMOVED].add(item.name)
        if listing.deprecated:
            names[Release.parse(listing.deprecated)][DEPRECATED].add(item.name)
        if isinstance(listing, model.Function | model.Callback):
            signatures = {x: formatting.format_signature(listing, x) for x in releases}
            for previous, release in pairwise(releases):
                if signatures[previous] != signatures[release]:
                    names[release][SIGNATURE].add(item.name)
    return names


def _build_changes(release: Release, names: dict[str, set[str]]) -> Iterator[nodes.Node]:
    """Yield a table of the measured changes in `release`, then the lists in `names`."""
    rows = []
    for change in layouts.list_changes(release):
        if change.kind not in _CHANGE_LABELS:
            continue
        entry_name = resolve_struct(change.name) or change.name
        name = f"{entry_name}.{change.member}" if change.member else entry_name
        if change.cause == "cpython":
            names[CPYTHON].add(entry_name)
        elif name in catalog.items():
            before, after = (markup.build_literal(str(x)) for x in (change.before, change.after))
            rows.append((markup.build_literal(name), _(_CHANGE_LABELS[change.kind]), before, after))
    if rows:
        header = [_("Name"), _("Change"), _("Before"), _("After")]
        yield markup.build_table(header, rows, "no-search")
    for label in (ADDED, REMOVED, DEPRECATED, SIGNATURE, CPYTHON):
        if count := len(names[label]):
            yield markup.build_collapsible(
                f"{_(label)} {count}",
                [markup.build_bullet_list(map(markup.build_literal, sorted(names[label])))],
                "names no-search",
                expanded=count <= MAX_EXPANDED_NAMES,
            )


class ReleaseChangesDirective(ContentDirective):
    """``{release-changes}`` shows a section for each release, newest first."""

    def build_nodes(self) -> Iterator[nodes.Node]:
        self.note_declarations(model.Named)
        names = _group_changed_names()
        for release in reversed(RELEASES[1:]):
            children = list(_build_changes(release, names[release])) or [
                markup.build_paragraph(_("No declaration in this reference changed."))
            ]
            anchor = f"numpy-{release.major}-{release.minor}"
            yield markup.build_section(anchor, f"NumPy {release}", children)
