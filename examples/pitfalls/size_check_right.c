/*
Say whether a dtype is a floating type.

>>> import numpy as np
>>> import size_check_right
>>> size_check_right.is_floating(np.dtype("f2"))
True
>>> size_check_right.is_floating(np.dtype("i2"))
False
>>> size_check_right.is_floating("f2")
Traceback (most recent call last):
TypeError: expected a dtype
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

static PyObject *
is_floating(PyObject *Py_UNUSED(module), PyObject *arg)
{
    if (!PyArray_DescrCheck(arg)) {
        PyErr_SetString(PyExc_TypeError, "expected a dtype");
        return NULL;
    }
    return PyBool_FromLong(PyDataType_ISFLOAT((PyArray_Descr *)arg));
}

static PyMethodDef methods[] = {
    {"is_floating", is_floating, METH_O, "Say whether a dtype is a floating type."},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "size_check_right",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_size_check_right(void)
{
    /* This rejects a NumPy whose ABI or API is incompatible with the build. */
    import_array();
    return PyModule_Create(&definition);
}
