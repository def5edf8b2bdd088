"""The build configurations that change what NumPy's headers declare."""

from collections.abc import Iterable
from typing import NamedTuple

from structs.catalog.removed.headers import DEPRECATED_HEADERS, list_headers_requiring_full_api
from structs.model import Entry, pick
from structs.releases import FIRST_WITH_TARGETS, OLDEST_TARGET, RELEASES, Release
from structs.toolchain.environments import Environment
from structs.toolchain.headers import PUBLIC_HEADERS, format_preamble
from structs.toolchain.inventory import Inventory
from structs.toolchain.sources import Language

_LIMITED_API = "#include <patchlevel.h>\n#define Py_LIMITED_API PY_VERSION_HEX\n"


class Build(NamedTuple):
    """The settings of one translation unit. The defaults give the main build."""

    label: str = ""
    #: ``None`` for the release's own API version.
    target: Release | None = None
    language: Language = "c"
    limited_api: bool = False
    #: Headers that do not compile with these settings.
    excluded_headers: tuple[str, ...] = ()
    #: Headers that the main build does not include. This build checks only their entries.
    extra_headers: frozenset[str] = frozenset()

    def format_preamble(self) -> str:
        includes = [
            x for x in PUBLIC_HEADERS if x.removeprefix("numpy/") not in self.excluded_headers
        ]
        includes += [f"numpy/{name}" for name in sorted(self.extra_headers - DEPRECATED_HEADERS)]
        target = _format_version_macro(self.target) if self.target else "NPY_API_VERSION"
        preamble = format_preamble(target, includes, self.extra_headers == DEPRECATED_HEADERS)
        return _LIMITED_API + preamble if self.limited_api else preamble


MAIN_BUILD = Build()


def list_builds(
    environment: Environment, inventory: Inventory, entries: Iterable[Entry]
) -> list[Build]:
    """Return every build that checks ``entries``. ``inventory`` is that of the main build."""
    builds = [MAIN_BUILD, Build("C++", language="c++")]
    # A free-threaded CPython does not support the limited API of the default build.
    if not environment.python_version.endswith("t"):
        excluded_headers = list_headers_requiring_full_api(environment.release)
        builds.append(Build("the limited API", limited_api=True, excluded_headers=excluded_headers))
    if environment.release >= FIRST_WITH_TARGETS:
        api_versions = {int(inventory.declarations["NPY_API_VERSION"].text, 16)}
        for target in (OLDEST_TARGET, *RELEASES):
            macro = inventory.declarations.get(_format_version_macro(target))
            if macro and (api_version := int(macro.text, 16)) not in api_versions:
                api_versions.add(api_version)
                builds.append(Build(f"target {target}", target=target))
    builds.append(Build("the deprecated API", extra_headers=DEPRECATED_HEADERS))
    included = {declaration.header for declaration in inventory.declarations.values()}
    required = {pick(entry.header, environment.release) for entry in entries}
    return builds + [
        Build(header, extra_headers=frozenset({header}))
        for header in sorted(required - included - DEPRECATED_HEADERS)
        if (environment.numpy_include / "numpy" / header).is_file()
    ]


def _format_version_macro(target: Release) -> str:
    return f"NPY_{target.major}_{target.minor}_API_VERSION"
