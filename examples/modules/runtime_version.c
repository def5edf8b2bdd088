/*
Follow the running NumPy's default integer and its limit on dimensions.

>>> import numpy as np
>>> import runtime_version
>>> runtime_version.counters(3).dtype == np.array([1]).dtype
True
>>> runtime_version.max_dimensions() == (32 if np.__version__ < "2" else 64)
True
>>> runtime_version.counters(-1)
Traceback (most recent call last):
ValueError: negative dimensions are not allowed
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

#ifndef NPY_2_0_API_VERSION
#define NPY_2_0_API_VERSION 0x00000012
#endif

static int
is_numpy_2(void)
{
    return PyArray_GetNDArrayCFeatureVersion() >= NPY_2_0_API_VERSION;
}

static PyObject *
counters(PyObject *Py_UNUSED(module), PyObject *args)
{
    Py_ssize_t count;
    if (!PyArg_ParseTuple(args, "n", &count)) {
        return NULL;
    }
    npy_intp length = count;
    int type = is_numpy_2() ? NPY_INTP : NPY_LONG;
    return PyArray_ZEROS(1, &length, type, 0);
}

static PyObject *
max_dimensions(PyObject *Py_UNUSED(module), PyObject *Py_UNUSED(ignored))
{
    return PyLong_FromLong(is_numpy_2() ? 64 : 32);
}

static PyMethodDef methods[] = {
    {"counters", counters, METH_VARARGS, "Return zeros of the default integer type."},
    {"max_dimensions", max_dimensions, METH_NOARGS, "Return the limit on dimensions."},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "runtime_version",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_runtime_version(void)
{
    import_array();
    return PyModule_Create(&definition);
}
