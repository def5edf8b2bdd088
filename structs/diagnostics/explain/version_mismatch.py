"""Diagnose the API and ABI version numbers that ``import_array`` prints."""

from collections.abc import Mapping

from structs.catalog.messages.fixes import UPGRADE_OR_NUMPY_1
from structs.catalog.versions import get_abi_versions, get_api_versions
from structs.diagnostics.explain.diagnosis import (
    Diagnosis,
    format_build_releases,
    format_installed_releases,
    format_upgrade_advice,
)
from structs.formatting.i18n import _
from structs.releases import NEWEST, OLDEST, Release


def diagnose_api_versions(module_version: int, runtime_version: int) -> Diagnosis:
    versions = get_api_versions()
    required = _find_releases(module_version, versions)
    installed = _find_releases(runtime_version, versions)
    details = (
        _("The module needs NumPy {release} or later.", release=required[0])
        if required
        else _format_unknown_version(module_version),
        format_installed_releases(installed, min(versions))
        if installed
        else _format_unknown_version(runtime_version),
    )
    return Diagnosis(details, format_upgrade_advice(required[0]) if required else "")


def diagnose_abi_versions(module_version: int, runtime_version: int) -> Diagnosis:
    built = _find_releases(module_version, get_abi_versions())
    installed = _find_releases(runtime_version, get_abi_versions())
    details = (
        format_build_releases(built, OLDEST) if built else _format_unknown_version(module_version),
        format_installed_releases(installed, OLDEST)
        if installed
        else _format_unknown_version(runtime_version),
    )
    if not (built and installed) or module_version == runtime_version:
        return Diagnosis(details)
    if module_version < runtime_version:
        return Diagnosis(details, _(UPGRADE_OR_NUMPY_1))
    return Diagnosis(details, format_upgrade_advice(built[0]))


def _find_releases(version: int, versions: Mapping[Release, int]) -> list[Release]:
    return [release for release, value in versions.items() if value == version]


def _format_unknown_version(version: int) -> str:
    text = _("No NumPy known here, up to {newest}, has version {number}.")
    return text.format(newest=NEWEST, number=hex(version))
