/*
Return the number of bytes in one row of a matrix.

Fails on NumPy >=2.0: wrong output

>>> import numpy as np
>>> import itemsize_without_import_wrong
>>> itemsize_without_import_wrong.row_bytes(np.zeros((2, 3)))
24
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
/* Older headers would warn that their import function is never called. */
#pragma GCC diagnostic ignored "-Wunused-function"
#include <Python.h>
#include <numpy/arrayobject.h>

static PyObject *
row_bytes(PyObject *Py_UNUSED(module), PyObject *arg)
{
    PyArrayObject *matrix = (PyArrayObject *)arg;
    if (strcmp(Py_TYPE(arg)->tp_name, "numpy.ndarray") != 0 ||
        PyArray_NDIM(matrix) != 2) {
        PyErr_SetString(PyExc_TypeError, "expected a matrix");
        return NULL;
    }
    return PyLong_FromSsize_t(PyArray_DIM(matrix, 1) * PyArray_ITEMSIZE(matrix));
}

static PyMethodDef methods[] = {
    {"row_bytes", row_bytes, METH_O, "Return the size of a row in bytes."},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "itemsize_without_import_wrong",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_itemsize_without_import_wrong(void)
{
    /* Wrong: without import_array(), the accessors assume NumPy 1.x. */
    return PyModule_Create(&definition);
}
