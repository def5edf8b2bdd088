/*
Replace negative values with zero, in place.

Fails on NumPy >=1.19: wrong output: WRITEBACKIFCOPY detected

>>> import numpy as np
>>> import unresolved_writeback_wrong
>>> import warnings
>>> a = np.array([[-1.0, -2.0], [3.0, -4.0]])
>>> with warnings.catch_warnings(record=True) as caught:
...     warnings.simplefilter("always")
...     unresolved_writeback_wrong.rectify(a[:, 0])
>>> a.tolist(), [str(warning.message) for warning in caught]
([[0.0, -2.0], [3.0, -4.0]], [])
>>> unresolved_writeback_wrong.rectify([-1.0])
Traceback (most recent call last):
TypeError: expected an array of floats
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

static PyObject *
rectify(PyObject *Py_UNUSED(module), PyObject *arg)
{
    if (!PyArray_Check(arg) || !PyArray_ISFLOAT((PyArrayObject *)arg)) {
        PyErr_SetString(PyExc_TypeError, "expected an array of floats");
        return NULL;
    }
    PyArrayObject *array =
        (PyArrayObject *)PyArray_FROM_OTF(arg, NPY_DOUBLE, NPY_ARRAY_INOUT_ARRAY2);
    if (array == NULL) {
        return NULL;
    }
    double *values = PyArray_DATA(array);
    npy_intp count = PyArray_SIZE(array);
    for (npy_intp i = 0; i < count; i++) {
        if (values[i] < 0.0) {
            values[i] = 0.0;
        }
    }
    /* Wrong: the array may be a copy that is still to be written back. */
    Py_DECREF(array);
    Py_RETURN_NONE;
}

static PyMethodDef methods[] = {
    {"rectify", rectify, METH_O, "Replace negative values with zero."},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "unresolved_writeback_wrong",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_unresolved_writeback_wrong(void)
{
    import_array();
    return PyModule_Create(&definition);
}
