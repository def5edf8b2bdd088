/*
Classify floating-point values, and read and set the status flags.

>>> import numpy as np
>>> from api_floating_point import *
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>
#include <numpy/npy_math.h>

/*
Example of npy_isnan, npy_isinf, npy_isfinite, npy_signbit

>>> classify_value(np.nan)
{'nan': 1, 'inf': 0, 'finite': 0, 'signbit': 0}
>>> classify_value(-0.0)
{'nan': 0, 'inf': 0, 'finite': 1, 'signbit': 1}
>>> classify_value(-np.inf)["inf"] == int(np.isinf(-np.inf))
True
*/
static PyObject *
classify_value(PyObject *Py_UNUSED(module), PyObject *args)
{
    double x;
    if (!PyArg_ParseTuple(args, "d", &x)) {
        return NULL;
    }
    return Py_BuildValue("{sisisisi}", "nan", npy_isnan(x) != 0, "inf",
                         npy_isinf(x) != 0, "finite", npy_isfinite(x) != 0, "signbit",
                         npy_signbit(x) != 0);
}

/*
Example of npy_copysign, npy_copysignf, npy_copysignl

>>> np.allclose(compute_copysign(2, -1), np.copysign(2, -1))
True
>>> compute_copysign(2, -0.0)
(-2.0, -2.0, -2.0)
*/
static PyObject *
compute_copysign(PyObject *Py_UNUSED(module), PyObject *args)
{
    double x, y;
    if (!PyArg_ParseTuple(args, "dd", &x, &y)) {
        return NULL;
    }
    return Py_BuildValue("ddd", npy_copysign(x, y), npy_copysignf((float)x, (float)y),
                         (double)npy_copysignl(x, y));
}

/*
Example of npy_nextafter, npy_nextafterf, npy_nextafterl

>>> np.allclose(compute_nextafter(1, 2), np.nextafter(1, 2))
True
>>> compute_nextafter(0.0, -0.0)
(-0.0, -0.0, -0.0)
>>> compute_nextafter(1, 2)[:2] == (1 + 2**-52, 1 + 2**-23)
True
*/
static PyObject *
compute_nextafter(PyObject *Py_UNUSED(module), PyObject *args)
{
    double x, y;
    if (!PyArg_ParseTuple(args, "dd", &x, &y)) {
        return NULL;
    }
    return Py_BuildValue("ddd", npy_nextafter(x, y), npy_nextafterf((float)x, (float)y),
                         (double)npy_nextafterl(x, y));
}

/*
Example of npy_spacing, npy_spacingf, npy_spacingl

>>> compute_spacing(1)[:2] == (np.spacing(1.0), np.finfo(np.float32).eps)
True
>>> compute_spacing(-1)[0] == -2**-52
True
>>> compute_spacing(np.inf)
(nan, nan, nan)
*/
static PyObject *
compute_spacing(PyObject *Py_UNUSED(module), PyObject *args)
{
    double x;
    if (!PyArg_ParseTuple(args, "d", &x)) {
        return NULL;
    }
    return Py_BuildValue("ddd", npy_spacing(x), npy_spacingf((float)x),
                         (double)npy_spacingl(x));
}

/*
Example of npy_clear_floatstatus_barrier, npy_get_floatstatus_barrier

>>> divide_checked(1, 4)
0.25
>>> divide_checked(1, 0)
Traceback (most recent call last):
FloatingPointError: division by zero
*/
static PyObject *
divide_checked(PyObject *Py_UNUSED(module), PyObject *args)
{
    double x, y;
    if (!PyArg_ParseTuple(args, "dd", &x, &y)) {
        return NULL;
    }
    npy_clear_floatstatus_barrier((char *)&x);
    double quotient = x / y;
    if (npy_get_floatstatus_barrier((char *)&quotient) & NPY_FPE_DIVIDEBYZERO) {
        PyErr_SetString(PyExc_FloatingPointError, "division by zero");
        return NULL;
    }
    return PyFloat_FromDouble(quotient);
}

/*
Example of npy_clear_floatstatus, npy_get_floatstatus

>>> trace_overflow_flag()  # after setting, returned by clearing, after clearing
(2, 2, 0)
*/
static PyObject *
trace_overflow_flag(PyObject *Py_UNUSED(module), PyObject *Py_UNUSED(args))
{
    npy_clear_floatstatus();
    npy_set_floatstatus_overflow();
    int current = npy_get_floatstatus();
    int previous = npy_clear_floatstatus();
    return Py_BuildValue("iii", current & NPY_FPE_OVERFLOW, previous & NPY_FPE_OVERFLOW,
                         npy_get_floatstatus());
}

/*
Example of npy_set_floatstatus_divbyzero, npy_set_floatstatus_overflow,
npy_set_floatstatus_underflow, npy_set_floatstatus_invalid

>>> divide_to_int8(100, 7)  # the quotient and the flags
(14, 0)
>>> [divide_to_int8(a, b)[1] for a, b in [(1, 0), (-128, -1), (1, 2), (0, 0)]]
[1, 2, 4, 8]
*/
static PyObject *
divide_to_int8(PyObject *Py_UNUSED(module), PyObject *args)
{
    short a, b;
    if (!PyArg_ParseTuple(args, "hh", &a, &b)) {
        return NULL;
    }
    npy_clear_floatstatus();
    int quotient = b == 0 ? 0 : a / b;
    if (a == 0 && b == 0) {
        npy_set_floatstatus_invalid();
    }
    else if (b == 0) {
        npy_set_floatstatus_divbyzero();
    }
    else if (quotient < -128 || quotient > 127) {
        npy_set_floatstatus_overflow();
    }
    else if (a != 0 && quotient == 0) {
        npy_set_floatstatus_underflow();
    }
    return Py_BuildValue("ii", (npy_int8)quotient, npy_clear_floatstatus());
}

static PyMethodDef methods[] = {
    {"classify_value", classify_value, METH_VARARGS, NULL},
    {"compute_copysign", compute_copysign, METH_VARARGS, NULL},
    {"compute_nextafter", compute_nextafter, METH_VARARGS, NULL},
    {"compute_spacing", compute_spacing, METH_VARARGS, NULL},
    {"divide_checked", divide_checked, METH_VARARGS, NULL},
    {"trace_overflow_flag", trace_overflow_flag, METH_NOARGS, NULL},
    {"divide_to_int8", divide_to_int8, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "api_floating_point",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_api_floating_point(void)
{
    import_array();
    return PyModule_Create(&definition);
}
