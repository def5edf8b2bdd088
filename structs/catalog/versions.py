"""The API and ABI version numbers, and the macros that hold them."""

import re
from functools import cache

from structs.model import Constant, Entry, Macro, Varying, pick
from structs.releases import NEWEST, RELEASES, Release

HEADER = "numpyconfig.h"
MOVED_HEADER = {"1.19": "ndarraytypes.h", "1.25": HEADER}

ABI_VERSIONS: Varying[int] = {"1.19": 0x01000009, "2.0": 0x02000000}
API_VERSIONS: Varying[int] = {
    "1.19": 0xD,
    "1.20": 0xE,
    "1.22": 0xF,
    "1.23": 0x10,
    "1.25": 0x11,
    "2.0": 0x12,
    "2.1": 0x13,
    "2.3": 0x14,
    "2.4": 0x15,
    "2.5": 0x16,
    "2.6": 0x17,
}


def _make_version_macro(release: str, value: Varying[int], since: str | None = None) -> Constant:
    """Return the entry of the macro that holds the API version of `release`."""
    name = f"NPY_{release.replace('.', '_')}_API_VERSION"
    doc = "The API version of the release in its name."
    if not isinstance(value, int):
        doc += "\n\nIn headers before NumPy 1.25 its value is 8, which is not that API version."
    related = ("NPY_TARGET_VERSION", "NPY_NO_DEPRECATED_API")
    return Constant(name, value, header=HEADER, since=since, doc=doc, related=related)


def _make_corrected_value(value: int) -> dict[str, int]:
    """Return the values of a macro that was 8 before 1.25, when it only hid deprecated names."""
    return {"1.19": 8, "1.25": value}


ENTRIES: tuple[Entry, ...] = (
    Constant(
        "NPY_ABI_VERSION",
        ABI_VERSIONS,
        header="_numpyconfig.h",
        doc="The ABI version of these headers.\n\n`import_array` fails if the running NumPy has a "
        "newer ABI version, so a module built against 1.x does not load on 2.x. One built against "
        "2.x can load on both. Compare it with `0x02000000` in `#if` to distinguish the two sets "
        "of headers.",
        related=("NPY_API_VERSION", "PyArray_GetNDArrayCVersion"),
    ),
    Constant(
        "NPY_VERSION",
        ABI_VERSIONS,
        header=MOVED_HEADER,
        doc="Another name for `NPY_ABI_VERSION`. It is not the release number.",
    ),
    Constant(
        "NPY_API_VERSION",
        API_VERSIONS,
        header="_numpyconfig.h",
        doc="The newest C API version that these headers declare.\n\nIt increases only when the "
        "API is extended, so two releases can have the same value. `NPY_FEATURE_VERSION` is the "
        "version that your build can use.",
        related=("NPY_FEATURE_VERSION", "PyArray_GetNDArrayCFeatureVersion"),
    ),
    Macro(
        "NPY_FEATURE_VERSION",
        header=MOVED_HEADER,
        doc="The C API version that this build uses, which is the oldest on which `import_array` "
        "succeeds.\n\nSince NumPy 1.25, it is `NPY_TARGET_VERSION`, or by default the version of "
        "an older release, and the headers hide newer members and functions. Before NumPy 1.25, it "
        "equals `NPY_API_VERSION`. Test it in `#if`, but do not define it.",
        related=("NPY_TARGET_VERSION", "PyArray_RUNTIME_VERSION"),
    ),
    Macro(
        "NPY_FEATURE_VERSION_STRING",
        header=HEADER,
        since="2.0",
        doc="The oldest release whose API version is `NPY_FEATURE_VERSION`, as a string literal "
        'for error messages.\n\nFor example, it is `"1.16"` for the target '
        "`NPY_1_19_API_VERSION`.",
    ),
    _make_version_macro("1.7", 0x7),
    _make_version_macro("1.8", 0x8),
    _make_version_macro("1.9", _make_corrected_value(0x9)),
    _make_version_macro("1.10", _make_corrected_value(0xA)),
    _make_version_macro("1.11", _make_corrected_value(0xA)),
    _make_version_macro("1.12", _make_corrected_value(0xA)),
    _make_version_macro("1.13", _make_corrected_value(0xB)),
    _make_version_macro("1.14", _make_corrected_value(0xC)),
    _make_version_macro("1.15", _make_corrected_value(0xC)),
    _make_version_macro("1.16", _make_corrected_value(0xD)),
    _make_version_macro("1.17", _make_corrected_value(0xD)),
    _make_version_macro("1.18", _make_corrected_value(0xD)),
    _make_version_macro("1.19", _make_corrected_value(0xD)),
    _make_version_macro("1.20", 0xE, since="1.20"),
    _make_version_macro("1.21", 0xE, since="1.21"),
    _make_version_macro("1.22", 0xF, since="1.22"),
    _make_version_macro("1.23", 0x10, since="1.23"),
    _make_version_macro("1.24", 0x10, since="1.24"),
    _make_version_macro("1.25", 0x11, since="1.25"),
    _make_version_macro("2.0", 0x12, since="2.0"),
    _make_version_macro("2.1", 0x13, since="2.1"),
    _make_version_macro("2.2", 0x13, since="2.3"),
    _make_version_macro("2.3", 0x14, since="2.3"),
    _make_version_macro("2.4", 0x15, since="2.4"),
    _make_version_macro("2.5", 0x16, since="2.5"),
    _make_version_macro("2.6", 0x17, since="2.6"),
)


@cache
def get_api_versions() -> dict[Release, int]:
    """Return the API version of each release since 1.7, oldest first."""
    # The macros extend beyond the known releases, but there is none for 1.26.
    versions = {
        Release(int(match[1]), int(match[2])): value
        for entry in ENTRIES
        if isinstance(entry, Constant)
        and (match := re.fullmatch(r"NPY_(\d+)_(\d+)_API_VERSION", entry.name))
        and (value := pick(entry.value, NEWEST))
    }
    versions |= {release: pick(API_VERSIONS, release) for release in RELEASES}
    return dict(sorted(versions.items()))


def get_abi_versions() -> dict[Release, int]:
    """Return the ABI version of each known release, oldest first."""
    return {release: pick(ABI_VERSIONS, release) for release in RELEASES}
