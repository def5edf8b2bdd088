/*
Fill a vector from a NumPy floating scalar, using only CPython's stable ABI.

>>> import numpy as np
>>> import limited_api
>>> limited_api.repeat(np.float32(1.5), 3).tolist()
[1.5, 1.5, 1.5]
>>> limited_api.repeat("1.5", 3)
Traceback (most recent call last):
TypeError: ... must be numpy.floating, not str
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
/* A free-threaded Python rejects this stable ABI; build an ordinary module there. */
#include <pyconfig.h>
#ifndef Py_GIL_DISABLED
#define Py_LIMITED_API 0x03090000
#endif
#include <Python.h>
#include <numpy/arrayobject.h>

static PyObject *
repeat(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyObject *scalar;
    Py_ssize_t count;
    if (!PyArg_ParseTuple(args, "O!n", &PyFloatingArrType_Type, &scalar, &count)) {
        return NULL;
    }
    double value;
    PyArray_Descr *descr = PyArray_DescrFromType(NPY_DOUBLE);
    if (descr == NULL) {
        return NULL;
    }
    int status = PyArray_CastScalarToCtype(scalar, &value, descr);
    Py_DECREF((PyObject *)descr);
    if (status < 0) {
        return NULL;
    }

    npy_intp length = count;
    PyObject *result = PyArray_SimpleNew(1, &length, NPY_DOUBLE);
    if (result == NULL) {
        return NULL;
    }
    double *values = PyArray_DATA((PyArrayObject *)result);
    for (npy_intp i = 0; i < length; i++) {
        values[i] = value;
    }
    return result;
}

static PyMethodDef methods[] = {
    {"repeat", repeat, METH_VARARGS, "Return a float64 vector filled with one scalar."},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "limited_api",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_limited_api(void)
{
    import_array();
    return PyModule_Create(&definition);
}
