"""Sizes, offsets and values as a compiler measured them, for every release and platform."""

from structs.measurements.layouts.differences import Change, list_changes, list_cpython_changes
from structs.measurements.layouts.lookup import (
    Layout,
    MemberLayout,
    Padding,
    UnderlyingType,
    get_constant,
    get_layout,
    get_measured_python,
    get_typedef,
)
from structs.measurements.layouts.platforms import DEFAULT_PLATFORM, PLATFORMS

__all__ = [
    "DEFAULT_PLATFORM",
    "PLATFORMS",
    "Change",
    "Layout",
    "MemberLayout",
    "Padding",
    "UnderlyingType",
    "get_constant",
    "get_layout",
    "get_measured_python",
    "get_typedef",
    "list_changes",
    "list_cpython_changes",
]
