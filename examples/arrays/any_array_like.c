/*
Evaluate a polynomial, highest power first, at a number or any array-like.

>>> import numpy as np
>>> import any_array_like
>>> any_array_like.polyval([2, 0, 1], [[0, 1], [2, 3]]).tolist()
[[1.0, 3.0], [9.0, 19.0]]
>>> any_array_like.polyval((1, 1), np.arange(6, dtype=">i2")[::-2]).tolist()
[6.0, 4.0, 2.0]
>>> isinstance(any_array_like.polyval(range(3), 2), np.float64)
True
>>> any_array_like.polyval([1], np.array([1j]))
Traceback (most recent call last):
TypeError: Cannot cast array data ...
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

static PyObject *
polyval(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyObject *terms_arg, *points_arg;
    if (!PyArg_ParseTuple(args, "OO", &terms_arg, &points_arg)) {
        return NULL;
    }
    PyArrayObject *terms = NULL, *points = NULL, *result = NULL;
    terms = (PyArrayObject *)PyArray_FROMANY(terms_arg, NPY_DOUBLE, 1, 1,
                                             NPY_ARRAY_IN_ARRAY);
    if (terms == NULL) {
        goto done;
    }
    points = (PyArrayObject *)PyArray_FROMANY(points_arg, NPY_DOUBLE, 0, 0,
                                              NPY_ARRAY_IN_ARRAY);
    if (points == NULL) {
        goto done;
    }
    result = (PyArrayObject *)PyArray_ZEROS(PyArray_NDIM(points), PyArray_DIMS(points),
                                            NPY_DOUBLE, 0);
    if (result == NULL) {
        goto done;
    }

    const double *coefficients = PyArray_DATA(terms);
    const double *x = PyArray_DATA(points);
    double *y = PyArray_DATA(result);
    npy_intp count = PyArray_SIZE(points), term_count = PyArray_SIZE(terms);
    for (npy_intp i = 0; i < count; i++) {
        for (npy_intp k = 0; k < term_count; k++) {
            y[i] = y[i] * x[i] + coefficients[k];
        }
    }

done:
    Py_XDECREF(terms);
    Py_XDECREF(points);
    return result == NULL ? NULL : PyArray_Return(result);
}

static PyMethodDef methods[] = {
    {"polyval", polyval, METH_VARARGS, "Evaluate a polynomial at every point."},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "any_array_like",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_any_array_like(void)
{
    import_array();
    return PyModule_Create(&definition);
}
