/*
Say whether an array-like is a square matrix.

>>> import numpy as np
>>> import object_to_accessor_right
>>> object_to_accessor_right.is_square([[1, 2], [3, 4]])
True
>>> object_to_accessor_right.is_square([1, 2])
False
>>> object_to_accessor_right.is_square(np.array([1j]))
Traceback (most recent call last):
TypeError: Cannot cast array data ...
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

static PyObject *
is_square(PyObject *Py_UNUSED(module), PyObject *arg)
{
    PyArrayObject *array = (PyArrayObject *)PyArray_FROM_OT(arg, NPY_DOUBLE);
    if (array == NULL) {
        return NULL;
    }
    int square =
        PyArray_NDIM(array) == 2 && PyArray_DIM(array, 0) == PyArray_DIM(array, 1);
    Py_DECREF(array);
    return PyBool_FromLong(square);
}

static PyMethodDef methods[] = {
    {"is_square", is_square, METH_O, "Say whether the argument is a square matrix."},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "object_to_accessor_right",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_object_to_accessor_right(void)
{
    import_array();
    return PyModule_Create(&definition);
}
