"""Headers that were removed, or that some builds cannot use."""

from structs.releases import Release

#: The first release without each.
REMOVED_HEADERS = {
    "oldnumeric.h": "1.26",
    "noprefix.h": "2.0",
    "old_defines.h": "2.0",
    "npy_interrupt.h": "2.0",
    "experimental_dtype_api.h": "2.0",
    "_dtype_api.h": "2.0",
    "npy_1_7_deprecated_api.h": "2.3",
}

#: A build gets these by leaving ``NPY_NO_DEPRECATED_API`` undefined, not by including them.
DEPRECATED_HEADERS = frozenset({"npy_1_7_deprecated_api.h", "old_defines.h"})


def list_headers_requiring_full_api(release: Release) -> tuple[str, ...]:
    """Return the headers that do not compile with ``Py_LIMITED_API``."""
    if release == Release(1, 21):
        return ("arrayscalars.h", "ufuncobject.h", "__ufunc_api.h")
    return ("arrayscalars.h",) if release.major == 1 else ()
