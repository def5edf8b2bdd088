/*
Say whether an array-like is a square matrix.

Fails on NumPy >=2.0: compile error: incompatible pointer type

>>> import numpy as np
>>> import object_to_accessor_wrong
>>> object_to_accessor_wrong.is_square([[1, 2], [3, 4]])
True
>>> object_to_accessor_wrong.is_square([1, 2])
False
>>> object_to_accessor_wrong.is_square(np.array([1j]))
Traceback (most recent call last):
TypeError: Cannot cast array data ...
*/
#define PY_SSIZE_T_CLEAN
/* Older headers warn that the deprecated API is in use. */
#pragma GCC diagnostic ignored "-Wcpp"
#include <Python.h>
#include <numpy/arrayobject.h>

/* The default from GCC 14. */
#pragma GCC diagnostic error "-Wincompatible-pointer-types"

static PyObject *
is_square(PyObject *Py_UNUSED(module), PyObject *arg)
{
    /* Wrong: the accessors below take a PyArrayObject pointer. */
    PyObject *array = PyArray_FROM_OT(arg, NPY_DOUBLE);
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
    .m_name = "object_to_accessor_wrong",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_object_to_accessor_wrong(void)
{
    import_array();
    return PyModule_Create(&definition);
}
