"""The catalog's declarations for the NumPy and the CPython of this process."""

import ctypes
from dataclasses import replace
from functools import cache
from typing import Any

from cffi import FFI

from structs.errors import UsageError
from structs.export import cffi_writer
from structs.export.declarations import Declarations, collect_declarations
from structs.measurements import layouts
from structs.releases import NEWEST, OLDEST, PINS, Release


@cache
def load_declarations(numpy_version: str) -> tuple[Declarations, Any]:
    """Return the declarations, and an ``FFI`` that has computed their layouts on this host."""
    release = Release.parse(numpy_version)
    if release not in PINS:
        raise UsageError(
            f"the structs of NumPy {numpy_version} are not known; this version of npstructs "
            f"knows NumPy {OLDEST} to {NEWEST}"
        )
    declarations = collect_declarations(release, _find_compatible_platform(release))
    # A free-threaded or debug build has a larger object header. Only its size matters here.
    header = layouts.Layout(object.__basicsize__, declarations.pointer_size, ())
    declarations = replace(declarations, structs=declarations.structs | {"PyObject": header})
    ffi = FFI()
    ffi.cdef(cffi_writer.render_types(declarations))
    return declarations, ffi


def _find_compatible_platform(release: Release) -> str:
    """Return a platform with the host's typedefs. cffi itself computes the offsets."""
    host_sizes = (ctypes.sizeof(ctypes.c_void_p), ctypes.sizeof(ctypes.c_long))
    names = ("NPY_SIZEOF_INTP", "NPY_SIZEOF_LONG")
    for platform in layouts.PLATFORMS:
        if host_sizes == tuple(layouts.get_constant(name, release, platform) for name in names):
            return platform
    raise UsageError(f"no measured platform has (sizeof(void *), sizeof(long)) == {host_sizes}")
