/*
Find the object that keeps an array's data alive.

>>> import numpy as np
>>> import memory_owner
>>> a = np.zeros(100)
>>> memory_owner.owner(a) is a, memory_owner.owner(a[::2].view(np.recarray)[:3]) is a
(True, True)
>>> raw = b"abcd"
>>> memory_owner.owner(np.ndarray(4, dtype="u1", buffer=raw)[1:]) is raw
True
>>> memory_owner.owner([1, 2])
Traceback (most recent call last):
TypeError: expected an array
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

static PyObject *
owner(PyObject *Py_UNUSED(module), PyObject *arg)
{
    if (!PyArray_Check(arg)) {
        PyErr_SetString(PyExc_TypeError, "expected an array");
        return NULL;
    }
    PyObject *holder = arg;
    while (PyArray_Check(holder) &&
           !PyArray_CHKFLAGS((PyArrayObject *)holder, NPY_ARRAY_OWNDATA)) {
        holder = PyArray_BASE((PyArrayObject *)holder);
        if (holder == NULL) {
            Py_RETURN_NONE;
        }
    }
    Py_INCREF(holder);
    return holder;
}

static PyMethodDef methods[] = {
    {"owner", owner, METH_O, "Return the owner of the data, or None if unknown."},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "memory_owner",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_memory_owner(void)
{
    import_array();
    return PyModule_Create(&definition);
}
