"""What the names or numbers in a message add to its general explanation."""

from collections.abc import Iterable
from typing import NamedTuple

from structs.formatting.i18n import _
from structs.formatting.timeline import format_open_range
from structs.releases import Release


class Diagnosis(NamedTuple):
    """Sentences in the current language. A non-empty fix overrides the message's general one."""

    details: tuple[str, ...] = ()
    for_users: str = ""
    for_maintainers: str = ""


def format_build_releases(releases: Iterable[Release], earliest: Release) -> str:
    text = _("The module was built against NumPy {releases}.")
    return text.format(releases=format_open_range(releases, earliest))


def format_installed_releases(releases: Iterable[Release], earliest: Release) -> str:
    return _("The installed NumPy is {releases}.", releases=format_open_range(releases, earliest))


def format_upgrade_advice(release: Release) -> str:
    return _("Upgrade NumPy to {release} or later.", release=release)
