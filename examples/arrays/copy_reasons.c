/*
List the flags that an array lacks for a routine, each of which would force a copy.

>>> import numpy as np
>>> import copy_reasons
>>> a = np.zeros((3, 3))
>>> copy_reasons.missing(a, fortran=False, writes=True)
[]
>>> copy_reasons.missing(a, fortran=True, writes=False)
['F_CONTIGUOUS']
>>> copy_reasons.missing(a[0], fortran=True, writes=True)
[]
>>> copy_reasons.missing(np.broadcast_to(a, (2, 3, 3)), fortran=False, writes=True)
['C_CONTIGUOUS', 'WRITEABLE']
>>> copy_reasons.missing([0.0], fortran=False, writes=False)
Traceback (most recent call last):
TypeError: ... must be numpy.ndarray, not list
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

static const struct {
    int flag;
    const char *name;
} FLAGS[] = {
    {NPY_ARRAY_C_CONTIGUOUS, "C_CONTIGUOUS"},
    {NPY_ARRAY_F_CONTIGUOUS, "F_CONTIGUOUS"},
    {NPY_ARRAY_ALIGNED, "ALIGNED"},
    {NPY_ARRAY_WRITEABLE, "WRITEABLE"},
};

static int
get_required_flags(int fortran, int writes)
{
    if (fortran) {
        return writes ? NPY_ARRAY_FARRAY : NPY_ARRAY_FARRAY_RO;
    }
    return writes ? NPY_ARRAY_CARRAY : NPY_ARRAY_CARRAY_RO;
}

static PyObject *
missing(PyObject *Py_UNUSED(module), PyObject *args, PyObject *kwargs)
{
    static char *keywords[] = {"array", "fortran", "writes", NULL};
    PyArrayObject *array;
    int fortran, writes;
    if (!PyArg_ParseTupleAndKeywords(args, kwargs, "O!pp", keywords, &PyArray_Type,
                                     &array, &fortran, &writes)) {
        return NULL;
    }
    int missing_flags = get_required_flags(fortran, writes) & ~PyArray_FLAGS(array);
    PyObject *names = PyList_New(0);
    for (size_t i = 0; names != NULL && i < Py_ARRAY_LENGTH(FLAGS); i++) {
        if (missing_flags & FLAGS[i].flag) {
            PyObject *name = PyUnicode_FromString(FLAGS[i].name);
            if (name == NULL || PyList_Append(names, name) < 0) {
                Py_CLEAR(names);
            }
            Py_XDECREF(name);
        }
    }
    return names;
}

static PyMethodDef methods[] = {
    {"missing", (PyCFunction)(void (*)(void))missing, METH_VARARGS | METH_KEYWORDS,
     "List the flags that an array lacks."},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "copy_reasons",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_copy_reasons(void)
{
    import_array();
    return PyModule_Create(&definition);
}
