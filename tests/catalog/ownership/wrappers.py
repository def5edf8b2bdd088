"""Writes the C module through index Python calls any function or macro of the catalog."""

import re

from structs import catalog
from structs.catalog.ownership import get_parameter_types
from structs.model import pick
from structs.toolchain.build import build_module

MODULE = """\
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#define NPY_TARGET_VERSION NPY_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>
#include <numpy/ufuncobject.h>

/* Word 0 receives the result and the rest are the arguments. No reference count changes. */
static PyObject *call(PyObject *module, PyObject *args)
{
    int index;
    Py_buffer words;
    if (!PyArg_ParseTuple(args, "iw*", &index, &words)) return NULL;
    intptr_t *word = words.buf;
    switch (index) {
%(calls)s
    }
    PyBuffer_Release(&words);
    return PyErr_Occurred() ? NULL : PyLong_FromLong(0);
}

static PyMethodDef methods[] = {{"call", call, METH_VARARGS, NULL}, {NULL, NULL, 0, NULL}};
static PyModuleDef definition = {PyModuleDef_HEAD_INIT, "wrapped", NULL, -1, methods};

PyMODINIT_FUNC PyInit_wrapped(void)
{
    import_array();
    import_umath();
    PyObject *module = PyModule_Create(&definition);
    if (module == NULL) return NULL;
%(constants)s
    return module;
}
"""


def _format_case(index, function, release):
    parameter_types = get_parameter_types(function, release)
    # A macro may take the address of an argument, so each one is a variable.
    lines = [
        f"{c_type} arg_{name} = ({c_type})word[{position}];"
        for position, (name, c_type) in enumerate(parameter_types.items(), 1)
    ]
    store = "" if pick(function.returns, release) == "void" else "word[0] = (intptr_t)"
    lines.append(f"{store}{function.name}({', '.join(f'arg_{name}' for name in parameter_types)});")
    return f"    case {index}: {{ {' '.join(lines)} break; }}"


def build_wrappers(functions, text, environment, output_directory):
    """Wrap `functions`, numbered in order, with the constants that `text` mentions."""
    release = environment.release
    names = set(re.findall(r"\bNPY_\w+", text))
    constants = sorted(name for name in names if catalog.items()[name].listings[0].exists(release))
    source = output_directory / "wrapped.c"
    source.write_text(
        MODULE
        % {
            "calls": "\n".join(
                _format_case(*numbered, release) for numbered in enumerate(functions)
            ),
            "constants": "\n".join(f"    PyModule_AddIntMacro(module, {n});" for n in constants),
        },
        encoding="utf-8",
    )
    build_module(source, environment, output_directory)
