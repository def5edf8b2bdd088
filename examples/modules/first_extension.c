/*
Compute the mean of anything that converts to an array of doubles.

>>> import numpy as np
>>> import first_extension
>>> first_extension.mean(np.array([1.0, 2.0, 6.0]))
3.0
>>> first_extension.mean([[1, 2], [3, 4]])
2.5
>>> first_extension.mean([])
Traceback (most recent call last):
ValueError: an empty array has no mean
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

static PyObject *
mean(PyObject *Py_UNUSED(module), PyObject *arg)
{
    PyArrayObject *array =
        (PyArrayObject *)PyArray_FROM_OTF(arg, NPY_DOUBLE, NPY_ARRAY_IN_ARRAY);
    if (array == NULL) {
        return NULL;
    }
    const double *values = PyArray_DATA(array);
    npy_intp count = PyArray_SIZE(array);
    double sum = 0.0;
    for (npy_intp i = 0; i < count; i++) {
        sum += values[i];
    }
    Py_DECREF(array);

    if (count == 0) {
        PyErr_SetString(PyExc_ValueError, "an empty array has no mean");
        return NULL;
    }
    return PyFloat_FromDouble(sum / (double)count);
}

static PyMethodDef methods[] = {
    {"mean", mean, METH_O, "Return the mean of all elements."},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "first_extension",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_first_extension(void)
{
    import_array();
    return PyModule_Create(&definition);
}
