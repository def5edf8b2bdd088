"""Runs a module's teardown: ``m_free``, the destructors of its objects, and C's exit handlers."""

from __future__ import annotations

import ctypes
import gc
import sys
import weakref
from types import ModuleType
from typing import NoReturn

from .libraries import C_LIBRARY, call_pointer_getter
from .protocol import Job, Reporter


class _ModuleDefBase(ctypes.Structure):
    _fields_ = (
        ("ob_base", ctypes.c_byte * object.__basicsize__),
        ("m_init", ctypes.c_void_p),
        ("m_index", ctypes.c_ssize_t),
        ("m_copy", ctypes.c_void_p),
    )


def tear_down_and_exit(job: Job, modules: list[ModuleType], reporter: Reporter) -> NoReturn:
    """Empty ``modules`` and exit. Python's slow shutdown runs only if the teardown needs it."""
    reporter.report_position(0, "during the module's teardown")
    with open(job.module_path, "rb") as library:
        needs_shutdown = job.finalize or b"_AtExit\0" in library.read()
    needs_shutdown = needs_shutdown or not all(isinstance(x, ModuleType) for x in modules)
    references = [] if needs_shutdown else [_unregister_module(module) for module in modules]
    modules.clear()
    gc.collect()
    reporter.report_completion()
    if not needs_shutdown and all(reference() is None for reference in references):
        C_LIBRARY.exit(0)
    sys.exit()


def _unregister_module(module: ModuleType) -> weakref.ref[ModuleType]:
    """Drop the references that the import system holds to ``module``."""
    if module.__spec__:
        sys.modules.pop(module.__spec__.name, None)
    if address := call_pointer_getter("PyModule_GetDef", module):
        definition = _ModuleDefBase.from_address(address)
        # These members are set for single-phase initialization, which also registers the module.
        if definition.m_init or definition.m_copy:
            ctypes.pythonapi.PyState_RemoveModule(ctypes.byref(definition))
        if definition.m_copy:
            ctypes.cast(definition.m_copy, ctypes.py_object).value.clear()
    return weakref.ref(module)
