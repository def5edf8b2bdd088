/*
Find the flat index of the first NaN, or -1, without copying a strided view.

>>> import numpy as np
>>> from flat_iterator import first_nan
>>> a = np.array([[1, np.nan, 3], [4, 5, 6]])
>>> first_nan(a), first_nan(a.T), first_nan(a.astype(">f8"))
(1, 2, 1)
>>> first_nan([]), first_nan(np.nan)
(-1, 0)
>>> first_nan(np.array([1j]))
Traceback (most recent call last):
    ...
TypeError: Cannot cast array data ...
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

static PyObject *
first_nan(PyObject *Py_UNUSED(self), PyObject *arg)
{
    PyObject *array = PyArray_FROM_OTF(arg, NPY_DOUBLE, NPY_ARRAY_ALIGNED);
    if (array == NULL) {
        return NULL;
    }
    PyArrayIterObject *it = (PyArrayIterObject *)PyArray_IterNew(array);
    Py_DECREF(array); /* The iterator has a reference of its own. */
    if (it == NULL) {
        return NULL;
    }
    while (PyArray_ITER_NOTDONE(it) && !isnan(*(double *)PyArray_ITER_DATA(it))) {
        PyArray_ITER_NEXT(it);
    }
    npy_intp nan_index = PyArray_ITER_NOTDONE(it) ? it->index : -1;
    Py_DECREF(it);
    return PyLong_FromSsize_t(nan_index);
}

static PyMethodDef methods[] = {
    {"first_nan", first_nan, METH_O, "Return the flat index of the first NaN, or -1."},
    {NULL, NULL, 0, NULL},
};

static struct PyModuleDef module = {
    PyModuleDef_HEAD_INIT,
    .m_name = "flat_iterator",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_flat_iterator(void)
{
    import_array();
    return PyModule_Create(&module);
}
