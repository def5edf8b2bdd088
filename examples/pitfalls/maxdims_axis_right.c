/*
Find the position of the largest element in the flattened array.

>>> import numpy as np
>>> import maxdims_axis_right
>>> int(maxdims_axis_right.brightest(np.array([[1, 2], [9, 3]])))
2
>>> maxdims_axis_right.brightest([1, 2])
Traceback (most recent call last):
TypeError: expected an array
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

#if NPY_ABI_VERSION < 0x02000000
#define NPY_RAVEL_AXIS NPY_MAXDIMS
#endif

static PyObject *
brightest(PyObject *Py_UNUSED(module), PyObject *arg)
{
    if (!PyArray_Check(arg)) {
        PyErr_SetString(PyExc_TypeError, "expected an array");
        return NULL;
    }
    return PyArray_ArgMax((PyArrayObject *)arg, NPY_RAVEL_AXIS, NULL);
}

static PyMethodDef methods[] = {
    {"brightest", brightest, METH_O, "Return the flat index of the maximum."},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "maxdims_axis_right",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_maxdims_axis_right(void)
{
    import_array();
    return PyModule_Create(&definition);
}
