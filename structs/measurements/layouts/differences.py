"""The layout changes between releases, each attributed to NumPy or to CPython."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Literal, NamedTuple

from structs.measurements.layouts import store
from structs.measurements.layouts.lookup import Layout
from structs.measurements.layouts.platforms import DEFAULT_PLATFORM
from structs.releases import OLDEST, RELEASES, Release

type Cause = Literal["numpy", "cpython"]


class Change(NamedTuple):
    """One difference from the previous release."""

    #: A struct or a constant.
    name: str
    #: The member that changed, if any.
    member: str | None
    kind: Literal["added", "removed", "size", "offset", "type", "value"]
    #: For ``added`` and ``removed``: a struct's size, a member's offset or a constant's value.
    before: int | str | None
    after: int | str | None
    #: ``cpython`` if the previous release changes in the same way with this release's Python.
    cause: Cause = "numpy"


def list_changes(release: Release, platform: str = DEFAULT_PLATFORM) -> list[Change]:
    """Return how the structs, then the constants, differ from those of the previous release."""
    new = store.get_values("structs", release, platform)
    if release == OLDEST:
        return []
    previous = RELEASES[RELEASES.index(release) - 1]
    old = store.get_values("structs", previous, platform)
    rebuilt = old | store.get_values("next_python", previous, platform)
    changes = [*_compare_structs(old, rebuilt, "cpython"), *_compare_structs(rebuilt, new, "numpy")]
    old, new = (store.get_values("constants", each, platform) for each in (previous, release))
    for name in sorted(old | new):
        if name not in old:
            changes.append(Change(name, None, "added", None, new[name]))
        elif name not in new:
            changes.append(Change(name, None, "removed", old[name], None))
        elif old[name] != new[name]:
            changes.append(Change(name, None, "value", old[name], new[name]))
    return changes


def list_cpython_changes(name: str, platform: str = DEFAULT_PLATFORM) -> list[Release]:
    """Return the releases at which a newer CPython changes the layout of the struct ``name``."""
    return [
        release
        for previous, release in pairwise(RELEASES)
        if store.find_value("next_python", name, previous, platform)
    ]


def _compare_structs(old: store.Values, new: store.Values, cause: Cause) -> Iterator[Change]:
    for name in sorted((old | new).keys() - store.FOREIGN):
        if name not in old:
            yield Change(name, None, "added", None, new[name][0], cause)
        elif name not in new:
            yield Change(name, None, "removed", old[name][0], None, cause)
        else:
            yield from _compare_layouts(
                name, Layout.decode(old[name]), Layout.decode(new[name]), cause
            )


def _compare_layouts(name: str, old: Layout, new: Layout, cause: Cause) -> Iterator[Change]:
    if old.size != new.size:
        yield Change(name, None, "size", old.size, new.size, cause)
    for member in old.members:
        if not new.get_member(member.name):
            yield Change(name, member.name, "removed", member.offset, None, cause)
    for after in new.members:
        before = old.get_member(after.name)
        if before is None:
            yield Change(name, after.name, "added", None, after.offset, cause)
            continue
        if before.type != after.type:
            yield Change(name, after.name, "type", before.type, after.type, cause)
        elif before.size != after.size:
            yield Change(name, after.name, "size", before.size, after.size, cause)
        if before.offset != after.offset:
            yield Change(name, after.name, "offset", before.offset, after.offset, cause)
