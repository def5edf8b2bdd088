"""Sentences on a name's history, on the builds that see it, and on ownership."""

from collections.abc import Sequence

from structs import model
from structs.catalog.ownership import UNTESTED_FUNCTIONS
from structs.formatting.declarations import format_number
from structs.formatting.i18n import _
from structs.formatting.timeline import (
    get_listing,
    group_releases_by,
    list_availability_changes,
    list_releases,
)
from structs.model import N_, pick
from structs.releases import OLDEST, Release, format_releases


def format_history(listings: Sequence[model.Named]) -> list[str]:
    """Describe when a name was added, changed and removed, and which builds declare it."""
    releases = list_releases(listings)
    if not releases:
        return [_("No release from {oldest} on gives it to extensions.", oldest=OLDEST)]
    events = []
    if releases[0] == OLDEST:
        events.append((OLDEST, _("Present since NumPy {release} or earlier.")))
    for release, added in list_availability_changes(releases):
        text = N_("Added in NumPy {release}.") if added else N_("Removed in NumPy {release}.")
        events.append((release, _(text)))
    if deprecated := listings[0].deprecated:
        events.append((Release.parse(deprecated), _("Deprecated in NumPy {release}.")))
    events.sort(key=lambda event: event[0])
    sentences = [text.format(release=release) for release, text in events]
    return sentences + format_changes(listings) + format_conditions(listings)


def format_changes(listings: Sequence[model.Named]) -> list[str]:
    """Describe each change of a member's type or a constant's value."""
    sentences, previous = [], None
    for release in list_releases(listings):
        named = get_listing(listings, release)
        if isinstance(named, model.Member | model.Typedef):
            current = pick(named.type, release)
            text = N_("In NumPy {release} its type changed from `{old}` to `{new}`.")
        elif isinstance(named, model.Constant | model.Enumerator):
            value = pick(named.value, release)
            current = None if value is None else format_number(named, value)
            text = N_("In NumPy {release} its value changed from `{old}` to `{new}`.")
        else:
            break
        if previous and current and previous != current:
            sentences.append(_(text, release=release, old=previous, new=current))
        previous = current
    return sentences


def format_conditions(listings: Sequence[model.Named]) -> list[str]:
    """Describe the build settings that hide a name."""
    named, releases, sentences = listings[0], list_releases(listings), []
    targets = group_releases_by(releases, lambda r: pick(get_listing(listings, r).target, r))
    for target, affected in targets.items():
        if target and len(targets) == 1:
            sentences.append(_("Needs `NPY_TARGET_VERSION` {target} or later.", target=target))
        elif target:
            text = _("With NumPy {releases}, needs `NPY_TARGET_VERSION` {target} or later.")
            sentences.append(text.format(releases=format_releases(affected), target=target))
    if named.target_below:
        text = _("Declared only when `NPY_TARGET_VERSION` is below {target}.")
        sentences.append(text.format(target=named.target_below))
    if isinstance(named, model.Entry) and (
        affected := [release for release in releases if not pick(named.limited_api, release)]
    ):
        text = _("With NumPy {releases}, `Py_LIMITED_API` hides or changes it.")
        sentences.append(text.format(releases=format_releases(affected)))
    return sentences


def format_ownership(function: model.Function) -> list[str]:
    """Describe the reference that `function` returns and those that it steals."""
    sentences = []
    if function.reference == "new":
        sentences.append(_("Returns a new reference."))
    elif function.reference == "borrowed":
        sentences.append(_("Returns a borrowed reference."))
    stolen: dict[str, list[Release]] = {}
    for release in function.releases:
        for name in pick(function.steals, release):
            stolen.setdefault(name, []).append(release)
    for name, releases in stolen.items():
        text = N_("Steals the reference to `{parameter}`.")
        if len(releases) < len(function.releases):
            text = N_("On NumPy {releases}, steals the reference to `{parameter}`.")
        sentences.append(_(text, parameter=name, releases=format_releases(releases)))
    if function.name in UNTESTED_FUNCTIONS:
        sentences.append(_("Ownership was read from NumPy's source and is not tested."))
    return sentences
