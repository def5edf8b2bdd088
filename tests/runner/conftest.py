import textwrap

import pytest

from structs.cli import main

PREAMBLE = """\
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>
"""

MODULE_TEMPLATE = """\
/*
{header}
{first_statement}
{doctest}
*/
{preamble}{extra}
static PyObject *f(PyObject *self, PyObject *arg)
{{
    (void)self, (void)arg;
    {body}
}}
static PyMethodDef methods[] = {{{{"f", f, METH_O, NULL}}, {{NULL, NULL, 0, NULL}}}};
static PyModuleDef definition = {{
    PyModuleDef_HEAD_INIT, "{name}", NULL, -1, methods, NULL, NULL, NULL, NULL}};
PyMODINIT_FUNC PyInit_{name}(void)
{{
    import_array();
    PyObject *module = PyModule_Create(&definition);
    {init}
    return module;
}}
"""


@pytest.fixture
def write_module(tmp_path):
    """Write a module with a function `f(arg)`. `doctest` starts at line 4; `M.` is the module."""

    def write_module(name, body="return PyLong_FromLong(1);", doctest=">>> M.f(0)\n1", **parts):
        directory = tmp_path / parts.pop("directory", "src")
        path = directory / (name + parts.pop("suffix", ".c"))
        doctest = textwrap.dedent(doctest).strip().replace("M.", f"{name}.")
        parts.setdefault("first_statement", f">>> import {name}")
        parts = {"header": "", "preamble": PREAMBLE, "extra": "", "init": "", **parts}
        directory.mkdir(parents=True, exist_ok=True)
        path.write_text(
            MODULE_TEMPLATE.format(name=name, body=body, doctest=doctest, **parts), "utf-8"
        )
        return path

    return write_module


@pytest.fixture(scope="session")
def cache_directory(tmp_path_factory):
    return tmp_path_factory.mktemp("cache")


@pytest.fixture
def run_command(capsys, monkeypatch, cache_directory):
    """Call `npstructs run` with a temporary cache. Return its exit status and its output."""
    monkeypatch.setenv("NPSTRUCTS_CACHE", str(cache_directory))

    def run_command(*arguments):
        status = main(["run", *map(str, arguments)])
        captured = capsys.readouterr()
        return status, captured.out + (captured.err if status == 2 else "")

    return run_command
