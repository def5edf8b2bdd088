/*
Load the API tables on first use, instead of when the module is imported.

Requires NumPy: >=2.0

>>> import numpy as np
>>> from api_importing_2_0 import *
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#define NPY_TARGET_VERSION NPY_2_0_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>
#include <numpy/ufuncobject.h>

/*
Example of PyArray_ImportNumPyAPI

>>> is_array(np.zeros(3)), is_array([0, 0, 0])
(True, False)
*/
static PyObject *
is_array(PyObject *Py_UNUSED(module), PyObject *object)
{
    if (PyArray_ImportNumPyAPI() < 0) {
        return NULL;
    }
    return PyBool_FromLong(PyArray_Check(object));
}

/*
Example of PyUFunc_ImportUFuncAPI

>>> is_ufunc(np.add), is_ufunc(np.sum)
(True, False)
*/
static PyObject *
is_ufunc(PyObject *Py_UNUSED(module), PyObject *object)
{
    if (PyArray_ImportNumPyAPI() < 0 || PyUFunc_ImportUFuncAPI() < 0) {
        return NULL;
    }
    return PyBool_FromLong(PyObject_TypeCheck(object, &PyUFunc_Type));
}

static PyMethodDef methods[] = {
    {"is_array", is_array, METH_O, NULL},
    {"is_ufunc", is_ufunc, METH_O, NULL},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "api_importing_2_0",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_api_importing_2_0(void)
{
    return PyModule_Create(&definition);
}
