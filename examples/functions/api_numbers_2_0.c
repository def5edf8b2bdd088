/*
Set the parts of complex numbers.

Requires NumPy: >=2.0

>>> import numpy as np
>>> from api_numbers_2_0 import *
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#define NPY_TARGET_VERSION NPY_2_0_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>
#include <numpy/npy_math.h>

/*
Example of npy_csetreal, npy_csetimag

>>> swap_parts(1 + 2j)
(2+1j)
*/
static PyObject *
swap_parts(PyObject *Py_UNUSED(module), PyObject *args)
{
    Py_complex value;
    if (!PyArg_ParseTuple(args, "D", &value)) {
        return NULL;
    }
    npy_cdouble z;
    npy_csetreal(&z, value.imag);
    npy_csetimag(&z, value.real);
    return PyComplex_FromDoubles(npy_creal(z), npy_cimag(z));
}

/*
Example of npy_csetrealf, npy_csetimagf

>>> swap_parts_float(1 + 2j)
(2+1j)
*/
static PyObject *
swap_parts_float(PyObject *Py_UNUSED(module), PyObject *args)
{
    Py_complex value;
    if (!PyArg_ParseTuple(args, "D", &value)) {
        return NULL;
    }
    npy_cfloat z;
    npy_csetrealf(&z, (float)value.imag);
    npy_csetimagf(&z, (float)value.real);
    return PyComplex_FromDoubles(npy_crealf(z), npy_cimagf(z));
}

/*
Example of npy_csetreall, npy_csetimagl

>>> swap_parts_longdouble(1 + 2j)
(2+1j)
*/
static PyObject *
swap_parts_longdouble(PyObject *Py_UNUSED(module), PyObject *args)
{
    Py_complex value;
    if (!PyArg_ParseTuple(args, "D", &value)) {
        return NULL;
    }
    npy_clongdouble z;
    npy_csetreall(&z, value.imag);
    npy_csetimagl(&z, value.real);
    return PyComplex_FromDoubles((double)npy_creall(z), (double)npy_cimagl(z));
}

/*
Example of NPY_CSETREAL, NPY_CSETIMAG

>>> swap_parts_portably(1 + 2j)
(2+1j)
*/
static PyObject *
swap_parts_portably(PyObject *Py_UNUSED(module), PyObject *args)
{
    Py_complex value;
    if (!PyArg_ParseTuple(args, "D", &value)) {
        return NULL;
    }
    npy_cdouble z;
    NPY_CSETREAL(&z, value.imag);
    NPY_CSETIMAG(&z, value.real);
    return PyComplex_FromDoubles(npy_creal(z), npy_cimag(z));
}

/*
Example of NPY_CSETREALF, NPY_CSETIMAGF

>>> swap_parts_portably_float(1 + 2j)
(2+1j)
*/
static PyObject *
swap_parts_portably_float(PyObject *Py_UNUSED(module), PyObject *args)
{
    Py_complex value;
    if (!PyArg_ParseTuple(args, "D", &value)) {
        return NULL;
    }
    npy_cfloat z;
    NPY_CSETREALF(&z, (float)value.imag);
    NPY_CSETIMAGF(&z, (float)value.real);
    return PyComplex_FromDoubles(npy_crealf(z), npy_cimagf(z));
}

/*
Example of NPY_CSETREALL, NPY_CSETIMAGL

>>> swap_parts_portably_longdouble(1 + 2j)
(2+1j)
*/
static PyObject *
swap_parts_portably_longdouble(PyObject *Py_UNUSED(module), PyObject *args)
{
    Py_complex value;
    if (!PyArg_ParseTuple(args, "D", &value)) {
        return NULL;
    }
    npy_clongdouble z;
    NPY_CSETREALL(&z, value.imag);
    NPY_CSETIMAGL(&z, value.real);
    return PyComplex_FromDoubles((double)npy_creall(z), (double)npy_cimagl(z));
}

static PyMethodDef methods[] = {
    {"swap_parts", swap_parts, METH_VARARGS, NULL},
    {"swap_parts_float", swap_parts_float, METH_VARARGS, NULL},
    {"swap_parts_longdouble", swap_parts_longdouble, METH_VARARGS, NULL},
    {"swap_parts_portably", swap_parts_portably, METH_VARARGS, NULL},
    {"swap_parts_portably_float", swap_parts_portably_float, METH_VARARGS, NULL},
    {"swap_parts_portably_longdouble", swap_parts_portably_longdouble, METH_VARARGS,
     NULL},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "api_numbers_2_0",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_api_numbers_2_0(void)
{
    import_array();
    return PyModule_Create(&definition);
}
