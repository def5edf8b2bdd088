/*
Count the bits that are set, in each integer type.

Requires NumPy: >=1.22

>>> import numpy as np
>>> from api_math_integers_1_22 import *
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#define NPY_TARGET_VERSION NPY_1_22_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>
#include <numpy/npy_math.h>

/*
Example of npy_popcounthh, npy_popcounth, npy_popcount, npy_popcountl,
npy_popcountll

>>> compute_popcount(0b1011)
(3, 3, 3, 3, 3)
>>> compute_popcount(-1)
(1, 1, 1, 1, 1)
*/
static PyObject *
compute_popcount(PyObject *Py_UNUSED(module), PyObject *args)
{
    int a;
    if (!PyArg_ParseTuple(args, "i", &a)) {
        return NULL;
    }
    return Py_BuildValue("iiiii", npy_popcounthh(a), npy_popcounth(a), npy_popcount(a),
                         npy_popcountl(a), npy_popcountll(a));
}

/*
Example of npy_popcountuhh, npy_popcountuh, npy_popcountu, npy_popcountul,
npy_popcountull

>>> compute_unsigned_popcount(0b1011)
(3, 3, 3, 3, 3)
>>> compute_unsigned_popcount(255)
(8, 8, 8, 8, 8)
*/
static PyObject *
compute_unsigned_popcount(PyObject *Py_UNUSED(module), PyObject *args)
{
    unsigned int a;
    if (!PyArg_ParseTuple(args, "I", &a)) {
        return NULL;
    }
    return Py_BuildValue("iiiii", npy_popcountuhh(a), npy_popcountuh(a),
                         npy_popcountu(a), npy_popcountul(a), npy_popcountull(a));
}

static PyMethodDef methods[] = {
    {"compute_popcount", compute_popcount, METH_VARARGS, NULL},
    {"compute_unsigned_popcount", compute_unsigned_popcount, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "api_math_integers_1_22",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_api_math_integers_1_22(void)
{
    import_array();
    return PyModule_Create(&definition);
}
