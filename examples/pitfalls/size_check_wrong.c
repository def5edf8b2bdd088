/*
Say whether a dtype is a floating type.

Fails on NumPy >=2.0: import error: numpy.dtype size changed

>>> import numpy as np
>>> import size_check_wrong
>>> size_check_wrong.is_floating(np.dtype("f2"))
True
>>> size_check_wrong.is_floating(np.dtype("i2"))
False
>>> size_check_wrong.is_floating("f2")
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
    .m_name = "size_check_wrong",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_size_check_wrong(void)
{
    import_array();
    /* Wrong: the headers may expose only a part of the struct. */
    if (PyArrayDescr_Type.tp_basicsize != (Py_ssize_t)sizeof(PyArray_Descr)) {
        return PyErr_Format(PyExc_ValueError,
                            "numpy.dtype size changed, may indicate binary "
                            "incompatibility. Expected %zu from C header, "
                            "got %zd from PyObject",
                            sizeof(PyArray_Descr), PyArrayDescr_Type.tp_basicsize);
    }
    return PyModule_Create(&definition);
}
