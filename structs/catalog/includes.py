"""The ``#include`` lines that declare each entry. ``npstructs verify`` compiles them."""

from structs.model import Entry, pick
from structs.releases import Release

#: The headers that ``arrayobject.h`` does not include, each with the public header that does.
_PUBLIC_HEADERS = {
    "__ufunc_api.h": "ufuncobject.h",
    "_dtype_api.h": "experimental_dtype_api.h",
    "arrayscalars.h": "arrayscalars.h",
    "experimental_dtype_api.h": "experimental_dtype_api.h",
    "halffloat.h": "halffloat.h",
    "noprefix.h": "noprefix.h",
    "npy_3kcompat.h": "npy_3kcompat.h",
    "npy_math.h": "npy_math.h",
    "oldnumeric.h": "oldnumeric.h",
    "random/bitgen.h": "random/bitgen.h",
    "random/distributions.h": "random/distributions.h",
    "ufuncobject.h": "ufuncobject.h",
}


def get_includes(entry: Entry, release: Release) -> tuple[str, ...]:
    """Return the headers to include after ``Python.h``, in order, to use ``entry``.

    The result is empty if ``release`` does not have the entry.
    """
    if not entry.exists(release):
        return ()
    if header := _PUBLIC_HEADERS.get(pick(entry.header, release)):
        return ("numpy/arrayobject.h", f"numpy/{header}")
    return ("numpy/arrayobject.h",)
