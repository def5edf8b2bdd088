/*
Report floating-point errors according to numpy.errstate.

Requires NumPy: >=2.0

>>> import numpy as np
>>> from api_ufuncs_2_0 import *
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#define NPY_TARGET_VERSION NPY_2_0_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>
#include <numpy/ufuncobject.h>

/*
Example of PyUFunc_GiveFloatingpointErrors

>>> with np.errstate(divide="ignore"):
...     divide_floats(1.0, 0.0)
inf
>>> with np.errstate(divide="raise"):
...     divide_floats(1.0, 0.0)
Traceback (most recent call last):
FloatingPointError: divide by zero encountered in divide_floats
*/
static PyObject *
divide_floats(PyObject *Py_UNUSED(module), PyObject *args)
{
    double a, b;
    if (!PyArg_ParseTuple(args, "dd", &a, &b)) {
        return NULL;
    }
    PyUFunc_clearfperr();
    /* volatile keeps the division before the next call. */
    volatile double quotient = a / b;
    if (PyUFunc_GiveFloatingpointErrors("divide_floats", PyUFunc_getfperr()) < 0) {
        return NULL;
    }
    return PyFloat_FromDouble(quotient);
}

static PyMethodDef methods[] = {
    {"divide_floats", divide_floats, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "api_ufuncs_2_0",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_api_ufuncs_2_0(void)
{
    import_array();
    import_umath();
    return PyModule_Create(&definition);
}
