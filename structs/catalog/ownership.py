"""Which functions take or return object references, and which of them no test calls."""

import re

from structs.model import Function, pick
from structs.releases import Release

#: The functions that the tests cannot call, in the order of the page that lists them.
UNTESTED_FUNCTIONS = (
    "PyArray_RegisterDataType",
    "PyArrayInitDTypeMeta_FromSpec",
    "PyUFunc_AddWrappingLoop",
)

_OBJECT = re.compile(r"(const )?(Py\w*Object|PyArray_Descr|PyArray_DTypeMeta) \*( ?const)? ?\**")
_PARAMETER = re.compile(r"(.*?) ?(\w+)(\[\w*\])?")


def get_parameter_types(function: Function, release: Release) -> dict[str, str]:
    """Return the C type of each parameter. ``...`` counts as one object, named ``more``."""
    types = {}
    for declared in pick(function.parameters, release):
        match = _PARAMETER.fullmatch("PyObject *more" if declared == "..." else declared)
        assert match, declared
        types[match[2]] = match[1] + ("*" if match[3] else "")
    return types


def is_object_pointer(c_type: str) -> bool:
    """Return whether `c_type` points to a Python object, or to pointers to objects."""
    return bool(_OBJECT.fullmatch(c_type))


def has_object_in_signature(function: Function, release: Release) -> bool:
    """Return whether `function` takes or returns a Python object in `release`."""
    types = [pick(function.returns, release), *get_parameter_types(function, release).values()]
    return any(map(is_object_pointer, types))
