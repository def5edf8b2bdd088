"""The cause and the first release of compile errors, with gcc and clang."""

import pytest

from structs.catalog import advice
from structs.cli import main
from structs.formatting import i18n
from structs.paths import EXAMPLES

pytestmark = pytest.mark.matrix


def summarize_findings(findings):
    return [(each["line"], each["name"], each["since"]) for each in findings]


MANY_ERRORS = """
    struct mine { int elsize; };
    #define WIDTH(d) ((d)->elsize)
    int a(PyArray_Descr *d, struct mine *m) { return WIDTH(d) + m->elsize; }
    int b(PyArray_Descr *d) { return WIDTH(d); }
    int c(void) { return PyArray_DOUBLE; }
    int d(void) { return NPY_OWNDATA; }
    int e(PyObject *o) { return PyArray_NDIM(o); }
    void f(PyArrayObject *x) { PyArray_FLAGS(x) |= 1; }
    double g(npy_cdouble z) { return z.real; }
    void h(PyArrayObject *x) {
        PyArray_MoveInto(x, x);
        PyArray_MoveInto(x, x);
    #if 0
        PyArray_MoveInto(x, x);
    #endif
    }
    int i(void) {
        int I = 2;
        return I;
    }
    int j(PyObject *o) {
        PyArrayMapIterObject *it = (void *)o;
        return it->nd;
    }
    void k(PyArray_Descr *d) { d->elsize = 4; }
"""


@pytest.mark.tools
@pytest.mark.usefixtures("compiler")
@pytest.mark.parametrize("name", ["m.c", "m.cpp"])
def test_reports_each_error_once_with_its_first_release(run_check, write_source, name):
    code = MANY_ERRORS.replace("(void *)o", "(PyArrayMapIterObject *)o")
    findings = run_check(write_source(code, name), numpy="1.26,2.6")
    assert summarize_findings(findings) == [
        (4, "PyArray_Descr.elsize", "2.0"),
        (7, "PyArray_DOUBLE", "2.0"),
        (8, "NPY_OWNDATA", "2.3"),
        (9, "PyArray_NDIM", "2.0"),
        (10, "PyArray_FLAGS", "2.0"),
        (11, "npy_cdouble.real", "2.0"),
        (13, "PyArray_MoveInto", "2.0"),
        (14, "PyArray_MoveInto", "2.0"),
        *([(20, "I", "2.0")] if name == "m.c" else []),
        (24, "PyArrayMapIterObject", "2.0"),
        (27, "PyArray_Descr.elsize", "2.0"),
    ]
    assert findings[1]["fix"] == "Use `NPY_DOUBLE`."
    assert "PyArray_ENABLEFLAGS" in findings[4]["cause"]
    assert findings[-1]["fix"] == "Call `PyDataType_SET_ELSIZE`."


@pytest.mark.tools
@pytest.mark.usefixtures("compiler")
def test_names_only_the_failing_calls_in_a_line(run_check, write_source):
    code = """
        int sizes[NPY_MAXARGS];
        int f(PyObject *o, PyArrayObject *a) {
        \treturn PyArray_NDIM(a) + PyArray_SIZE(o) + PyArray_TYPE(o) + PyArray_DIM(a, 0);
        }
        static PyArray_Descr d = {PyObject_HEAD_INIT(NULL) 0, 'V', 't', '=', 0, 0, 4, 4, NULL};
    """
    assert sorted(summarize_findings(run_check(write_source(code), numpy="1.26,2.0"))) == [
        (3, "NPY_MAXARGS", "2.0"),
        (5, "PyArray_SIZE", "2.0"),
        (5, "PyArray_TYPE", "2.0"),
        (7, "PyArray_DescrProto", "2.0"),
    ]


def test_checks_all_releases_by_default(write_source, capsys):
    write_source(
        "int a = NPY_UPDATEIFCOPY;\nint b(PyArray_Descr *d) { return PyDataType_ELSIZE(d); }"
    )
    assert main(["check", "m.c"]) == 1
    first, second, summary = capsys.readouterr().out.splitlines()
    assert first.startswith("m.c:3: breaks from NumPy 1.23: ")
    assert "NPY_ARRAY_WRITEBACKIFCOPY" in first
    assert second.startswith("m.c:4: breaks on NumPy 1.19–1.26: ")
    assert summary == "2 findings in 1 file, on NumPy 1.19–2.6."


def test_first_release_comes_from_the_catalog(run_check, write_source):
    findings = run_check(write_source("int a = PyArray_DOUBLE;"), numpy="2.6")
    assert summarize_findings(findings) == [(3, "PyArray_DOUBLE", "2.0")]


@pytest.mark.tools
@pytest.mark.usefixtures("compiler")
def test_reports_errors_after_a_removed_header(run_check, write_source):
    findings = run_check(write_source("#include <numpy/noprefix.h>\nintp n;"), numpy="1.26,2.0")
    assert summarize_findings(findings) == [(3, "numpy/noprefix.h", "2.0"), (4, "intp", "2.0")]
    assert findings[1]["fix"] == "Use `npy_intp`."


def test_unrelated_errors_get_no_numpy_advice(run_check, write_source):
    code = """
        struct mine { int size; };
        int a(struct mine *m) { return m->elsize; }
        byte b;
        int c(npy_cdouble z, int n) { return n.real; }
    """
    findings = run_check(write_source(code), numpy="1.26,2.0")
    assert [(x["line"], x["kind"], x["name"]) for x in findings] == [
        (line, "always", "") for line in (4, 5, 6)
    ]


def test_explains_a_name_that_a_macro_hides(run_check, write_source):
    path = write_source("int a = NPY_OWNDATA;")
    [finding] = run_check(path, "-DNPY_NO_DEPRECATED_API=7", numpy="1.26,2.6")
    assert (finding["kind"], finding["fix"]) == ("always", "Use `NPY_ARRAY_OWNDATA`.")


def test_reports_an_error_of_a_single_release(run_check, write_source):
    path = write_source("#include <numpy/ufuncobject.h>")
    [finding] = run_check(path, "-DPy_LIMITED_API=0x03090000", numpy="1.20,1.21,1.22")
    assert (finding["line"], finding["name"], finding["releases"]) == (
        3,
        "Py_LIMITED_API",
        ["1.21"],
    )


def test_error_directive_keeps_its_line(run_check, write_source):
    write_source(
        "\n#if NPY_ABI_VERSION >= 0x02000000\n#error too new\n#endif\n", "own.h", is_complete=True
    )
    [finding] = run_check(write_source('#include "own.h"'), numpy="1.26,2.0")
    assert (finding["file"], finding["line"], finding["since"]) == ("own.h", 2, "2.0")


#: The other pitfalls show only when they run.
PITFALLS = {
    "complex_i": "I",
    "complex_members": "npy_cdouble.real",
    "descr_members": "PyArray_Descr.elsize",
    "itemsize_without_import": "PyArray_API",
    "maxdims_axis": "NPY_MAXDIMS",
    "mirrored_descr": "PyArray_Descr",
    "object_to_accessor": "PyArray_NDIM",
    "removed_flags": "NPY_IN_ARRAY",
    "second_file": "PyArray_API",
    "size_check": "PyArray_Descr",
    "static_descr": "PyArray_DescrProto",
}


def test_only_the_wrong_pitfall_examples_have_findings(run_check):
    findings = run_check(EXAMPLES / "pitfalls", numpy="1.26,2.6")
    for fault, name in PITFALLS.items():
        assert name in {each["name"] for each in findings if f"{fault}_wrong" in each["file"]}
    assert [each for each in findings if "_right" in each["file"] or not each["name"]] == []


def test_advice_is_translated(run_check, write_source, monkeypatch):
    translations = {advice.MAXDIMS_AS_AXIS.cause: "ось", advice.MISSING_HEADER.cause: "нет {name}"}
    monkeypatch.setattr(i18n, "load_translations", lambda language, domain: translations)
    write_source("void f(PyArrayObject *a) { PyArray_Max(a, NPY_MAXDIMS, NULL); }", "a.c")
    write_source('#include "absent.h"', "b.c")
    findings = run_check(".", "--lang", "ru", numpy="2.6")
    assert [each["cause"] for each in findings] == ["ось", "нет absent.h"]


def test_initializer_of_an_undeclared_type_is_not_reported(run_check, write_source):
    path = write_source("PyDataMem_Handler handler = {\nNULL,\n1,\n};")
    assert summarize_findings(run_check(path, numpy="1.21")) == [(3, "PyDataMem_Handler", None)]
