/*
Create complex numbers and read their parts.

>>> import numpy as np
>>> from api_numbers import *
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>
#include <numpy/npy_math.h>

/*
Example of npy_cpack, npy_creal, npy_cimag

>>> conjugate(1 + 2j) == complex(np.conjugate(1 + 2j))
True
>>> conjugate(complex(1, np.inf))
(1-infj)
*/
static PyObject *
conjugate(PyObject *Py_UNUSED(module), PyObject *args)
{
    Py_complex value;
    if (!PyArg_ParseTuple(args, "D", &value)) {
        return NULL;
    }
    npy_cdouble z = npy_cpack(value.real, value.imag);
    return PyComplex_FromDoubles(npy_creal(z), -npy_cimag(z));
}

/*
Example of npy_cpackf, npy_crealf, npy_cimagf

>>> conjugate_float(1 + 2j) == complex(np.conjugate(1 + 2j))
True
>>> conjugate_float(complex(1, np.inf))
(1-infj)
*/
static PyObject *
conjugate_float(PyObject *Py_UNUSED(module), PyObject *args)
{
    Py_complex value;
    if (!PyArg_ParseTuple(args, "D", &value)) {
        return NULL;
    }
    npy_cfloat z = npy_cpackf((float)value.real, (float)value.imag);
    return PyComplex_FromDoubles(npy_crealf(z), -npy_cimagf(z));
}

/*
Example of npy_cpackl, npy_creall, npy_cimagl

>>> conjugate_longdouble(1 + 2j) == complex(np.conjugate(1 + 2j))
True
>>> conjugate_longdouble(complex(1, np.inf))
(1-infj)
*/
static PyObject *
conjugate_longdouble(PyObject *Py_UNUSED(module), PyObject *args)
{
    Py_complex value;
    if (!PyArg_ParseTuple(args, "D", &value)) {
        return NULL;
    }
    npy_clongdouble z = npy_cpackl(value.real, value.imag);
    return PyComplex_FromDoubles((double)npy_creall(z), (double)-npy_cimagl(z));
}

static PyMethodDef methods[] = {
    {"conjugate", conjugate, METH_VARARGS, NULL},
    {"conjugate_float", conjugate_float, METH_VARARGS, NULL},
    {"conjugate_longdouble", conjugate_longdouble, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "api_numbers",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_api_numbers(void)
{
    import_array();
    return PyModule_Create(&definition);
}
