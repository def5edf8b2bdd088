/*
Replace each NaN by the last number before it along an axis.

>>> import numpy as np
>>> from axis_iterator import fill_forward
>>> a = np.array([[1, np.nan, 3], [np.nan, 5, np.nan]])
>>> fill_forward(a, 0).tolist()
[[1.0, nan, 3.0], [1.0, 5.0, 3.0]]
>>> fill_forward(a, -1).tolist()
[[1.0, 1.0, 3.0], [nan, 5.0, 5.0]]
>>> fill_forward(np.empty((2, 0)), 1).shape
(2, 0)
>>> fill_forward(a, 2)
Traceback (most recent call last):
    ...
ValueError: no axis 2 in 2 dimensions
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

static void
fill_line(char *start, npy_intp length, npy_intp stride)
{
    for (npy_intp i = 1; i < length; i++) {
        double *item = (double *)(start + i * stride);
        if (isnan(*item)) {
            *item = *(double *)(start + (i - 1) * stride);
        }
    }
}

static PyObject *
fill_forward(PyObject *Py_UNUSED(self), PyObject *args)
{
    PyObject *input;
    int axis;
    if (!PyArg_ParseTuple(args, "Oi", &input, &axis)) {
        return NULL;
    }
    PyArrayObject *result = (PyArrayObject *)PyArray_FROM_OTF(
        input, NPY_DOUBLE, NPY_ARRAY_ENSURECOPY | NPY_ARRAY_ENSUREARRAY);
    if (result == NULL) {
        return NULL;
    }
    int ndim = PyArray_NDIM(result);
    if (axis < -ndim || axis >= ndim) {
        Py_DECREF(result);
        return PyErr_Format(PyExc_ValueError, "no axis %d in %d dimensions", axis,
                            ndim);
    }
    axis = axis < 0 ? axis + ndim : axis;
    PyArrayIterObject *it =
        (PyArrayIterObject *)PyArray_IterAllButAxis((PyObject *)result, &axis);
    if (it == NULL) {
        Py_DECREF(result);
        return NULL;
    }
    while (PyArray_ITER_NOTDONE(it)) {
        fill_line(PyArray_ITER_DATA(it), PyArray_DIM(result, axis),
                  PyArray_STRIDE(result, axis));
        PyArray_ITER_NEXT(it);
    }
    Py_DECREF(it);
    return (PyObject *)result;
}

static PyMethodDef methods[] = {
    {"fill_forward", fill_forward, METH_VARARGS,
     "Fill NaNs from the left along an axis."},
    {NULL, NULL, 0, NULL},
};

static struct PyModuleDef module = {
    PyModuleDef_HEAD_INIT,
    .m_name = "axis_iterator",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_axis_iterator(void)
{
    import_array();
    return PyModule_Create(&module);
}
