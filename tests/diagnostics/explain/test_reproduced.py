"""Real compilers, linkers and releases print each sample, and `explain` recognizes the output."""

import os
import re
import subprocess
import sys
from functools import cache

import pytest

from structs.catalog.messages import MESSAGES
from structs.diagnostics.explain.explanations import explain_log
from structs.paths import EXAMPLES
from structs.releases import Release
from structs.toolchain import environments

pytestmark = [pytest.mark.matrix, pytest.mark.tools]

INCLUDES = "#include <Python.h>\n#include <numpy/arrayobject.h>\n"
MODULE = """
static PyModuleDef definition = {PyModuleDef_HEAD_INIT, "m"};
PyMODINIT_FUNC PyInit_m(void) { %s; return PyModule_Create(&definition); }
"""
IMPORTING_MODULE = INCLUDES + MODULE % "import_array()"
CYTHON_TYPES = """
cdef extern from "numpy/arrayobject.h":
    ctypedef class numpy.dtype [object PyArray_Descr]: pass
    ctypedef class numpy.ndarray [object PyArrayObject]: pass
cdef extern from "numpy/ufuncobject.h":
    ctypedef class numpy.ufunc [object PyUFuncObject]: pass
"""


@cache
def get_environment(release):
    return environments.get_release_environment(Release.parse(release))


def get_pitfall_path(pitfall):
    return EXAMPLES / "pitfalls" / f"{pitfall}_wrong.c"


class ModuleBuilder:
    """Builds and imports modules in one directory, and returns each tool's output."""

    def __init__(self, directory):
        self.directory = directory

    def run_command(self, *command):
        process = subprocess.run(
            list(map(str, command)),
            cwd=self.directory,
            env=os.environ | {"LC_ALL": "C"},
            capture_output=True,
            text=True,
            timeout=120,
        )
        return process.stdout + process.stderr

    def write_source(self, source, name="m.c"):
        if not isinstance(source, str):
            return source
        (self.directory / name).write_text(source)
        return name

    def compile(self, source, release="2.6", compilers=("gcc",)):
        flags = [
            "-fsyntax-only",
            *get_environment(release).include_flags,
            self.write_source(source),
        ]
        return "".join(self.run_command(*compiler.split(), *flags) for compiler in compilers)

    def link(self, release, *sources, name="m"):
        files = [
            self.write_source(source, f"{name}{index}.c") for index, source in enumerate(sources)
        ]
        flags = ["-shared", "-fPIC", "-w", *get_environment(release).include_flags]
        return self.run_command("gcc", *flags, *files, "-o", f"{name}.so")

    def run(self, source, built, running=None, code="import m", name="m"):
        sources = source if isinstance(source, list) else [source]
        assert self.link(built, *sources, name=name) == ""
        return self.run_command(
            get_environment(running or built).python, "-X", "faulthandler", "-c", code
        )

    def run_doctest(self, pitfall, release="2.6"):
        """Run the doctest of a pitfall's wrong module."""
        path = get_pitfall_path(pitfall)
        sources = [path] if path.exists() else sorted(path.with_suffix("").glob("*.c"))
        text = "".join(source.read_text("utf-8") for source in sources)
        self.write_source(re.search(r">>>.*?(?=\*/)", text, re.DOTALL)[0], "session.txt")
        code = "import doctest; doctest.testfile('session.txt', module_relative=False)"
        return self.run(sources, release, code=code, name=path.stem)


def reproduce_size_changed(builder):
    builder.write_source(CYTHON_TYPES, "m.pyx")
    builder.run_command(sys.executable, "-m", "cython", "-3", "m.pyx", "-o", "generated.c")
    code = "import numpy, warnings; warnings.resetwarnings(); import m"  # NumPy filters this one
    for built, running in (("1.26", "2.0"), ("1.22", "1.21"), ("1.20", "1.19"), ("1.21", "1.22")):
        yield builder.run(builder.directory / "generated.c", built, running, code)
    yield builder.run_doctest("size_check")


def reproduce_abi_version(builder):
    # NumPy 2 withholds its table under the old name; given the table, the module compares ABIs.
    code = (
        "import sys, numpy._core._multiarray_umath as table\n"
        "sys.modules['numpy.core._multiarray_umath'] = table\n"
        "import m"
    )
    yield builder.run(IMPORTING_MODULE, "1.26", "2.0", code)


def reproduce_failed_import(builder):
    for release in ("1.26", "2.6"):
        yield builder.run(
            IMPORTING_MODULE, release, code="import sys; sys.modules['numpy'] = None; import m"
        )


def reproduce_missing_name(builder):
    yield builder.compile(get_pitfall_path("removed_flags"), compilers=("gcc", "g++", "clang"))
    yield builder.compile(
        INCLUDES + "void f(void) { PyArrayMapIterObject *it; PyArray_FromDims(); }"
    )
    yield builder.run(INCLUDES + "int PyArray_FromDims();" + MODULE % "PyArray_FromDims()", "2.6")


def reproduce_array_member(builder):
    body = "void f(PyArrayObject *a) { a->data; a->dimensions; }"
    for release in ("1.19", "2.6"):
        for compiler in ("gcc", "g++", "clang", "clang++"):
            yield builder.compile(
                f"#define NPY_NO_DEPRECATED_API 7\n{INCLUDES}{body}", release, [compiler]
            )


def reproduce_missing_header(builder):
    for compiler in ("gcc", "clang"):
        yield builder.run_command(
            compiler,
            "-nostdinc",
            "-I.",
            "-E",
            builder.write_source("#include <numpy/arrayobject.h>"),
        )
    yield builder.compile("#include <numpy/noprefix.h>")


USES_TABLE = "#define NO_IMPORT_ARRAY\n" + INCLUDES + "void *f(void) { return &PyArray_Type; }"
NAMES_TABLE = "#define PY_ARRAY_UNIQUE_SYMBOL example_ARRAY_API\n" + INCLUDES
REGISTERS_DTYPE = "void f(PyArray_Descr *d) { PyArray_RegisterDataType(d); }"
C_COMPILERS = ("gcc", "clang")
RAVEL_32 = "import_array(); PyObject *a = PyArray_ZEROS(2, ((npy_intp[]){1, 1}), NPY_INT, 0);"
RAVEL_32 += "if (!PyArray_Sum((PyArrayObject *)a, 32, NPY_INT, NULL)) return NULL"

REPRODUCERS = {
    "built-for-numpy-1": lambda builder: [builder.run(IMPORTING_MODULE, "1.21", "2.0")],
    "size-changed": reproduce_size_changed,
    "api-version": lambda builder: [
        builder.run(IMPORTING_MODULE, "1.23", "1.22"),
        builder.run(
            "#define NPY_TARGET_VERSION NPY_2_0_API_VERSION\n" + IMPORTING_MODULE, "2.0", "1.26"
        ),
    ],
    "abi-version": reproduce_abi_version,
    "failed-to-import": reproduce_failed_import,
    "descriptor-member": lambda builder: [
        builder.compile(get_pitfall_path("descr_members"), compilers=C_COMPILERS),
        builder.compile(get_pitfall_path("static_descr")),
        *(
            builder.compile(INCLUDES + REGISTERS_DTYPE, compilers=[each])
            for each in ("gcc", "g++", "clang")
        ),
        builder.compile(INCLUDES + "void f(PyArray_Descr *d) { d->subarray; d->f; }"),
    ],
    "array-member": reproduce_array_member,
    "missing-name": reproduce_missing_name,
    "pointer-type": lambda builder: [
        builder.compile(get_pitfall_path("object_to_accessor"), compilers=[compiler])
        for compiler in ("gcc", "g++", "clang", "clang++")
    ],
    "not-assignable": lambda builder: [
        builder.compile(
            INCLUDES + "void f(PyArrayObject *a) { PyArray_BASE(a) = NULL; }", compilers=[each]
        )
        for each in C_COMPILERS
    ],
    "complex-member": lambda builder: [
        builder.compile(source, compilers=[each])
        for source in (
            get_pitfall_path("complex_members"),
            INCLUDES + "void f(npy_cdouble z) { z.imag; }",
        )
        for each in C_COMPILERS
    ],
    "complex-i": lambda builder: [
        builder.compile(get_pitfall_path("complex_i"), compilers=[each]) for each in C_COMPILERS
    ],
    "import-returns": lambda builder: [
        builder.compile(INCLUDES + f"{returns} f(void) {{ import_array(); }}", compilers=[each])
        for returns in ("void", "int")
        for each in C_COMPILERS
    ],
    "missing-header": reproduce_missing_header,
    "target-too-high": lambda builder: [
        builder.compile("#define NPY_TARGET_VERSION 0x17\n" + INCLUDES, "2.0")
    ],
    "deprecated-api": lambda builder: [
        builder.compile(INCLUDES, "2.2", [each]) for each in ("gcc", "gcc -Werror", "clang -Werror")
    ],
    "table-undefined": lambda builder: [
        builder.run([IMPORTING_MODULE, USES_TABLE], "2.0"),
        builder.link("2.1", USES_TABLE),
    ],
    "table-defined-twice": lambda builder: [builder.link("2.6", NAMES_TABLE, NAMES_TABLE)],
    "npymath": lambda builder: [
        builder.run(
            INCLUDES + "#include <numpy/halffloat.h>" + MODULE % "npy_half_to_float(0)", "2.6"
        )
    ],
    "npyrandom": lambda builder: [
        builder.run(
            INCLUDES
            + "#include <numpy/random/distributions.h>"
            + MODULE % "random_standard_normal(0)",
            "2.6",
        )
    ],
    "axis-out-of-bounds": lambda builder: [
        builder.run_doctest("maxdims_axis"),
        builder.run(INCLUDES + MODULE % RAVEL_32, "2.6"),
    ],
    "unresolved-writeback": lambda builder: [
        builder.run_doctest("unresolved_writeback", r) for r in ("2.3", "2.6")
    ],
    "crash": lambda builder: [
        builder.run_doctest("second_file"),
        builder.run_doctest("string_copyswap"),
    ],
}


@pytest.mark.parametrize("key", MESSAGES)
def test_real_tools_print_the_samples_and_explain_matches_them(key, tmp_path):
    logs = list(REPRODUCERS[key](ModuleBuilder(tmp_path)))
    for sample in MESSAGES[key].samples:
        assert any(sample in log for log in logs), "\n".join([sample, *logs])
    for log in logs:
        keys = [each.message.key for each in explain_log(log)]
        assert keys == [] if key == "crash" else key in keys, log


def test_numpy_2_3_prints_no_deprecation_warning(tmp_path):
    assert "deprecated" not in ModuleBuilder(tmp_path).compile(INCLUDES, "2.3")


def test_linking_npymath_resolves_the_symbol(tmp_path):
    builder, environment = ModuleBuilder(tmp_path), get_environment("2.6")
    source = builder.write_source(
        INCLUDES + "#include <numpy/halffloat.h>" + MODULE % "npy_half_to_float(0)"
    )
    library = [f"-L{environment.numpy_include.parent / 'lib'}", "-lnpymath"]
    builder.run_command(
        "g++", "-shared", "-fPIC", *environment.include_flags, source, *library, "-om.so"
    )
    assert builder.run_command(environment.python, "-c", "import m; print('loaded')") == "loaded\n"
