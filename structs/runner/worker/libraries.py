"""Access to loaded shared libraries. The functions that locate a module's memory need Linux."""

from __future__ import annotations

import ctypes
import functools
import mmap
import sys
from collections.abc import Iterator
from types import ModuleType

C_LIBRARY = ctypes.PyDLL("ucrtbase" if sys.platform == "win32" else None)
POINTER_SIZE = ctypes.sizeof(ctypes.c_void_p)
_RTLD_DI_TLS_DATA = 10
_POINTER_GETTERS = {
    name: ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.py_object)((name, ctypes.pythonapi))
    for name in ("PyCapsule_GetDestructor", "PyModule_GetDef", "PyModule_GetState")
}


def call_pointer_getter(function_name: str, value: object) -> int:
    """Call a function of Python's C API that takes an object and returns a pointer."""
    return _POINTER_GETTERS[function_name](value) or 0


@functools.cache
def get_address_range(module: ModuleType) -> range:
    """Return the addresses at which the shared library of ``module`` is mapped."""
    library, name = ctypes.CDLL(module.__file__), module.__name__.rpartition(".")[2]
    entry_point = getattr(library, f"PyInit_{name}", None) or library[f"PyModExport_{name}"]
    info = (ctypes.c_void_p * 4)()  # a Dl_info, whose second member is the base address
    C_LIBRARY.dladdr(entry_point, info)
    base = page = info[1] or 0
    while C_LIBRARY.dladdr(ctypes.c_void_p(page), info) and info[1] == base:
        page += mmap.PAGESIZE
    return range(base, page)


def list_state_addresses(module: ModuleType) -> Iterator[int]:
    """Yield the addresses of the thread-local variables and the state of ``module``."""
    handle, thread_data = ctypes.c_void_p(ctypes.CDLL(module.__file__)._handle), ctypes.c_void_p()
    C_LIBRARY.dlinfo(handle, _RTLD_DI_TLS_DATA, ctypes.byref(thread_data))
    yield thread_data.value or 0
    # The garbage collector visits the state only if the module has an `m_traverse`.
    yield call_pointer_getter("PyModule_GetState", module)
