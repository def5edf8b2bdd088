"""Inputs that could hide an error, and tool failures that could look like one."""

import json
import os
from pathlib import Path

import pytest

from structs.cli import main
from structs.toolchain.release_headers import select_headers

pytestmark = [pytest.mark.matrix, pytest.mark.tools]

INCLUDES = "#include <Python.h>\n#include <numpy/arrayobject.h>\n"
REMOVED_CALL = "int move(PyArrayObject *a) { return PyArray_MoveInto(a, a); }\n"
IGNORED = 'GCC diagnostic ignored "-Wimplicit-function-declaration"'
each_compiler = pytest.mark.parametrize("compiler", ["gcc", "clang", "zig"], indirect=True)


def summarize_findings(findings):
    return [(each["file"], each["line"], each["releases"]) for each in findings]


def test_every_release_is_compiled(run_check, write_source):
    code = """
        #define PASTE(a, b) a##b
        PASTE(PyDataMem_, Handler) *handler;
        extern PyArrayObject_fields *array;
        char size[sizeof(*array) <= 88 ? 1 : -1];
    """
    findings = run_check(write_source(code), numpy="1.21,1.22,1.26")
    assert summarize_findings(findings) == [("m.c", 4, ["1.21"]), ("m.c", 6, ["1.22"])]


@each_compiler
def test_warning_on_every_release_is_reported(run_check, write_source, compiler):
    path = write_source("void *f(int *shape) { return PyArray_ZEROS(2, shape, NPY_INT, 0); }")
    [finding] = run_check(path, numpy="1.26,2.6")
    assert (finding["line"], finding["kind"], finding["name"]) == (3, "always", "npy_intp")


@each_compiler
@pytest.mark.parametrize(
    "header",
    [
        f"#pragma {IGNORED}",
        # Only one of the releases executes this pragma, and no line spells it.
        "#define PRAGMA(x) _Pragma(#x)\n#define GCC_PRAGMA(x) PRAGMA(GCC diagnostic x)\n"
        "#if NPY_API_VERSION == 0x12\n"
        'GCC_PRAGMA(ignored "-Wimplicit-function-declaration")\n#endif',
    ],
    ids=["directive", "operator"],
)
def test_pragma_hides_nothing(run_check, write_source, compiler, header):
    write_source(f"{header}\n", "own.h", is_complete=True)
    findings = run_check(write_source(f'#include "own.h"\n{REMOVED_CALL}'), numpy="1.26,2.0,2.6")
    assert summarize_findings(findings) == [("m.c", 4, ["2.0", "2.6"])]


@pytest.mark.usefixtures("compiler")
def test_pragma_in_a_precompiled_header_hides_nothing(run_check, write_source):
    write_source(f"#pragma {IGNORED}\n", "include/quiet.h", is_complete=True)
    path = write_source(f"#include <quiet.h>\n{INCLUDES}{REMOVED_CALL}", is_complete=True)
    for _ in ("cold cache", "warm cache"):
        findings = run_check(path, "-Iinclude", "-j1", numpy="2.0,2.1,2.6")
        assert summarize_findings(findings) == [("m.c", 4, ["2.0", "2.1", "2.6"])]


@each_compiler
@pytest.mark.parametrize(
    ("variable", "value", "pragma"),
    [
        ("CFLAGS", "-isystem include", ""),
        ("C_INCLUDE_PATH", "include", ""),
        ("CFLAGS", "-Iinclude -w -Wno-implicit -std=gnu99", "#pragma GCC system_header"),
    ],
)
def test_system_header_hides_nothing(
    run_check, write_source, monkeypatch, compiler, variable, value, pragma
):
    monkeypatch.setenv(variable, value)
    write_source(f"{pragma}\n{REMOVED_CALL}", "include/compat.h", is_complete=True)
    [finding] = run_check(write_source("#include <compat.h>"), numpy="2.6")
    assert (finding["file"], finding["name"]) == ("include/compat.h", "PyArray_MoveInto")


@pytest.mark.usefixtures("compiler")
def test_other_warning_in_a_system_header_is_not_reported(run_check, write_source, monkeypatch):
    monkeypatch.setenv("C_INCLUDE_PATH", "include")
    write_source("int count();\n", "include/old.h", is_complete=True)
    path = write_source('#pragma GCC diagnostic error "-Wstrict-prototypes"\n#include <old.h>')
    assert run_check(path) == []


def test_included_source_is_also_checked_alone(run_check, write_source):
    code = "#ifndef SINGLE\nint size(PyArray_Descr *d) { return d->elsize; }\n#endif\n"
    write_source(INCLUDES + code, "kernel.c", is_complete=True)
    write_source('#define SINGLE\n#include "kernel.c"\n', "kernel32.c", is_complete=True)
    assert summarize_findings(run_check(".", numpy="2.6")) == [("kernel.c", 4, ["2.6"])]


@pytest.mark.parametrize("includes", ["", INCLUDES])
def test_template_is_checked_where_it_is_included(run_check, write_source, includes):
    code = "T size(PyArray_Descr *d) { return 0; }\nint f(PyArray_Descr *d) { return d->elsize; }\n"
    write_source(includes + code, "template.c", is_complete=True)
    write_source('#define T int\n#include "template.c"')
    line = includes.count("\n") + 2
    assert summarize_findings(run_check(".", numpy="1.26,2.6")) == [("template.c", line, ["2.6"])]


def test_runtime_faults_are_found_in_the_branch_of_each_release(run_check, write_source):
    code = """
        void f(PyArrayObject *a) {
        #if NPY_API_VERSION == 0x12
            PyArray_Max(a, NPY_MAXDIMS, NULL);
        #endif
        }
        PyMODINIT_FUNC PyInit_m(void) {
        #if NPY_ABI_VERSION >= 0x02000000
            import_array();
        #endif
            return PyArray_SimpleNew(0, NULL, NPY_INT);
        }
    """
    path = write_source(INCLUDES + code.lstrip("\n"), is_complete=True)
    findings = run_check(path, numpy="1.26,2.0,2.6")
    assert summarize_findings(findings) == [("m.c", 5, ["2.0"]), ("m.c", 12, ["1.26"])]


def test_table_that_only_some_releases_share_is_reported(run_check, write_source):
    write_source("")
    Path("m.c").write_text("#define PY_ARRAY_UNIQUE_SYMBOL api\n" + Path("m.c").read_text())
    code = """
        #include <Python.h>
        #include <numpy/numpyconfig.h>
        #if NPY_ABI_VERSION >= 0x02000000
        #define PY_ARRAY_UNIQUE_SYMBOL api
        #define NO_IMPORT_ARRAY
        #endif
        #include <numpy/arrayobject.h>
        void *f(void) { return PyArray_SimpleNew(0, NULL, NPY_INT); }
    """
    write_source(code, "second.c", is_complete=True)
    assert summarize_findings(run_check(".", numpy="1.26,2.6")) == [("second.c", 8, ["1.26"])]


def test_another_numpy_on_the_search_path_hides_nothing(
    run_check, write_source, monkeypatch, capsys
):
    monkeypatch.setenv("C_INCLUDE_PATH", str(select_headers("1.26")[0].numpy_include))
    write_source(INCLUDES, "include/common.h", is_complete=True)
    code = "#include <common.h>\n#include <Python.h>\nint a = PyArray_DOUBLE;\n"
    path = write_source(code, is_complete=True)
    findings = run_check(path, "-Iinclude", "-j1", numpy="1.26,2.0,2.6")
    assert summarize_findings(findings) == [("m.c", 3, ["2.0", "2.6"])]

    write_source("#include <numpy/old_defines.h>")
    assert main(["check", "m.c", "--numpy", "2.6"]) == 2
    assert "NumPy 2.6 has no old_defines.h" in capsys.readouterr().err


def test_exact_version_is_checked_and_named(write_source, capsys):
    write_source("")
    assert main(["check", "m.c", "--numpy", "2.2.0,2.2", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["numpy"] == ["2.2.0", "2.2"]


@pytest.mark.parametrize(
    "script",
    [
        "exit 0",
        "exit 1",
        'exec cc -w "$@"',
        'case "$*" in *m.c) kill -SEGV $$;; esac; exec cc "$@"',
        'case "$*" in *m.c) echo "m.c:1: internal compiler error: x"; exit 4;; esac; exec cc "$@"',
    ],
)
def test_compiler_failure_is_not_a_finding(write_source, monkeypatch, capsys, script):
    write_source(f"#!/bin/sh\n{script}\n", "wrapper", is_complete=True).chmod(0o755)
    monkeypatch.setenv("CC", "./wrapper")
    assert main(["check", str(write_source("")), "--numpy", "installed"]) == 2
    output = capsys.readouterr()
    assert (output.out, "./wrapper" in output.err) == ("", True)


def test_symlinked_directory_is_searched(run_check, write_source):
    write_source("int a = undeclared_name;", "elsewhere/m.c")
    Path("project").mkdir()
    Path("project/link").symlink_to("../elsewhere")
    assert [each["file"] for each in run_check("project")] == ["project/link/m.c"]


def test_unreadable_directory_is_named(write_source, monkeypatch, capsys):
    write_source("", "locked/m.c")
    scan_directory = os.scandir

    # File permissions do not apply to root, so the error is simulated.
    def deny_access(path):
        if Path(path).name == "locked":
            raise PermissionError(13, "Permission denied")
        return scan_directory(path)

    monkeypatch.setattr(os, "scandir", deny_access)
    assert main(["check", ".", "--numpy", "installed"]) == 2
    assert "locked: Permission denied" in capsys.readouterr().err
