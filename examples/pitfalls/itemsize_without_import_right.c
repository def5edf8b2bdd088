/*
Return the number of bytes in one row of a matrix.

>>> import numpy as np
>>> import itemsize_without_import_right
>>> itemsize_without_import_right.row_bytes(np.zeros((2, 3)))
24
>>> itemsize_without_import_right.row_bytes([[0.0]])
Traceback (most recent call last):
TypeError: expected a matrix
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

static PyObject *
row_bytes(PyObject *Py_UNUSED(module), PyObject *arg)
{
    PyArrayObject *matrix = (PyArrayObject *)arg;
    if (!PyArray_Check(arg) || PyArray_NDIM(matrix) != 2) {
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
    .m_name = "itemsize_without_import_right",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_itemsize_without_import_right(void)
{
    import_array();
    return PyModule_Create(&definition);
}
