/*
Compute common divisors and multiples, and shift, in each integer type.

>>> import numpy as np
>>> from api_math_integers import *
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>
#include <numpy/npy_math.h>

/*
Example of npy_gcd, npy_gcdl, npy_gcdll

>>> compute_gcd(-12, 18), int(np.gcd(-12, 18))
((6, 6, 6), 6)
>>> compute_gcd(0, 0)
(0, 0, 0)
*/
static PyObject *
compute_gcd(PyObject *Py_UNUSED(module), PyObject *args)
{
    int a, b;
    if (!PyArg_ParseTuple(args, "ii", &a, &b)) {
        return NULL;
    }
    return Py_BuildValue("ilL", npy_gcd(a, b), npy_gcdl(a, b), npy_gcdll(a, b));
}

/*
Example of npy_gcdu, npy_gcdul, npy_gcdull

>>> compute_unsigned_gcd(12, 18), int(np.gcd(12, 18))
((6, 6, 6), 6)
*/
static PyObject *
compute_unsigned_gcd(PyObject *Py_UNUSED(module), PyObject *args)
{
    unsigned int a, b;
    if (!PyArg_ParseTuple(args, "II", &a, &b)) {
        return NULL;
    }
    return Py_BuildValue("IkK", npy_gcdu(a, b), npy_gcdul(a, b), npy_gcdull(a, b));
}

/*
Example of npy_lcm, npy_lcml, npy_lcmll

>>> compute_lcm(-4, 6), int(np.lcm(-4, 6))
((12, 12, 12), 12)
>>> compute_lcm(0, 6)
(0, 0, 0)
*/
static PyObject *
compute_lcm(PyObject *Py_UNUSED(module), PyObject *args)
{
    int a, b;
    if (!PyArg_ParseTuple(args, "ii", &a, &b)) {
        return NULL;
    }
    return Py_BuildValue("ilL", npy_lcm(a, b), npy_lcml(a, b), npy_lcmll(a, b));
}

/*
Example of npy_lcmu, npy_lcmul, npy_lcmull

>>> compute_unsigned_lcm(4, 6), int(np.lcm(4, 6))
((12, 12, 12), 12)
>>> compute_unsigned_lcm(2**31, 3)[::2]  # the 32-bit result overflows
(2147483648, 6442450944)
*/
static PyObject *
compute_unsigned_lcm(PyObject *Py_UNUSED(module), PyObject *args)
{
    unsigned int a, b;
    if (!PyArg_ParseTuple(args, "II", &a, &b)) {
        return NULL;
    }
    return Py_BuildValue("IkK", npy_lcmu(a, b), npy_lcmul(a, b), npy_lcmull(a, b));
}

/*
Example of npy_lshifthh, npy_lshifth, npy_lshift, npy_lshiftl, npy_lshiftll

>>> compute_lshift(1, 8), int(np.left_shift(1, 8))
((0, 256, 256, 256, 256), 256)
>>> compute_lshift(1, -1)
(0, 0, 0, 0, 0)
*/
static PyObject *
compute_lshift(PyObject *Py_UNUSED(module), PyObject *args)
{
    int a, b;
    if (!PyArg_ParseTuple(args, "ii", &a, &b)) {
        return NULL;
    }
    return Py_BuildValue("iiilL", npy_lshifthh(a, b), npy_lshifth(a, b),
                         npy_lshift(a, b), npy_lshiftl(a, b), npy_lshiftll(a, b));
}

/*
Example of npy_lshiftuhh, npy_lshiftuh, npy_lshiftu, npy_lshiftul, npy_lshiftull

>>> compute_unsigned_lshift(1, 8), int(np.left_shift(1, 8))
((0, 256, 256, 256, 256), 256)
>>> compute_unsigned_lshift(1, 64)
(0, 0, 0, 0, 0)
*/
static PyObject *
compute_unsigned_lshift(PyObject *Py_UNUSED(module), PyObject *args)
{
    unsigned int a, b;
    if (!PyArg_ParseTuple(args, "II", &a, &b)) {
        return NULL;
    }
    return Py_BuildValue("iiIkK", npy_lshiftuhh(a, b), npy_lshiftuh(a, b),
                         npy_lshiftu(a, b), npy_lshiftul(a, b), npy_lshiftull(a, b));
}

/*
Example of npy_rshifthh, npy_rshifth, npy_rshift, npy_rshiftl, npy_rshiftll

>>> compute_rshift(-8, 2), int(np.right_shift(-8, 2))
((-2, -2, -2, -2, -2), -2)
>>> compute_rshift(-8, 64)
(-1, -1, -1, -1, -1)
*/
static PyObject *
compute_rshift(PyObject *Py_UNUSED(module), PyObject *args)
{
    int a, b;
    if (!PyArg_ParseTuple(args, "ii", &a, &b)) {
        return NULL;
    }
    return Py_BuildValue("iiilL", npy_rshifthh(a, b), npy_rshifth(a, b),
                         npy_rshift(a, b), npy_rshiftl(a, b), npy_rshiftll(a, b));
}

/*
Example of npy_rshiftuhh, npy_rshiftuh, npy_rshiftu, npy_rshiftul, npy_rshiftull

>>> compute_unsigned_rshift(8, 2), int(np.right_shift(8, 2))
((2, 2, 2, 2, 2), 2)
>>> compute_unsigned_rshift(8, 64)
(0, 0, 0, 0, 0)
*/
static PyObject *
compute_unsigned_rshift(PyObject *Py_UNUSED(module), PyObject *args)
{
    unsigned int a, b;
    if (!PyArg_ParseTuple(args, "II", &a, &b)) {
        return NULL;
    }
    return Py_BuildValue("iiIkK", npy_rshiftuhh(a, b), npy_rshiftuh(a, b),
                         npy_rshiftu(a, b), npy_rshiftul(a, b), npy_rshiftull(a, b));
}

static PyMethodDef methods[] = {
    {"compute_gcd", compute_gcd, METH_VARARGS, NULL},
    {"compute_unsigned_gcd", compute_unsigned_gcd, METH_VARARGS, NULL},
    {"compute_lcm", compute_lcm, METH_VARARGS, NULL},
    {"compute_unsigned_lcm", compute_unsigned_lcm, METH_VARARGS, NULL},
    {"compute_lshift", compute_lshift, METH_VARARGS, NULL},
    {"compute_unsigned_lshift", compute_unsigned_lshift, METH_VARARGS, NULL},
    {"compute_rshift", compute_rshift, METH_VARARGS, NULL},
    {"compute_unsigned_rshift", compute_unsigned_rshift, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "api_math_integers",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_api_math_integers(void)
{
    import_array();
    return PyModule_Create(&definition);
}
