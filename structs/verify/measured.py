"""Generates assertions from the committed layouts of this machine's platform."""

import sysconfig
from collections.abc import Iterator
from fnmatch import fnmatch

from structs.measurements import layouts
from structs.model import Constant, Entry, Struct, pick
from structs.releases import NEWEST, Release
from structs.verify.compiler import Assertion

_PLATFORMS = {
    "linux-x86_64": "linux_x86_64",
    "linux-aarch64": "linux_aarch64",
    "linux-i686": "linux_i686",
    "macosx-*-arm64": "macos_arm64",
    "win-amd64": "win_amd64",
    "win32": "win32",
}
_HOST = next((n for tag, n in _PLATFORMS.items() if fnmatch(sysconfig.get_platform(), tag)), None)


def generate_layout_assertions(entry: Entry, release: Release) -> Iterator[Assertion]:
    """Assert the sizes, offsets and values that the site shows for ``entry`` on this platform."""
    if _HOST is None or not entry.exists(release, release):
        return
    measured_release = min(release, NEWEST)
    if isinstance(entry, Constant) and pick(entry.value, release) is None:
        if (value := layouts.get_constant(entry.name, measured_release, _HOST)) is not None:
            code = f"HOLDS((long long)({entry.name}) == (long long){value}ULL)"
            yield Assertion(entry.name, f"does not have the measured value {value}", code)
    elif isinstance(entry, Struct) and entry.at(release, release):
        if layout := layouts.get_layout(entry.name, measured_release, _HOST):
            yield from _assert_layout(entry.name, entry.c_name(release), layout)
        else:
            yield Assertion(entry.name, "has no measured layout", "HOLDS(0)")


def _assert_layout(name: str, c_name: str, layout: layouts.Layout) -> Iterator[Assertion]:
    # The size of an embedded CPython struct depends on the CPython, and shifts the other members.
    first = layout.members[0]
    is_embedded = first.type.startswith(("Py", "_Py")) and "*" not in first.type
    guard = f"sizeof((({c_name} *)0)->{first.name}) != {first.size} || " if is_embedded else ""
    code = f"HOLDS({guard}sizeof({c_name}) == {layout.size})"
    yield Assertion(name, f"does not have the measured size {layout.size}", code)
    for member in layout.members:
        code = f"HOLDS({guard}offsetof({c_name}, {member.name}) == {member.offset})"
        message = f"is not at the measured offset {member.offset}"
        yield Assertion(f"{name}.{member.name}", message, code)
