"""The NumPy releases that the reference covers."""

import re
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

lazy from packaging.version import Version

from structs.errors import UsageError


class Release(NamedTuple):
    """A minor release of NumPy, such as 2.6. Releases compare in order of age."""

    major: int
    minor: int

    def __str__(self) -> str:
        return f"{self.major}.{self.minor}"

    @staticmethod
    @cache
    def parse(text: str) -> Release:
        """Read ``"2.6"`` or a full version such as ``"2.6.0rc1"``."""
        match = re.fullmatch(r"([0-9]{1,4})\.([0-9]{1,4})(\.[0-9]\S*)?", text.strip())
        if not match:
            raise UsageError(f"{text!r} is not a NumPy release; write one like {NEWEST}")
        return Release(int(match[1]), int(match[2]))


class Pin(NamedTuple):
    """The exact version that represents a release, and the Pythons that it has wheels for.

    The first Python is the one that the committed layouts were measured with.
    """

    version: str
    pythons: tuple[str, ...]


_PINS = (
    Pin("1.19.5", ("3.9",)),
    Pin("1.20.3", ("3.9",)),
    Pin("1.21.6", ("3.9", "3.10")),
    Pin("1.22.4", ("3.9", "3.10")),
    Pin("1.23.5", ("3.9", "3.10", "3.11")),
    Pin("1.24.4", ("3.9", "3.10", "3.11")),
    Pin("1.25.2", ("3.9", "3.10", "3.11")),
    Pin("1.26.4", ("3.9", "3.10", "3.11", "3.12")),
    Pin("2.0.2", ("3.9", "3.10", "3.11", "3.12")),
    Pin("2.1.3", ("3.12", "3.11", "3.13", "3.10")),
    Pin("2.2.6", ("3.12", "3.11", "3.13", "3.10")),
    Pin("2.3.5", ("3.12", "3.11", "3.13", "3.14")),
    Pin("2.4.6", ("3.12", "3.11", "3.13", "3.14")),
    Pin("2.5.5", ("3.15", "3.14", "3.13", "3.12")),
    Pin("2.6.0", ("3.15", "3.14", "3.13", "3.12")),
)

PINS: dict[Release, Pin] = {Release.parse(pin.version): pin for pin in _PINS}
RELEASES: tuple[Release, ...] = tuple(PINS)
OLDEST, NEWEST = RELEASES[0], RELEASES[-1]
#: The first release whose headers read ``NPY_TARGET_VERSION``, and the oldest target they accept.
FIRST_WITH_TARGETS, OLDEST_TARGET = Release(1, 25), Release(1, 15)
EXACT_VERSION = re.compile(r"[0-9]+\.[0-9]+\.[0-9]+((a|b|rc)[0-9]+)?")


def parse_selection(text: str) -> tuple[Release, ...]:
    """Read a ``--numpy`` argument: a release, a comma-separated list, or ``all``."""
    if text.strip() == "all":
        return RELEASES
    selected = {Release.parse(part) for part in text.split(",")}
    if unknown := sorted(selected - set(RELEASES)):
        known = ", ".join(map(str, RELEASES))
        raise UsageError(f"NumPy {unknown[0]} is not a known release; choose from {known} or all")
    return tuple(sorted(selected))


def parse_pins(text: str) -> tuple[Pin, ...]:
    """Return the versions to install for a ``--numpy`` argument. An exact version is kept."""
    releases = parse_selection(text)
    if text.strip() == "all":
        return tuple(PINS[release] for release in releases)
    pins = set()
    for part in map(str.strip, text.split(",")):
        pin = PINS[Release.parse(part)]
        if part.count(".") > 1:
            if not EXACT_VERSION.fullmatch(part):
                raise UsageError(f"{part!r} is not a NumPy version; write one like {pin.version}")
            pin = pin._replace(version=part)
        pins.add(pin)
    return tuple(sorted(pins, key=lambda pin: Version(pin.version)))


def is_pinned(version: str) -> bool:
    """Return whether the exact ``version`` is the one that represents its release."""
    return any(pin.version == version for pin in _PINS)


def group_release_ranges(releases: Iterable[Release]) -> list[tuple[Release, Release]]:
    """Group known releases into contiguous ranges, each given by its first and last release."""
    ranges: list[tuple[Release, Release]] = []
    for release in sorted(set(releases)):
        if ranges and RELEASES.index(release) == RELEASES.index(ranges[-1][1]) + 1:
            ranges[-1] = (ranges[-1][0], release)
        else:
            ranges.append((release, release))
    return ranges


def format_releases(releases: Iterable[Release]) -> str:
    """Format known releases as inclusive ranges: ``1.19–1.20, 2.0``."""
    return ", ".join(str(a) if a == b else f"{a}–{b}" for a, b in group_release_ranges(releases))
