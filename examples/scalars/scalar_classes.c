/*
Turn a NumPy scalar into a value that the json module accepts.

>>> import numpy as np
>>> import scalar_classes
>>> import json
>>> values = [np.uint8(7), np.float32(0.5), np.bool_(True)]
>>> json.dumps(values, default=scalar_classes.to_builtin)
'[7, 0.5, true]'
>>> scalar_classes.to_builtin(np.timedelta64(5, "s"))
Traceback (most recent call last):
TypeError: no JSON value for numpy.timedelta64
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>
#include <numpy/arrayscalars.h>

static PyObject *
to_builtin(PyObject *Py_UNUSED(module), PyObject *arg)
{
    if (PyArray_IsScalar(arg, Bool)) {
        return PyBool_FromLong(PyArrayScalar_VAL(arg, Bool));
    }
    if (!PyArray_IsScalar(arg, Timedelta) && PyArray_IsScalar(arg, Integer)) {
        return PyNumber_Long(arg);
    }
    if (PyArray_IsScalar(arg, Floating)) {
        return PyNumber_Float(arg);
    }
    return PyErr_Format(PyExc_TypeError, "no JSON value for %s", Py_TYPE(arg)->tp_name);
}

static PyMethodDef methods[] = {
    {"to_builtin", to_builtin, METH_O, "Return a scalar as a bool, int or float."},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "scalar_classes",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_scalar_classes(void)
{
    import_array();
    return PyModule_Create(&definition);
}
