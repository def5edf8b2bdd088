"""Separates NumPy's changes to a layout from those of the CPython that it was measured with."""

from functools import cache
from itertools import pairwise

from structs.measurements import layouts
from structs.releases import RELEASES, Release
from structs.site.content.c_lexer import resolve_struct


@cache
def _list_all_changes(platform: str) -> list[tuple[Release, layouts.Change]]:
    return [
        (release, change)
        for previous, release in pairwise(RELEASES)
        if layouts.get_measured_python(previous) != layouts.get_measured_python(release)
        for change in layouts.list_changes(release, platform)
        if change.cause == "cpython" and change.kind in ("offset", "size")
    ]


@cache
def list_cpython_changes(struct_name: str, platform: str) -> list[tuple[Release, layouts.Change]]:
    """Return each change in offset or size that a newer CPython caused, with its release."""
    changes = _list_all_changes(platform)
    return [(release, x) for release, x in changes if resolve_struct(x.name) == struct_name]


def subtract_cpython_shifts(
    struct_name: str, member: layouts.MemberLayout, release: Release, platform: str
) -> tuple[int, int]:
    """Return an offset and a size that differ between releases only where NumPy changed them."""
    values = {"offset": member.offset, "size": member.size}
    for change_release, change in list_cpython_changes(struct_name, platform):
        if change_release <= release and change.member == member.name:
            values[change.kind] -= int(change.after or 0) - int(change.before or 0)
    return values["offset"], values["size"]
