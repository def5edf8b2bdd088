/*
Say whether an argument is still writeable once it is converted to doubles.

>>> import numpy as np
>>> import removed_flags_right
>>> removed_flags_right.writeable(np.zeros(2))
True
>>> removed_flags_right.writeable(np.broadcast_to(0.0, 1))
False
>>> removed_flags_right.writeable(np.array([1j]))
Traceback (most recent call last):
TypeError: Cannot cast array data ...
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

static PyObject *
writeable(PyObject *Py_UNUSED(module), PyObject *arg)
{
    PyArrayObject *array =
        (PyArrayObject *)PyArray_FROM_OTF(arg, NPY_DOUBLE, NPY_ARRAY_IN_ARRAY);
    if (array == NULL) {
        return NULL;
    }
    int result = PyArray_CHKFLAGS(array, NPY_ARRAY_WRITEABLE);
    Py_DECREF(array);
    return PyBool_FromLong(result);
}

static PyMethodDef methods[] = {
    {"writeable", writeable, METH_O, "Say whether the converted array is writeable."},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "removed_flags_right",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_removed_flags_right(void)
{
    import_array();
    return PyModule_Create(&definition);
}
