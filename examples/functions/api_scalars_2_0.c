/*
Store a Python object in an element, without an array.

Requires NumPy: >=2.0

>>> import numpy as np
>>> from api_scalars_2_0 import *
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#define NPY_TARGET_VERSION NPY_2_0_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

/*
Example of PyArray_Pack

>>> convert_to_uint8(7.9), convert_to_uint8("12")
(7, 12)
>>> convert_to_uint8(np.int64(300))  # A NumPy scalar is cast.
44
>>> convert_to_uint8(300)
Traceback (most recent call last):
OverflowError: Python integer 300 out of bounds for uint8
*/
static PyObject *
convert_to_uint8(PyObject *Py_UNUSED(module), PyObject *object)
{
    PyArray_Descr *descr = PyArray_DescrFromType(NPY_UINT8);
    npy_uint8 value;
    int status = PyArray_Pack(descr, &value, object);
    Py_DECREF(descr);
    return status < 0 ? NULL : PyLong_FromLong(value);
}

static PyMethodDef methods[] = {
    {"convert_to_uint8", convert_to_uint8, METH_O, NULL},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "api_scalars_2_0",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_api_scalars_2_0(void)
{
    import_array();
    return PyModule_Create(&definition);
}
