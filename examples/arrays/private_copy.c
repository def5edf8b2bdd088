/*
Find the median by sorting a copy, and leave the argument as it was.

>>> import numpy as np
>>> import private_copy
>>> a = np.array([9.0, 1.0, 4.0, 2.0])
>>> private_copy.median(a), a.tolist()
(3.0, [9.0, 1.0, 4.0, 2.0])
>>> private_copy.median([1.0, float("nan"), 2.0])
nan
>>> private_copy.median([])
Traceback (most recent call last):
ValueError: an empty vector has no median
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>
#include <math.h>

static PyObject *
median(PyObject *Py_UNUSED(module), PyObject *arg)
{
    int flags = NPY_ARRAY_CARRAY | NPY_ARRAY_ENSURECOPY | NPY_ARRAY_ENSUREARRAY;
    PyArrayObject *copy =
        (PyArrayObject *)PyArray_FROMANY(arg, NPY_DOUBLE, 1, 1, flags);
    if (copy == NULL) {
        return NULL;
    }
    PyObject *result = NULL;
    npy_intp count = PyArray_DIM(copy, 0);
    if (count == 0) {
        PyErr_SetString(PyExc_ValueError, "an empty vector has no median");
    }
    else if (PyArray_Sort(copy, 0, NPY_QUICKSORT) == 0) {
        const double *sorted = PyArray_DATA(copy);
        double middle = sorted[count / 2];
        if (count % 2 == 0) {
            middle = middle / 2 + sorted[count / 2 - 1] / 2;
        }
        /* NumPy sorts NaN to the end. */
        result = PyFloat_FromDouble(isnan(sorted[count - 1]) ? NAN : middle);
    }
    Py_DECREF(copy);
    return result;
}

static PyMethodDef methods[] = {
    {"median", median, METH_O, "Return the median of a vector."},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "private_copy",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_private_copy(void)
{
    import_array();
    return PyModule_Create(&definition);
}
