"""Faults that compile, and similar code that is valid."""

import pytest

pytestmark = pytest.mark.matrix

INCLUDES = "#include <Python.h>\n#include <numpy/arrayobject.h>\n"
API_CALL = "PyObject *f(void) { return PyArray_SimpleNew(0, NULL, NPY_INT); }\n"
UNIQUE = "#define PY_ARRAY_UNIQUE_SYMBOL mine\n"
NO_IMPORT = "#define NO_IMPORT_ARRAY\n"
MODULE_INIT = "PyMODINIT_FUNC PyInit_m(void) { %s return NULL; }\n"


def test_maxdims_is_reported_only_as_an_axis(run_check, write_source):
    code = """
        #define NO_AXIS NPY_MAXDIMS
        #if NPY_ABI_VERSION < 0x02000000
        #define NPY_RAVEL_AXIS NPY_MAXDIMS
        #endif
        void f(PyArrayObject *a, PyObject *args, int flat) {
            npy_intp dims[NPY_MAXDIMS];
            int axis = NPY_MAXDIMS;                                   /* wrong */
            PyArg_ParseTuple(args, "O&", PyArray_AxisConverter, &axis);
            if (axis == NPY_MAXDIMS) return;                          /* wrong */
            if (axis >= NPY_MAXDIMS) return;
            PyArray_Sum(a, NPY_RAVEL_AXIS, NPY_INT, NULL);
            PyArray_Sum(a, NPY_MAXDIMS - 1, NPY_INT, NULL);
            PyArray_Sum((PyArrayObject *)PyArray_View(a, NULL, NULL),
                        NO_AXIS, NPY_INT, NULL);                      /* wrong */
            PyArray_Max(a, flat ? NPY_MAXDIMS : 0, NULL);             /* wrong */
            PyArray_FromAny(args, NULL, 0, NPY_MAXDIMS, 0, NULL);
            /* PyArray_Max(a, NPY_MAXDIMS, NULL); */
            puts("PyArray_Max(a, NPY_MAXDIMS, NULL)");
        #if NPY_ABI_VERSION < 0x02000000
            PyArray_Max(a, NPY_MAXDIMS, NULL);
        #endif
        }
        void g(void) { int axis = NPY_MAXDIMS; while (axis--); }
    """
    path = write_source(code)
    expected_lines = [
        n for n, line in enumerate(path.read_text().split("\n"), 1) if "wrong" in line
    ]
    assert [(x["line"], x["since"]) for x in run_check(path, numpy="2.6")] == [
        (n, "2.0") for n in expected_lines
    ]
    assert run_check(path, numpy="1.26") == []


@pytest.mark.parametrize(
    ("main", "second", "is_uninitialized"),
    [
        (INCLUDES + MODULE_INIT % "import_array();", INCLUDES + API_CALL, True),
        (INCLUDES + MODULE_INIT % "import_array();", NO_IMPORT + INCLUDES + API_CALL, True),
        (UNIQUE + INCLUDES + MODULE_INIT % "", UNIQUE + NO_IMPORT + INCLUDES + API_CALL, True),
        (
            INCLUDES + MODULE_INIT % "import_array();",
            UNIQUE + NO_IMPORT + INCLUDES + API_CALL,
            True,
        ),
        (
            UNIQUE + INCLUDES + MODULE_INIT % "import_array();",
            UNIQUE + NO_IMPORT + INCLUDES + API_CALL,
            False,
        ),
        ("int unrelated;", UNIQUE + NO_IMPORT + INCLUDES + API_CALL, False),
        (INCLUDES, INCLUDES + API_CALL + "int g(void) { return PyArray_ImportNumPyAPI(); }", False),
        (INCLUDES, INCLUDES + "void *f(PyArrayObject *a) { return PyArray_DATA(a); }", False),
        (INCLUDES + '#include "second.c"\n' + MODULE_INIT % "import_array();", API_CALL, False),
    ],
)
def test_reports_an_uninitialized_table(run_check, write_source, main, second, is_uninitialized):
    write_source(main, is_complete=True)
    write_source(second, "second.c", is_complete=True)
    expected = [("second.c", second.count("\n"), "PyArray_API")] if is_uninitialized else []
    assert [(x["file"], x["line"], x["name"]) for x in run_check(".", numpy="2.6")] == expected


def test_the_ufunc_table_needs_its_own_import(run_check, write_source):
    path = write_source("#include <numpy/ufuncobject.h>\nvoid f(void) { PyUFunc_clearfperr(); }")
    assert [(x["line"], x["name"]) for x in run_check(path, numpy="2.6")] == [(4, "PyUFunc_API")]


def test_accessor_needs_the_import_only_if_it_reads_the_runtime_version(run_check, write_source):
    path = write_source(
        INCLUDES + "long f(PyArrayObject *a) { return PyArray_ITEMSIZE(a); }", is_complete=True
    )
    [finding] = run_check(path, numpy="1.26,2.0")
    assert (finding["kind"], finding["releases"]) == ("silent", ["2.0"])
    assert run_check(path, "-DNPY_TARGET_VERSION=NPY_2_0_API_VERSION", numpy="2.0") == []


def test_copied_layout_is_valid_together_with_the_new_layout(run_check, write_source):
    old = "struct a { PyObject_HEAD void *t; char k, c, b, f; int n; int size; int align; };\n"
    new = "struct b { PyObject_HEAD void *t; char k, c, b, f; int n; uint64_t g; ssize_t s; };\n"
    assert [each["line"] for each in run_check(write_source(old), numpy="2.6")] == [3]
    assert run_check(write_source(old + new), numpy="2.6") == []
