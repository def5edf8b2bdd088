"""Badges that state which releases and build settings provide a name."""

from collections.abc import Sequence
from typing import NamedTuple

from docutils import nodes

from structs import formatting, model
from structs.formatting.i18n import _
from structs.releases import NEWEST, RELEASES, Release
from structs.site.content.markup import build_badge, build_inline
from structs.site.content.nodes import HTML_ONLY
from structs.site.content.selection import mark_selection


class Badge(NamedTuple):
    text: str
    style: str


def list_availability_badges(
    releases: Sequence[Release], parent_releases: Sequence[Release] = RELEASES
) -> list[Badge]:
    """Return when a name was added or removed, except together with its struct or enum."""
    inherited = formatting.list_availability_changes(parent_releases)
    return [
        Badge(_("since {release}", release=release), "added")
        if is_added
        else Badge(_("removed in {release}", release=release), "removed")
        for release, is_added in formatting.list_availability_changes(releases)
        if (release, is_added) not in inherited
    ]


def list_condition_badges(listing: model.Named, release: Release) -> tuple[Badge, ...]:
    """Return the deprecation of `listing`, and the build settings that hide it in `release`."""
    badges = []
    if listing.deprecated:
        badges.append(Badge(_("deprecated in {release}", release=listing.deprecated), "deprecated"))
    if target := model.pick(listing.target, release):
        badges.append(Badge(_("target ≥ {target}", target=target), "target"))
    if listing.target_below:
        badges.append(Badge(_("target < {target}", target=listing.target_below), "target"))
    if isinstance(listing, model.Entry) and not model.pick(listing.limited_api, release):
        badges.append(Badge(_("hidden or different in the limited API"), "target"))
    return tuple(badges)


def build_badges(badges: Sequence[Badge]) -> list[nodes.Node]:
    return [build_badge(*badge) for badge in badges]


def build_absence_badge(
    releases: Sequence[Release], parent_releases: Sequence[Release] = RELEASES
) -> list[nodes.Node]:
    """Return a badge that is shown while the selected release has the parent but not the name."""
    missing = [release for release in parent_releases if release not in releases]
    if not missing:
        return []
    before, _placeholder, after = _("not in NumPy {release}").partition("{release}")
    badge = build_badge([before, build_inline(str(NEWEST), "selected-release"), after], "absent")
    badge["classes"] += ["variant", "no-search", HTML_ONLY]
    return [mark_selection(badge, missing)]
