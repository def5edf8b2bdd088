/*
Say whether an argument is still writeable once it is converted to doubles.

Fails on NumPy >=2.3: compile error: NPY_IN_ARRAY

>>> import numpy as np
>>> import removed_flags_wrong
>>> removed_flags_wrong.writeable(np.zeros(2))
True
>>> removed_flags_wrong.writeable(np.broadcast_to(0.0, 1))
False
>>> removed_flags_wrong.writeable(np.array([1j]))
Traceback (most recent call last):
TypeError: Cannot cast array data ...
*/
#define PY_SSIZE_T_CLEAN
/* Older headers warn that the deprecated API is in use. */
#pragma GCC diagnostic ignored "-Wcpp"
#include <Python.h>
#include <numpy/arrayobject.h>

static PyObject *
writeable(PyObject *Py_UNUSED(module), PyObject *arg)
{
    /* Wrong: 2.3 removed both flag names. */
    PyArrayObject *array =
        (PyArrayObject *)PyArray_FROM_OTF(arg, NPY_DOUBLE, NPY_IN_ARRAY);
    if (array == NULL) {
        return NULL;
    }
    int result = PyArray_CHKFLAGS(array, NPY_WRITEABLE);
    Py_DECREF(array);
    return PyBool_FromLong(result);
}

static PyMethodDef methods[] = {
    {"writeable", writeable, METH_O, "Say whether the converted array is writeable."},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "removed_flags_wrong",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_removed_flags_wrong(void)
{
    import_array();
    return PyModule_Create(&definition);
}
