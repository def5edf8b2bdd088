"""Diagnose "Expected 96 from C header, got 88 from PyObject"."""

from collections.abc import Iterator

from structs.catalog.messages.fixes import BUILD_WITH_2, LOWER_THE_TARGET, UPGRADE_OR_NUMPY_1
from structs.diagnostics.explain.diagnosis import (
    Diagnosis,
    format_build_releases,
    format_installed_releases,
    format_upgrade_advice,
)
from structs.formatting.i18n import _
from structs.formatting.timeline import format_open_range
from structs.measurements.layouts import DEFAULT_PLATFORM, PLATFORMS
from structs.measurements.object_sizes import STRUCT_NAMES, ObjectSizes, get_object_sizes
from structs.releases import NEWEST, OLDEST_TARGET


def diagnose_sizes(type_name: str, expected: int, actual: int) -> Diagnosis:
    """Infer the releases and the fix from the compiled size `expected` and the run-time size."""
    platform, sizes = _select_platform(type_name, expected, actual)
    builds = [build for build in sizes.compiled if build.size == expected]
    complete = {build.release for build in builds if build.is_complete}
    partial = {build.release for build in builds} - complete
    installed = [release for release, size in sizes.runtime.items() if size == actual]

    text = _("`{struct}` has {expected} bytes in the module and {got} in NumPy.")
    details = [text.format(struct=STRUCT_NAMES[type_name], expected=expected, got=actual)]
    if platform != DEFAULT_PLATFORM:
        details.append(_("These sizes fit a {platform} build.", platform=platform))
    unknown_size = _("No NumPy known here, up to {newest}, gives it {size} bytes.")
    if complete:
        details.append(format_build_releases(complete, OLDEST_TARGET))
    if partial:
        text = (
            _("It may also be a build against NumPy {releases} that sees part of the struct.")
            if complete
            else _("The module was built against NumPy {releases} and sees part of the struct.")
        )
        details.append(text.format(releases=format_open_range(partial, OLDEST_TARGET)))
    if not builds:
        details.append(unknown_size.format(newest=NEWEST, size=expected))
    if installed:
        details.append(format_installed_releases(installed, OLDEST_TARGET))
    else:
        details.append(unknown_size.format(newest=NEWEST, size=actual))
    if not (builds and installed) or expected == actual:
        return Diagnosis(tuple(details))

    is_importable = any(
        build.target <= release and release.major <= build.release.major
        for build in builds
        for release in installed
    )
    if actual > expected and is_importable:
        fix = _("As a warning this is harmless. If the import fails, upgrade the package.")
        return Diagnosis(tuple(details), fix)
    oldest_build = min(build.release for build in builds)
    if installed[-1] < oldest_build:
        return Diagnosis(tuple(details), format_upgrade_advice(oldest_build), _(LOWER_THE_TARGET))
    return Diagnosis(tuple(details), _(UPGRADE_OR_NUMPY_1), _(BUILD_WITH_2))


def _select_platform(type_name: str, expected: int, actual: int) -> tuple[str, ObjectSizes]:
    """Return the first platform that has both sizes, or else the first that has one."""
    for quantifier in (all, any):
        for platform, sizes in _iter_platform_sizes(type_name):
            has_expected = any(build.size == expected for build in sizes.compiled)
            if quantifier((has_expected, actual in sizes.runtime.values())):
                return platform, sizes
    return next(_iter_platform_sizes(type_name))


def _iter_platform_sizes(type_name: str) -> Iterator[tuple[str, ObjectSizes]]:
    for platform in PLATFORMS:
        yield platform, get_object_sizes(type_name, platform)
    for platform in PLATFORMS:
        yield platform, get_object_sizes(type_name, platform, overaligned=True)
    yield "free-threaded", get_object_sizes(type_name, DEFAULT_PLATFORM, free_threaded=True)
