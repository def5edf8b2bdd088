/*
Lend Python a contiguous copy of an array, which NumPy writes back when the copy goes.

Requires NumPy: <1.23

>>> import warnings
>>> import numpy as np
>>> import update_on_release
>>> warnings.simplefilter("ignore", DeprecationWarning)
>>> column = np.zeros((3, 2))[:, 0]
>>> copy = update_on_release.contiguous(column)
>>> copy.flags.c_contiguous, copy.flags.updateifcopy, column.flags.writeable
(True, True, False)
>>> copy[:] = [1, 2, 3]
>>> tail = copy[1:]
>>> del copy
>>> column.tolist()
[0.0, 0.0, 0.0]
>>> del tail
>>> column.tolist(), column.flags.writeable
([1.0, 2.0, 3.0], True)
>>> update_on_release.contiguous([1.0])
Traceback (most recent call last):
TypeError: expected an array
>>> warnings.simplefilter("error", DeprecationWarning)
>>> update_on_release.contiguous(column)
Traceback (most recent call last):
DeprecationWarning: NPY_ARRAY_UPDATEIFCOPY, ... are deprecated...
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

static PyObject *
contiguous(PyObject *Py_UNUSED(module), PyObject *arg)
{
    if (!PyArray_Check(arg)) {
        PyErr_SetString(PyExc_TypeError, "expected an array");
        return NULL;
    }
    /* NULL keeps the dtype, so writing back needs no cast. */
    return PyArray_FromArray((PyArrayObject *)arg, NULL,
                             NPY_ARRAY_CARRAY | NPY_ARRAY_UPDATEIFCOPY);
}

static PyMethodDef methods[] = {
    {"contiguous", contiguous, METH_O,
     "Return the array, or a contiguous copy that updates it when released."},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "update_on_release",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_update_on_release(void)
{
    import_array();
    /* NumPy 1.23, whose C API version is 0x10, ignores NPY_ARRAY_UPDATEIFCOPY. */
    if (PyArray_GetNDArrayCFeatureVersion() >= 0x10) {
        PyErr_SetString(PyExc_ImportError, "update_on_release requires NumPy < 1.23");
        return NULL;
    }
    return PyModule_Create(&definition);
}
