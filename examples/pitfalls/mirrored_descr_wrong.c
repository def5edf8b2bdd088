/*
Compute the size of a buffer for ten items, without NumPy's headers.

Fails on NumPy >=2.0: wrong output

>>> import numpy as np
>>> import mirrored_descr_wrong
>>> mirrored_descr_wrong.ten_items(np.dtype("f4"))
40
*/
#define PY_SSIZE_T_CLEAN
#include <Python.h>

/* Wrong: this is the layout of NumPy 1.x only. */
typedef struct {
    PyObject_HEAD
    PyTypeObject *typeobj;
    char kind, type, byteorder, flags;
    int type_num, elsize;
} PrivateDescr;

static PyObject *
ten_items(PyObject *Py_UNUSED(module), PyObject *arg)
{
    Py_ssize_t size = ((PrivateDescr *)arg)->elsize;
    if (size < 0 || size > PY_SSIZE_T_MAX / 10) {
        PyErr_SetString(PyExc_ValueError, "the item size is out of range");
        return NULL;
    }
    return PyLong_FromSsize_t(10 * size);
}

static PyMethodDef methods[] = {
    {"ten_items", ten_items, METH_O, "Return the size of ten items in bytes."},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "mirrored_descr_wrong",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_mirrored_descr_wrong(void)
{
    return PyModule_Create(&definition);
}
