/*
Select the memory handler of new arrays.

Requires NumPy: >=1.22

>>> import numpy as np
>>> from api_allocating_1_22 import *
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#define NPY_TARGET_VERSION NPY_1_22_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

/*
Example of PyDataMem_SetHandler, PyDataMem_GetHandler

>>> get_handler_name()
'default_allocator'
>>> default_handler = set_handler(None)
>>> set_handler(default_handler) is default_handler
True
>>> import contextvars  # The handler belongs to the context, which confines this invalid one.
>>> try:
...     previous = contextvars.Context().run(set_handler, "not a capsule")
... except ValueError:
...     previous = None
>>> (previous is None) == (np.lib.NumpyVersion(np.__version__) >= "2.1.0")
True
*/
static PyObject *
set_handler(PyObject *Py_UNUSED(module), PyObject *capsule)
{
    return PyDataMem_SetHandler(capsule == Py_None ? NULL : capsule);
}

static PyObject *
get_handler_name(PyObject *Py_UNUSED(module), PyObject *Py_UNUSED(ignored))
{
    PyObject *capsule = PyDataMem_GetHandler();
    if (capsule == NULL) {
        return NULL;
    }
    PyDataMem_Handler *handler = PyCapsule_GetPointer(capsule, "mem_handler");
    PyObject *name = handler == NULL ? NULL : PyUnicode_FromString(handler->name);
    Py_DECREF(capsule);
    return name;
}

static PyMethodDef methods[] = {
    {"set_handler", set_handler, METH_O, NULL},
    {"get_handler_name", get_handler_name, METH_NOARGS, NULL},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "api_allocating_1_22",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_api_allocating_1_22(void)
{
    import_array();
    return PyModule_Create(&definition);
}
