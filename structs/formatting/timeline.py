"""Which releases have a name, and which value a fact has in each."""

from collections.abc import Callable, Hashable, Iterable, Sequence

from structs import model
from structs.formatting.i18n import _
from structs.model import pick
from structs.releases import NEWEST, OLDEST, RELEASES, Release, group_release_ranges


def list_releases(
    listings: Iterable[model.Named], within: model.Named | None = None
) -> list[Release]:
    """Return the releases that have any of `listings`, and also the enclosing entry `within`."""
    releases = {release for listing in listings for release in listing.releases}
    return sorted(releases if within is None else releases.intersection(within.releases))


def find_nearest_release(releases: Sequence[Release], release: Release) -> Release:
    """Return the last of `releases` up to `release`, or else the first of them."""
    earlier = [each for each in releases if each <= release]
    return earlier[-1] if earlier else releases[0]


def group_releases_by[T: Hashable](
    releases: Iterable[Release], key: Callable[[Release], T]
) -> dict[T, list[Release]]:
    """Group `releases` by the result of `key`, in order of first occurrence."""
    groups: dict[T, list[Release]] = {}
    for release in releases:
        groups.setdefault(key(release), []).append(release)
    return groups


def group_releases_by_value[T: Hashable](
    fact: model.Varying[T], releases: Iterable[Release]
) -> dict[T, list[Release]]:
    """Group `releases` by the value of `fact` in each."""
    return group_releases_by(releases, lambda release: pick(fact, release))


def list_availability_changes(releases: Sequence[Release]) -> list[tuple[Release, bool]]:
    """Return each release that added (True) or removed (False) a name that `releases` have."""
    changes = []
    for first, last in group_release_ranges(releases):
        if first != OLDEST:
            changes.append((first, True))
        if last != NEWEST:
            changes.append((RELEASES[RELEASES.index(last) + 1], False))
    return changes


def get_listing(listings: Sequence[model.Named], release: Release) -> model.Named:
    """Return the listing that exists in `release`, or else the first."""
    return next((each for each in listings if each.exists(release)), listings[0])


def format_open_range(releases: Iterable[Release], earliest: Release) -> str:
    """Format consecutive `releases` as a range that is open at `earliest` and at `NEWEST`."""
    ordered = sorted(releases)
    first, last = ordered[0], ordered[-1]
    if last == NEWEST:
        return _("{release} or later", release=first)
    if first == earliest:
        return _("{release} or earlier", release=last)
    return str(first) if first == last else f"{first}–{last}"
