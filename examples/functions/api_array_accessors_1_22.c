/*
Find the memory handler that allocated an array.

Requires NumPy: >=1.22

>>> import numpy as np
>>> from api_array_accessors_1_22 import *
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#define NPY_TARGET_VERSION NPY_1_22_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

/*
Example of PyArray_HANDLER

>>> a = np.zeros(4)
>>> get_handler_name(a)
'default_allocator'
>>> get_handler_name(a[1:]), get_handler_name(np.frombuffer(bytes(8)))
(None, None)
*/
static PyObject *
get_handler_name(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    if (!PyArg_ParseTuple(args, "O!", &PyArray_Type, &array)) {
        return NULL;
    }
    PyObject *capsule = PyArray_HANDLER(array);
    if (capsule == NULL) {
        Py_RETURN_NONE;
    }
    PyDataMem_Handler *handler = PyCapsule_GetPointer(capsule, "mem_handler");
    return handler == NULL ? NULL : PyUnicode_FromString(handler->name);
}

static PyMethodDef methods[] = {
    {"get_handler_name", get_handler_name, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "api_array_accessors_1_22",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_api_array_accessors_1_22(void)
{
    import_array();
    return PyModule_Create(&definition);
}
