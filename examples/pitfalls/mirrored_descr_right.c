/*
Compute the size of a buffer for ten items, without NumPy's headers.

>>> import numpy as np
>>> import mirrored_descr_right
>>> mirrored_descr_right.ten_items(np.dtype("f4"))
40
>>> mirrored_descr_right.ten_items("f4")
Traceback (most recent call last):
AttributeError: 'str' object has no attribute 'itemsize'
*/
#define PY_SSIZE_T_CLEAN
#include <Python.h>

static PyObject *
ten_items(PyObject *Py_UNUSED(module), PyObject *arg)
{
    PyObject *attribute = PyObject_GetAttrString(arg, "itemsize");
    if (attribute == NULL) {
        return NULL;
    }
    Py_ssize_t size = PyLong_AsSsize_t(attribute);
    Py_DECREF(attribute);
    if (size == -1 && PyErr_Occurred()) {
        return NULL;
    }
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
    .m_name = "mirrored_descr_right",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_mirrored_descr_right(void)
{
    return PyModule_Create(&definition);
}
