/*
View the raw bytes of a vector of doubles.

Fails on NumPy >=1.19: wrong output: getrefcount

>>> import numpy as np
>>> import base_leak_wrong
>>> import sys
>>> a = np.zeros(2)
>>> references = sys.getrefcount(a)
>>> base_leak_wrong.raw_bytes(a).shape
(16,)
>>> sys.getrefcount(a) - references
0
>>> base_leak_wrong.raw_bytes(np.array([1j]))
Traceback (most recent call last):
TypeError: Cannot cast array data ...
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

static PyObject *
raw_bytes(PyObject *Py_UNUSED(module), PyObject *arg)
{
    PyArrayObject *source =
        (PyArrayObject *)PyArray_FROM_OTF(arg, NPY_DOUBLE, NPY_ARRAY_IN_ARRAY);
    if (source == NULL) {
        return NULL;
    }
    npy_intp size = PyArray_NBYTES(source);
    PyObject *view = PyArray_New(&PyArray_Type, 1, &size, NPY_UINT8, NULL,
                                 PyArray_DATA(source), 0, NPY_ARRAY_CARRAY_RO, NULL);
    if (view == NULL) {
        Py_DECREF(source);
        return NULL;
    }
    /* Wrong: the conversion already returned a new reference to steal. */
    Py_INCREF(source);
    if (PyArray_SetBaseObject((PyArrayObject *)view, (PyObject *)source) < 0) {
        Py_CLEAR(view);
    }
    return view;
}

static PyMethodDef methods[] = {
    {"raw_bytes", raw_bytes, METH_O, "Return a read-only view of the bytes."},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "base_leak_wrong",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_base_leak_wrong(void)
{
    import_array();
    return PyModule_Create(&definition);
}
