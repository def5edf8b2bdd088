"""Directives for the tables of the porting guide."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from docutils import nodes

from structs import catalog, formatting, model
from structs.catalog.removed.accessors import STOPPED_ASSIGNING, STOPPED_CASTING
from structs.catalog.removed.headers import REMOVED_HEADERS
from structs.diagnostics.advice import get_removal_release
from structs.formatting.i18n import _
from structs.releases import NEWEST, RELEASES, Release
from structs.site.content.directives.base import ContentDirective
from structs.site.content.markup import build_literal, build_release_cell, build_table, join_inline
from structs.site.content.prose import parse_inline


def _build_replacement_table(
    directive: ContentDirective, replacements: Iterable[tuple[str, Release, Sequence[str]]]
) -> nodes.Node:
    """Return a row for each name, the release that broke it, and the names that replace it."""
    rows = []
    for name, release, new_names in replacements:
        text = ", ".join(f"`{new_name}`" for new_name in new_names)
        affected = RELEASES[RELEASES.index(release) :]
        advice = formatting.annotate_availability(text, affected)
        rows.append(
            (build_literal(name), build_release_cell(release), parse_inline(directive, advice))
        )
    return build_table([_("Name"), _("Release"), _("Instead")], rows, "no-search")


def _build_release_table(releases_by_name: Mapping[str, str]) -> nodes.Node:
    groups = defaultdict(list)
    for name, release in sorted(releases_by_name.items()):
        groups[release].append(build_literal(name))
    rows = [
        (build_release_cell(x), join_inline(", ", groups[x]))
        for x in sorted(groups, key=Release.parse)
    ]
    return build_table([_("Release"), _("Names")], rows, "no-search")


class RemovedMembersDirective(ContentDirective):
    """``{lost-members}`` lists the removed or hidden members that have an accessor."""

    def build_nodes(self) -> Iterator[nodes.Node]:
        self.note_declarations(model.Member)
        replacements = []
        for item in catalog.items().values():
            members = (listing for listing in item.listings if isinstance(listing, model.Member))
            accessor = max((member.accessor for member in members), default="")
            if accessor and item.entry.exists(NEWEST) and (release := get_removal_release(item)):
                replacements.append((item.name, release, [accessor]))
        yield _build_replacement_table(self, replacements)


class AssignedAccessorsDirective(ContentDirective):
    """``{assigned-accessors}`` lists the accessors that are no longer lvalues."""

    def build_nodes(self) -> Iterator[nodes.Node]:
        replacements = [
            (name, Release.parse(release), setters)
            for name, (release, *setters) in STOPPED_ASSIGNING.items()
        ]
        yield _build_replacement_table(self, replacements)


class CastingAccessorsDirective(ContentDirective):
    """``{casting-accessors}`` lists the accessors that no longer cast their argument."""

    def build_nodes(self) -> Iterator[nodes.Node]:
        yield _build_release_table(STOPPED_CASTING)


class RemovedHeadersDirective(ContentDirective):
    """``{removed-headers}`` lists the headers that each release removed."""

    def build_nodes(self) -> Iterator[nodes.Node]:
        yield _build_release_table(REMOVED_HEADERS)


class RemovedAfterDirective(ContentDirective):
    """``{removed-after} RELEASE`` lists the names that later releases removed."""

    required_arguments = 1

    def build_nodes(self) -> Iterator[nodes.Node]:
        self.note_declarations(model.Named)
        lower_bound = Release.parse(self.arguments[0])
        removals = {}
        for item in catalog.items().values():
            last = max(formatting.list_releases(item.listings), default=NEWEST)
            if lower_bound <= last < NEWEST and item.entry.name == catalog.full_name(item.entry):
                removals[item.name] = str(RELEASES[RELEASES.index(last) + 1])
        yield _build_release_table(removals)
