/*
Find the position of the largest element in the flattened array.

Fails on NumPy >=2.0: wrong output: axis 64 is out of bounds

>>> import numpy as np
>>> import maxdims_axis_wrong
>>> int(maxdims_axis_wrong.brightest(np.array([[1, 2], [9, 3]])))
2
>>> maxdims_axis_wrong.brightest([1, 2])
Traceback (most recent call last):
TypeError: expected an array
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

static PyObject *
brightest(PyObject *Py_UNUSED(module), PyObject *arg)
{
    if (!PyArray_Check(arg)) {
        PyErr_SetString(PyExc_TypeError, "expected an array");
        return NULL;
    }
    /* Wrong: from 2.0, NPY_MAXDIMS is just an axis that is out of range. */
    return PyArray_ArgMax((PyArrayObject *)arg, NPY_MAXDIMS, NULL);
}

static PyMethodDef methods[] = {
    {"brightest", brightest, METH_O, "Return the flat index of the maximum."},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "maxdims_axis_wrong",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_maxdims_axis_wrong(void)
{
    import_array();
    return PyModule_Create(&definition);
}
